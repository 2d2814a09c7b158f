// The player: adopts a page's figures, and unpacks each one's states when it comes near.

const player = (() => {
  // A zoom travels with the controls' state, under a key that no control can have.
  const VIEW = "zoom view";
  const adopted = new WeakSet();
  const explorables = new WeakMap();

  function explorableOf(figure) {
    if (figure.dataset.pack && !explorables.has(figure)) {
      explorables.set(figure, new Explorable(figure, controlStateOf));
    }
    return explorables.get(figure);
  }

  const controlStateOf = (figure) => explorableOf(figure).state;
  const figuresIn = (root) => [...root.querySelectorAll("figure[data-figure]")];
  const explorablesIn = (root) => figuresIn(root).flatMap((one) => explorables.get(one) ?? []);

  function adopt(figure) {
    if (adopted.has(figure)) return;
    adopted.add(figure);
    if (figure.dataset.pack || "zoom" in figure.dataset || figure.querySelector("[data-tip]")) {
      offerTips(figure);
    }
    if ("zoom" in figure.dataset) {
      zoomViews.set(figure, new ZoomView(figure, () => explorableOf(figure)?.repaint()));
    }
    explorableOf(figure)?.load();
  }

  const nearness = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && adopt(target)),
    { rootMargin: "100% 0px" },
  );
  const visibility = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      explorables.get(target)?.[isIntersecting ? "repaint" : "pause"]();
    }
  });

  // Someone may reach a control before the observer has reported its figure.
  for (const type of ["input", "change", "click", "focusin"]) {
    const early = ({ target }) => {
      const figure = target.closest?.("figure[data-figure]");
      if (!figure || adopted.has(figure)) return;
      // Adopting a figure sets its inputs to its state, which would undo this very event.
      const { checked, value } = target;
      adopt(figure);
      if (type === "focusin" || !target.matches("input, select")) return;
      Object.assign(target, type === "click" ? { checked } : { checked, value });
    };
    document.addEventListener(type, early, true);
  }

  const repaint = () => explorablesIn(document).forEach((explorable) => explorable.repaint());
  addEventListener("resize", () => requestAnimationFrame(repaint));
  theme.prefersDark.addEventListener("change", repaint);
  new MutationObserver(repaint).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  document.addEventListener("visibilitychange", () => {
    explorablesIn(document).forEach((explorable) => explorable.pause());
  });

  return {
    /** Take up the figures under `root`: at the start, and after slides were swapped in place. */
    scan(root) {
      for (const figure of figuresIn(root)) {
        nearness.observe(figure);
        visibility.observe(figure);
      }
      // A value that has just been swapped in may follow a figure that has already moved.
      for (const element of root.querySelectorAll("[data-live]")) {
        if (figuresOf(element).some((figure) => explorables.has(figure))) {
          variantsOf(element).ready.then(() => showValue(element, controlStateOf));
        }
      }
    },

    stateOf(figure) {
      const view = zoomViews.get(figure)?.view;
      return { ...explorableOf(figure)?.state, ...(view && { [VIEW]: view }) };
    },

    // The promise settles once the figure and its values show the state.
    async setState(figure, state) {
      adopt(figure);
      const [view, explorable] = [zoomViews.get(figure), explorableOf(figure)];
      if (state[VIEW] && view && `${state[VIEW]}` !== `${view.view}`) view.view = state[VIEW];
      if (explorable?.set(state)) explorable.pause();
      await explorable?.load();
    },

    // Settles once every figure under `root` stands still at its state.
    async settled(root) {
      await Promise.all(explorablesIn(root).map((explorable) => explorable.settle()));
    },

    async step(slide, step) {
      const stepped = [...slide.querySelectorAll("figure[data-first-step]")].map((figure) => {
        const explorable = explorableOf(figure);
        // With several Steps controls, each takes its turn.
        let taken = Math.max(0, step - figure.dataset.firstStep + 1);
        const changes = {};
        for (const [name, { kind, values }] of Object.entries(explorable.controls)) {
          if (kind === "steps") taken -= changes[name] = Math.min(taken, values.length - 1);
        }
        explorable.set(changes, figure.offsetParent ? GLIDE_MS : 0);
        return explorable.load();
      });
      await Promise.all(stepped);
    },
  };
})();
