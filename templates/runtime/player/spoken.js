// Live values as a screen reader should hear them.

// A number means little alone, so each is read with its sentence.
function sentencesAround(elements) {
  const blocks = elements.map((element) => element.closest("p, li, tr, dd, h1, h2, h3") ?? element);
  const visible = [...new Set(blocks)].filter(
    (block) => block.offsetParent && !block.closest(".pending"),
  );
  return visible.map(spoken).join(" ").replace(/\s+/g, " ").trim();
}

// An announcement is plain text, in which a formula's layout has to be spelt out.
function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (!node.matches?.(":not(.print-only, .pending, annotation, mphantom, script)")) return "";
  const parts = Array.from(node.childNodes, spoken);
  const [first, second, third] = parts.map((part) =>
    /^[\p{L}\p{N}.]*$/u.test(part) ? part : `(${part})`,
  );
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
