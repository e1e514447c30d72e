import { base64, events, get } from "../api.js";
import { h, reporting } from "../dom.js";
import { button } from "../widgets.js";
import { composer } from "./composer.js";
import { drawEntry, said } from "./entry.js";

function startersFor({ role, shared }) {
  const family = !["guest", "unknown"].includes(role);
  return [family && "Add milk to the shopping list", family && !shared && "Remind me to stretch in 20 minutes", "What is 15% of 80?"];
}

class Conversation {
  running = 0;

  constructor(me) {
    this.log = h("div.log", { role: "log", "aria-label": "Conversation" });
    this.earlier = h("button.quiet", { hidden: true, onclick: () => this.loadEarlier() }, "Earlier messages");
    const starters = startersFor(me).map((text) => text && button(text, () => this.send(text), "plain"));
    const greeting = h("div.greeting", {}, h("p", {}, me.shared ? "How can I help?" : `Hello, ${me.name}.`), starters);
    // The scroller is laid out from the bottom, so it follows a growing reply unless the reader has scrolled away.
    this.scroller = h("div.scroller", { tabindex: 0 }, h("div.column", {}, this.earlier, this.log, greeting));
    const fresh = !me.shared && button("New conversation", () => this.send("!new"));
    this.element = h("section.chat", {}, h("header", {}, h("h1", {}, "Chat"), fresh), this.scroller, composer(this.send));
    this.loaded = me.shared || reporting(() => this.loadEarlier())();
  }

  async loadEarlier() {
    const { entries, earlier } = await get(this.cursor ? `/history?before=${this.cursor}` : "/history");
    this.log.prepend(...entries.map((entry) => drawEntry(entry, this.send)));
    [this.cursor, this.earlier.hidden] = [earlier, !earlier];
  }

  send = async (text, files = []) => {
    const [words, status] = [h("div.prose.draft"), h("p.status", {}, "Thinking")];
    const draft = h("article.entry", { "aria-busy": "true" }, said(text, files), h("div.reply", {}, words, status));
    this.log.append(draft);
    this.scroller.scrollTop = 0;
    this.element.classList.toggle("busy", ++this.running > 0);
    try {
      const body = { text, files: files.map(({ name, url }) => ({ name, data: base64(url) })) };
      for await (const event of events("POST", "/chat", body)) {
        if (event.text) words.append(event.text);
        if (event.status) status.textContent = `${event.emoji} ${event.status.replaceAll("_", " ")}`;
        if (event.entry) draft.replaceWith(drawEntry(event.entry, this.send));
      }
    } catch (error) {
      // A stream that breaks fails with a TypeError, and by then the turn may have done something.
      throw error instanceof TypeError ? new Error("The connection broke. Reload to see what was done before you repeat it.") : error;
    } finally {
      draft.remove();
      this.element.classList.toggle("busy", --this.running > 0);
      dispatchEvent(new Event("answered"));
    }
  };

  notice(entry) {
    for (const old of [...this.log.children]) if ([entry.id, entry.replaces].includes(old.dataset.id)) old.remove();
    this.log.append(drawEntry(entry, this.send));
    this.scroller.scrollTop = 0;
  }
}

let only;

/** It outlives its view, so a reply keeps coming while another view is open. */
export const conversation = (me) => (only ??= new Conversation(me));

export default {
  title: "Chat",
  icon: "M4 5h16v11H10l-4 4v-4H4z",
  fills: true,
  render: (me) => conversation(me).element,
  shown: (me) => matchMedia("(pointer: fine)").matches && conversation(me).element.querySelector("textarea").focus(),
};
