import { post } from "../api.js";
import { h } from "../dom.js";
import { field, form, hint } from "../widgets.js";

export function signInPage(reason) {
  async function signIn({ link }) {
    await post("/signin", { token: link.trim().split("#").pop() });
    location.replace("/");
  }
  return h(
    "main.welcome",
    {},
    h("img", { src: "/static/raven.svg", alt: "" }),
    h("h1", {}, "Muninn"),
    h("p", {}, reason),
    form("Sign in", field("Paste your link", { name: "link", required: true }), signIn),
    hint(["An admin makes links under People. Or, on Muninn's own computer:", h("br"), h("code", {}, "muninn people signin")]),
  );
}
