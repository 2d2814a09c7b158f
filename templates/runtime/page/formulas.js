// Browsers cannot break a formula into lines. In an article, one that is too wide shrinks to fit.

const formulas = (() => {
  const SMALLEST = 0.62; // Beyond this it scrolls sideways.

  function fit() {
    const all = [...document.querySelectorAll(".article .equation")];
    for (const formula of all) formula.style.removeProperty("--shrink");
    const shares = all.map(({ clientWidth, scrollWidth }) => clientWidth / scrollWidth);
    all.forEach((formula, at) => {
      // Spaces are rounded to pixels, so a formula shrinks a little less than its type.
      if (shares[at] < 1)
        formula.style.setProperty("--shrink", Math.max(SMALLEST, shares[at] - 0.02));
    });
  }

  function start() {
    document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    document.addEventListener("toggle", fit, true);
  }

  return { start };
})();
