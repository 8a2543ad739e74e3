// What tsc cannot see in the source: the modules that site/assets.py generates, and the few
// non-standard APIs that the scripts use.

declare module "*/addresses.mjs" {
  const addresses: Record<string, string>;
  export default addresses;
}
declare module "*/limits.mjs" {
  const limits: { mostGames: number; longestGame: number; side: number };
  export default limits;
}
declare module "*/scene.mjs" {
  const scene: import("../src/bypencil/explorers/lib/types.mjs").Scene;
  export default scene;
}

// `list.at(-1)` is trusted as far as `list[index]` is.
interface Array<T> {
  at(index: -1): T;
}

// The scripts select only HTML elements.
interface ParentNode {
  querySelectorAll<S extends string>(
    selector: S,
  ): NodeListOf<import("../src/pencilpress/page/find.mjs").Found<S>>;
}

interface Navigator {
  connection?: { saveData: boolean };
}

// Node, for the two scripts in site/. Its full types would need a node_modules folder.
declare const process: { argv: string[] };
declare module "node:fs" {
  function readdirSync(folder: string): string[];
  function readFileSync(file: string): Uint8Array;
  function readFileSync(file: string | number, encoding: "utf8"): string;
  function writeFileSync(file: string, content: Uint8Array): void;
}
declare module "node:module" {
  function createRequire(url: string): <Module>(path: string) => Module;
}
declare module "node:path" {
  function join(...parts: string[]): string;
}
declare module "node:url" {
  function pathToFileURL(path: string): URL;
}
