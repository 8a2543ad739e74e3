// A search for a word that is no entry's own name still lands on the row that holds it.
// Sphinx marks the words a moment after the page loads.
export function landOnHit(el) {
  function land() {
    const hits = [...el.querySelectorAll("td .highlighted")];
    const hit = hits.find((each) => each.closest("td").cellIndex < 2) ?? hits[0];
    if (!hit) return;
    observer.disconnect();
    if (!location.hash) hit.closest("tr").scrollIntoView({ block: "center" });
  }
  const observer = new MutationObserver(land);
  observer.observe(el, { childList: true, subtree: true });
  land();
}
