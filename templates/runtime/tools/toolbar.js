// The buttons. They show when the pointer moves or one has the focus, and then keep out of the way.

const toolbar = (() => {
  const IDLE_MS = 2500;
  const root = document.documentElement;
  let resting;

  function buttonOf(name) {
    const { keys, run } = commands.named[name];
    const button = icon.button(name, say(`tool_${name}`), run);
    button.title += ` (${help.spell(keys[0])})`;
    button.dataset.command = name;
    return button;
  }

  /** A button that shows whether `isOn()`, as of the latest of the signals named `changed`. */
  function pressable(button, changed, isOn) {
    signal.track(changed, () => button.setAttribute("aria-pressed", isOn()));
    return button;
  }

  const toolOf = (name) => pressable(buttonOf(name), "tool", () => pen.tool() === name);

  function swatchOf(colour) {
    const button = icon.button("pen", say(`colour_${colour}`), () => pen.dip(colour));
    button.replaceChildren(make("span", { class: "swatch", "data-colour": colour }));
    return pressable(button, "tool", () => pen.tool() === "pen" && pen.colour() === colour);
  }

  function linkOf(name, addressOf) {
    if (!root.dataset[name]) return [];
    const label = say(`tool_${name}`);
    const attributes = { class: "tool", "data-command": name, "aria-label": label, title: label };
    const anchor = make("a", attributes, icon.draw(name));
    signal.track("move", () => anchor.setAttribute("href", addressOf()));
    return [anchor];
  }

  function counter() {
    const place = make("span", { class: "counter", dir: "ltr" });
    signal.track("move", () => {
      place.textContent = `${deck.labelOf(deck.current())} / ${deck.total()}`;
    });
    return place;
  }

  function inkTray() {
    const tray = group(
      ...pen.COLOURS.map(swatchOf),
      toolOf("eraser"),
      buttonOf("undo"),
      buttonOf("clear"),
    );
    tray.classList.add("tray");
    signal.track("tool", () => (tray.hidden = [null, "laser"].includes(pen.tool())));
    return tray;
  }

  const group = (...tools) => make("div", { class: "tools" }, ...tools);

  function wake() {
    root.classList.add("awake");
    clearTimeout(resting);
    resting = setTimeout(() => root.classList.remove("awake"), IDLE_MS);
  }

  function start(room = document.body) {
    // Following a link would end the presenter window, and it needs no second one.
    const onlyForAudience = (...tools) => (speaker.role === "speaker" ? [] : tools);
    const links = [
      linkOf("reading", commands.readingAddress),
      linkOf("course", () => root.dataset.course),
    ];
    room.append(
      make(
        "nav",
        { class: "toolbar", "aria-label": say("toolbar") },
        group(buttonOf("previous"), counter(), buttonOf("next")),
        group(buttonOf("overview"), buttonOf("search"), ...onlyForAudience(...links.flat())),
        group(...["pen", "highlighter", "laser"].map(toolOf)),
        inkTray(),
        group(
          ...(speaker.role === "speaker"
            ? [pressable(buttonOf("blank"), "blank", () => !!blank.colour())]
            : []),
          buttonOf("theme"),
          ...onlyForAudience(buttonOf("presenter")),
          ...(document.fullscreenEnabled ? [buttonOf("fullscreen")] : []),
          buttonOf("help"),
        ),
      ),
    );
    for (const type of ["pointermove", "pointerdown"]) addEventListener(type, wake);
  }

  return { start };
})();
