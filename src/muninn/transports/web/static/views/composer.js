// Where a message is written, or dictated, with its files.

import { dataUrl, post } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { MICROPHONE, oneSentence } from "../microphone.js";

const LONGEST_SIDE = 1600;
const MOST_MEGABYTES = 11; // as base64, this fits in one request

/** Redrawing turns a photo upright, shrinks it, and leaves its location and other metadata behind. */
async function shrunk(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`This browser cannot read ${file.name} as a picture. Send a JPEG, PNG, WebP or GIF.`);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = h("canvas", { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return { name: file.name.replace(/(\.\w+)?$/, ".jpg"), media_type: "image/jpeg", url: canvas.toDataURL("image/jpeg", 0.88) };
}

async function prepared(file) {
  if (/^image\/(jpeg|png|webp|gif|bmp|avif)$/.test(file.type)) return shrunk(file);
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`${file.name} is over my limit of ${MOST_MEGABYTES} MB. Send a smaller file.`);
  return { name: file.name, media_type: file.type, url: await dataUrl(file) };
}

const preview = ({ name, media_type, url }) => (media_type === "image/jpeg" ? h("img", { src: url, alt: "" }) : h("span", {}, name));

export function composer(send) {
  let [held, recording] = [[], null];
  const tray = h("div.tray");
  function hold(next) {
    held = next;
    const drop = (file) => () => hold(held.filter((other) => other !== file));
    fill(tray, held.map((file) =>
      h("button", { type: "button", "aria-label": `Remove ${file.name}`, onclick: drop(file) }, preview(file))));
  }
  async function attach(files) {
    for (const file of [...files]) hold([...held, await prepared(file)]);
  }
  async function onsubmit(event) {
    event.preventDefault();
    const [text, sent] = [input.value.trim(), held];
    if (!text && !sent.length) return;
    input.value = "";
    hold([]);
    await send(text, sent).catch((error) => {
      input.value ||= text;
      hold([...sent, ...held]);
      throw error;
    });
  }
  async function dictate() {
    if (recording) return recording.abort();
    speak.ariaPressed = true;
    const sentence = await oneSentence((recording = new AbortController()).signal).finally(() => ([recording, speak.ariaPressed] = [null, false]));
    const { text } = sentence ? await post("/voice/dictation", sentence) : {};
    if (!text) throw new Error("I heard no words. Move nearer to the microphone, and try again.");
    input.value = `${input.value} ${text}`;
    form.requestSubmit();
  }
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  }
  const tool = (kind, label, path, properties) => h(`button.round.${kind}`, { "aria-label": label, title: label, ...properties }, icon(path));
  const input = h("textarea", { rows: 1, placeholder: "Ask Muninn", "aria-label": "Message", onkeydown, onpaste: (event) => attach(event.clipboardData.files) });
  const speak = tool("quiet", "Speak", MICROPHONE, { type: "button", "aria-pressed": "false", onclick: dictate });
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: () => attach(picker.files).finally(() => (picker.value = "")) });
  const form = h(
    "form.composer",
    { onsubmit },
    tray,
    picker,
    tool("quiet", "Add a file", "M19 11l-7.5 7.5a4.5 4.5 0 0 1-6.4-6.4L13 4.3a3 3 0 0 1 4.2 4.2l-7.6 7.7a1.5 1.5 0 0 1-2.1-2.1L14.5 7", { type: "button", onclick: () => picker.click() }),
    input,
    speak,
    tool("plain.stop", "Stop", "M8 8h8v8H8z", { type: "button", onclick: () => send("!stop") }),
    tool("primary", "Send", "M12 19V5M6 11l6-6 6 6"),
  );
  return form;
}
