// Starts a page that scrolls: the reading version or the course page.

theme.start();
announce.start();
quiz.start();
document
  .querySelector("[data-tools]")
  ?.append(icon.button("theme", say("tool_theme"), theme.toggle));
window.regfig = { player: typeof player === "undefined" ? null : player, refresh: quiz.scan };
formulas.start();
