// Line icons on a grid of 24, and the buttons that show them.

const icon = (() => {
  const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const PATHS = {
    previous: "M14.5 6l-6 6 6 6",
    next: "M9.5 6l6 6-6 6",
    overview: "M4 5h6.5v5.5H4zM13.5 5H20v5.5h-6.5zM4 13.5h6.5V19H4zM13.5 13.5H20V19h-6.5z",
    search: `${ring(10.5, 10.5, 6)}M15 15l5 5`,
    reading:
      "M12 7c-2-1.7-5-2-8.5-1.5V18c3.5-.5 6.5-.2 8.5 1.5 2-1.7 5-2 8.5-1.5V5.5C17 5 14 5.3 12 7v12.5",
    course: "M4 11.5L12 4.5l8 7M6 10v9.5h4V14h4v5.5h4V10",
    pen: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
    highlighter: "M8 11.5L16 4l4.5 4.5-7.5 8H9.5L8 15zM8 15l-4 4.5h4l1.5-3M13 20h7",
    laser: `${ring(16, 8, 3.5)}${ring(16, 8, 0.6)}M4.5 19.5l6.5-6.5`,
    eraser: "M8 19l-4.5-4.5L13.5 4.5 20 11l-8 8zM8.5 9.5L15 16M12 19h8",
    undo: "M8.5 5.5l-4 4 4 4M4.5 9.5h10a4.75 4.75 0 0 1 0 9.5H10",
    clear: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
    theme: "M19.5 14.2A8 8 0 0 1 9.8 4.5a8 8 0 1 0 9.7 9.7z",
    presenter: "M3.5 5h17v11h-17zM12 16v4M8 20h8M14.5 5v11",
    fullscreen: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
    blank: "M3.5 6h17v12h-17zM3.5 18l17-12",
    help: `${ring(12, 12, 8.5)}M9.6 9.8a2.4 2.4 0 1 1 3.6 2.1c-.8.5-1.2.9-1.2 1.7M12 16.4v.1`,
    close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
    pause: "M9 6v12M15 6v12",
    play: "M8 5.5v13l10.5-6.5z",
    smaller: "M6 12h12",
    larger: "M6 12h12M12 6v12",
  };

  function draw(name) {
    const attributes = {
      class: "icon",
      "data-icon": name,
      viewBox: "0 0 24 24",
      "aria-hidden": true,
    };
    return make("svg:svg", attributes, make("svg:path", { d: PATHS[name] }));
  }

  function button(name, label, onclick) {
    // A click leaves the focus alone, so that Space goes on advancing the deck afterwards.
    const onmousedown = (event) => event.preventDefault();
    const attributes = { type: "button", class: "tool", "aria-label": label, title: label };
    return make("button", { ...attributes, onclick, onmousedown }, draw(name));
  }

  return { draw, button };
})();
