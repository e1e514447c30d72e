// Building the page. Strings always become text nodes, so nobody's words can turn into markup.

export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), reporting(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** The one exception: HTML that the server has rendered and sanitised. */
export function prose(html) {
  return Object.assign(h("div.prose"), { innerHTML: html });
}

export function icon(path) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(make("path")).setAttribute("d", path);
  return svg;
}

/** With no `seconds`, it stays until dismissed. */
export function toast(content, seconds) {
  const close = h("button.quiet", { "aria-label": "Dismiss", onclick: () => note.remove() }, "✕");
  const note = h("div.toast", {}, h("div", {}, content), close);
  document.getElementById("toasts").append(note);
  if (seconds) setTimeout(() => note.remove(), seconds * 1000);
}

export function reporting(action) {
  return async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      toast(error.message, 10);
    }
  };
}
