// Starts a page that scrolls: the course page or the reading version.

theme.start();
document
  .querySelector("[data-tools]")
  ?.append(icon.button("theme", say("tool_theme"), theme.toggle));
