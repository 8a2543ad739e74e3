// Reads a job from standard input, and prints each of its formulas as SVG. See tex.py.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * @typedef {object} MathJax  What is used of it.
 * @property {(tex: string, options: {display: boolean}) => Promise<object>} tex2svgPromise
 * @property {{adaptor: Adaptor}} startup
 *
 * @typedef {object} Adaptor
 * @property {(node: object, name: string) => string} getAttribute
 * @property {(node: object, tag: string) => object[]} tags
 * @property {(node: object) => string} outerHTML
 */

const { folder, config, formulas } = JSON.parse(readFileSync(0, "utf8"));
/** @type {{init: (config: object) => Promise<MathJax>}} */
const library = createRequire(import.meta.url)(folder);
const MathJax = await library.init({
  loader: { load: ["input/tex-full", "output/svg", "a11y/assistive-mml"] },
  tex: {
    ...config.tex,
    packages: { "[-]": ["noundefined", "noerrors"], "[+]": config.tex?.packages?.["[+]"] ?? [] },
    /** @type {(input: unknown, error: Error) => never} */
    formatError(_input, error) {
      throw error;
    },
  },
});
const { adaptor } = MathJax.startup;

const NO_SUCH_LABEL = "\\eqref has no number. Label with $$ … $$ (name), and cite with {eq}.";
/** @param {object} link */
const isDeadLink = (link) => adaptor.getAttribute(link, "href") === "#";

/**
 * The first of a formula's spellings that MathJax takes, or else its complaint about the first.
 * @param {{spellings: string[], display: boolean}} formula
 * @returns {Promise<{html: string} | {error: string}>}
 */
async function typeset({ spellings, display }) {
  const errors = [];
  for (const tex of spellings) {
    try {
      const svg = await MathJax.tex2svgPromise(tex, { display });
      return adaptor.tags(svg, "a").some(isDeadLink)
        ? { error: NO_SUCH_LABEL }
        : { html: adaptor.outerHTML(svg) };
    } catch (error) {
      errors.push(/** @type {Error} */ (error).message);
    }
  }
  return { error: errors[0] };
}

const results = [];
for (const formula of formulas) results.push(await typeset(formula));
console.log(JSON.stringify(results));
