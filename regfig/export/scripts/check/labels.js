// Labels in a figure that run into each other, or off its edge.

// The body of a line of letters, in ems from its baseline. A font's own box is far taller.
const [LETTER_TOP, LETTER_FOOT] = [0.66, 0.08];
const TOUCH = 1.5; // Pixels by which two shapes may meet without harm.

/** The corners of a label's letters on the screen, in order round it. */
function cornersOf(text) {
  const { x, width } = text.getBBox();
  const baseline = text.getStartPositionOfChar(0).y;
  const [top, foot] = [
    baseline - LETTER_TOP * labelSize(text),
    baseline + LETTER_FOOT * labelSize(text),
  ];
  const toScreen = text.getScreenCTM();
  const corners = [
    [x, top],
    [x + width, top],
    [x + width, foot],
    [x, foot],
  ];
  return corners.map((corner) => new DOMPoint(...corner).matrixTransform(toScreen));
}

/** Two rectangles, however turned, are apart just when they are along one of their sides. */
function overlap(one, other) {
  const sides = [one, other].flatMap((corners) => [
    [corners[0], corners[1]],
    [corners[1], corners[2]],
  ]);
  return sides.every(([from, to]) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const along = ({ x, y }) => (x * (to.x - from.x) + y * (to.y - from.y)) / length;
    const [a, b] = [one.map(along), other.map(along)];
    return (
      Math.min(Math.max(...a), Math.max(...b)) - Math.max(Math.min(...a), Math.min(...b)) > TOUCH
    );
  });
}

/** The boxes that a label must stay inside, each with the matrix that takes it to the screen. */
function boundsOf(text, svg) {
  const bounds = [[svg.viewBox.baseVal, svg.getScreenCTM()]];
  const clipped = text.closest("[clip-path]");
  const id = clipped?.getAttribute("clip-path").match(/#([^)"']+)/)?.[1];
  const shape = id && document.getElementById(id)?.firstElementChild;
  return shape ? [...bounds, [shape.getBBox(), clipped.getScreenCTM()]] : bounds;
}

function isCutOff({ text, corners }, svg) {
  return boundsOf(text, svg).some(([{ x, y, width, height }, toScreen]) =>
    corners
      .map((corner) => corner.matrixTransform(toScreen.inverse()))
      .some((at) => Math.max(x - at.x, at.x - x - width, y - at.y, at.y - y - height) > TOUCH),
  );
}

function* faultyLabels(slide) {
  for (const svg of picturesOf(slide)) {
    const element = svg.closest("figure");
    const name = element.dataset.figure;
    const quoted = ({ text }) => `'${excerptOf(text.textContent)}'`;
    const labels = labelsOf(svg).map((text) => ({ text, corners: cornersOf(text) }));
    const cut = labels.find((label) => isCutOff(label, svg));
    if (cut) {
      const message = `the label ${quoted(cut)} of figure '${name}' is cut off`;
      yield {
        element,
        kind: "cut",
        message,
        hint: "move it inwards, or widen the limits of the axes",
      };
    }
    // Twin axes, and a halo drawn as a copy, put the same words in the very same place.
    const place = ({ text, corners: [{ x, y }] }) =>
      `${text.textContent} ${Math.round(x)} ${Math.round(y)}`;
    for (const [at, one] of labels.entries()) {
      const other = labels
        .slice(at + 1)
        .find((each) => overlap(one.corners, each.corners) && place(one) !== place(each));
      if (!other) continue;
      const message = `the labels ${quoted(one)} and ${quoted(other)} of figure '${name}' overlap`;
      yield {
        element,
        kind: "overlap",
        message,
        hint: "move one of them, or use fewer or shorter labels",
      };
      break;
    }
  }
}
