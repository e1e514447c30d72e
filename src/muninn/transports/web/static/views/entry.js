// One exchange or notice in the chat: what was said, the reply, and what can be done about it.

import { h, prose } from "../dom.js";
import { button, moment } from "../widgets.js";

const LANES = {
  reflex: "Recognised at once, with no model",
  direct: "The model filled in one tool's form",
  conversation: "The model talked it through",
};

export function attachment({ name, url, media_type }) {
  if (/^image\/(png|jpeg|webp|gif)$/.test(media_type)) return h("img.picture", { src: url, alt: name });
  if (media_type.startsWith("audio/")) return h("audio", { src: url, controls: true, "aria-label": name });
  return h("a.file", { href: url, download: name }, name);
}

export function said(text, files) {
  const [, command] = /^!(undo|approve|deny|stop|new)(?: \d+)?$/.exec(text) ?? [];
  const words = { undo: "Undo that", approve: "Yes", deny: "No", stop: "Stop", new: "New conversation" }[command] ?? text;
  return (words || files.length > 0) && h("div.said", {}, h("span.unseen", {}, "You: "), files.map(attachment), words);
}

function why({ lane, notes, calls, ms, model_calls }, at) {
  const fact = (name, values) => values.length > 0 && [h("dt", {}, name), values.map((value) => h("dd", {}, value))];
  const outcome = (call) => (call.changed ? "changed something" : call.ok ? "changed nothing" : "not done");
  const took = ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  const facts = [
    fact("Lane", [`${LANES[lane] ?? lane} (${lane})`]),
    fact("Memories", notes),
    fact("Calls", calls.map((call) => [h("code", {}, `${call.tool} ${JSON.stringify(call.args, null, 1)}`), ` ${outcome(call)}`])),
    fact("Time", [`${took}, ${model_calls} model call${model_calls === 1 ? "" : "s"}, ${moment(at)}`]),
  ];
  return h("details.why", {}, h("summary", {}, "Why"), h("dl", {}, facts));
}

export function drawEntry(entry, send) {
  const once = (label, commands, kind) =>
    button(label, async ({ target }) => {
      target.parentElement.remove();
      for (const command of commands) await send(command);
    }, kind);
  const { approval_id: approval, undo } = entry;
  return h(
    "article.entry",
    { "data-id": entry.id },
    said(entry.said, entry.pictures),
    h(
      entry.why ? "div.reply" : "div.reply.notice",
      {},
      h("span.unseen", {}, "Muninn: "),
      prose(entry.html),
      entry.files.map(attachment),
      approval && h("div.actions.approval", {}, once("Approve", [`!approve ${approval}`], "primary"), once("Deny", [`!deny ${approval}`], "plain")),
      h(
        "footer",
        {},
        undo.length > 0 && h("div.undo", {}, once("Undo", undo.map((id) => `!undo ${id}`))),
        entry.why ? why(entry.why, entry.at) : moment(entry.at),
      ),
    ),
  );
}
