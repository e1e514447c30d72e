"""A turn, from message to reply. `Turns._take` is the whole story in order."""

import asyncio
import logging
from dataclasses import replace
from time import perf_counter
from weakref import WeakValueDictionary

from muninn.conversation import clauses, history, lanes, pending
from muninn.errors import ModelError, MuninnError
from muninn.household.people import Person
from muninn.messages import MAX_MESSAGE_CHARACTERS, Address, CallRecord, Handle, IncomingMessage, Reply
from muninn.models.chat import Usage, meter
from muninn.ports import Listener
from muninn.toolbox import Context, House, ledger

log = logging.getLogger(__name__)

Speaker = tuple[Address, int | None, Handle | None]
NOT_KEPT = "(I did not keep that reply.)"


class Turns:
    """Runs each speaker's turns in order, and everyone's side by side."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._queues: WeakValueDictionary[Speaker, asyncio.Lock] = WeakValueDictionary()
        self._running: WeakValueDictionary[Speaker, asyncio.Task[str]] = WeakValueDictionary()

    async def answer(self, message: IncomingMessage, listener: Listener | None = None) -> Reply | None:
        text = message.text.strip()
        if not text and not message.attachments:
            return None
        if len(text) > MAX_MESSAGE_CHARACTERS:
            words = f"That message has {len(text):,} characters, and my limit is {MAX_MESSAGE_CHARACTERS:,}. Send it in parts."
            return Reply(words, "reflex", failure="too_long")
        speaker = (message.address, message.person_id, message.sender)
        if text.lower() == "!stop" and (running := self._running.get(speaker)):
            running.cancel()
        message = replace(
            message, text=text.encode(errors="replace").decode(), fresh=message.fresh or text.lower() == "!new"
        )
        stopwatch, usage = _Stopwatch(listener or Listener()), Usage()
        token = meter.set(usage)
        try:
            async with self._queues.setdefault(speaker, asyncio.Lock()):
                ctx = await context_for(self._house, message, stopwatch)
                reply = await self._take(ctx, speaker)
        except MuninnError as error:
            reply = Reply(str(error), "reflex", failure="store")
        finally:
            meter.reset(token)
        reply = replace(
            reply, **vars(usage), ms=stopwatch.ms(), first_token_ms=stopwatch.first_text_ms or stopwatch.ms()
        )
        log.info("⏱ %s lane, %.0f ms, stages %s, %s", reply.lane, reply.ms, reply.stages_ms, usage)
        return reply

    async def _take(self, ctx: Context, speaker: Speaker) -> Reply:
        if earlier := await history.earlier_answer(ctx):
            return Reply(earlier["reply"], earlier["lane"])
        conversation = await history.resume(ctx)
        # Receipts under this id mean that a crash interrupted it. What was done is reported, never done again.
        ctx.steps = [step for step in await ledger.steps_of_message(ctx, ctx.message.id) if step.receipt.changed]
        words = await _after_crash(ctx) if ctx.steps else await self._respond(ctx, conversation, speaker)
        reply = _compose(ctx, words)
        await _record(ctx, conversation, reply)
        return reply

    async def _respond(self, ctx: Context, conversation: history.Conversation, speaker: Speaker) -> str:
        """Whatever goes wrong, the person hears what was done, and why the rest was not."""
        work = self._running[speaker] = asyncio.create_task(lanes.respond(ctx, conversation))
        try:
            return await work
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            ctx.failure, ctx.steps = "cancelled", await ledger.steps_of_message(ctx, ctx.message.id)
            return "Cancelled."
        except MuninnError as error:
            ctx.failure = "model" if isinstance(error, ModelError) else "refused"
            return str(error)
        except Exception as error:
            ctx.log_fault(log, "A turn failed", error)
            ctx.failure = "bug"
            return f"Something went wrong on my side ({type(error).__name__}). The log has the details."


async def context_for(house: House, message: IncomingMessage, listener: Listener | None = None) -> Context:
    if message.person_id is None and message.sender and (known := await house.people.with_handle(message.sender)):
        message = replace(message, person_id=known.id)
    person = await house.people.get(message.person_id) or Person(None, "a visitor", message.device_role)
    zone = house.config.zone
    at = message.at or house.now()
    return Context(
        house, message, person, at.astimezone(zone) if at.tzinfo else at.replace(tzinfo=zone), listener or Listener()
    )


async def _after_crash(ctx: Context) -> str:
    several = len(await clauses.requests_in(ctx, ctx.message.text)) > len(ctx.steps)
    return "I was interrupted there, so please ask again for the rest." if several else ""


def _compose(ctx: Context, words: str) -> Reply:
    """Receipts first. One that a model answered from is shown only if the model did not answer."""
    answered = bool(words) and ctx.failure is None
    shown = [
        step.receipt.text for step in ctx.steps if step.receipt.changed or not (step.receipt.material and answered)
    ]
    return Reply(
        "\n".join(dict.fromkeys(filter(None, [*shown, words]))),
        lanes.lane_taken(ctx),
        [
            CallRecord(s.call.tool, s.call.args, s.receipt.ok, s.receipt.changed, s.receipt_id, bool(s.receipt.undo))
            for s in ctx.steps
        ],
        [attachment for step in ctx.steps for attachment in step.receipt.attachments],
        notes=ctx.notes,
        approval_id=next((step.approval_id for step in ctx.steps if step.approval_id), None),
        awaits_answer=any(step.waits for step in ctx.steps),
        failure=ctx.failure,
        stages_ms=ctx.stages_ms,
    )


async def _record(ctx: Context, conversation: history.Conversation, reply: Reply) -> None:
    """No hook hears of a stranger's turn, so none can keep it."""
    if ctx.off_record:
        reply = replace(reply, text=NOT_KEPT)
    try:
        async with ctx.journal.transaction():
            await history.record(ctx, conversation, reply, pending.left_open(ctx, reply))
            for feature in [] if ctx.is_stranger else ctx.house.toolbox.features.values():
                for hook in feature.after_turn:
                    await hook(ctx, reply)
    except Exception as error:  # what was done is already stored with its receipt, and the person must still hear of it
        ctx.log_fault(log, "The exchange could not be stored", error)


class _Stopwatch(Listener):
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._started = perf_counter()
        self.first_text_ms: float | None = None

    def ms(self) -> float:
        return round((perf_counter() - self._started) * 1000, 1)

    def text(self, chunk: str) -> None:
        self.first_text_ms = self.first_text_ms or self.ms()
        self._listener.text(chunk)

    def status(self, emoji: str, label: str) -> None:
        self._listener.status(emoji, label)
