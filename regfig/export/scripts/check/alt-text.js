// Pictures that say nothing to someone who cannot see them.

function* missingAltText(root) {
  for (const picture of all("figure[data-figure] .canvas > svg:not(.print-only), img:not(.logo)", root)) {
    if ((picture.alt ?? picture.ariaLabel)?.trim() || picture.closest(".notes")) continue;
    const element = picture.closest("figure[data-figure]") ?? picture;
    const what = element === picture ? "an image" : `figure '${element.dataset.figure}'`;
    const hint = "say what it shows between the brackets: ![what it shows](…)";
    yield { element, kind: "alt", message: `${what} has no alt text`, hint, clue: "![]" };
  }
}
