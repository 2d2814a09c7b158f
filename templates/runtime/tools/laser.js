// A bright dot on the slide, where the presenter points.

const laser = (() => {
  const dot = make("div", { class: "laser" });
  let where = null;

  /** Put the dot at a point of the stage, or with null put it away. */
  function point(to) {
    where = to;
    if (to) {
      dot.style.translate = `${to[0]}px ${to[1]}px`;
      if (dot.parentElement !== deck.current()) deck.current().append(dot);
    } else dot.remove();
    signal.send("laser");
  }

  return { point, where: () => where, start: () => signal.on("move", () => where && point(where)) };
})();
