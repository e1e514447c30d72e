// Where a message is written, with its pictures.

import { fill, h, icon } from "../dom.js";

const LONGEST_SIDE = 1600;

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

export function composer(send) {
  let pictures = [];
  const tray = h("div.tray");
  function hold(next) {
    pictures = next;
    const drop = (picture) => () => hold(pictures.filter((other) => other !== picture));
    fill(tray, pictures.map((picture) =>
      h("button", { type: "button", "aria-label": `Remove ${picture.name}`, onclick: drop(picture) }, h("img", { src: picture.url, alt: "" }))));
  }
  async function attach(files) {
    for (const file of [...files]) hold([...pictures, await shrunk(file)]);
  }
  async function onsubmit(event) {
    event.preventDefault();
    const [text, sent] = [input.value.trim(), pictures];
    if (!text && !sent.length) return;
    input.value = "";
    hold([]);
    await send(text, sent).catch((error) => {
      input.value ||= text;
      hold([...sent, ...pictures]);
      throw error;
    });
  }
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  }
  const tool = (kind, label, path, properties) => h(`button.round.${kind}`, { "aria-label": label, title: label, ...properties }, icon(path));
  const input = h("textarea", { rows: 1, placeholder: "Ask Muninn", "aria-label": "Message", onkeydown, onpaste: (event) => attach(event.clipboardData.files) });
  const picker = h("input", { type: "file", accept: "image/*", multiple: true, hidden: true, onchange: () => attach(picker.files).finally(() => (picker.value = "")) });
  const form = h(
    "form.composer",
    { onsubmit },
    tray,
    picker,
    tool("quiet", "Add a picture", "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01", { type: "button", onclick: () => picker.click() }),
    input,
    tool("plain.stop", "Stop", "M8 8h8v8H8z", { type: "button", onclick: () => send("!stop") }),
    tool("primary", "Send", "M12 19V5M6 11l6-6 6 6"),
  );
  return form;
}
