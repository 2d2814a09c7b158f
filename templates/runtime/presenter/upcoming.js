// What the next press will show: the same page in a frame, kept one step ahead.

const upcoming = (() => {
  function create() {
    const frame = make("iframe", {
      src: speaker.addressFor("upcoming"),
      title: say("speaker_next"),
      inert: "",
    });
    const label = make("h2");
    const box = make("div", { class: "speaker-next", "data-end": say("speaker_end") }, frame);

    function update() {
      const position = deck.following();
      box.classList.toggle("ended", !position);
      label.textContent = say(position?.step ? "speaker_next_step" : "speaker_next");
      link.post(frame.contentWindow, "upcoming", { position, theme: theme.current() });
    }

    frame.addEventListener("load", update);
    signal.on("move", update);
    signal.on("theme", update);
    return make("div", {}, make("div", { class: "speaker-label" }, label), box);
  }

  /** In the frame: show what the presenter's window asks for. */
  function follow() {
    addEventListener("message", (event) => {
      const message = event.source === parent && link.read(event);
      if (message?.topic !== "upcoming") return;
      const { position, theme } = message.data;
      document.documentElement.dataset.theme = theme;
      if (position) deck.go(position.id, position.step);
    });
  }

  return { create, follow };
})();
