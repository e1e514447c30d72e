import { get, post } from "../api.js";
import { toast } from "../dom.js";
import { button, capitalised, card, dialog, field, form, row, rows } from "../widgets.js";

const spaced = (name) => capitalised(name.replace(/[_-]/g, " "));

async function setUp(name) {
  const fields = (await get(`/connections/${name}`)).map(({ name, help, required, secret }) =>
    field(spaced(name) + (required ? "" : " (optional)"), { name, required, type: secret ? "password" : "text" }, help));
  async function save(typed) {
    const values = Object.fromEntries(Object.entries(typed).filter(([, value]) => value));
    toast((await post(`/connections/${name}`, { values })).text, 15);
    box.close();
  }
  const box = dialog(spaced(name), form("Test and save", fields, save));
}

function line({ name, about }, me) {
  async function test({ target }) {
    target.disabled = true;
    const results = await post(`/connections/${name}/test`).finally(() => (target.disabled = false));
    toast(results.map(({ ok, detail }) => `${ok ? "✓" : "✗"} ${detail}`).join("\n") || `${spaced(name)} is not set up.`, 15);
  }
  return row(spaced(name), about, me.role === "admin" && button("Test", test), button("Set up", () => setUp(name), "plain"));
}

export default {
  title: "Connections",
  icon: "M9 3v5M15 3v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3",
  role: "adult",
  group: true,
  render: async (me) => card("", rows(await get("/connections"), (each) => line(each, me), "There is nothing for you to connect.")),
};
