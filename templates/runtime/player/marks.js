// One mark as an SVG element. regfig/drawing/picture.py writes the same for a still.

const POINTS_TAKEN = { M: 1, L: 1, Q: 2, C: 3, Z: 0 };

const withIds = (markup, prefix) => markup.replaceAll("&id;", prefix);

function pathData(commands, xs, ys) {
  let data = commands ? "" : "M";
  let i = 0;
  for (const command of commands) {
    data += command;
    for (const end = i + POINTS_TAKEN[command]; i < end; i++) data += `${xs[i]} ${ys[i]} `;
  }
  for (; i < xs.length; i++) data += `${xs[i]} ${ys[i]} `;
  return data;
}

// Parsing is slow beside cloning, so each form is parsed once for each figure on the page.
function markMaker(prefix) {
  const models = new Map();
  return (form) => {
    if (!models.has(form)) {
      const holder = svgElement("g");
      holder.innerHTML = withIds(form.before + form.after, prefix);
      models.set(form, holder.firstChild);
    }
    return models.get(form).cloneNode(true);
  };
}

function placeMark(element, form, xs, ys) {
  if (form.kind === "path") {
    element.setAttribute("d", pathData(form.detail, xs, ys));
  } else if (form.kind === "placed") {
    const target = element.hasAttribute("transform") ? element : element.firstChild;
    const turn = target.getAttribute("transform").match(/ rotate.*/)?.[0] ?? "";
    target.setAttribute("transform", `translate(${xs[0]} ${ys[0]})${turn}`);
  } else {
    while (element.childNodes.length > xs.length) element.lastChild.remove();
    let point = element.firstChild;
    for (let i = 0; i < xs.length; i++, point = point.nextSibling) {
      if (!point) {
        point = element.appendChild(svgElement("path"));
        if (form.tips.length) point.dataset.tip = form.tips[i];
      }
      point.setAttribute("d", `M${xs[i]} ${ys[i]}${form.detail}`);
    }
  }
}

// Whether one mark can glide into the other, point for point.
const sameShape = (one, other) =>
  one.form.kind === other.form.kind &&
  one.xs.length === other.xs.length &&
  (one.form.kind !== "path" || one.form.detail === other.form.detail);
