import { base64, dataUrl, get, put, remove, withQuery } from "../api.js";
import { h, toast } from "../dom.js";
import { MICROPHONE, oneSentence } from "../microphone.js";
import { button, card, dialog, field, form, hint, row, rows } from "../widgets.js";

const SENTENCES = [
  "Please put apples, fresh bread and orange juice on the shopping list.",
  "What will the weather be like on Thursday evening and at the weekend?",
  "Turn down the lights in the living room and play some quiet music.",
];
const MODES = { off: "Listens when called", on: "Ambient: listens with no wake word", paused: "Ambient, but told to stop listening" };

async function enrol(refresh) {
  const [step, sentence, closed] = [hint(""), h("p.script"), new AbortController()];
  const box = dialog("Read this aloud", step, sentence);
  box.addEventListener("close", () => closed.abort());
  try {
    const recordings = [];
    for (const text of SENTENCES) {
      [step.textContent, sentence.textContent] = [`Listening: ${recordings.length + 1} of ${SENTENCES.length}`, text];
      const recording = await oneSentence(closed.signal);
      if (closed.signal.aborted) return;
      if (!recording) throw new Error("I heard nothing. Move nearer to the microphone, and try again.");
      recordings.push(base64(await dataUrl(recording)));
    }
    [step.textContent, sentence.textContent] = ["The first time can take a minute.", "Learning your voice…"];
    await put("/me/voice", { recordings });
    toast("I have learned your voice.", 5);
  } finally {
    box.close();
  }
  await refresh();
}

async function ownVoice(refresh) {
  const { enrolled } = await get("/me/voice");
  return card(
    ["Your voice", enrolled && h("span.badge", {}, "enrolled")],
    hint("Read three sentences, and the house's satellites will know you. The recordings are not kept. Once anyone has enrolled, other voices count as strangers."),
    h(
      "div.actions",
      {},
      button(enrolled ? "Enrol again" : "Enrol my voice", () => enrol(refresh), "primary"),
      enrolled && button("Forget my voice", () => remove("/me/voice").then(refresh), "plain"),
    ),
  );
}

async function openHouse(refresh) {
  const { until, text } = await get("/open-house");
  const hold = ({ length }) => put(withQuery("/open-house", { length })).then(refresh);
  const begin = form("Begin", field("For how long", { name: "length", placeholder: "4 hours", required: true }), hold);
  return card("Open house", hint(text), until ? h("div.actions", {}, button("End it now", () => hold({ length: "off" }), "plain")) : begin);
}

async function satellites(refresh) {
  function satellite({ name, room, ambient }) {
    const on = ambient === "off";
    const change = button(on ? "Turn ambient on" : "Turn ambient off", () => put("/satellites", { name, on }).then(refresh));
    return row(name, [room, MODES[ambient]].filter(Boolean).join(" · "), change);
  }
  return card("Satellites", rows(await get("/satellites"), satellite, "Add a shared device under Devices, and open its link on a tablet."));
}

const render = ({ role }, refresh) =>
  Promise.all([ownVoice(refresh), ["admin", "adult"].includes(role) && openHouse(refresh), role === "admin" && satellites(refresh)]);

export default { title: "Voice", icon: MICROPHONE, render };
