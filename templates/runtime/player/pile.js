// A track whose marks pile up, frame on frame. A tall pile is painted on a canvas, since SVG
// repaints every line under whatever moves: 77 ms a frame over a thousand lines.

const TALLEST_SVG_PILE = 120;
const MOST_CANVAS_PIXELS_ACROSS = 4096;
// WebKit places a canvas inside SVG without regard to the viewBox, so the pile would miss its axes.
const CANVAS_FITS_SVG = navigator.vendor !== "Apple Computer, Inc.";

class Pile {
  element = svgElement("g");
  #groups = [];
  #counts = []; // How many elements each frame added.
  #painter = null;

  constructor(states, makeMark) {
    this.states = states;
    this.makeMark = makeMark;
  }

  show(track, state) {
    const frames = conditionHolds(track.show, state) ? state[track.keep] + 1 : 0;
    const groups = Array.from(
      { length: frames },
      (_, frame) => track.groups[entryIndex(track, { ...state, [track.keep]: frame })],
    );
    let kept = 0;
    while (kept < frames && groups[kept] === this.#groups[kept]) kept++;
    if (!this.#painter && frames > TALLEST_SVG_PILE && this.#canPaint(track)) {
      this.element.replaceChildren();
      this.#painter = new PilePainter(this.element, this.makeMark);
      this.#groups = [];
      kept = 0;
    } else if (this.#painter && !this.#canPaint(track)) {
      // The figure function's own control has put another layer at this level.
      this.element.replaceChildren();
      [this.#painter, this.#groups, this.#counts, kept] = [null, [], [], 0];
    }
    const shrank = kept < this.#groups.length;
    this.#groups = groups;
    if (this.#painter) this.#paint(shrank ? 0 : kept);
    else this.#restack(kept);
    return false;
  }

  // After a change of size, zoom or theme.
  repaint() {
    if (this.#painter) this.#paint(0);
  }

  #canPaint(track) {
    const shapesOnly = (group) =>
      this.states.marksOf(group).every(
        ({ form }) => form.kind !== "placed" && !form.tips.length && !form.before.includes(":url("),
      );
    return CANVAS_FITS_SVG && (track.paintable ??= [...new Set(track.groups)].every(shapesOnly));
  }

  #paint(from) {
    if (from === 0) this.#painter.clear();
    for (const group of this.#groups.slice(from)) {
      for (const mark of this.states.marksOf(group)) this.#painter.paint(mark);
    }
  }

  #restack(kept) {
    for (const count of this.#counts.splice(kept)) {
      for (let i = 0; i < count; i++) this.element.lastChild.remove();
    }
    for (const group of this.#groups.slice(kept)) {
      const marks = this.states.marksOf(group);
      for (const { form, xs, ys } of marks) {
        placeMark(this.element.appendChild(this.makeMark(form)), form, xs, ys);
      }
      this.#counts.push(marks.length);
    }
  }
}

class PilePainter {
  #pens = new Map();

  constructor(parent, makeMark) {
    this.parent = parent;
    this.makeMark = makeMark;
    this.frame = parent.appendChild(svgElement("foreignObject"));
    this.canvas = this.frame.appendChild(document.createElement("canvas"));
    this.canvas.style.cssText = "display:block;width:100%;height:100%";
    this.context = this.canvas.getContext("2d");
  }

  clear() {
    const svg = this.parent.ownerSVGElement;
    const [width, height] = naturalSize(svg);
    const wanted = (svgToScreen(svg).scale || 1) * devicePixelRatio;
    const scale = Math.min(wanted, MOST_CANVAS_PIXELS_ACROSS / width);
    this.frame.setAttribute("width", width);
    this.frame.setAttribute("height", height);
    this.canvas.width = Math.ceil(width * scale);
    this.canvas.height = Math.ceil(height * scale);
    this.context.scale(this.canvas.width / width, this.canvas.height / height);
    this.#pens.clear();
    this.inHand = null;
  }

  paint({ form, xs, ys }) {
    const pen = this.#take(form);
    const shapes =
      form.kind === "path"
        ? [pathData(form.detail, xs, ys)]
        : // A canvas draws no cap on a line of no length.
          Array.from(xs, (x, i) => `M${x} ${ys[i]}${form.detail === "h0" ? "h.01" : form.detail}`);
    for (const shape of shapes.map((data) => new Path2D(data))) {
      for (const part of ["fill", "stroke"]) {
        if (pen[part] === "none") continue;
        this.context.globalAlpha = pen[`${part}Opacity`];
        this.context[part](shape);
      }
    }
  }

  #take(form) {
    if (!this.#pens.has(form)) this.#pens.set(form, this.#penFor(form));
    const pen = this.#pens.get(form);
    if (pen !== this.inHand) {
      if (this.inHand) this.context.restore();
      this.context.save();
      Object.assign(this.context, pen.settings);
      this.context.setLineDash(pen.dashes);
      if (pen.clip) this.context.clip(pen.clip);
      this.inHand = pen;
    }
    return pen;
  }

  // The browser works out the theme's colours on a mark that is in the page for a moment.
  #penFor(form) {
    const probe = this.parent.appendChild(this.makeMark(form));
    const style = getComputedStyle(probe);
    const clip = probe.getAttribute("clip-path")?.slice("url(#".length, -1);
    const { fill, stroke, fillOpacity, strokeOpacity } = style;
    const pen = {
      fill, stroke, fillOpacity, strokeOpacity,
      dashes: (style.strokeDasharray.match(/[\d.]+/g) ?? []).map(Number),
      clip: clip && new Path2D(document.getElementById(clip).firstChild.getAttribute("d")),
      settings: {
        fillStyle: fill,
        strokeStyle: stroke,
        lineWidth: parseFloat(style.strokeWidth),
        lineCap: style.strokeLinecap,
        lineJoin: style.strokeLinejoin,
      },
    };
    probe.remove();
    return pen;
  }
}
