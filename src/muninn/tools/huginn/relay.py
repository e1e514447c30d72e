"""Muninn's end of the link. A report changes its run and queues what people are told in one transaction."""

from datetime import timedelta
from typing import Any, ClassVar

from pydantic import TypeAdapter

from muninn.messages import OutgoingMessage
from muninn.services.huginn.schema import ORDER, REPORT, Cancel, Decision, Order, Progress, Question, Report, identity
from muninn.toolbox import House
from muninn.tools.huginn import accounts, runs
from muninn.tools.huginn.runs import Run, State
from muninn.tools.huginn.settings import HuginnSettings

GRACE = timedelta(minutes=1)
"""After Muninn or the broker comes back, the worker has this long to catch up before anything times out."""


async def decide(house: House, run: Run, approved: bool) -> None:
    await runs.update(house.db, run, state=State.RUNNING, approved=approved, heard=house.now(), account="")
    await runs.queue(house.db, run.person_id, Decision(v=1, run=run.id, approved=approved))


class Relay:
    reads: ClassVar[str] = "reports"
    writes: ClassVar[str] = "orders"
    schema: ClassVar[TypeAdapter[Any]] = REPORT

    def __init__(self, house: House) -> None:
        self._house = house
        self._db = house.db
        self._back_since = house.now()

    async def connected(self, client: object) -> None:
        self._back_since = self._house.now()

    async def unsent(self) -> list[Order]:
        rows = await self._db.all("SELECT body FROM huginn_orders ORDER BY rowid")
        return [ORDER.validate_json(row["body"]) for row in rows]

    async def sent(self, message: Order) -> None:
        await self._db.execute("DELETE FROM huginn_orders WHERE identity = ?", identity(message))

    async def take(self, message: Report) -> None:
        async with self._db.transaction():
            for run in await runs.where(self._db, f"id = ? AND seq < ? AND {runs.OPEN}", message.run, message.seq):
                if isinstance(message, Progress):
                    await self._progress(run, message)
                elif isinstance(message, Question):
                    await self._ask(run, message)
                else:
                    await self._end(run, accounts.judged(run, message)[0], accounts.of_outcome(run, message))

    async def caught_up(self) -> None:
        await self._time_out(broker_is_up=True)

    async def cut_off(self) -> None:
        await self._time_out(broker_is_up=False)

    async def _progress(self, run: Run, progress: Progress) -> None:
        """Each stage is told once, so a worker cannot flood anyone."""
        if run.state is State.WAITING:
            return
        await runs.update(self._db, run, seq=progress.seq, heard=self._house.now())
        stages = [None, *accounts.STAGES]
        if stages.index(progress.stage) > stages.index(run.stage):
            await runs.update(self._db, run, stage=progress.stage)
            if progress.stage != "queued":
                await runs.update(self._db, run, state=State.RUNNING)
                await self._tell(run, progress.stage, f"{accounts.title(run)} {accounts.STAGES[progress.stage]}.")

    async def _ask(self, run: Run, question: Question) -> None:
        """A run asks once, so an approval can only be for the words that were shown."""
        if run.state is State.WAITING or run.approved is not None or run.cancelling:
            return
        text = accounts.of_question(run, question)
        await runs.update(self._db, run, state=State.WAITING, seq=question.seq, heard=self._house.now(), account=text)
        approver = await self._house.people.get(run.approver_id)
        if approver is None:
            await decide(self._house, run, approved=False)
        elif approver.id == run.person_id:
            await self._tell(run, "question", text)
        else:
            await self._house.outbox.send(OutgoingMessage(f"huginn:{run.id}:question", approver.id, text))
            await self._tell(run, "waiting", f"{accounts.title(run)} is waiting for {approver.name}'s approval.")

    async def _end(self, run: Run, state: State, account: str) -> None:
        await runs.update(self._db, run, state=state, heard=self._house.now(), account=account)
        await self._tell(run, "outcome", account, in_company=f"Huginn run {run.number} has ended: {state}.")

    async def _time_out(self, broker_is_up: bool) -> None:
        settings, now = self._house.config[HuginnSettings], self._house.now()
        overdue = (
            f"{runs.OPEN} AND heard < iif(state = ?, ?, ?)",
            State.WAITING,
            now - timedelta(hours=settings.approval_hours),
            now - timedelta(minutes=settings.silence_minutes),
        )
        if now - self._back_since < GRACE or not await runs.where(self._db, *overdue):
            return
        async with self._db.transaction():
            for run in await runs.where(self._db, *overdue):
                if run.state is State.WAITING:
                    await decide(self._house, run, approved=False)
                    await self._tell(
                        run, "expired", f"The approval for {accounts.title(run)} timed out, which is a no."
                    )
                else:
                    await runs.queue(self._db, run.person_id, Cancel(v=1, run=run.id))
                    await self._end(run, State.FAILED, accounts.of_silence(run, settings.silence_minutes, broker_is_up))

    async def _tell(self, run: Run, event: str, text: str, in_company: str = "") -> None:
        address = runs.ADDRESS.validate_json(run.address)
        await self._house.outbox.send(
            OutgoingMessage(f"huginn:{run.id}:{event}", run.person_id, text, address, in_company)
        )
