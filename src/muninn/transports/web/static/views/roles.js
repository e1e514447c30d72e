import { get, put } from "../api.js";
import { h } from "../dom.js";
import { capitalised, card, hint } from "../widgets.js";

const COLUMNS = ["adult", "child", "guest", "unknown"];

async function render(_me, refresh) {
  const capabilities = Object.groupBy(await get("/roles"), (tool) => tool.capability);
  function cell(target, tools, role) {
    const allowed = tools.filter((tool) => tool.allowed.includes(role)).length;
    const onchange = () => put("/roles", { role, target, allowed: box.checked }).catch((error) => refresh().then(() => Promise.reject(error)));
    const box = h("input", { type: "checkbox", "aria-label": `${target} for ${role}`, checked: allowed === tools.length, onchange });
    box.indeterminate = allowed > 0 && allowed < tools.length;
    return h("td", {}, box);
  }
  const line = ([name, tools]) =>
    h("tr", {}, h("th", { scope: "row" }, capitalised(name.replaceAll("_", " "))), COLUMNS.map((role) => cell(name, tools, role)));
  const head = h("tr", {}, h("td"), COLUMNS.map((role) => h("th", { scope: "col" }, capitalised(role))));
  return [
    hint("What each role may use. A dash means only some of it. Changes take effect at once."),
    card("", h("div.grid", {}, h("table", {}, h("thead", {}, head), h("tbody", {}, Object.entries(capabilities).map(line))))),
  ];
}

export default { title: "Roles", icon: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z", role: "admin", group: true, render };
