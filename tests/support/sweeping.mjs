// Works an explorer's controls from inside the page, where a step costs far less than from a test.

const inputs = (el, kinds) => [...el.querySelectorAll(`:is(${kinds}):enabled`)];
const valueOf = (input) => (input.type === "checkbox" ? input.checked : input.valueAsNumber);

// The value of such a slider is only a place along its track.
const hasNotches = (el, { name }) =>
  name === "group_size" && ["staircase", "learning"].includes(el.dataset.explorer);

function move(input, value) {
  input[["checkbox", "radio"].includes(input.type) ? "checked" : "value"] = value;
  input.dispatchEvent(new Event("input"));
}

export function set(el, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const all = [...el.querySelectorAll(`[name="${name}"]`)];
    const input = all.find((each) => each.type !== "radio" || each.value === String(value));
    if (hasNotches(el, input)) type(el, name, String(Math.round(value)));
    else move(input, input.type === "radio" || value);
  }
}

export function type(el, name, text) {
  const box = el.querySelector(`[name="${name}"] ~ .bp-reading`);
  move(box, text);
  box.dispatchEvent(new Event("change"));
  return box.value;
}

export function read(el) {
  const found = [...el.querySelectorAll("[type=range], [type=checkbox]")];
  const settingOf = (input) => (hasNotches(el, input) ? +input.ariaValueText : valueOf(input));
  return Object.fromEntries(found.map((input) => [input.name, settingOf(input)]));
}

export const words = (el) => el.querySelector(".bp-words").textContent;

export const look = (el) => el.querySelector(".bp-stage").innerHTML + words(el);

export function press(el, name) {
  [...el.querySelectorAll("button")].find(({ textContent }) => textContent === name).click();
}

/** Pairs of labels that run into each other. A label's box is taller than its letters. */
function collisions(el) {
  const labels = [...el.querySelectorAll(".bp-drawing text")]
    .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }))
    .filter(({ box }) => box.width);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > -1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.35 * a.height;
  return labels.flatMap((one, index) =>
    labels
      .slice(index + 1)
      .filter((other) => meet(one.box, other.box))
      .map((other) => `“${one.text}” meets “${other.text}”`),
  );
}

/** What goes wrong as each control goes to its ends, and then to each of the `trials`. */
export function sweep(el, faultsOf, trials) {
  const [opening, height, faults] = [read(el), el.offsetHeight, new Set()];
  const check = (...more) => {
    for (const fault of [...faultsOf(el), ...collisions(el), ...more]) if (fault) faults.add(fault);
  };
  for (const input of inputs(el, "[type=range], [type=checkbox]")) {
    const ends = input.type === "range" ? [+input.min, +input.max] : [true, false];
    const looks = ends.map((end) => {
      move(input, end);
      const setting = `${input.name} at ${end}`;
      check(
        valueOf(input) !== end && `no ${setting}`,
        Math.abs(el.offsetHeight - height) > 1 && `jump: ${setting}`,
      );
      return look(el);
    });
    check(looks[0] === looks[1] && `${input.name} changes nothing`);
    set(el, opening);
  }
  for (const radio of inputs(el, "[type=radio]")) {
    move(radio, true);
    check();
  }
  for (const settings of trials) {
    set(el, settings);
    check();
  }
  press(el, "Reset");
  check(JSON.stringify(read(el)) !== JSON.stringify(opening) && "Reset misses a control");
  return [...faults];
}
