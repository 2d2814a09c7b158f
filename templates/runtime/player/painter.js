// Marks painted on a canvas within the SVG, in the styles that the page would give them.

const MOST_CANVAS_PIXELS_ACROSS = 4096;

class PilePainter {
  #pens = new Map();

  constructor(parent, makeMark) {
    this.parent = parent;
    this.makeMark = makeMark;
    this.frame = parent.appendChild(svgElement("foreignObject"));
    this.canvas = this.frame.appendChild(
      make("canvas", { style: "display:block;width:100%;height:100%" }),
    );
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
      fill,
      stroke,
      fillOpacity,
      strokeOpacity,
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
