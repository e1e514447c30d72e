import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { duration, latencyPlot, sharePlot } from "../plots.js";
import { button, capitalised, card, hint, row, rows } from "../widgets.js";

document.head.append(h("link", { rel: "stylesheet", href: "/static/styles/health.css" }));

const line = ({ check, ok, detail }) =>
  row(capitalised(check), detail, h(ok ? "span.badge.good" : "span.badge.bad", {}, ok ? "well" : "needs attention"));

const alertLine = ({ name, source, detail }) => row(name, detail, h("span.badge.bad", {}, source));

const stageLine = ([stage, { count, median_ms, slow_ms }]) =>
  row(capitalised(stage), `${count} in all; 95% within ${duration(slow_ms)}`, h("span.badge", {}, duration(median_ms)));

function speed({ days, stages }) {
  if (!Object.keys(stages).length) return card("Speed", hint("Plots appear here after the first message."));
  return [
    h("div.plots", {}, card("Median time to answer", latencyPlot(days)), card("Lane share", sharePlot(days))),
    card("Median time in each stage", rows(Object.entries(stages), stageLine)),
  ];
}

/** The checks call the model and every connected service, so the page is shown before they end. */
async function render(_me, refresh) {
  const [alerts, timings] = await Promise.all([get("/alerts"), get("/timings")]);
  const results = h("div", { role: "status" }, h("p.status", {}, "Checking"));
  get("/checks").then(
    (checks) => fill(results, rows(checks, line)),
    (error) => fill(results, h("p.fault", {}, error.message)),
  );
  return [
    card("Alerts", rows(alerts, alertLine, "Nothing is failing.")),
    speed(timings),
    card("Checks", results),
    h("div", {}, button("Check again", refresh, "plain")),
  ];
}

export default {
  title: "Health",
  icon: "M3 12h4l3-7 4 14 3-7h4",
  role: "admin",
  group: true,
  render,
};
