import { get } from "../api.js";
import { h } from "../dom.js";
import { button, capitalised, card, row, rows } from "../widgets.js";

const line = ({ check, ok, detail }) =>
  row(capitalised(check), detail, h(ok ? "span.badge.good" : "span.badge.bad", {}, ok ? "well" : "needs attention"));

export default {
  title: "Health",
  icon: "M3 12h4l3-7 4 14 3-7h4",
  role: "admin",
  group: true,
  render: async (_me, refresh) => [card("", rows(await get("/checks"), line)), h("div", {}, button("Check again", refresh, "plain"))],
};
