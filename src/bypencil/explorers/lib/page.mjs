// Mounts an explorer on a built page.

// The part of anywidget's model that our views use, with no kernel behind it.
function modelOf(state) {
  return {
    get: (name) => state[name],
    set: (name, value) => Object.assign(state, { [name]: value }),
    on() {},
    save_changes() {},
  };
}

export async function mountExplorer(el) {
  const state = JSON.parse(el.querySelector("script").textContent);
  const view = await import(`../${state.spec.view}.mjs`);
  view.default.render({ model: modelOf(state), el });
}
