// Figures as SVG that needs nothing from the page: plain colours, and the font within it.

/** A computed colour as `#rrggbb`; `color-mix()` computes to a form that few editors read. */
function plainColour(value) {
  const form = value.match(/^(rgb|color)\((?:srgb )?([^)/]*)\)$/);
  if (!form) return value;
  const channels = form[2]
    .split(/[ ,]+/)
    .map((part) => Math.round(part * (form[1] === "rgb" ? 1 : 255)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function resolveStyles(original, copy) {
  const copies = [copy, ...all("*", copy)];
  [original, ...all("*", original)].forEach((element, at) => {
    const computed = getComputedStyle(element);
    const themed = (element.getAttribute("style") ?? "").matchAll(
      /([\w-]+):[^;]*(?:var\(|currentcolor)/gi,
    );
    for (const [, name] of themed)
      copies[at].style.setProperty(name, plainColour(computed.getPropertyValue(name)));
  });
  const inherited = getComputedStyle(original);
  for (const name of ["fill", "font-family", "font-size", "font-variant-ligatures"]) {
    copy.style.setProperty(name, plainColour(inherited.getPropertyValue(name)));
  }
}

/** The page's `@font-face` rules for the cuts that a picture's text is set in. */
function fontRulesFor(svg) {
  const cutOf = ({ fontFamily, fontWeight, fontStyle }) =>
    [
      fontFamily.split(",")[0].replaceAll('"', ""),
      parseInt(fontWeight) > 500,
      fontStyle === "italic",
    ].join();
  const used = new Set(all("text, tspan", svg).map((text) => cutOf(getComputedStyle(text))));
  const within = (parent) =>
    [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
  return all("head style")
    .flatMap(({ sheet }) => within(sheet))
    .filter((rule) => rule instanceof CSSFontFaceRule && used.has(cutOf(rule.style)))
    .map(({ cssText }) => cssText);
}

function standalone(svg) {
  const copy = svg.cloneNode(true);
  resolveStyles(svg, copy);
  const { x, y, width, height } = svg.viewBox.baseVal;
  const child = (tag) => document.createElementNS(svg.namespaceURI, tag);
  const [title, style, paper] = ["title", "style", "rect"].map(child);
  title.textContent =
    svg.ariaLabel ?? svg.closest("figure").querySelector(".canvas > svg").ariaLabel;
  style.textContent = fontRulesFor(svg).join("\n");
  const fill = plainColour(getComputedStyle(document.documentElement).backgroundColor);
  for (const [name, value] of Object.entries({ x, y, width, height, fill }))
    paper.setAttribute(name, value);
  copy.prepend(title, style, paper);
  copy.removeAttribute("class");
  copy.setAttribute("width", width);
  copy.setAttribute("height", height);
  return {
    svg: new XMLSerializer().serializeToString(copy),
    width: Math.ceil(width),
    height: Math.ceil(height),
  };
}

/** Each figure as it opens, and each of its stills. */
function standaloneFigures() {
  return all("figure[data-figure]").flatMap((figure) => {
    const { figure: name, state = "" } = figure.dataset;
    const opening = figure.querySelector(".canvas > svg");
    const marksOf = (svg) => svg.innerHTML.replaceAll(/_f\d+-(still\d+-)?/g, "");
    const stills = all(".still > svg", figure).map((svg, at) => {
      const still = `${name}-still-${at + 1}`;
      return { name: still, identity: still, ...standalone(svg) };
    });
    // The pictures of one plain script differ in their marks alone.
    const marks = marksOf(opening);
    // The reading version opens a figure with steps at one of its stills.
    if (state && all(".still > svg", figure).map(marksOf).includes(marks)) return stills;
    return [{ name, identity: `${name} ${state} ${marks}`, ...standalone(opening) }, ...stills];
  });
}

/** Put one such picture in place of the whole page. */
async function showAlone(markup, name) {
  const svg = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  const [width, height] = ["width", "height"].map((side) => svg.getAttribute(side));
  document.head.replaceChildren();
  document.body.replaceChildren(svg);
  document.title = name;
  addStyle(
    `@page { size: ${width}px ${height}px; margin: 0; } body { margin: 0; } svg { position: fixed; top: 0; left: 0; }`,
  );
  await loaded();
}
