// Download notebook, and the page's links to its notebook's file.

import { bytesAt } from "../address.mjs";
import { download } from "../explorers/lib/dom.mjs";
import { finderIn } from "../find.mjs";

/** @import { NotebookCell } from "./work.mjs" */

const STATIC = new URL("../..", import.meta.url);
// As notebooks/site_links.py writes them, and as authors do
const SITE_PAGE = /<span data-site-page="([^"#]*)(#[^"]*)?">(.*?) \(on \[?the book's.*?<\/span>/g;
const OTHER_PAGE = /\]\(([\w./%-]+)\.(?:ipynb|md)(#[^)\s]*)?\)/g;

/** @param {string | URL} url */
const textAt = async (url) => new TextDecoder().decode(await bytesAt(url, { cache: "no-cache" }));

/**
 * Links from a notebook on its own to other pages must lead to this site.
 * @param {string} text
 */
function withSiteLinks(text) {
  /** @type {(page: string, anchor?: string) => string} */
  const urlOf = (page, anchor = "") => new URL(`${page}.html${anchor}`, location.href).href;
  return text
    .replace(SITE_PAGE, (_, page, anchor, words) => `[${words}](<${urlOf(page, anchor)}>)`)
    .replace(OTHER_PAGE, (_, page, anchor) => `](<${urlOf(page, anchor)}>)`);
}

/**
 * The page's blank notebook. Only the browser knows the address that it must install from.
 * @param {string} url
 */
async function blankAt(url) {
  const [text, install] = await Promise.all([url, new URL("install-cell.txt", STATIC)].map(textAt));
  /** @type {{cells: NotebookCell[]}} */
  const notebook = JSON.parse(text);
  const address = JSON.stringify(new URL("handout.zip", STATIC).href);
  const cell = notebook.cells.find(({ id }) => id === "install");
  if (cell) cell.source = install.replace('handout = ""', () => `handout = ${address}`);
  for (const each of notebook.cells) {
    if (each.cell_type === "markdown") each.source = withSiteLinks([each.source].flat().join(""));
  }
  return notebook;
}

/** @param {HTMLElement} button */
export function mountDownload(button) {
  const blankLink = finderIn(document)("a.btn-download-source-button");
  const fileName = decodeURIComponent(blankLink.pathname.split("/").at(-1));

  /** @param {boolean} withWork */
  async function save(withWork) {
    try {
      const notebook = await blankAt(blankLink.href);
      if (withWork)
        (await import("./work.mjs")).addWork(notebook, fileName.replace(/\.ipynb$/, ""));
      const text = `${JSON.stringify(notebook, null, 1)}\n`;
      download(new File([text], fileName, { type: "application/x-ipynb+json" }));
    } catch (error) {
      alert("The notebook could not be fetched. Check your connection, and reload the page.");
      throw error;
    }
  }

  button.addEventListener("click", () => save(true));
  for (const link of [blankLink, ...document.querySelectorAll(".bp-elsewhere a")]) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      save(link !== blankLink);
    });
  }
}
