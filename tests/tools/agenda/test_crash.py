"""A process is killed at each step of ringing, over the nights when the clocks change, on a host in another zone."""

import asyncio
import os
import signal
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from benchmarks.support import SetClock
from muninn.app import open_house
from tests.support import ZONE, Inbox

pytestmark = pytest.mark.crash
STEP = timedelta(minutes=30)


@pytest.mark.parametrize(
    ("saturday", "expected"),
    [
        ("2027-03-27", ["27 09:00 pills", "28 01:30 feed", "28 08:00 pills", "29 00:30 feed", "29 08:00 pills"]),
        ("2027-10-30", ["30 08:00 pills", "31 00:30 feed", "31 09:00 pills", "01 01:30 feed", "01 09:00 pills"]),
    ],
)
async def test_every_reminder_arrives_on_time_and_under_one_id(house, say, clock, tmp_path, saturday, expected):
    clock.time = start = datetime.fromisoformat(f"{saturday}T06:00").replace(tzinfo=ZONE)
    await say("remind me every day at 9am about pills")
    await say("remind me every day at 1:30am to feed")
    (now := tmp_path / "now").write_text(start.astimezone(UTC).isoformat())
    end = (start + timedelta(days=2, hours=6)).isoformat()

    exits = []
    for fatal_step in ["queued", "before delivery", "after delivery", "none"]:
        command = [sys.executable, "-m", "tests.tools.agenda.test_crash", house.config.home, now, end, fatal_step]
        exits.append(subprocess.run(command, env=os.environ | {"TZ": "Pacific/Auckland"}).returncode)
    assert exits == [-signal.SIGKILL] * 3 + [0]
    received = (tmp_path / "received").read_text().splitlines()
    by_id = dict(line.split(" ", 1) for line in received)
    assert len(received) == len(by_id) + 1  # the one that was killed after delivery came again, under the same id
    assert list(by_id.values()) == expected  # in UTC


async def live(home, now, end, fatal_step):
    def reached(step):
        if step == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    class Recorder(Inbox):
        async def deliver(self, message, address):
            reached("before delivery")
            with now.with_name("received").open("a") as received:
                print(message.id, f"{clock.time:%d %H:%M}", message.text.split()[-1], file=received)
            reached("after delivery")
            return True

    clock = SetClock(datetime.fromisoformat(now.read_text()))
    async with open_house(home, clock=clock) as house:
        house.outbox.transports["test"], send = Recorder(), house.outbox.send

        async def send_and_stumble(message):
            await send(message)
            reached("queued")

        house.outbox.send = send_and_stumble
        while clock.time < end:
            now.write_text(clock.time.isoformat())
            await house.jobs.run_due()
            clock.time += STEP


if __name__ == "__main__":
    asyncio.run(live(Path(sys.argv[1]), Path(sys.argv[2]), datetime.fromisoformat(sys.argv[3]), sys.argv[4]))
