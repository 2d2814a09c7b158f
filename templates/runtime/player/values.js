// Live values: each shows one of the variants that Python formatted.

const ANNOUNCE_AFTER_MS = 500;
const unpackedValues = new WeakMap();

const followersOf = (figure) =>
  [...document.querySelectorAll(`[data-follows~="${CSS.escape(figure.id)}"]`)];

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
  const states = element.dataset.follows.split(" ").map((id) => stateOf(document.getElementById(id)));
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

let announcer;
let announcement;

// Waits for a pause, so that a drag is not read out at every stop along its way.
function announceLater(words) {
  if (!announcer?.isConnected) {
    announcer = document.body.appendChild(document.createElement("div"));
    announcer.className = "figure-announcer";
    announcer.setAttribute("role", "status");
    announcer.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
  }
  clearTimeout(announcement);
  announcement = setTimeout(() => (announcer.textContent = words()), ANNOUNCE_AFTER_MS);
}

// A number means little alone, so each is read with its sentence.
function sentencesAround(elements) {
  const blocks = elements.map((element) => element.closest("p, li, tr, dd, h1, h2, h3") ?? element);
  const visible = [...new Set(blocks)].filter((block) => block.offsetParent && !block.closest(".pending"));
  return visible.map(spoken).join(" ").replace(/\s+/g, " ").trim();
}

// An announcement is plain text, in which a formula's layout has to be spelt out.
function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (!node.matches?.(":not(.print-only, .pending, annotation, mphantom, script)")) return "";
  const parts = Array.from(node.childNodes, spoken);
  const [first, second, third] = parts.map((part) => (/^[\p{L}\p{N}.]*$/u.test(part) ? part : `(${part})`));
  const whole = parts.join("");
  const layouts = {
    mfrac: `${first}/${second}`,
    msup: `${first}^${second}`,
    msubsup: `${first}${second}^${third}`,
    msqrt: `√(${whole})`,
    mroot: `${first}^(1/${second})`,
  };
  return layouts[node.localName] ?? (node.matches("td, th, mtd, li, br") ? `${whole} ` : whole);
}
