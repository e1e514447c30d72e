"""Draws the figures of the `peers` benchmark: python -m benchmarks.support.chart FIGURES.json OUT.png"""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

CONTENDERS = {"muninn": "Muninn", "lanes_off": "Muninn, lanes off", "nanobot": "nanobot"}
COLOURS = ["#2457a6", "#9db7dd", "#9a9a9a"]
ROOM_FOR_LABELS = 1.45


def chart(figures: dict[str, Any]) -> Figure:
    runs, tasks = [figures[name] for name in CONTENDERS], figures["tasks"]
    tokens, seconds = ([run["warm"][cost] / tasks for run in runs] for cost in ("prompt_tokens", "seconds"))
    panels = [
        (f"Tasks right, of {tasks}", "more is better", "{:.0f}", [run["right"] for run in runs]),
        ("Prompt tokens a task", "fewer is better; cached ones count", "{:,.0f}", tokens),
        ("Seconds a task, warm", "fewer is better", "{:.1f}", seconds),
    ]
    figure = Figure(figsize=(8, 1.8), dpi=150, layout="constrained")
    for axes, (title, better, label, values) in zip(figure.subplots(1, len(panels), sharey=True), panels, strict=True):
        bars = axes.barh(list(CONTENDERS.values()), values, height=0.62, color=COLOURS)
        axes.bar_label(bars, fmt=label, padding=4)
        axes.set_title(title, loc="left", fontsize=10, fontweight="bold")
        axes.set_xlabel(better, loc="left", fontsize=8, color="#666666")
        axes.set(xticks=[], xlim=(0, max(*values, 1) * ROOM_FOR_LABELS))
        axes.yaxis.set_inverted(True)
        axes.tick_params(left=False)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    return figure


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("figures", type=Path)
    parser.add_argument("picture", type=Path)
    options = parser.parse_args()
    chart(json.loads(options.figures.read_bytes())).savefig(options.picture)
