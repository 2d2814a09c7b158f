// How one part of the runtime tells the others that something happened.

const signal = {
  send: (name, detail) => document.dispatchEvent(new CustomEvent(`regfig:${name}`, { detail })),
  on: (name, listener) =>
    document.addEventListener(`regfig:${name}`, (event) => listener(event.detail)),

  /** Call `update` now, and again at each such signal. */
  track(name, update) {
    update();
    signal.on(name, update);
  },
};
