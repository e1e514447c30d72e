import { get, withQuery } from "../api.js";
import { fill, h } from "../dom.js";
import { capitalised, card, field, form, moment, row, rows } from "../widgets.js";

function line({ at, kind, actor, subject, device, room, detail }) {
  const facts = [moment(at), subject && `for ${subject}`, actor && `by ${actor}`, device && `on ${device}`, room && `in the ${room}`, detail];
  return row(capitalised(kind.replaceAll("_", " ")), facts.filter(Boolean).join(" · "));
}

async function render() {
  const results = h("div");
  const load = async (filter) => fill(results, rows(await get(withQuery("/audit", filter)), line, "Nothing happened then."));
  await load({});
  const filters = [
    field("From", { name: "since", type: "datetime-local" }),
    field("To", { name: "until", type: "datetime-local" }),
    field("Room", { name: "room" }),
  ];
  return [form("Show", filters, load), card("", results)];
}

export default { title: "Audit", icon: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3", role: "admin", group: true, render };
