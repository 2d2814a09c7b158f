// Light or dark: the lecture's choice, until the reader makes another.

const theme = (() => {
  const root = document.documentElement;
  const authored = root.dataset.theme;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  const resolve = (name) => (name === "auto" ? (prefersDark.matches ? "dark" : "light") : name);
  const current = () => resolve(root.dataset.theme);

  function set(name) {
    const isAuthored = name === resolve(authored);
    root.dataset.theme = isAuthored ? authored : name;
    remember.write("theme", isAuthored ? null : name);
    signal.send("theme");
  }

  function start() {
    root.dataset.theme = remember.read("theme") ?? authored;
  }

  return {
    start,
    prefersDark,
    current,
    set,
    toggle: () => set(current() === "dark" ? "light" : "dark"),
  };
})();
