// What has been drawn on the slides: kept by slide, stored, and shown as SVG so that it prints.

const ink = (() => {
  const KEY = `ink:${location.pathname}`;
  const strokes = new Map(); // By slide id: [{tool, colour, points: [[x, y], …]}, …]
  const undoable = []; // Each is what some slides held before one change: [[id, strokes], …]

  const on = (id) => strokes.get(id) ?? [];

  /** A curve through the midpoints, which rounds the corners between a mouse's few samples. */
  function pathOf({ tool, colour, points }) {
    const bends = points.slice(1).map(([x, y], at) => {
      const [fromX, fromY] = points[at];
      return `Q${fromX} ${fromY} ${(fromX + x) / 2} ${(fromY + y) / 2}`;
    });
    const d = `M${points[0]}${bends.join("")}L${points.at(-1)}`;
    return make("svg:path", { d, class: tool, "data-colour": colour });
  }

  function draw(id) {
    const slide = deck.find(id);
    slide?.querySelector(":scope > .ink")?.remove();
    if (!strokes.has(id)) return;
    const sheet = {
      class: "ink",
      viewBox: `0 0 ${scale.WIDTH} ${scale.HEIGHT}`,
      "aria-hidden": true,
    };
    slide?.append(make("svg:svg", sheet, ...on(id).map(pathOf)));
  }

  function set(id, to) {
    if (to.length) strokes.set(id, to);
    else strokes.delete(id);
    draw(id);
    signal.send("ink", id);
  }

  function save() {
    const stored = remember.write(KEY, strokes.size ? [...strokes] : null);
    if (!stored && strokes.size) announce.quietly(say("ink_not_stored"));
  }

  /** Note what these slides hold now, for `undo` to return to. */
  const checkpoint = (ids) => undoable.push(ids.map((id) => [id, on(id)]));

  function clear(ids) {
    if (!ids.some((id) => strokes.has(id))) return;
    checkpoint(ids);
    for (const id of ids) set(id, []);
    save();
  }

  /** Take back the last change to this slide, or, with none on record, its last stroke. */
  function undo() {
    const { id } = deck.current();
    const touches = (change) => change.length > 1 || change[0][0] === id;
    const at = undoable.findLastIndex(touches);
    const before = at < 0 ? [[id, on(id).slice(0, -1)]] : undoable.splice(at, 1)[0];
    for (const [each, held] of before) set(each, held);
    save();
  }

  const ids = () => [...strokes.keys()];

  function start() {
    for (const [id, held] of remember.read(KEY) ?? []) set(id, held);
    signal.on("refresh", () => ids().forEach(draw));
  }

  return { start, on, ids, set, save, checkpoint, clear, undo };
})();
