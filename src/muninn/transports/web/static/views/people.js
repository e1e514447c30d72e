import { get, post, put, remove, withQuery } from "../api.js";
import { toast } from "../dom.js";
import { ROLES, button, card, choice, confirmed, dialog, field, form, moment, row, rows, select, showLink } from "../widgets.js";
import { signIns } from "./signins.js";

function person({ name, role, handles, last_room, last_seen, erased_at }, refresh) {
  const onchange = ({ target }) => put("/people", { name, role: target.value }).finally(refresh);
  const link = async () => showLink(`Sign in as ${name}`, await post(withQuery("/people/link", { name })));
  async function more() {
    const removal = button(`Remove ${name}`, () => (box.close(), erase()), "plain");
    const box = dialog(name, signIns(await get(withQuery("/sign-ins", { name }))), removal);
  }
  const erase = () =>
    confirmed(`Remove ${name}?`, "Their rights end now. They are offered a copy of their data, and then it is erased.", "Remove", async () => {
      toast((await remove(withQuery("/people", { name }))).message, 15);
      await refresh();
    });
  const facts = [
    erased_at && `Removed, and erased on ${moment(erased_at)} unless given a role`,
    last_room && `Last in the ${last_room}, ${moment(last_seen)}`,
    ...handles.map(({ id }) => id),
  ];
  const roles = select({ "aria-label": `${name}'s role`, onchange }, [...new Set([...ROLES, role])], role);
  return row(name, facts.filter(Boolean).join(" · "), roles, button("Link", link), button("More", more));
}

function stranger({ number, name, kind, handle, room }, refresh) {
  function admit() {
    const fields = [field("Name", { name: "name", value: name, required: true }), choice("Role", "role", ROLES, "guest")];
    const box = dialog("Let them in", form("Let in", fields, (body) => post(`/strangers/${number}`, body).then(refresh).then(() => box.close())));
  }
  const dismiss = () => remove(`/strangers/${number}`).then(refresh);
  return row(`Says they are ${name}`, [kind, handle, room].filter(Boolean).join(" · "), button("Let in", admit, "plain"), button("Turn away", dismiss));
}

async function render(_me, refresh) {
  const [people, strangers] = await Promise.all([get("/people"), get("/strangers")]);
  async function invite(body) {
    const link = await post("/people", body);
    await refresh();
    showLink(`Invite ${body.name}`, link);
  }
  return [
    strangers.length > 0 && card("Waiting", rows(strangers, (each) => stranger(each, refresh))),
    card("", rows(people, (each) => person(each, refresh))),
    card("Invite someone", form("Invite", [field("Name", { name: "name", required: true }), choice("Role", "role", ROLES)], invite)),
  ];
}

export default {
  title: "People",
  icon: "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-7 13-7 14 0M16 5c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  role: "admin",
  group: true,
  render,
};
