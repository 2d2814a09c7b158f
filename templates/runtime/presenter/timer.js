// The time of day, and the time spent. The timer runs on through a reload of its window.

const timer = (() => {
  const TICK_MS = 250;
  const pad = (number) => String(number).padStart(2, "0");

  function spell(milliseconds) {
    const seconds = Math.floor(milliseconds / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    return `${hours ? `${hours}:` : ""}${pad(minutes)}:${pad(seconds % 60)}`;
  }

  function create() {
    // A window's name outlives a reload and ends with the window, which is just the timer's life.
    let { spent, since } = window.name.startsWith("{")
      ? JSON.parse(window.name)
      : { spent: 0, since: Date.now() };
    const total = () => spent + (since ? Date.now() - since : 0);
    const elapsed = make("span", { class: "elapsed", role: "timer", "aria-label": say("timer") });
    const clock = make("time", { class: "clock", dir: "auto" });
    const pause = icon.button("pause", say("timer_pause"), () =>
      set(total(), since ? null : Date.now()),
    );
    const reset = icon.button("undo", say("timer_reset"), () => set(0, since && Date.now()));

    function tick() {
      elapsed.textContent = spell(total());
      clock.textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
    }

    function set(toSpent, toSince) {
      [spent, since] = [toSpent, toSince];
      window.name = JSON.stringify({ spent, since });
      pause.replaceChildren(icon.draw(since ? "pause" : "play"));
      pause.title = say(since ? "timer_pause" : "timer_resume");
      pause.setAttribute("aria-label", pause.title);
      tick();
    }

    set(spent, since);
    setInterval(tick, TICK_MS);
    return make("div", { class: "speaker-time" }, elapsed, pause, reset, clock);
  }

  return { create };
})();
