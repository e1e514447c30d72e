// The pieces that views are made of.

import { fill, h } from "./dom.js";

export const ROLES = ["adult", "child", "guest", "admin"];

export const card = (title, ...content) => h("section.card", {}, title && h("h2", {}, title), content);
export const hint = (text) => h("p.hint", {}, text);
export const button = (label, onclick, kind = "quiet") => h(`button.${kind}`, { type: "button", onclick }, label);
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const row = (title, detail, ...actions) =>
  h("li.row", {}, h("div", {}, h("div", {}, title), detail && hint(detail)), h("div.actions", {}, actions));

export const rows = (items, draw, empty) => (items.length ? h("ul.rows", {}, items.map(draw)) : hint(empty));

export const field = (label, properties, help) =>
  h("label.field", {}, h("span", {}, label), h("input", { autocomplete: "off", ...properties }), help && hint(help));

export const select = (properties, options, chosen) =>
  h("select", properties, options.map((value) => h("option", { selected: value === chosen }, value)));

export const choice = (label, name, options, chosen) =>
  h("label.field", {}, h("span", {}, label), select({ name }, options, chosen));

/** A form that shows its own failure, and keeps what was typed. */
export function form(label, fields, submit) {
  const fault = h("p.fault", { role: "alert" });
  const go = h("button.primary", {}, label);
  async function onsubmit(event) {
    event.preventDefault();
    [go.disabled, fault.textContent] = [true, ""];
    try {
      await submit(Object.fromEntries(new FormData(event.target)));
    } catch (error) {
      fault.textContent = error.message;
    }
    go.disabled = false;
  }
  return h("form.form", { onsubmit }, fields, go, fault);
}

export function dialog(title, ...content) {
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() });
  fill(box, h("header", {}, h("h2", {}, title), button("Close", () => box.close())), content);
  document.body.appendChild(box).showModal();
  return box;
}

export function confirmed(question, consequence, label, action) {
  const box = dialog(question, h("p", {}, consequence), form(label, [], () => action().then(() => box.close())));
}

function secret(label, value) {
  return h("label.field.secret", {}, h("span", {}, label), h("input", { value, readonly: true, onfocus: (event) => event.target.select() }));
}

export function showLink(title, { url, qr, advice }) {
  dialog(title, h("img.qr", { src: qr, alt: "QR code of the link" }), secret("Link", url), hint(advice));
}

export function showSecret(title, label, value, advice = "It is shown only now.") {
  dialog(title, secret(label, value), hint(advice));
}

export const moment = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
