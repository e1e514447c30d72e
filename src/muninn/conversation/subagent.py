"""The throwaway sub-agent. It has the tools, so that the main model's context stays small."""

from pydantic import BaseModel

from muninn.conversation import wording
from muninn.conversation.evidence import may_be_talk
from muninn.conversation.grounding import grounded
from muninn.conversation.loop import Loop
from muninn.conversation.prompts import prompt
from muninn.conversation.router import Router
from muninn.models.chat import Call, Message, Request, ToolSpec, estimate_tokens
from muninn.models.text_tools import exactly
from muninn.toolbox import Capability, Content, Context
from muninn.toolbox.action import Action
from muninn.toolbox.context import Step
from muninn.toolbox.gate import run_call
from muninn.toolbox.policy import permissions
from muninn.words import mentions

ROUNDS = 25
MOST_FAILURES = 2
MOST_FRUITLESS_ROUNDS = 4  # in a row, with nothing changed and nothing new to read
MOST_CAPABILITIES_NAMED = 40

FINISH = ToolSpec("finish", "The task is done, or cannot be done.", exactly())
SCRATCHPAD = ToolSpec("scratchpad", "Keep a note for later in this task.", exactly(note={"type": "string"}))
PROGRESS = ToolSpec("progress", "Tell the person how a long task is going.", exactly(update={"type": "string"}))


class Verdict(BaseModel):
    done: bool
    missing: str = ""


async def read_result(ctx: Context, step: Step) -> str:
    """A step's result as a model may read it: cut to fit, and with its taint recorded."""
    action = ctx.house.toolbox.actions.get(step.call.tool)
    kind = action.output if action else Content.HOUSEHOLD
    ctx.seen.add(Content.OUTSIDE if step.receipt.outside and kind is Content.HOUSEHOLD else kind)
    return (step.receipt.material or step.receipt.text)[: await ctx.house.models.context_size()]


class SubAgent:
    def __init__(self, ctx: Context, said: str, background: str) -> None:
        """`said` is the person's request; `background` is the recent talk that it may refer to."""
        self._ctx = ctx
        self._said = said
        self._background = background
        self._may_change = wording.stance(said) is wording.Stance.REQUEST
        self._available: dict[str, list[Action]] = {}
        self._actions: dict[str, Action] = {}
        self._notes: list[str] = []
        self._ranking: list[str] = []
        self._first_step = len(ctx.steps)
        self._changes_checked = 0
        self._topic = ""
        self._may_be_talk = False
        self._inventions = 0
        self._fruitless_rounds = 0
        self._loop = Loop(ctx, [], [], self._run_tool, ROUNDS, must_call=True, max_tokens=150 + len(said) // 2)

    async def run(self, task: str) -> str | None:
        """Carry out the task. Its outcome is the steps that it adds to the turn.
        Returns a reason if the task is about something that is not set up."""
        ctx, allowed = self._ctx, await permissions(self._ctx)
        capabilities: dict[str, Capability] = ctx.house.toolbox.capabilities
        for name, capability in capabilities.items():
            actions = [action for action in allowed.offered(capability) if self._may_change or not action.changes]
            if actions and capability.is_set_up(ctx.house.config):
                self._available[name] = actions
        route = await ctx.house.part(Router).route(
            f"{self._said} {task}" if self._background else wording.bare(self._said)
        )
        if route.sure and route.best != "chat" and not capabilities[route.best].is_set_up(ctx.house.config):
            return capabilities[route.best].not_set_up
        self._topic, self._may_be_talk = route.best, may_be_talk(self._said, route)
        self._ranking = [name for name in route.chances if name in self._available]
        self._offer(*sorted(name for name in route.shortlist if name in self._available))
        lines = [
            self._background,
            *(f"[{note}]" for note in ctx.notes),
            f"The person said: {self._said}",
            f"Task: {task}",
        ]
        self._loop.messages += [Message("system", prompt("agent")), Message("user", "\n".join(filter(None, lines)))]
        await self._loop.run()
        return None

    @property
    def _steps(self) -> list[Step]:
        return self._ctx.steps[self._first_step :]

    def _offer(self, *names: str) -> None:
        self._actions |= {action.tool: action for name in names for action in self._available[name]}
        others = [name for name in self._ranking if self._available[name][0].tool not in self._actions]
        choice = {"type": "string", "enum": sorted(others[:MOST_CAPABILITIES_NAMED])}
        more = [ToolSpec("more_tools", "Get other tools.", exactly(topic=choice))] if others else []
        self._loop.tools = [FINISH, SCRATCHPAD, PROGRESS, *(action.spec for action in self._actions.values()), *more]

    async def _run_tool(self, call: Call) -> str | None:
        self._fruitless_rounds += 1
        if self._fruitless_rounds > MOST_FRUITLESS_ROUNDS:
            self._ctx.failure = "round_limit"
            return None
        match call.tool:
            case "finish":
                return await self._gap()
            case "scratchpad":
                self._notes.append(call.args["note"])
                return "Your notes: " + "; ".join(self._notes)
            case "progress":
                self._ctx.listener.status("🤖", "working" if self._ctx.tainted else call.args["update"][:80])
                return "Told them."
            case "more_tools" if call.args["topic"] in self._available:
                self._offer(call.args["topic"])
                return "You have them now."
            case "more_tools":
                return "There are no such tools."
        return await self._act(self._actions[call.tool], call)

    async def _act(self, action: Action, call: Call) -> str | None:
        results = [step.receipt.material for step in self._ctx.steps] + [step.receipt.text for step in self._steps]
        sources = [self._said, self._background, *results]
        held = grounded(action, call, " ".join(sources))
        uncued = action.changes and not action.is_cued_by(f"{self._said} {self._background}")
        if held is None or (uncued and action.capability != self._topic):
            self._inventions += 1
            return "The person did not say that. Use their own words." if self._inventions < MOST_FAILURES else None
        step = await run_call(self._ctx, held, doubted=uncued or self._may_be_talk)
        if step.waits or sum(not step.receipt.ok for step in self._steps) >= MOST_FAILURES:
            return None
        if step.receipt.changed or step.receipt.material:
            self._fruitless_rounds = 0
        # Left to decide for itself, a small model carries on for the sake of it.
        if step.receipt.ok and not step.receipt.material and (action.changes or not self._may_change):
            gap = await self._gap()
            return gap and f"{await read_result(self._ctx, step)} {gap}"
        result = await read_result(self._ctx, step)
        used = sum(estimate_tokens(message.text) for message in self._loop.messages) + estimate_tokens(result)
        return result if used < await self._ctx.house.models.context_size() * 0.6 else None

    async def _gap(self) -> str | None:
        """After a change, what is still missing. None when the task is complete."""
        changes = sum(step.receipt.changed for step in self._steps)
        if changes == self._changes_checked:
            return None
        self._changes_checked = changes
        done = "\n".join(step.receipt.text for step in self._steps)
        question = Message("user", f"Request: {self._said}\nWhat was done: {done}")
        request = Request([Message("system", prompt("check")), question], max_tokens=60, tier="fast")
        verdict = await self._ctx.house.models.fill(Verdict, request)
        if (
            verdict is None
            or verdict.done
            or not mentions(self._said, verdict.missing)
            or mentions(done, verdict.missing)
        ):
            return None
        return f"Not finished. Still missing: {verdict.missing}"
