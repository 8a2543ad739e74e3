// A learner wants the chapters before the API reference, unless they ask for one of its names.
// A name that is also a plain word, such as "feature", yields to the glossary, which scores 100.
Scorer.score = ([page, title, , isObject, score]) => {
  const name = new URLSearchParams(location.search).get("q")?.replace(/[\s()`]/g, "");
  const isExact = isObject && `.${title}`.endsWith(`.${name}`);
  if (isExact && /[A-Z_.]/.test(name)) return 1000 - title.length;
  if (isExact && title === title.toLowerCase()) return 99; // a function, and not an attribute
  return page.endsWith("reference") ? score / 100 : score;
};
