// Messages: for screen readers alone, or shown for a moment as well.

const announce = (() => {
  const SHOWN_MS = 5000; // Long enough to read two lines.
  const PAUSE_MS = 500;
  const region = make("div", { class: "announcer", role: "status", "aria-live": "polite" });
  let hiding;
  let waiting;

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

  /** Say `wordsOf()` once calls pause, so that a drag is not read out at each stop on its way. */
  function atRest(wordsOf) {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      const text = wordsOf();
      if (text) quietly(text);
    }, PAUSE_MS);
  }

  return { quietly, visibly, atRest, start: () => document.body.append(region) };
})();
