// A search result for the glossary as a whole still lands on the row that holds the word.
/** @param {HTMLElement} el */
export function jumpToSearchHit(el) {
  const [, query] = document.referrer.match(/search\.html\?q=([^&#]*)/) ?? [];
  if (!query || location.hash) return;
  const sought = `${new URLSearchParams(`q=${query}`).get("q")}`.trim().toLowerCase();
  const cells = [...el.querySelectorAll("td")].sort(
    (one, other) => one.cellIndex - other.cellIndex,
  );
  const hit = cells.find((cell) => cell.textContent.toLowerCase().includes(sought));
  if (hit) location.replace(`#${hit.closest("tr")?.cells[0].id}`);
}
