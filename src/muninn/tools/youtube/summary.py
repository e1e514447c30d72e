"""One model call sums up a video of any length, because it reads only the most typical stretches of each part."""

import re
from importlib.resources import files
from typing import Any

import numpy as np
from pydantic import create_model

from muninn.errors import MuninnError
from muninn.models.chat import Message, Request
from muninn.services.captions import Line, Video
from muninn.toolbox import House
from muninn.tools.web_search.passages import best_within, inert

STRETCH_CHARACTERS = 300
MOST_PARTS = 6
MOST_EMBEDDED = 300
MOST_CHARACTERS = 24_000
POINTS = ("point1", "point2", "point3")


def clock_time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def stretches(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        if joined and len(joined[-1].text) + len(line.text) < STRETCH_CHARACTERS:
            joined[-1] = Line(joined[-1].seconds, f"{joined[-1].text} {line.text}")
        else:
            joined.append(Line(line.seconds, line.text[:STRETCH_CHARACTERS]))
    return joined


async def summary_of(house: House, video: Video) -> str:
    every = stretches(video.lines)
    parts = await _extracts(house, every)
    extracts = [f"part{n}: {' … '.join(line.text for line in part)}" for n, part in enumerate(parts, 1)]
    titles = [f"part{n}_title" for n in range(1, len(parts) + 1)]
    fields: dict[str, Any] = dict.fromkeys([*titles, *POINTS, "summary"], (str, ...))
    task = files(__package__).joinpath("summary.txt").read_text("utf-8").strip()
    asked = Message("user", "\n".join([video.title, *extracts, "", task]))  # a small model heeds what it read last
    answer = await house.models.fill(create_model("Summary", **fields), Request([asked], max_tokens=600))
    if answer is None:
        raise MuninnError("I have the captions, but the model gave no usable summary. Please try again.")
    words = {name: inert(re.sub(r"(?i)^part ?\d\W*", "", text)) for name, text in answer.model_dump().items()}
    points = [f"- {point}" for point in dict.fromkeys(words[name] for name in POINTS) if point]
    moments = [
        f"- [{clock_time(part[0].seconds)}]({video.url}&t={part[0].seconds}) {words[title]}"
        for part, title in zip(parts, titles, strict=True)
    ]
    basis = "extracts of its captions" if sum(map(len, parts)) < len(every) else "its captions"
    heading = f"**{inert(video.title)}** (from {basis})"
    return "\n\n".join([heading, words["summary"], "Key points:", "\n".join(points), "Moments:", "\n".join(moments)])


async def _extracts(house: House, every: list[Line]) -> list[list[Line]]:
    """For each equal part of the video, the stretches closest to that part's average meaning, in order."""
    lines = every[:: len(every) // MOST_EMBEDDED + 1]
    vectors = await house.embedder.embed([line.text for line in lines])
    parts = np.array_split(np.arange(len(lines)), min(MOST_PARTS, len(lines) // 3 + 1))
    budget = max(min(await house.models.context_size(), MOST_CHARACTERS) // len(parts), STRETCH_CHARACTERS)
    chosen = []
    for part in parts:
        kept = best_within([lines[n].text for n in part], vectors[part] @ vectors[part].mean(axis=0), budget)
        chosen.append([lines[part[n]] for n in sorted(kept)])
    return chosen
