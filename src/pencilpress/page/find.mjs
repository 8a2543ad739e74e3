import { h } from "./explorers/lib/dom.mjs";

/**
 * The type of element that a selector such as "select" or "input[name=link]" gives.
 * @template {string} S
 * @typedef {S extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[S]
 *   : S extends `${infer Tag extends keyof HTMLElementTagNameMap}[${string}`
 *   ? HTMLElementTagNameMap[Tag]
 *   : S extends `${infer Tag extends keyof HTMLElementTagNameMap}.${string}`
 *   ? HTMLElementTagNameMap[Tag] : HTMLElement} Found
 */

/** @typedef {<S extends string>(selector: S) => Found<S>} Find */

/**
 * A typed `querySelector`, for what a template is known to hold.
 * @type {(el: ParentNode) => Find}
 */
export const finderIn = (el) => (selector) =>
  /** @type {Found<typeof selector>} */ (el.querySelector(selector));

/**
 * The element that one of the book's own templates made.
 * @param {string} html
 */
export const fromHtml = (html) => finderIn(h("div", { innerHTML: html }))("div");
