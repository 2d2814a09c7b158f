// A track that shows one group of marks at a time.

// Which old mark each new one glides from. When marks come or go, a place in the order no longer
// tells which is which, and a grid line would swing round into the other axis's. Then only those
// glide that have as many of their form as before.
function originsOf(marks, old) {
  if (marks.length === old.length) return [...old];
  const byForm = (some) => {
    const found = new Map(some.map(({ form }) => [form, []]));
    for (const mark of some) found.get(mark.form).push(mark);
    return found;
  };
  const [before, now] = [byForm(old), byForm(marks)];
  for (const [form, alike] of now)
    if (before.get(form)?.length !== alike.length) before.delete(form);
  return marks.map(({ form }) => before.get(form)?.shift());
}

class Track {
  element = svgElement("g");
  #shown = []; // For each mark: its element, its form, where it is, and where it is going.
  #group = -1;

  constructor(states, makeMark) {
    this.states = states;
    this.makeMark = makeMark;
  }

  // Returns whether anything is left for `advance` to move.
  show(track, state, glide) {
    const group = conditionHolds(track.show, state) ? track.groups[entryIndex(track, state)] : -1;
    if (group === this.#group) {
      for (const mark of this.#shown) if (mark.to) mark.from = { xs: mark.xs, ys: mark.ys };
    } else {
      this.#group = group;
      const marks = group < 0 ? [] : this.states.marksOf(group);
      const origins = glide ? originsOf(marks, this.#shown) : [];
      for (const gone of this.#shown.splice(marks.length)) gone.element.remove();
      marks.forEach(
        (mark, i) => (this.#shown[i] = this.#replace(this.#shown[i], mark, origins[i])),
      );
    }
    if (!glide) this.advance(1);
    return this.#shown.some((mark) => mark.to);
  }

  advance(share) {
    for (const mark of this.#shown) {
      if (!mark.to) continue;
      const between = (from, to) =>
        share < 1 ? to.map((end, i) => from[i] + (end - from[i]) * share) : to;
      mark.xs = between(mark.from.xs, mark.to.xs);
      mark.ys = between(mark.from.ys, mark.to.ys);
      placeMark(mark.element, mark.form, mark.xs, mark.ys);
      if (share >= 1) mark.to = null;
    }
  }

  #replace(old, mark, origin) {
    const element = old?.form === mark.form ? old.element : this.makeMark(mark.form);
    if (!old) this.element.append(element);
    else if (element !== old.element) old.element.replaceWith(element);
    const glides = origin && sameShape(origin, mark);
    const { xs, ys } = glides ? origin : mark;
    placeMark(element, mark.form, xs, ys);
    return { element, form: mark.form, xs, ys, from: { xs, ys }, to: glides ? mark : null };
  }
}
