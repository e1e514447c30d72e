import { get, post } from "../api.js";
import { h, toast } from "../dom.js";
import { button, capitalised, card, dialog, field, form, row, rows } from "../widgets.js";

const spaced = (name) => capitalised(name.replace(/[_-]/g, " "));

async function setUp(name, refresh) {
  const fields = (await get(`/connections/${name}`)).map(({ name, help, required, secret }) =>
    field(spaced(name) + (required ? "" : " (optional)"), { name, required, type: secret ? "password" : "text" }, help));
  async function save(typed) {
    const values = Object.fromEntries(Object.entries(typed).filter(([, value]) => value));
    toast((await post(`/connections/${name}`, { values })).text, 15);
    box.close();
    refresh();
  }
  const box = dialog(spaced(name), form("Test and save", fields, save));
}

function line({ name, about, connected }, me, refresh) {
  async function test({ target }) {
    target.disabled = true;
    const results = await post(`/connections/${name}/test`).finally(() => (target.disabled = false));
    toast(results.map(({ ok, detail }) => `${ok ? "✓" : "✗"} ${detail}`).join("\n") || `${spaced(name)} is not set up.`, 15);
  }
  const badge = connected && h("span.badge.good", {}, "connected");
  const open = button(connected ? "Change" : "Set up", () => setUp(name, refresh), "plain");
  return row(spaced(name), about, badge, me.role === "admin" && button("Test", test), open);
}

export default {
  title: "Connections",
  icon: "M9 3v5M15 3v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3",
  role: "adult",
  group: true,
  render: async (me, refresh) =>
    card("", rows(await get("/connections"), (each) => line(each, me, refresh), "There is nothing for you to connect.")),
};
