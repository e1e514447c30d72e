"""The conversation lane: the model sees recalled notes and one tool, `agent`."""

import re

from muninn.conversation import claims, window, wording
from muninn.conversation.history import Conversation
from muninn.conversation.loop import Loop
from muninn.conversation.prompts import prompt
from muninn.conversation.router import Router
from muninn.conversation.subagent import SubAgent, read_result
from muninn.errors import ContextOverflow
from muninn.models.chat import Call, Message, ToolSpec, estimate_tokens
from muninn.models.text_tools import exactly
from muninn.toolbox import Content, Context
from muninn.when import describe_day, describe_time

ROUNDS = 8
RESERVED_TOKENS = 700  # the fixed prefix and the reply
AGENT = ToolSpec("agent", "Do something, or look something up.", exactly(task={"type": "string"}))
NOTHING_DONE = "I have not changed anything. Tell me exactly what you would like me to do."
NO_WORDS = "The model gave me no usable answer. Please put it another way."
_ABOUT_TIME = re.compile(r"(?i)\b(?:time|today|tonight|tomorrow|yesterday|date|day|week|month|year|ago|old|late)\b")


def prefix() -> list[Message]:
    """Worked turns teach a small model when to hand over, when to talk, and to believe its notes."""
    return [
        Message("system", prompt("talk")),
        Message("user", "switch the porch lamp on"),
        Message("assistant", calls=[Call("agent", {"task": "Switch the porch lamp on"})]),
        Message("tool", "It is on."),
        Message("assistant", "It is on."),
        Message("user", "long day. why do cats purr?"),
        Message("assistant", "Sorry to hear that. Cats mostly purr when they are content."),
        Message("user", "[The Nile is 6,650 km long.]\nhow long is it?"),
        Message("assistant", "It is 6,650 km long."),
    ]


async def talk(ctx: Context, conversation: Conversation, text: str) -> str:
    """Returns the model's words, with every claim of an effect removed."""
    conversation.prompt = await _newest_message(ctx, text)
    budget = await ctx.house.models.context_size() - RESERVED_TOKENS - estimate_tokens(conversation.prompt)
    earlier = await window.earlier_messages(ctx, conversation, budget)
    if earlier or ctx.notes:
        ctx.seen.add(Content.HOUSEHOLD)
    steps_before = len(ctx.steps)
    try:
        return await _Talk(ctx, text, earlier).run(conversation.prompt)
    except ContextOverflow:
        if not earlier or len(ctx.steps) > steps_before:
            conversation.prompt = None
            raise
        return await _Talk(ctx, text, []).run(conversation.prompt)


async def _newest_message(ctx: Context, text: str) -> str:
    """Everything that varies goes here, behind the cached prefix, and only when it may matter."""
    for feature in ctx.house.toolbox.features.values():
        for notes in feature.notes:
            ctx.notes += await notes(ctx)
    lines = list(ctx.notes)
    if _ABOUT_TIME.search(wording.bare(text)):
        lines.append(f"It is {describe_day(ctx.now.date())}, {describe_time(ctx.now)}.")
    if ctx.message.room and re.search(r"(?i)\b(?:here|room|where)\b", text):
        lines.append(f"We are in the {ctx.message.room}.")
    if re.search(r"(?i)\b(?:my name|who am i|who i am)\b", text):
        lines.append(f"You are talking to {ctx.person.name}.")
    if ctx.message.quoted:
        ctx.seen.add(Content.OUTSIDE)
        lines.append(_quotation(ctx))
    if material := [await read_result(ctx, step) for step in ctx.steps if step.receipt.material]:
        lines += [*material, "Answer from these notes."]
    return "\n".join([*(f"[{line}]" for line in lines), text])


def _quotation(ctx: Context) -> str:
    source = "The attachment holds" if ctx.message.attachments else "Quoted from someone else"
    return f"{source}: {ctx.message.quoted[:2000]}"


class _Talk:
    def __init__(self, ctx: Context, text: str, earlier: list[Message]) -> None:
        self._ctx = ctx
        self._text = text
        self._earlier = earlier
        self._shown = ""
        self._excuse: str | None = None
        self._delegated = False

    async def run(self, newest: str) -> str:
        ctx = self._ctx
        messages = [*prefix(), *self._earlier, Message("user", newest)]
        if ctx.message.attachments and ctx.message.quoted:
            # Asked to act on an attachment, a small model only recites it, so the task is handed over for it.
            call = Call("agent", {"task": self._text})
            if (result := await self._delegate(call)) is None:
                return self._excuse or ""
            messages += [Message("assistant", calls=[call]), Message("tool", result)]
        words = await Loop(
            ctx, messages, [AGENT], self._delegate, ROUNDS, on_text=self._show, fixed=len(prefix())
        ).run()
        if claims.claims_effect(words):
            if not self._delegated and wording.stance(self._text) is wording.Stance.REQUEST:
                # It said that it acted and did not, so the sub-agent gets the chance to make it true.
                await self._delegate(Call("agent", {"task": self._text}))
            return self._excuse or (
                "" if self._has_receipts else f"{claims.without_claims(words)} {NOTHING_DONE}".strip()
            )
        if claims.pleads_inability(words) and not self._delegated:
            if question := wording.closing_question(self._text):  # it may be the preamble that put the model off
                return await _Talk(ctx, question, self._earlier).run(newest.removesuffix(self._text) + question)
            if await self._a_tool_may_know():
                await self._delegate(Call("agent", {"task": self._text}))
                words = "" if self._has_receipts else words
        if claims.pleads_inability(words) and not self._has_receipts and await self._is_surely_for_a_tool():
            words = NOTHING_DONE  # "as an AI I cannot control devices" would be untrue
        if not (words or self._excuse or self._has_receipts):
            ctx.failure = "empty_reply"
            return NO_WORDS
        return self._excuse or words

    async def _a_tool_may_know(self) -> bool:
        route = await self._ctx.house.part(Router).route(wording.bare(self._text))
        return bool(route.shortlist) and wording.stance(self._text) is not wording.Stance.REMARK

    async def _is_surely_for_a_tool(self) -> bool:
        route = await self._ctx.house.part(Router).route(wording.bare(self._text))
        return route.sure and route.best != "chat" and wording.stance(self._text) is not wording.Stance.QUESTION

    @property
    def _has_receipts(self) -> bool:
        return any(step.receipt.text for step in self._ctx.steps)

    async def _delegate(self, call: Call) -> str | None:
        ctx, first = self._ctx, len(self._ctx.steps)
        if self._delegated and not any(step.receipt.material for step in ctx.steps):
            return "There is no tool for that. Answer in your own words."
        self._delegated = True
        ctx.listener.status("🤖", "agent")
        recent = self._earlier[-2:] if wording.refers_back(self._text) else []
        background = "\n".join(f"Earlier, {message.role}: {message.text[:400]}" for message in recent)
        if ctx.message.attachments and ctx.message.quoted:
            background = _quotation(ctx)  # "add these to the list" points at the attachment, not at earlier talk
        self._excuse = await SubAgent(ctx, self._text, background).run(call.args["task"])
        steps = ctx.steps[first:]
        if self._excuse or (steps and (steps[-1].waits or not any(step.receipt.material for step in steps))):
            return None  # the receipts say it all, and a model could only make them less true
        results = [await read_result(ctx, step) for step in steps]
        return (
            "\n".join(results)[-await ctx.house.models.context_size() :]
            or "No tool was needed. Answer in your own words."
        )

    def _show(self, so_far: str) -> None:
        safe = claims.safe_to_show(so_far)
        if len(safe) > len(self._shown) and safe.startswith(self._shown):
            self._ctx.listener.text(safe[len(self._shown) :])
            self._shown = safe
