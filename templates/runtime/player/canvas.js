// A figure's canvas: its SVG, where that lies on the screen, and its share of the user's input.

const canvasSvg = (figure) => figure.querySelector(".canvas > svg:not(.print-only)");

// Zooming changes the viewBox, so the first one is remembered.
const naturalSize = (svg) =>
  (svg.dataset.size ??= svg.getAttribute("viewBox").replace("0 0 ", "")).split(" ").map(Number);

// From the boxes, because getScreenCTM leaves out the stage's scaling in some browsers.
function svgToScreen(svg) {
  const box = svg.getBoundingClientRect();
  const view = svg.viewBox.baseVal;
  const scale = Math.min(box.width / view.width, box.height / view.height);
  const toScreen = (x, y) => ({
    x: box.left + box.width / 2 + (x - view.x - view.width / 2) * scale,
    y: box.top + box.height / 2 + (y - view.y - view.height / 2) * scale,
  });
  return Object.assign(toScreen, { scale });
}

function makeFocusable(figure) {
  const canvas = figure.querySelector(".canvas");
  if (canvas.tabIndex === 0 || !("zoom" in figure.dataset || canvas.querySelector("[data-tip]")))
    return;
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "group");
  canvas.setAttribute("aria-label", say("inspect_figure"));
}

/** Keep an event from the deck, which would turn the slide, and from the browser. */
function claimEvent(event) {
  event.preventDefault();
  event.stopPropagation();
}
