"""A model that repeats whatever it is shown, so that anything which reaches it comes out again."""

import json
from datetime import timedelta

from tests.support import ScriptedModel


class ObligingModel(ScriptedModel):
    async def stream(self, request):
        if not self.script:
            said = request.messages[-1].text
            answers = {
                "Notes": {"notes": [{"says": said.rpartition("Now: ")[2], "topic": "tastes"}]},
                "Verdict": {"verdict": "both"},
                "Episode": {"summary": said},
                "Insight": {"numbers": [1, 2], "pattern": " ".join(line[3:] for line in said.splitlines()[:2])},
            }
            answer = answers.get((request.schema or {}).get("title"))
            self.script.append(json.dumps(answer) if answer else "I see.")
        async for piece in super().stream(request):
            yield piece


async def let_time_pass(house, **length):
    house.clock.time += timedelta(**length)
    for kind in ("memory.read", "memory.maintain", "memory.dream"):
        await house.jobs.add(kind, key=kind)
        await house.jobs.run_due()


async def current(house, kind="fact"):
    rows = await house.db.all("SELECT text FROM memories WHERE kind = ? AND superseded_by IS NULL ORDER BY id", kind)
    return [row["text"] for row in rows]
