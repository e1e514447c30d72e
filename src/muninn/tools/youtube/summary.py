"""A small model can sum up a video of any length, because it reads only the most typical stretches of each part."""

import re
from textwrap import shorten

import numpy as np

from muninn.errors import MuninnError
from muninn.services.captions import Line, Video
from muninn.toolbox import House
from muninn.tools.web_search.answering import finished, lines_about
from muninn.tools.web_search.passages import best_within, inert

STRETCH_CHARACTERS = 300
MOST_PARTS = 6
MOST_EMBEDDED = 300
MOST_CHARACTERS = 24_000
_LABEL = re.compile(r"(?i)^part ?\d\W*")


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
    text = "\n".join([video.title, *extracts])
    summary = finished(await lines_about(house.models, text, "Sum up this video in two short sentences.", 90))
    if not summary:
        raise MuninnError("I have the captions, but the model gave no summary. Please try again.")
    found = finished(await lines_about(house.models, text, "List its three main facts, one short sentence each."))
    points = [f"- {point}" for point in dict.fromkeys(_LABEL.sub("", each) for each in found[:5])]
    task = f"Give each of the {len(parts)} parts a title of at most five words, one a line."
    titles = await lines_about(house.models, text, task, 20 * len(parts))
    if len(titles) != len(parts):  # there is no telling which is whose
        titles = [f"“{inert(shorten(part[0].text, 80, placeholder='…'))}”" for part in parts]
    moments = [
        f"- [{clock_time(part[0].seconds)}]({video.url}&t={part[0].seconds}) {title}"
        for part, title in zip(parts, titles, strict=True)
    ]
    basis = "extracts of its captions" if sum(map(len, parts)) < len(every) else "its captions"
    heading = f"**{inert(video.title)}** (from {basis})"
    return "\n\n".join([heading, " ".join(summary), "Key points:", "\n".join(points), "Moments:", "\n".join(moments)])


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
