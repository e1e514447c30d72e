import { get, put, remove } from "../api.js";
import { fill, h } from "../dom.js";
import { button, card, confirmed, dialog, form, row, rows } from "../widgets.js";

async function render() {
  const results = h("div");
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search memories" });
  async function load() {
    const found = await get(`/memories?query=${encodeURIComponent(search.value.trim())}`);
    fill(results, rows(found, line, search.value ? "Nothing matches." : "Nothing yet. Say “remember that…” in the chat."));
  }
  function line({ id, text, shared, mine }) {
    const path = `/memories/${id}`;
    function edit() {
      const words = h("textarea", { name: "text", rows: 4, required: true, "aria-label": "Memory" }, text);
      const box = dialog("Edit this memory", form("Save", words, (body) => put(`${path}/text`, body).then(load).then(() => box.close())));
    }
    async function forget() {
      const copies = (await get(`${path}/copies`)).join("\n\n");
      confirmed("Forget this for good?", copies, "Forget", () => remove(path).then(load));
    }
    const share = () => put(`${path}/shared`, { shared: !shared }).then(load);
    const actions = [button("Edit", edit), button(shared ? "Make private" : "Share", share), button("Forget", forget)];
    return row(text, shared ? "Shared with the family" : "Only you", mine && actions);
  }
  await load();
  const onsubmit = (event) => (event.preventDefault(), load());
  const save = h("a.button.plain", { href: "/api/me/export", download: "muninn-export.json" }, "Export");
  return [h("form.toolbar", { role: "search", onsubmit }, search, h("button.primary", {}, "Search"), save), card("", results)];
}

export default { title: "Memories", icon: "M6 4h12v17l-6-4-6 4z", role: "child", render };
