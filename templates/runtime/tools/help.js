// The list of keys, made from the table that binds them.

const help = (() => {
  const MOST_KEYS = 3; // The rest are for clickers and habits, and would only crowd the list.
  const ARROWS = { ArrowRight: "→", ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓" };

  const capOf = (key) => ARROWS[key] ?? words[`key_${key.toLowerCase()}`] ?? key;

  /** A key such as `Shift+ArrowLeft` as it is written on the keyboard. */
  const spell = (key) => key.split("+").map(capOf).join(" ");

  function rowOf([name, { keys }]) {
    const caps = keys.slice(0, MOST_KEYS).map((key) => make("kbd", { dir: "ltr" }, spell(key)));
    return make("div", {}, make("dt", {}, say(`tool_${name}`)), make("dd", {}, ...caps));
  }

  function groupOf([name, group]) {
    const rows = Object.entries(group).map(rowOf);
    return make("div", {}, make("h3", {}, say(`help_${name}`)), make("dl", {}, ...rows));
  }

  function open() {
    const title = say("tool_help");
    const groups = Object.entries(commands.groups).map(groupOf);
    const body = make("div", { class: "groups", tabindex: 0, autofocus: "" }, ...groups);
    const letters = make("input", {
      type: "checkbox",
      onchange: () => keys.setLettersOn(letters.checked),
    });
    letters.checked = keys.lettersOn();
    const head = overlay.head(
      make("h2", {}, title),
      make("label", {}, letters, say("help_letters")),
    );
    overlay.closeOn(overlay.open("help", title, head, body), "?");
  }

  return { open, spell };
})();
