// Messages: for screen readers alone, or shown for a moment as well.

const announce = (() => {
  const SHOWN_MS = 5000; // Long enough to read two lines.
  const region = make("div", { class: "announcer", role: "status", "aria-live": "polite" });
  let hiding;

  function quietly(text) {
    region.classList.remove("shown");
    region.textContent = text;
  }

  function visibly(text) {
    quietly(text);
    region.classList.add("shown");
    clearTimeout(hiding);
    hiding = setTimeout(() => region.classList.remove("shown"), SHOWN_MS);
  }

  return { quietly, visibly, start: () => document.body.append(region) };
})();
