// The current slide's notes, in a size that the presenter chooses.

const speakerNotes = (() => {
  const SIZES = { least: 14, usual: 22, most: 48, step: 2 };

  function create() {
    const label = say("speaker_notes");
    const text = make("div", {
      class: "speaker-notes",
      tabindex: 0,
      role: "region",
      "aria-label": label,
    });
    let size = remember.read("notes-size") ?? SIZES.usual;
    let shown = null;

    function resize(by) {
      size = clamp(SIZES.least, size + by, SIZES.most);
      text.style.fontSize = `${size}px`;
      if (by) remember.write("notes-size", size);
    }

    // The notes are moved, not copied, so that their figures and live values go on working.
    function update() {
      const slide = deck.current();
      if (slide === shown?.slide) return;
      if (shown?.notes) shown.slide.append(Object.assign(shown.notes, { hidden: true }));
      const notes = slide.querySelector(".notes");
      const isPublic = document.documentElement.dataset.view !== "presenter";
      const none = make("p", { class: "absent" }, say(isPublic ? "notes_elsewhere" : "notes_none"));
      text.replaceChildren(notes ? Object.assign(notes, { hidden: false }) : none);
      text.scrollTop = 0;
      shown = { slide, notes };
    }

    resize(0);
    signal.track("move", update);
    const head = make(
      "div",
      { class: "speaker-label" },
      make("h2", {}, label),
      icon.button("smaller", say("notes_smaller"), () => resize(-SIZES.step)),
      icon.button("larger", say("notes_larger"), () => resize(SIZES.step)),
    );
    return make("div", { class: "speaker-script" }, head, text);
  }

  return { create };
})();
