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

  /** The first step at which `element` can be seen. */
  revealing(element) {
    const part = element.closest("[data-step]");
    return part ? Math.max(Number(part.dataset.step), steps.revealing(part.parentElement)) : 0;
  },
};
