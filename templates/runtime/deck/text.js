// An element's words as the audience reads them: no notes, no hidden twins, no source of formulas.

const textOf = (() => {
  const UNREAD =
    ".notes, .print-only, .stills, .settings, .controls, .feedback, footer, annotation, script, style, title";
  const SEPARATE =
    "p, li, dt, dd, td, th, h1, h2, h3, h4, div, br, label, summary, figcaption, text, .line";

  function gather(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(UNREAD)) return "";
    const text = Array.from(node.childNodes, gather).join("");
    return node.matches(SEPARATE) ? ` ${text} ` : text;
  }

  return (element) => gather(element).replace(/\s+/g, " ").trim();
})();
