// A shared display: the clock, the family's day, and a chat that clears itself.

import { fill, h, prose, toast } from "../dom.js";
import { listen } from "../notices.js";
import { conversation } from "./chat.js";
import { satellite } from "./satellite.js";
import { slideshow } from "./slideshow.js";
import { todayCards } from "./today.js";

const MINUTE = 60_000;
const CLEARS_AFTER = 5 * MINUTE;
const NOTICES_STAY = 12 * 60 * MINUTE;

export function wall(me) {
  const [clock, date, day, chat] = [h("div.clock"), h("p.date"), h("div"), conversation(me)];
  const photos = slideshow();
  function tick() {
    const [now, timeZone] = [new Date(), me.timezone];
    clock.textContent = now.toLocaleTimeString([], { timeStyle: "short", timeZone });
    date.textContent = now.toLocaleDateString([], { weekday: "long", day: "numeric", month: "long", timeZone });
  }
  const refresh = () => todayCards().then((cards) => fill(day, cards), (error) => fill(day, h("p.fault", {}, error.message)));
  addEventListener("answered", () => {
    const exchanges = chat.log.querySelectorAll(".entry:not([aria-busy]):has(.said)");
    setTimeout(() => exchanges.forEach((entry) => entry.remove()), CLEARS_AFTER);
    refresh();
  });
  listen((notice) => {
    chat.notice(notice);
    if (!photos.hidden) toast(prose(notice.html));
    const entry = chat.log.lastElementChild;
    setTimeout(() => entry.remove(), NOTICES_STAY);
  });
  setInterval(tick, 1000);
  setInterval(refresh, MINUTE);
  tick();
  refresh();
  return h("main.wall", {}, h("div.glance", {}, h("p.hint", {}, me.name), clock, date, satellite(), day), chat.element, photos);
}
