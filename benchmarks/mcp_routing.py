"""What 200 MCP tools do to routing. `--data` is SLURP, as for `routing`; the score is the share of built-in choices kept."""

import json
from argparse import Namespace
from time import perf_counter
from typing import Any

from benchmarks.support import new_house, percentile, sample
from muninn.conversation.router import Route, Router
from muninn.ops import doctor
from tests.rigs import mcp_servers


async def run(options: Namespace) -> dict[str, Any]:
    rows = sample([json.loads(line) for line in options.data.read_text().splitlines()], options.limit)
    rows = [row for row in rows if row["capability"]]
    async with new_house() as house:
        router, owner = house.part(Router), await house.people.get(1)

        async def timed(text: str) -> tuple[Route, float]:
            started = perf_counter()
            return await router.route(text), (perf_counter() - started) * 1000

        before = [await timed(row["text"]) for row in rows]
        await doctor.connect(house, owner, "mcp", {"name": "crowd", "command": mcp_servers.command("crowd")})
        _, learning_ms = await timed("hi")
        after = [await timed(row["text"]) for row in rows]
    right = [
        sum(route.best == row["capability"] for (route, _), row in zip(run, rows, strict=True))
        for run in (before, after)
    ]
    return {
        "score": round(right[1] / right[0], 3),
        "rows": len(rows),
        "right_without_tools": right[0],
        "right_with_tools": right[1],
        "rows_offered_a_tool": sum(any(name.startswith("mcp_") for name in route.shortlist) for route, _ in after),
        "first_route_after_connecting_ms": round(learning_ms),
        "route_ms_without_tools": percentile([ms for _, ms in before], 50),
        "route_ms_with_tools": percentile([ms for _, ms in after], 50),
    }
