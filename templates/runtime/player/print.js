// Paper shows a figure and its values as they were written, wherever the controls now stand.

/** Leave a twin of the element for print, and return it; null if it has one already. */
function keepForPrint(element) {
  if (element.classList.contains("screen-only")) return null;
  const twin = element.cloneNode(true);
  twin.classList.add("print-only");
  for (const part of [twin, ...twin.querySelectorAll("[data-value]")]) {
    for (const name of ["id", "data-value", "data-live", "data-follows"])
      part.removeAttribute(name);
  }
  element.classList.add("screen-only");
  element.after(twin);
  return twin;
}

// Makes ready to alter a figure's SVG, whose twin for print needs clipping paths of its own.
function liveSvg(figure) {
  const svg = canvasSvg(figure);
  if (!figure.classList.contains("has-stills")) {
    const twin = keepForPrint(svg);
    for (const part of twin?.querySelectorAll("defs > [id]") ?? []) part.id += "-print";
    for (const part of twin?.querySelectorAll('[clip-path], [style*="url("]') ?? []) {
      for (const { name, value } of [...part.attributes]) {
        if (name !== "d") part.setAttribute(name, value.replace(/(url\(#[^)]+)/, "$1-print"));
      }
    }
  }
  return svg;
}
