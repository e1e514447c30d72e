// Photos that cover a wall display for as long as it has a slideshow.

import { get, remove } from "../api.js";
import { fill, h } from "../dom.js";

const ASKS_EVERY = 3000;
const SLIDE_STAYS = 10_000;

const day = (taken) => new Date(taken).toLocaleDateString([], { dateStyle: "long", timeZone: "UTC" });

export function slideshow() {
  const stage = h("div.slides", { onclick: () => advance() });
  const close = h("button", { "aria-label": "Stop the slideshow", onclick: () => remove("/slideshow").then(ask) }, "✕");
  const element = h("section.slideshow", { "aria-label": "Slideshow", hidden: true }, stage, close);
  let [slides, turn, timer] = [[], 0, undefined];

  async function advance() {
    clearTimeout(timer);
    if (!slides.length) return;
    timer = setTimeout(advance, SLIDE_STAYS);
    const slide = slides[turn++ % slides.length];
    const picture = h("img", { src: `/api/slideshow/${slide.id}`, alt: `Photo from ${day(slide.taken)}` });
    const caption = await picture.decode().then(() => day(slide.taken), () => null);
    if (!slides.includes(slide)) return;
    const content = caption ? [picture, h("figcaption", {}, caption)] : h("p", {}, "Immich did not send this photo. Check that it is running.");
    // The last slide stays beneath while the new one fades in.
    while (stage.children.length > 1) stage.firstChild.remove();
    stage.append(h("figure", {}, content));
  }

  async function ask() {
    const wanted = await get("/slideshow").catch(() => slides);
    if (JSON.stringify(wanted) === JSON.stringify(slides)) return;
    [slides, turn, element.hidden] = [wanted, 0, !wanted.length];
    fill(stage);
    advance();
  }

  setInterval(ask, ASKS_EVERY);
  ask();
  return element;
}
