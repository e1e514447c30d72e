"""The plain wordings. A dictated task is taken from the raw message, so that no word or line break is lost."""

import re

from muninn.toolbox import Call, Context, Role
from muninn.toolbox.gate import run_call
from muninn.tools.huginn.actions import cancel, capability, decide, status, submit

_NUMBER = r"(?: (?:number |#)?(?P<run>\d{1,9}))?"
_RUN = rf"(?:the |my |that )?(?:huginn(?:'s)?(?: (?:run|task|job))?|coding (?:task|job)){_NUMBER}"
_HANDS_OVER = [
    r"(?:ask|tell|get|i need|i want|i'd like) huginn to",
    r"have huginn(?! (?:and|been|done|got|made|\w+ed)\b)",  # not "have Huginn and Muninn met?"
    r"(?:(?:give|send|pass|hand) (?:this|a)(?: \w+){0,2} to |(?:a |new |coding )*(?:task|job) for )?huginn:",
    r"huginn,(?= (?:please )?(?:fix|add|write|update|upgrade|refactor|rename|remove|implement)\b)",
]
_DICTATED = re.compile(
    rf"(?:(?:please|can you|could you|muninn),? )*(?:{'|'.join(_HANDS_OVER)})\s+(?P<task>.+)", re.IGNORECASE | re.DOTALL
)
_ABOUT_A_RUN = re.compile(
    r"(?:stop|cancel|abort|wait|hurry|give up|hold|pause|carry on|continue|go ahead|status|approve|deny)\b"
    r"(?: (?:it|that|this|the|my|its|on|up|run|task|job|now|work|working|please|#?\d+))*\W*",
    re.IGNORECASE,
)
_TAKEN_BACK = re.compile(r"\b(?:never ?mind|just kidding|(?:forget|scratch) (?:it|that)|no|don'?t|not (?:yet|now))\W*$")
_COMMAND = re.compile(rf"(?P<verb>status|cancel|approve|deny)?(?: run)?{_NUMBER}", re.IGNORECASE)


def _call(verb: str, run: str | None) -> Call:
    which = {"run": int(run)} if run else {}
    if verb in ("approve", "deny", "reject"):
        return Call(decide.tool, {"approved": verb == "approve"} | which)
    return Call(status.tool if verb == "status" else cancel.tool, which)


async def _dictate(ctx: Context, task: str) -> str:
    ctx.scratch["huginn"] = task
    await run_call(ctx, Call(submit.tool, {"task": task}))
    return ""


@capability.before_turn
async def take_dictation(ctx: Context) -> str | None:
    said = None if ctx.message.quoted else _DICTATED.fullmatch(ctx.message.text)
    if not said or _ABOUT_A_RUN.fullmatch(said["task"]) or _TAKEN_BACK.search(said["task"][-40:].lower()):
        return None
    return await _dictate(ctx, said["task"])


@capability.reflex(
    rf"(?P<verb>approve|deny|reject|cancel|stop|abort) {_RUN}",
    rf"tell huginn to (?P<verb>stop|cancel|abort)(?: run)?{_NUMBER}",
    rf"(?:what(?:'s| is) )?(?:the )?(?P<verb>status) of {_RUN}",
    rf"huginn:? (?P<verb>status){_NUMBER}",
)
async def _with_a_verb(_ctx: Context, match: re.Match[str]) -> Call:
    return _call(match["verb"].lower(), match["run"])


@capability.reflex(
    rf"(?:is|has) {_RUN} (?:done|finished)(?: yet)?",
    rf"how(?:'s| is) {_RUN} (?:doing|going|getting on)",
    rf"what(?:'s| is) {_RUN} (?:up to|doing|working on)",
    rf"any (?:news|word|updates?) (?:from|on) {_RUN}",
)
async def _how_it_goes(_ctx: Context, match: re.Match[str]) -> Call:
    return _call("status", match["run"])


@capability.reflex(
    r"(?P<task>.{12,}?)[,.;] (?:so |can you |could you |please )*"
    r"(?:(?:hand|pass|give|send) (?:it|that|this)(?: off| over| on)? to huginn|(?:get|put) huginn on(?:to)? (?:it|that)|"
    r"(?:have|let|(?:get|ask|tell)(?= huginn to)) huginn (?:to )?(?:fix|sort|handle|look at|look into|deal with) (?:it|that|this)(?: out)?)"
)
async def _handed_over(_ctx: Context, match: re.Match[str]) -> Call:
    return Call(submit.tool, {"task": match["task"]})


@capability.command("huginn", Role.ADMIN)
async def huginn(ctx: Context, rest: str) -> str:
    """List coding runs. Or add: do TASK, status N, cancel N, approve N, deny N."""
    if task := re.fullmatch(r"do\s+(.+)", rest, re.IGNORECASE | re.DOTALL):
        return await _dictate(ctx, task[1])
    if not (said := _COMMAND.fullmatch(rest)):
        return "After !huginn, put one of: do TASK, status N, cancel N, approve N, deny N."
    await run_call(ctx, _call((said["verb"] or "status").lower(), said["run"]))
    return ""
