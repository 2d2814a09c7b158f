// A sideways stroke of one finger turns the slide, unless it began on something that is dragged.

const swipe = (() => {
  const LEAST_PIXELS = 50;
  const DRAGGED = "input[type=range], select, video, dialog, .toolbar";
  let origin = null;

  function takesDrags(element) {
    if (!element || element === document.body) return false;
    const { touchAction, overflowX } = getComputedStyle(element);
    const scrolls = /auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth;
    return (
      element.matches(DRAGGED) ||
      touchAction === "none" ||
      scrolls ||
      takesDrags(element.parentElement)
    );
  }

  function begin({ touches, target }) {
    const magnified = visualViewport.scale > 1.05;
    const isSwipe = touches.length === 1 && !magnified && !takesDrags(target);
    origin = isSwipe ? { x: touches[0].clientX, y: touches[0].clientY } : null;
  }

  function end({ changedTouches: [touch] }) {
    if (!origin) return;
    const across = touch.clientX - origin.x;
    const down = touch.clientY - origin.y;
    origin = null;
    if (Math.abs(across) < Math.max(LEAST_PIXELS, 1.5 * Math.abs(down))) return;
    const onward = across < 0 !== (document.dir === "rtl");
    commands.named[onward ? "next" : "previous"].run();
  }

  function start() {
    addEventListener("touchstart", begin, { passive: true });
    addEventListener("touchend", end);
  }

  return { start };
})();
