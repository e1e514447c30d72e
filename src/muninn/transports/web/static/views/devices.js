import { get, post, put, remove, withQuery } from "../api.js";
import { button, card, choice, confirmed, dialog, field, form, hint, row, rows, showLink, showSecret } from "../widgets.js";
import { signIns } from "./signins.js";

const ROLES = ["guest", "child", "adult", "unknown"];
const SHARED = "(shared)";

async function render(_me, refresh) {
  const [devices, rooms, people] = await Promise.all([get("/devices"), get("/rooms"), get("/people")]);
  function editor(path, name, fields, ...more) {
    const box = dialog(name, form("Save", fields, (body) => put(path, { ...body, name }).then(refresh).then(() => box.close())), more);
  }
  const removal = (path, name, consequence) =>
    button("Remove", () => confirmed(`Remove ${name}?`, consequence, "Remove", () => remove(withQuery(path, { name })).then(refresh)));

  function device({ name, room, role, owner, sign_ins }) {
    const link = async () => showLink(`Open this on ${name}`, await post(withQuery("/devices/link", { name })));
    const token = async () => showSecret(name, "Device token", (await post(withQuery("/devices/token", { name }))).token);
    const edit = () =>
      editor("/devices", name, [field("Room", { name: "room", value: room }), !owner && choice("Role", "role", ROLES, role)], signIns(sign_ins));
    const facts = [room, owner ? `${owner}'s own` : `shared, as ${role}`].filter(Boolean).join(" · ");
    return row(name, facts, button("Link", link), button("Token", token), button("Edit", edit), removal("/devices", name, "It is signed out."));
  }
  function room({ name, player, display }) {
    const fields = () => [
      field("Player", { name: "player", value: player }, "What plays music here, such as media_player.kitchen"),
      field("Display", { name: "display", value: display }, "What shows pictures here"),
    ];
    const edit = button("Edit", () => editor("/rooms", name, fields()));
    return row(name, [player, display].filter(Boolean).join(" · "), edit, removal("/rooms", name, "Its devices stay."));
  }
  const newDevice = [
    field("Name", { name: "name", required: true }),
    field("Room", { name: "room" }),
    choice("Role", "role", ROLES),
    choice("Owner", "owner", [SHARED, ...people.map(({ name }) => name)]),
  ];
  const add = ({ owner, ...body }) => post("/devices", { ...body, owner: owner === SHARED ? null : owner }).then(refresh);
  return [
    card("", rows(devices, device, "No devices yet.")),
    card("Add a device", hint("A shared device shows nothing private. With the role child or adult it shows the family's lists and calendar."), form("Add", newDevice, add)),
    card("Rooms", rows(rooms, room, "No rooms yet."), form("Add room", field("New room", { name: "name", required: true }), (body) => put("/rooms", body).then(refresh))),
  ];
}

export default { title: "Devices", icon: "M3 5h18v11H3zM8 20h8M12 16v4", role: "admin", group: true, render };
