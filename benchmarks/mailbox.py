"""The latest 20 of 10,000 mails on a real Dovecot: how long it takes, and how much the server had to send."""

from argparse import Namespace
from typing import Any

from benchmarks.support import new_house, percentile, say
from muninn.ops import doctor
from tests.rigs.mail import mail_servers
from tests.support import wait_until

ADDRESS = "oz@test.example"
RUNS = 10


async def run(options: Namespace) -> dict[str, Any]:
    size = options.limit or 10_000
    with mail_servers() as servers:
        servers.fill(
            ADDRESS, (f"From: a@example.com\nSubject: No {n}\n\n{'Text ' * 400}".encode() for n in range(size))
        )
        async with new_house() as house:
            await doctor.connect(house, await house.people.named(None), "mail", servers.form(ADDRESS))
            replies = [await say(house, "check my email") for _ in range(RUNS)]
        wait_until(lambda: len(servers.fetched(ADDRESS)) > RUNS)
        headers, bodies = map(max, zip(*servers.fetched(ADDRESS), strict=True))
    right = all(f'"No {n}"' in reply.text for reply in replies for n in range(size)[-20:])
    return {
        "mails": size,
        "median_ms": percentile([reply.ms for reply in replies], 50),
        "slowest_ms": max(reply.ms for reply in replies),
        "headers_fetched": headers,
        "bodies_fetched": bodies,
        "score": float(right and headers <= 20 and not bodies),
    }
