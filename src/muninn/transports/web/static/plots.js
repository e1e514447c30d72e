// Small plots by day and lane, drawn as SVG.

import { h } from "./dom.js";

export const LANES = ["reflex", "direct", "conversation"];
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [420, 190, 60, 10, 24];

function shape(tag, properties, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(properties)) element.setAttribute(name, value);
  element.append(...children.flat(Infinity));
  return element;
}

export const duration = (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${+(ms / 1000).toFixed(1)} s`);
const dayName = (day) => new Date(`${day}T12:00`).toLocaleDateString([], { day: "numeric", month: "short" });
const step = (days) => (WIDTH - LEFT) / days.length;
const across = (days, index) => LEFT + step(days) * (index + 0.5);
const up = (share) => HEIGHT - BOTTOM - share * (HEIGHT - BOTTOM - TOP);

/** `ticks` are pairs of a height from 0 to 1 and a label. */
function plot(label, days, ticks, marks) {
  const grid = ticks.map(([share, text]) => [
    shape("line", { x1: LEFT, x2: WIDTH, y1: up(share), y2: up(share) }),
    shape("text", { x: LEFT - 6, y: up(share) + 4, "text-anchor": "end" }, text),
  ]);
  const dates = days.map(({ day }, index) =>
    index % 3 ? [] : shape("text", { x: across(days, index), y: HEIGHT - 5, "text-anchor": "middle" }, dayName(day)),
  );
  const drawing = shape("svg", { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, grid, dates, marks);
  return [drawing, h("p.legend", {}, LANES.map((lane) => h(`span.lane-${lane}`, {}, lane)))];
}

/** On a logarithmic scale, because a reflex is hundreds of times quicker than the model. */
export function latencyPlot(days) {
  const power = (ms) => Math.log10(Math.max(ms, 1));
  const powers = days.flatMap(({ lanes }) => Object.values(lanes).filter(({ count }) => count).map(({ median_ms }) => power(median_ms)));
  const low = Math.floor(Math.min(...powers));
  const span = Math.max(Math.ceil(Math.max(...powers)) - low, 1);
  const ticks = Array.from({ length: span + 1 }, (_, n) => [n / span, duration(10 ** (low + n))]);
  const marks = LANES.map((lane) => {
    const points = days
      .map(({ day, lanes }, index) => ({ day, ...lanes[lane], x: across(days, index) }))
      .filter(({ count }) => count)
      .map((point) => ({ ...point, y: up((power(point.median_ms) - low) / span) }));
    const dots = points.map(({ x, y, day, median_ms, slow_ms }) =>
      shape("circle", { cx: x, cy: y, r: 3 }, shape("title", {}, `${dayName(day)}, ${lane}: ${duration(median_ms)}; 95% within ${duration(slow_ms)}`)),
    );
    return shape("g", { class: `lane-${lane}` }, shape("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }), dots);
  });
  return plot("Median time to answer, by day and lane", days, ticks, marks);
}

export function sharePlot(days) {
  const width = step(days) * 0.7;
  const bars = days.map(({ day, lanes }, index) => {
    const total = LANES.reduce((sum, lane) => sum + lanes[lane].count, 0);
    let below = 0;
    return LANES.filter((lane) => lanes[lane].count).map((lane) => {
      const share = lanes[lane].count / total;
      below += share;
      const box = { class: `lane-${lane}`, x: across(days, index) - width / 2, y: up(below), width, height: up(0) - up(share) };
      return shape("rect", box, shape("title", {}, `${dayName(day)}, ${lane}: ${lanes[lane].count} of ${total}`));
    });
  });
  return plot("Share of messages, by day and lane", days, [0, 0.5, 1].map((share) => [share, `${share * 100}%`]), bars);
}
