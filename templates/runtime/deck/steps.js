// What a slide shows at each of its steps. The build numbered them.

const steps = {
  count: (slide) => Number(slide.dataset.steps ?? 0),

  show(slide, step) {
    for (const part of slide.querySelectorAll("[data-step]")) {
      part.classList.toggle("pending", Number(part.dataset.step) > step);
    }
    for (const line of slide.querySelectorAll("[data-lit]")) {
      line.classList.toggle("lit", line.dataset.lit.split(" ").includes(String(step)));
    }
    player.step(slide, step);
  },

  /** Choosing a later stage of a figure by hand is as good as clicking on to it. */
  start() {
    document.addEventListener("change", ({ target }) => {
      const figure = target.closest(".control.steps")?.closest("[data-first-step]");
      if (figure?.querySelectorAll(".control.steps").length !== 1) return;
      const step = Number(figure.dataset.firstStep) - 1 + player.stateOf(figure)[target.name];
      if (step > deck.position().step) deck.go(deck.position().id, step);
    });
  },

  /** The first step at which `element` can be seen. */
  revealing(element) {
    const part = element.closest("[data-step]");
    return part ? Math.max(Number(part.dataset.step), steps.revealing(part.parentElement)) : 0;
  },
};
