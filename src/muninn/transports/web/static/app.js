// Signs in, draws the frame, and shows the view that the address names.

import { get, post } from "./api.js";
import { fill, h, icon, prose, reporting, toast } from "./dom.js";
import { listen } from "./notices.js";
import { conversation } from "./views/chat.js";
import { signInPage } from "./views/signin.js";
import { wall } from "./views/wall.js";

// Each is a file in views/ whose default export is { title, icon, render(me, refresh), role?, group? }.
const VIEWS = ["chat", "today", "memories", "voice", "people", "roles", "devices", "connections", "audit", "health", "account"];
const RANKS = ["admin", "adult", "child", "guest", "unknown"];
const HOUSE = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";

const root = document.getElementById("app");

async function viewsFor(me) {
  const all = await Promise.all(VIEWS.map(async (name) => ({ name, ...(await import(`./views/${name}.js`)).default })));
  return all.filter((view) => RANKS.indexOf(me.role) <= RANKS.indexOf(view.role ?? "unknown"));
}

function navigation(views, current) {
  const link = (view, kind, here = view === current) =>
    h(`a.${kind}`, { href: `#/${view.name}`, "aria-current": here && "page" }, icon(view.icon), view.title);
  const grouped = views.filter((view) => view.group);
  // A phone has room for one tab for the whole group, whose views are then listed above the page.
  const house = grouped.length > 0 && link({ ...grouped[0], title: "House", icon: HOUSE }, "narrow", !!current.group);
  const links = views.map((view) => [view === grouped[0] && house, link(view, view.group ? "wide" : "tab")]);
  return {
    main: [h("div.brand", {}, h("img", { src: "/static/raven.svg", alt: "" }), "Muninn"), links],
    group: current.group && h("nav.pills", { "aria-label": "House" }, grouped.map((view) => link(view, "pill"))),
  };
}

async function personal(me) {
  const views = await viewsFor(me);
  const [nav, main] = [h("nav.rail", { "aria-label": "Main" }), h("main", { tabindex: -1 })];
  const named = () => views.find((view) => location.hash === `#/${view.name}`) ?? views[0];
  const show = reporting(async () => {
    const view = named();
    const content = await view.render(me, show);
    if (view !== named()) return;
    const links = navigation(views, view);
    document.title = `${view.title} · Muninn`;
    fill(nav, links.main);
    fill(main, view.fills ? content : h("div.page", {}, links.group, h("h1", {}, view.title), content));
    view.shown?.(me);
  });
  fill(root, h("div.frame", {}, nav, main));
  addEventListener("hashchange", () => show().then(() => main.contains(document.activeElement) || main.focus()));
  await show();
  await conversation(me).loaded;
  listen((notice) => {
    conversation(me).notice(notice);
    if (named().name !== "chat") toast([prose(notice.html), h("a", { href: "#/chat" }, "Open the chat")]);
  });
}

async function start() {
  if (location.pathname === "/signin") {
    const token = location.hash.slice(1);
    history.replaceState(null, "", "/");
    // Opening an old link again should not lock out a browser that is signed in.
    await post("/signin", { token }).catch((error) => get("/me").then(() => toast(error.message, 10), () => Promise.reject(error)));
  }
  const me = await get("/me");
  addEventListener("signedout", () => location.replace("/"));
  if (me.shared) fill(root, wall(me));
  else await personal(me);
}

start().catch((error) => fill(root, signInPage(error.message)));
