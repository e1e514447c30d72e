"""Recall on LoCoMo (Maharana et al. 2024), through the import and search that users have. No chat model is used.

Each turn is one item. R@k is the share of a question's evidence turns among the first k results, for the questions
of categories 1 to 4. Sessions are ranked by their best turn. Two plainer methods run on the same store.
"""

import json
import re
from argparse import Namespace
from collections import defaultdict
from datetime import datetime
from statistics import mean
from typing import Any

from benchmarks.support import new_house, percentile, sample
from muninn.audience import Audience
from muninn.memory.question import search_words
from muninn.messages import Role
from muninn.ops.operations import perform
from muninn.toolbox import House
from muninn.tools.memory import memories

DEPTH = 100  # enough turns to reach ten sessions
FUSION_CONSTANT = 60


def as_json_lines(conversation: dict[str, Any]) -> str:
    lines = []
    for name in [name for name in conversation if re.fullmatch(r"session_\d+", name)]:
        at = datetime.strptime(conversation[f"{name}_date_time"], "%I:%M %p on %d %B, %Y").isoformat()  # noqa: DTZ007
        for turn in conversation[name]:
            text = turn["text"] + (f" [photo: {turn['blip_caption']}]" if turn.get("blip_caption") else "")
            lines.append(json.dumps({"id": turn["dia_id"], "at": at, "speaker": turn["speaker"], "text": text}))
    return "\n".join(lines)


async def baselines(house: House, question: str) -> dict[str, list[Any]]:
    words = " OR ".join(f'"{word}"' for word in search_words(question)) or '""'
    rows = await house.db.all("SELECT label FROM plain(?) ORDER BY rank LIMIT ?", words, DEPTH)
    bm25 = [row["label"] for row in rows]
    nearest = await house.part(memories).similar(Audience(1, Role.ADMIN, False), question, DEPTH)
    fused: defaultdict[Any, float] = defaultdict(float)
    for ranking in (bm25, [memory.label for memory, _ in nearest]):
        for place, label in enumerate(ranking, 1):
            fused[label] += 1 / (FUSION_CONSTANT + place)
    return {"bm25": bm25, "bm25_and_vectors": sorted(fused, key=lambda label: -fused[label])}


def shares_found(evidence: set[str], ranking: list[str]) -> dict[str, float]:
    sessions = list(dict.fromkeys(label.partition(":")[0] for label in ranking))
    wanted = {label.partition(":")[0] for label in evidence}
    return {
        **{f"turn_r{k}": len(evidence.intersection(ranking[:k])) / len(evidence) for k in (5, 10)},
        **{f"session_r{k}": len(wanted.intersection(sessions[:k])) / len(wanted) for k in (5, 10)},
    }


async def run(options: Namespace) -> dict[str, Any]:
    if not options.data:
        raise SystemExit("Give --data with LoCoMo's JSON file, from github.com/snap-research/locomo.")
    results: defaultdict[str, list[dict[str, float]]] = defaultdict(list)
    times = []
    dataset = json.loads(options.data.read_bytes())
    for item in dataset:
        questions = [case for case in item["qa"] if case["category"] < 5 and case["evidence"]]
        async with new_house() as house:
            await perform(
                house, "memory.take_in", None, {"files": [("turns.jsonl", as_json_lines(item["conversation"]))]}
            )
            await house.db.execute(
                """CREATE VIRTUAL TABLE plain USING fts5 (text, label UNINDEXED, tokenize = porter);
                   INSERT INTO plain SELECT speaker || ': ' || text, label FROM memories"""
            )
            for case in sample(questions, options.limit and max(options.limit // len(dataset), 1)):
                answer = await perform(house, "memory.search", None, {"text": case["question"], "limit": DEPTH})
                times.append(answer["ms"])
                rankings = {"muninn": [row["id"] for row in answer["results"]]} | await baselines(
                    house, case["question"]
                )
                # A few questions pack several ids into one string. An id that names no turn counts as missed.
                evidence = {label for entry in case["evidence"] for label in re.split(r"[;\s]+", entry.strip())}
                for method, ranking in rankings.items():
                    results[method].append(shares_found(evidence, ranking))
    figures = {
        method: {name: round(mean(row[name] for row in rows), 3) for name in rows[0]}
        for method, rows in results.items()
    }
    timing = {"p50_ms": percentile(times, 50), "p95_ms": percentile(times, 95)}
    return {"score": figures["muninn"]["turn_r10"], "questions": len(times), **figures, **timing}
