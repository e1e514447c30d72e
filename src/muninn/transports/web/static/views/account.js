import { get, post } from "../api.js";
import { h } from "../dom.js";
import { button, card, field, form, hint, showLink, showSecret } from "../widgets.js";
import { signIns } from "./signins.js";

async function render(me, refresh) {
  const another = async () => showLink("Sign in on another device", await post("/me/link"));
  const link = async () => showSecret("Link another account", "Send this from it", `!link ${(await post("/me/code")).code}`, "It works for ten minutes.");
  const signOut = () => post("/signout").then(() => location.replace("/"));
  const token = async (body) => showSecret(body.label, "API token", (await post("/me/token", body)).token);
  const actions = [
    button("Add a device", () => another().then(refresh), "primary"),
    button("Link another account", link, "plain"),
    h("a.button.plain", { href: "/api/me/export", download: "muninn-export.json" }, "Export my data"),
    button("Sign out", signOut, "plain"),
  ];
  return [
    card([me.name, h("span.badge", {}, me.role)], h("div.actions", {}, actions)),
    card("Signed in", signIns(await get("/sign-ins"))),
    card(
      "API tokens",
      hint("A token lets a script or another chat app speak as you."),
      form("Make a token", field("What it is for", { name: "label", required: true }), (body) => token(body).then(refresh)),
    ),
  ];
}

export default { title: "You", icon: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-8 15-8 16 0", render };
