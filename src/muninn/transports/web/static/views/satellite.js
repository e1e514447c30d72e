// A shared display as a voice satellite: tap to talk, or hands-free in ambient mode.

import { events, get, post } from "../api.js";
import { h, icon, reporting, toast } from "../dom.js";
import { MICROPHONE, microphone, oneSentence, sound } from "../microphone.js";
import { listen } from "../notices.js";

const CAPTION_STAYS_MS = 30_000;
const STATES = {
  idle: ["Tap to talk", "The microphone is off."],
  paused: ["Tap to listen hands-free", "The microphone is off."],
  once: ["Listening", "Go ahead."],
  on: ["Listening hands-free", "Say “Muninn” and what you need. Tap, or say “stop listening”, to stop."],
};

export function satellite() {
  const [title, advice, heard, said] = [h("strong"), h("p.hint"), h("p.heard"), h("p.spoken")];
  const orb = h("button.orb", { onclick: () => tapped() }, icon(MICROPHONE));
  const element = h("section.satellite", {}, orb, h("div", {}, title, advice, h("div", { role: "status" }, heard, said)));
  let [state, open, recording, clearing, ringing] = [];
  let [playing, queue, sending] = [0, Promise.resolve(), 0];

  function become(next) {
    element.dataset.state = state = next;
    [title.textContent, advice.textContent] = STATES[next];
    orb.setAttribute("aria-label", title.textContent);
    if (next !== "on") open?.close();
  }
  const rest = async () => become((await get("/voice/listening")).ambient === "off" ? "idle" : "paused");

  function caption(words) {
    [heard.textContent, said.textContent] = [words, ""];
    clearTimeout(clearing);
    if (words) clearing = setTimeout(() => caption(""), CAPTION_STAYS_MS);
  }
  function say({ say: words, audio, trouble }) {
    said.append(`${words} `);
    if (!audio) return toast(trouble, 10);
    playing++;
    queue = queue.then(reporting(() => play(audio))).then(() => playing--);
  }
  async function send(sentence, woken) {
    let asked = false;
    for await (const event of events("POST", `/voice?woken=${woken}`, sentence)) {
      if (event.heard) caption(`“${event.heard}”${event.speaker ? ` · ${event.speaker}` : ""}`);
      if (event.say) say(event);
      if ("reply" in event) dispatchEvent(new Event("answered"));
      if (event.ambient === "paused" || event.dropped === "not_listening") await rest();
      asked ||= event.awaits_answer;
    }
    await queue;
    return asked;
  }
  async function converse() {
    become("once");
    try {
      for (let sentence; (sentence = await oneSentence((recording = new AbortController()).signal, 0.7)); ) {
        if (!(await send(sentence, true))) break;
      }
    } finally {
      await rest();
    }
  }
  async function overhear(sentence) {
    if (sending > 2) return; // a television can talk faster than the server can listen
    sending++;
    await reporting(send)(sentence, false);
    sending--;
  }
  async function tapped() {
    await sound();
    ringing ||= (listen((notice) => (caption("⏰"), say(notice)), "/voice/notices"), true);
    if (state === "once") return recording.abort();
    if (state === "on") return rest();
    await rest();
    if (state === "idle") return converse();
    await post("/voice/listening");
    open?.close();
    open = await microphone(overhear, { deaf: () => playing > 0 });
    become("on");
    await navigator.wakeLock?.request().catch(() => toast("Keep this screen on, or listening may stop.", 10));
  }
  become("idle");
  reporting(rest)();
  return element;
}

async function play(audio) {
  const context = await sound();
  const buffer = await context.decodeAudioData(Uint8Array.from(atob(audio), (letter) => letter.charCodeAt(0)).buffer);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  await new Promise((resolve) => (source.onended = resolve));
}
