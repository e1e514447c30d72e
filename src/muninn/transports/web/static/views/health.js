import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { button, capitalised, card, row, rows } from "../widgets.js";

const line = ({ check, ok, detail }) =>
  row(capitalised(check), detail, h(ok ? "span.badge.good" : "span.badge.bad", {}, ok ? "well" : "needs attention"));

/** The checks call the model and every connected service, so the page is shown before they end. */
function render(_me, refresh) {
  const results = h("div", { role: "status" }, h("p.status", {}, "Checking"));
  get("/checks").then(
    (checks) => fill(results, rows(checks, line)),
    (error) => fill(results, h("p.fault", {}, error.message)),
  );
  return [card("", results), h("div", {}, button("Check again", refresh, "plain"))];
}

export default {
  title: "Health",
  icon: "M3 12h4l3-7 4 14 3-7h4",
  role: "admin",
  group: true,
  render,
};
