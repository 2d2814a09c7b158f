// Content that leaves its room: the slide, a column or card, or a block that would have to scroll.

// Letters reach a little beyond their line, and this much still clears the footer and neighbours.
const SLACK = 10;
const ROOMS = [
  ["figure", "the room left for its figure"],
  [".card", "its card"],
  [".column", "its column"],
  [".body", "the slide"],
];
const WIDE_BLOCKS = [
  ["pre", "the code", "break its long lines"],
  [".equation", "the formula", "break it into aligned lines"],
  [".table", "the table", "drop a column, or shorten the headings"],
];

function* tooWide(slide) {
  const excessOf = (element) => element.scrollWidth - element.clientWidth;
  const blocks = WIDE_BLOCKS.flatMap(([selector, what, hint]) =>
    all(selector, slide).map((element) => [element, what, hint]),
  );
  const rooms = [...ROOMS.map(([selector]) => selector), ":scope > :is(h1, h2)"].flatMap(
    (selector) =>
      all(selector, slide).map((element) => [
        element,
        "the content",
        "shorten it, or give it more room",
      ]),
  );
  // The innermost is the cause of the rest. A block that scrolls hides even a small excess.
  const hides = (element) => getComputedStyle(element).overflowX !== "visible";
  const worst = [...blocks, ...rooms].find(
    ([element]) => excessOf(element) > (hides(element) ? 2 : SLACK),
  );
  if (!worst) return;
  const [element, what, hint] = worst;
  yield {
    element,
    kind: "wide",
    message: `${what} overflows sideways by ${excessOf(element)} px`,
    hint,
  };
}

function* tooTall(slide) {
  const excesses = ROOMS.flatMap(([selector, room]) =>
    all(selector, slide).map((element) => [element.scrollHeight - element.clientHeight, room]),
  );
  // A title slide's or a divider's body grows with its content, until that leaves the stage.
  const stage = slide.getBoundingClientRect();
  for (const part of all(":scope > :is(h1, h2, .body, .footnotes)", slide)) {
    const { top, bottom, height } = part.getBoundingClientRect();
    if (height) excesses.push([Math.max(stage.top - top, bottom - stage.bottom), "the slide"]);
  }
  const [excess, room] = excesses.reduce(
    (worst, each) => (each[0] >= worst[0] ? each : worst),
    [0],
  );
  if (excess <= SLACK) return;
  const hint = "split the slide, or move some of it into a reading block";
  yield {
    element: slide,
    kind: "tall",
    message: `the content overflows ${room} by ${Math.round(excess)} px`,
    hint,
  };
}
