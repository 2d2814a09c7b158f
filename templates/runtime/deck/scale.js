// The stage fills the room that it has, and points on the screen map back onto it.

const scale = (() => {
  const WIDTH = 1280;
  const HEIGHT = 720;

  function fit({ clientWidth, clientHeight }) {
    const factor = Math.min(clientWidth / WIDTH, clientHeight / HEIGHT);
    document.documentElement.style.setProperty("--scale", factor);
  }

  /** Fit the stage to `room` from now on; by default that is the window. */
  function start(room = document.documentElement) {
    fit(room);
    addEventListener("resize", () => fit(room));
  }

  /** Where a pointer event fell, in the stage's own pixels. */
  function pointOf({ clientX, clientY }) {
    const box = deck.current().getBoundingClientRect();
    const inStage = (offset) => Math.round((10 * offset * WIDTH) / box.width) / 10;
    return [inStage(clientX - box.left), inStage(clientY - box.top)];
  }

  return { start, pointOf, WIDTH, HEIGHT };
})();
