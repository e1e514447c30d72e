"""Watching every connection: a knock every few seconds, and its doctor check now and then."""

import asyncio
from collections import Counter
from datetime import datetime, timedelta

from muninn.messages import Reply
from muninn.ops.alerts import board
from muninn.ops.alerts.addresses import Endpoint, endpoints, knock
from muninn.ops.alerts.base import ROUND_SECONDS, AlertSettings, feature
from muninn.ops.alerts.board import Alert, Source
from muninn.ops.doctor import run_check
from muninn.toolbox import Context, Feature, House

ROUNDS_TO_BELIEVE = 2
CHECK_EVERY = timedelta(minutes=5)  # any faster, and a wrong password could get the house banned
COSTLY_CHECK_EVERY = timedelta(minutes=30)
CONFIRM_AFTER = timedelta(seconds=ROUND_SECONDS)
SUSPECTED_AT_MOST_EVERY = timedelta(minutes=1)
COSTLY = ("web_search", "mcp")  # their checks ask public search engines, or start programs
KNOCKED_ONLY = ("models", "transcribe")  # their checks load and run a model


class Watcher:
    def __init__(self, house: House) -> None:
        self._house = house
        self._doubts = Counter[str]()
        self._checks_due: dict[str, datetime] = {}
        self._last_well: dict[str, datetime | None] = {}
        """When each feature last passed its checks. None while it fails them."""
        self.watched: set[str] = set()

    def suspect(self, name: str) -> None:
        """Brings a feature's checks forward, unless they fail already or have only just passed."""
        now = self._house.now()
        if passed := self._last_well.get(name, now - SUSPECTED_AT_MOST_EVERY):
            soon = passed + SUSPECTED_AT_MOST_EVERY
            self._checks_due[name] = min(self._checks_due.get(name, soon), soon)

    async def knock_on_all(self) -> None:
        """Finds a service that has stopped."""
        ignored = self._house.config[AlertSettings].ignore
        found = [each for each in endpoints(self._house) if each.name not in ignored]
        faults = await asyncio.gather(*(knock(self._house, each) for each in found))
        alerts: dict[str, Alert] = {}
        for each, fault in zip(found, faults, strict=True):
            alert = Alert(Source.CONNECTION, f"{each.name}@{each.place}", each.name, bool(fault), fault or "")
            if fault or alert.key not in alerts:
                alerts[alert.key] = alert
        self.watched = {each.name for each in found}
        await self._believe(list(alerts.values()))
        for row in await board.firing(self._house):
            disconnected = "@" in row["key"] and row["key"] not in alerts
            if row["source"] == Source.CONNECTION and (disconnected or row["name"] in ignored):
                await self._house.db.execute("DELETE FROM alerts WHERE key = ?", row["key"])

    async def check_what_is_due(self) -> None:
        """Finds a service that answers but does not work, as with a revoked token."""
        for each in list(self._house.toolbox.features.values()):
            now = self._house.now()
            is_checked = each.connectors and each.check and each.name not in KNOCKED_ONLY
            if is_checked and now >= self._checks_due.setdefault(each.name, now + CHECK_EVERY):
                await self._check(each)

    async def _check(self, checked: Feature) -> None:
        house, names = self._house, [kind.section for kind in checked.settings] or [checked.name]
        if set(names) & set(house.config[AlertSettings].ignore):
            return
        results = [await run_check(house, check) for check in checked.check]
        faults = [result["detail"] for result in results if result and not result["ok"]]
        alert = Alert(Source.CONNECTION, checked.name, names[0], bool(faults), " ".join(faults))
        if faults and await self._is_silent([each for each in endpoints(house) if each.name in names]):
            del self._doubts[alert.key]
        else:
            await self._believe([alert])
        pause = COSTLY_CHECK_EVERY if checked.name in COSTLY and not faults else CHECK_EVERY
        self._checks_due[checked.name] = house.now() + (CONFIRM_AFTER if self._doubts[alert.key] else pause)
        self._last_well[checked.name] = None if faults else house.now()

    async def _is_silent(self, addresses: list[Endpoint]) -> bool:
        """Then the knocks announce it, and a second message would only repeat them."""
        return any(await asyncio.gather(*(knock(self._house, each) for each in addresses)))

    async def _believe(self, alerts: list[Alert]) -> None:
        """A change must show in several rounds running, so that one lost packet wakes nobody."""
        failing = {row["key"] for row in await board.firing(self._house)}
        for alert in alerts:
            self._doubts[alert.key] = self._doubts[alert.key] + 1 if alert.firing != (alert.key in failing) else 0
            if self._doubts[alert.key] >= ROUNDS_TO_BELIEVE:
                await board.report(self._house, alert)
                del self._doubts[alert.key]


@feature.after_turn
async def suspect_what_failed(ctx: Context, _reply: Reply) -> None:
    for step in ctx.steps:
        if not (step.receipt.ok or step.waits) and (action := ctx.house.toolbox.actions.get(step.call.tool)):
            ctx.house.part(Watcher).suspect(action.capability)


@feature.worker
async def keep_knocking(house: House) -> None:
    while True:
        await asyncio.gather(house.part(Watcher).knock_on_all(), asyncio.sleep(ROUND_SECONDS))


@feature.worker
async def keep_checking(house: House) -> None:
    while True:
        await house.part(Watcher).check_what_is_due()
        await asyncio.sleep(ROUND_SECONDS)
