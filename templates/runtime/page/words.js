// The interface's own words, which a lecture may translate.

const words = JSON.parse(document.getElementById("words").textContent);

/** The words under `key`, with each `{name}` filled from `values`. */
function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}
