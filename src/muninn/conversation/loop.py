"""The tool loop that both the main model and its sub-agent run."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from muninn.models.chat import Call, Completion, Message, Request, ToolSpec
from muninn.models.text_tools import compact
from muninn.toolbox import Context

REASKS = 4
MOST_NUDGES = 2
NUDGE = "You already made that call. Change tack: try something else, or finish."
REASK = "Answer in plain words, without any tool."


@dataclass
class Loop:
    ctx: Context
    messages: list[Message]
    tools: Sequence[ToolSpec]
    run_tool: Callable[[Call], Awaitable[str | None]]
    """Returns the result for the model, or None to end the loop."""
    rounds: int
    must_call: bool = False
    max_tokens: int = 300
    on_text: Callable[[str], None] | None = None
    fixed: int = 0
    _made: Counter[str] = field(default_factory=Counter)

    async def run(self) -> str:
        """The model's last words; empty if a tool ended the loop or the model never found any."""
        for _ in range(self.rounds - 1):
            completion = await self._ask(self.tools)
            if not completion.calls:
                return await self._in_words(completion)
            for call in completion.calls:
                if (result := await self._result(call)) is None:
                    return ""
                self.messages += [Message("assistant", calls=[call]), Message("tool", result)]
            if self._made.total() - len(self._made) > MOST_NUDGES:
                break  # going in circles, and the nudges did not help
        self.ctx.failure = "round_limit"
        return await self._in_words(await self._ask(()))

    async def _result(self, call: Call) -> str | None:
        self._made[key := compact([call.tool, sorted(call.args.items())])] += 1
        return NUDGE if self._made[key] > 1 else await self.run_tool(call)

    async def _in_words(self, completion: Completion) -> str:
        for attempt in range(REASKS):
            if completion.text and not completion.garbled:
                break
            completion = await self._ask((), [Message("user", REASK)], temperature=0.2 * attempt)
        return "" if completion.garbled else completion.text

    async def _ask(
        self, tools: Sequence[ToolSpec], extra: Sequence[Message] = (), temperature: float = 0
    ) -> Completion:
        request = Request(
            [*self.messages, *extra],
            tools,
            must_call=self.must_call and bool(tools),
            max_tokens=self.max_tokens,
            temperature=temperature,
            fixed=self.fixed if tools else 0,
        )
        return await self.ctx.house.models.complete(request, self.on_text)
