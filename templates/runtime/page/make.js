// Elements, made without ever parsing text as HTML.

function svgElement(tag) {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

/** An element. Attributes named `on…` are listeners, and `svg:` before the tag makes it SVG. */
function make(tag, attributes = {}, ...children) {
  const element = tag.startsWith("svg:") ? svgElement(tag.slice(4)) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}
