// Labels on points: the nearest to the pointer, or one at a time with the arrow keys.

const TIP_REACH_PX = 22;

function offerTips(figure) {
  const canvas = figure.querySelector(".canvas");
  const tip = canvas.appendChild(document.createElement("div"));
  tip.className = "tip";
  tip.hidden = true;
  let current = -1;

  const located = () => {
    const svg = canvasSvg(figure);
    const toScreen = svgToScreen(svg);
    return [...svg.querySelectorAll("[data-tip]")].map((point) => {
      const [, x, y] = point.getAttribute("d").match(/M(-?[\d.]+) (-?[\d.]+)/);
      return { words: point.dataset.tip, ...toScreen(x, y) };
    });
  };

  function show(point) {
    tip.hidden = !point;
    if (!point) return;
    // The stage is scaled to the window, and the tip is placed in the stage's own pixels.
    const box = canvas.getBoundingClientRect();
    const scale = box.width / canvas.offsetWidth;
    tip.textContent = point.words;
    tip.style.cssText = "position:absolute;left:0;top:0;pointer-events:none;transform:none;translate:none";
    const x = (point.x - box.left) / scale;
    const y = (point.y - box.top) / scale;
    const left = Math.max(0, Math.min(x - tip.offsetWidth / 2, canvas.offsetWidth - tip.offsetWidth));
    const below = y < tip.offsetHeight + 14;
    tip.classList.toggle("below", below);
    tip.style.left = `${left}px`;
    tip.style.top = `${below ? y + 14 : y - 14 - tip.offsetHeight}px`;
    tip.style.setProperty("--point", `${x - left}px`);
  }

  function follow({ clientX, clientY }) {
    let nearest = null;
    let least = TIP_REACH_PX;
    for (const point of located()) {
      const distance = Math.hypot(point.x - clientX, point.y - clientY);
      if (distance < least) [nearest, least] = [point, distance];
    }
    show(nearest);
  }

  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerdown", follow);
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || show(null));
  canvas.addEventListener("blur", () => show(null));
  figure.addEventListener("regfig:state", () => {
    show(null);
    makeFocusable(figure);
  });

  function visit(move) {
    const points = located().sort((one, other) => one.x - other.x || one.y - other.y);
    if (!points.length) return false;
    current = (Math.max(current, -move) + move + points.length) % points.length;
    show(points[current]);
    announceLater(() => points[current].words);
    return true;
  }

  // A click must leave the arrow keys to the deck, so only a keyboard's focus takes them.
  let byKeyboard = false;
  canvas.addEventListener("focus", () => {
    byKeyboard = canvas.matches(":focus-visible");
    if (byKeyboard) visit(0);
  });
  canvas.addEventListener("keydown", (event) => {
    const move = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") show(null);
    if (move && byKeyboard && !event.shiftKey && event.target === canvas && visit(move)) claimKey(event);
  });
  makeFocusable(figure);
}

function makeFocusable(figure) {
  const canvas = figure.querySelector(".canvas");
  if (canvas.tabIndex === 0 || !("zoom" in figure.dataset || canvas.querySelector("[data-tip]"))) return;
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "group");
  canvas.setAttribute("aria-label", figureWord("inspect_figure"));
}

function claimKey(event) {
  event.preventDefault();
  event.stopPropagation();
}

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
