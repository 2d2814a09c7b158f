// Replaces only those parts of the page that a build changed.

const PARTS = "main section[id], script[id]:not(#runtime, #words)";

/** Take a built page apart: its sections and data scripts by id, and the frame that is left. */
function partsOf(page) {
  const parts = new Map();
  for (const element of page.querySelectorAll(PARTS)) {
    if (!element.parentElement.closest(PARTS)) parts.set(element.id, element);
  }
  // Typing one line moves the source line of everything below it.
  for (const element of page.querySelectorAll("[data-line]")) element.removeAttribute("data-line");
  for (const element of parts.values()) {
    if (element.nextSibling?.nodeValue?.trim() === "") element.nextSibling.remove();
    element.remove();
  }
  page.normalize();
  return { parts, frame: page.documentElement };
}

/** Returns whether it could be done; if not, the page must be reloaded. */
async function swap(before, after) {
  if (!before.frame.isEqualNode(after.frame)) return false;
  const same = (id) => after.parts.get(id)?.isEqualNode(before.parts.get(id) ?? null);
  const changed = new Set([...before.parts.keys(), ...after.parts.keys()].filter((id) => !same(id)));
  for (const [id, part] of after.parts) {
    const readers = [...part.querySelectorAll("[data-pack], [data-live]")];
    if (readers.some(({ dataset }) => changed.has(dataset.pack ?? dataset.live))) changed.add(id);
  }
  const shown = new Map([...before.parts.keys()].map((id) => [id, document.getElementById(id)]));
  const isScript = (element) => element.localName === "script";
  const sections = (parts) => [...parts.values()].filter((part) => !isScript(part));
  if ([...shown.values()].includes(null)) return false;
  // Only a deck is a flat list, in which it is plain where a new section goes.
  const order = (parts) => sections(parts).map(({ id }) => id).join(" ");
  const stage = document.querySelector("main.stage");
  if (!stage && order(before.parts) !== order(after.parts)) return false;

  const settings = settingsOfFigures();
  const added = [];
  for (const id of changed) {
    const old = shown.get(id);
    const fresh = after.parts.has(id) && document.importNode(after.parts.get(id), true);
    if (!fresh) old.remove();
    else if (old) old.replaceWith(fresh);
    else (isScript(fresh) ? document.body : stage).append(fresh);
    if (fresh) shown.set(id, fresh);
    if (fresh && !isScript(fresh)) added.push(fresh);
  }
  if (stage) {
    let previous = null;
    for (const slide of sections(after.parts).map(({ id }) => shown.get(id))) {
      const place = previous ? previous.nextElementSibling : stage.querySelector(".slide");
      if (place !== slide) stage.insertBefore(slide, place);
      previous = slide;
    }
  }
  const { player, deck, refresh } = window.regfig ?? {};
  const restored = restoreFigures(settings, added);
  // Values on the new slides may follow figures on the old ones, and the other way round.
  player?.scan(document);
  (deck?.refresh ?? refresh)?.();
  await restored;
  return true;
}
