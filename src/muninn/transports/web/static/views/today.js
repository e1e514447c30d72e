import { get, put } from "../api.js";
import { h } from "../dom.js";
import { capitalised, card, hint, rows } from "../widgets.js";

function agenda({ label, entries }) {
  const line = ({ time, title }) => h("li.slot", {}, h("time", {}, time), h("span", {}, title));
  return card(label, rows(entries, line, "Nothing planned."));
}

function list({ name, shared, items }) {
  function line({ id, text }) {
    async function onchange({ target }) {
      await put(`/list-items/${id}`, { ticked: target.checked }).catch((error) => {
        target.checked = !target.checked;
        throw error;
      });
    }
    return h("li", {}, h("label.tick", {}, h("input", { type: "checkbox", onchange }), h("span", {}, text)));
  }
  return card([capitalised(name), !shared && h("span.badge", {}, "private")], rows(items, line, "All done."));
}

export async function todayCards() {
  const { days, lists, trouble } = await get("/today");
  return h("div.cards", {}, trouble && card("Calendar", h("p.fault", {}, trouble)), days.map(agenda), lists.map(list),
    !lists.length && card("Lists", hint("Nothing on any list.")));
}

export default { title: "Today", icon: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4", render: todayCards };
