"""How long each lane takes in a warm, running server, measured at the client."""

import re
import subprocess
import sys
from argparse import Namespace
from pathlib import Path
from time import perf_counter
from typing import Any

from benchmarks.support import new_house, percentile
from benchmarks.support.server import served
from muninn.cli.connection import Server

REFLEXES = [
    "add thing{n} to the shopping list",
    "remind me about errand{n} tomorrow at 5pm",
    "set a timer for {n} minutes",
    "what is {n} times 17",
    "convert {n} miles to km",
    "remember that locker {n} is blue",
    "what time is it",
]
FORMS = [
    f"could do with some {food} on the shopping list" for food in ("olives", "feta", "limes", "basil", "honey", "oats")
]
TALK = [
    "hi",
    "how are you?",
    "tell me a joke",
    "why is the sea salty?",
    "thanks, that helps",
    "what rhymes with raven?",
]
RECALLING = {
    "my sister Nell is moving to Lisbon in June": "I'm going to miss my sister Nell",
    "our dog Biscuit is scared of thunder": "there's thunder coming and I worry about Biscuit",
    "I am training for the Leeds half marathon": "any tips for my half marathon training?",
    "my mother grows prize dahlias": "suggest a present for my mother",
    "I play the cello in an orchestra": "I'm nervous about playing my cello tonight",
    "our allotment has heavy clay soil": "suggest something to grow on our allotment",
}
"""A fact, and talk that should bring it to mind."""
TARGETS = {"reflex_ms": 20, "direct_ms": 2000, "talk_first_token_ms": 1500, "help_ms": 300, "hi_prompt_tokens": 350}


async def _ask(server: Server, text: str, fresh: bool = False) -> dict[str, Any]:
    started, first = perf_counter(), None
    async for event in server.events("chat", {"text": text, "fresh": fresh}):
        if "status" not in event:
            first = first or perf_counter()
    assert first
    return event | {"ms": (perf_counter() - started) * 1000, "first_token_ms": (first - started) * 1000}


def _help_ms() -> float:
    started = perf_counter()
    subprocess.run([sys.executable, "-m", "muninn", "--help"], capture_output=True, check=True)
    return (perf_counter() - started) * 1000


async def run(_options: Namespace) -> dict[str, Any]:
    async with new_house() as house, served(house.config.home) as process:
        server = Server(house.config.home, None)
        async with server.http:
            # The first of each kind reads its prefix or loads its library, and is left out.
            talk = [await _ask(server, text, fresh=text == "hi") for text in ["hi", *TALK]][1:]
            forms = [await _ask(server, text) for text in FORMS][1:]
            reflexes = [await _ask(server, text.format(n=n)) for n in range(1, 21) for text in REFLEXES][
                len(REFLEXES) :
            ]
            for fact in RECALLING:
                await _ask(server, f"remember that {fact}")
            recalling = [await _ask(server, text, fresh=True) for text in RECALLING.values()]
        resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    assert resident and {reply["lane"] for reply in reflexes} == {"reflex"}
    recalling = [reply for reply in recalling if reply["lane"] == "conversation" and reply["notes"]]
    figures = {
        "reflex_ms": percentile([reply["ms"] for reply in reflexes], 50),
        "reflex_p95_ms": percentile([reply["ms"] for reply in reflexes], 95),
        "direct_ms": percentile([reply["ms"] for reply in forms if reply["lane"] == "direct"], 50),
        "talk_first_token_ms": percentile([reply["first_token_ms"] for reply in talk], 50),
        "recalling_turns": len(recalling),
        "recalling_first_token_ms": percentile([reply["first_token_ms"] for reply in recalling], 50),
        "hi_prompt_tokens": talk[0]["prompt_tokens"],
        "next_cached_tokens": talk[1]["cached_tokens"],
        "help_ms": percentile([_help_ms() for _ in range(5)], 50),
        "server_mb": round(int(resident[1]) / 1024),
    }
    return figures | {"score": sum(figures[name] <= target for name, target in TARGETS.items()) / len(TARGETS)}
