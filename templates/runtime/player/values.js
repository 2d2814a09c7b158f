// Live values: each shows one of the variants that Python formatted.

const unpackedValues = new WeakMap();

const followersOf = (figure) => [
  ...document.querySelectorAll(`[data-follows~="${CSS.escape(figure.id)}"]`),
];

const figuresOf = (element) =>
  element.dataset.follows.split(" ").map((id) => document.getElementById(id));

function variantsOf(element) {
  const script = document.getElementById(element.dataset.live);
  if (!unpackedValues.has(script)) {
    const held = {};
    held.ready = inflated(script.textContent).then((bytes) => (held.table = parsedJson(bytes)));
    unpackedValues.set(script, held);
  }
  return unpackedValues.get(script);
}

// `stateOf` gives a figure's state. Returns whether the element changed.
function showValue(element, stateOf) {
  const { table } = variantsOf(element);
  if (!table) return false;
  const states = figuresOf(element).map(stateOf);
  const at = table.inputs.reduce((index, [k, name, size]) => index * size + states[k][name], 0);
  const variant = table.variants[table.codes[at]];
  if (variant === undefined || variant === element.shownVariant) return false;
  keepForPrint(element);
  const before = element.textContent;
  // A derivation's rows are steps, and must stay as far revealed as they were.
  const pending = [...element.querySelectorAll("[data-step]")].map((row) => row.className);
  element.innerHTML = element.shownVariant = variant;
  element.querySelectorAll("[data-step]").forEach((row, i) => (row.className = pending[i] ?? ""));
  return element.textContent !== before;
}
