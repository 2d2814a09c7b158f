// Which slides match a number or some words, whatever their case and accents.

const search = (() => {
  const CONTEXT = 32; // Characters of an excerpt before its match.

  // Compatibility forms also turn the italic letters of formulas into those on a keyboard.
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  function entryOf(slide) {
    const title = deck.titleOf(slide);
    const text = textOf(slide).replace(title, "").trim();
    return { slide, title, text, foldedTitle: fold(title), foldedText: fold(text) };
  }

  /** `text` as the parts before, in and after the first place where `term` is, or null. */
  function split(text, term) {
    const characters = [...text];
    const folded = characters.map(fold);
    const owners = folded.flatMap((part, at) => Array(part.length).fill(at));
    const found = folded.join("").indexOf(term);
    if (found < 0) return null;
    const cuts = [0, owners[found], owners[found + term.length - 1] + 1, Infinity];
    return [0, 1, 2].map((part) => characters.slice(cuts[part], cuts[part + 1]).join(""));
  }

  function marked(text, terms, context = Infinity) {
    const parts = terms.map((term) => split(text, term)).find(Boolean);
    if (!parts) return [text];
    const [before, match, after] = parts;
    const lead =
      before.length > context ? `…${before.slice(-context).replace(/^\S*/, "")}` : before;
    return [lead, make("mark", {}, match), after];
  }

  /** A function from a query to at most `most` matches, best first, in the deck as it is now. */
  function index(most) {
    const entries = deck.slides().map(entryOf);
    return (query) => {
      const terms = fold(query).split(/\s+/).filter(Boolean);
      const inTitle = ({ foldedTitle }) => terms.every((term) => foldedTitle.includes(term));
      const anywhere = ({ foldedTitle, foldedText }) =>
        terms.every((term) => foldedTitle.includes(term) || foldedText.includes(term));
      const numbered = entries.find(({ slide }) => deck.labelOf(slide) === query.trim()) ?? [];
      const found = new Set([numbered, entries.filter(inTitle), entries.filter(anywhere)].flat());
      return [...found].slice(0, most).map((entry) => {
        const byText = entry !== numbered && !inTitle(entry);
        return {
          slide: entry.slide,
          title: marked(entry.title, entry === numbered ? [] : terms),
          excerpt: byText ? marked(entry.text, terms, CONTEXT) : [],
          // What was found in the text may be in any step.
          step: byText ? Infinity : 0,
        };
      });
    };
  }

  return { index };
})();
