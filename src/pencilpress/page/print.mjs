// On paper, every answer moves to the end, other folds open, and what is wide shrinks to fit. This
// is a classic script, because a PDF is printed from a local file, where modules do not run.
{
  const ANSWERS = "details:not([class], [data-picture]), .bp-solution";
  const TITLE = ":scope > :is(.bp-title, h1, h2, h3, h4, h5, h6)";
  const PRINTS_ITSELF = "[data-report], [data-worksheet]";
  const MAY_BE_WIDE = "table, div.math > :is(math, mjx-container)";
  const PAPER_WIDTH = 38; // in rem, with room for the border of a tab or a note
  const article = document.querySelector("article.bd-article");

  /** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
  const element = (tag, className, ...children) => {
    const created = Object.assign(document.createElement(tag), { className });
    created.append(...children);
    return created;
  };

  /** @type {(answer: Element) => {label: string, content: Node[]}} */
  const describe = (answer) => {
    const copy = /** @type {Element} */ (answer.cloneNode(true));
    for (const inner of copy.querySelectorAll("details")) inner.open = true;
    const summary = copy.querySelector("summary");
    summary?.remove();
    return { label: summary?.textContent ?? "Details", content: [...copy.childNodes] };
  };

  /** @type {(answer: Element) => Node[]} */
  const titleOf = (answer) => {
    const title = answer.closest(".bp-exercise, section")?.querySelector(TITLE);
    const copy = /** @type {Element} */ (title?.cloneNode(true));
    copy?.querySelector(".headerlink, .bp-kicker")?.remove();
    return [...(copy?.childNodes ?? [])];
  };

  /** @type {HTMLDetailsElement[]} */
  let opened = [];

  const restore = () => {
    for (const fold of opened.splice(0)) fold.open = false;
    for (const added of document.querySelectorAll(".bp-answers, .bp-see-answer")) added.remove();
  };

  const moveAnswersToEnd = () => {
    const answers = [...(article?.querySelectorAll(ANSWERS) ?? [])].filter(
      (answer) => !answer.parentElement?.closest(`details, ${PRINTS_ITSELF}`),
    );
    const entries = answers.map((answer, index) => {
      const { label, content } = describe(answer);
      const name = `Answer ${index + 1}`;
      const see = [element("b", "", label), ` → ${name}, at the end`];
      answer.after(element("p", "bp-see-answer", ...see));
      answer.setAttribute("data-printed", "at the end");
      const heading = element("h3", "", `${name}: `, ...titleOf(answer));
      return element("div", "bp-printed-answer", heading, ...content);
    });
    if (entries.length) {
      article?.append(element("section", "bp-answers", element("h2", "", "Answers"), ...entries));
    }
  };

  const openFolds = () => {
    const folds = [...document.querySelectorAll("details")];
    opened = folds.filter((fold) => fold.matches("article :not([open], [data-printed])"));
    for (const fold of opened) fold.open = true;
  };

  // Copies are measured, because the original may be in a hidden tab.
  const shrinkWideBlocks = () => {
    const blocks = [...(article?.querySelectorAll(MAY_BE_WIDE) ?? [])];
    const rulers = blocks.map((block) => element("div", "bp-ruler", block.cloneNode(true)));
    article?.append(...rulers);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const scales = rulers.map((ruler) => Math.min(1, (PAPER_WIDTH * rem) / ruler.offsetWidth));
    for (const ruler of rulers) ruler.remove();
    for (const [index, block] of blocks.entries()) {
      block.style.setProperty("--bp-fit", `${scales[index]}`);
    }
  };

  for (const step of [restore, moveAnswersToEnd, openFolds, shrinkWideBlocks]) {
    addEventListener("beforeprint", step);
  }
  addEventListener("afterprint", restore);
}
