// A black or white screen, for when the room should look at the speaker.

const blank = (() => {
  const cover = make("div", { class: "blank", hidden: "", onclick: () => set(null) });
  const colour = () => cover.dataset.colour ?? null;

  function set(to) {
    if (to === colour()) return;
    if (to) cover.dataset.colour = to;
    else delete cover.dataset.colour;
    cover.hidden = !to;
    announce.quietly(to ? say("screen_blank") : deck.titleOf(deck.current()));
    signal.send("blank");
  }

  return {
    colour,
    set,
    toggle: (to) => set(colour() === to ? null : to),
    start: (room = document.body) => room.append(cover),
  };
})();
