// The text and the pictures that a slide shows, as several checks read them.

const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
const excerptOf = (text) =>
  text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^(.{30}).+/u, "$1…");

/** The size of a figure's label before any scaling; its sub- and superscripts are smaller. */
const labelSize = (text) =>
  Math.max(...(text.children.length ? [...text.children] : [text]).map(sizeOf));

const labelsOf = (svg) =>
  all("text", svg).filter((text) => text.textContent.trim() && isShown(text));

// A still for which the slide has no room is given no height.
const picturesOf = (slide) =>
  all("figure[data-figure] :is(.canvas, .still) > svg", slide).filter(
    (svg) => isShown(svg) && svg.parentElement.clientHeight,
  );
