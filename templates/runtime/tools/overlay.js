// The frame that the overview, the search and the help share: a modal dialog.

const overlay = {
  /** Show `content` until it is dismissed. The dialog exists only while it is open. */
  open(name, label, ...content) {
    const dialog = make("dialog", { class: `overlay ${name}`, "aria-label": label }, ...content);
    dialog.addEventListener("close", () => dialog.remove());
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
  },

  /** Have the key that opens a dialog close it too. */
  closeOn(dialog, key) {
    dialog.addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() !== key) return;
      event.preventDefault();
      dialog.close();
    });
  },

  /** A dialog's top row, which ends in a button that closes it. */
  head(...content) {
    const close = ({ target }) => target.closest("dialog").close();
    return make(
      "div",
      { class: "overlay-head" },
      ...content,
      icon.button("close", say("tool_close"), close),
    );
  },
};
