"""The day at a glance, put together by code from what the person may see."""

import re
from dataclasses import replace
from typing import Literal

from muninn.errors import MuninnError
from muninn.toolbox import Call, Context, Effect, Receipt, Role
from muninn.toolbox.gate import run_call
from muninn.toolbox.policy import permissions
from muninn.tools.schedule.actions import capability
from muninn.when import describe_day

Part = Literal["calendar", "weather", "mail"]
CALLS: dict[Part, Call] = {
    "calendar": Call("calendar_list", {"when": "today"}),
    "weather": Call("weather", {}),
    "mail": Call("email_list", {"unread": True}),
}
_NAMES: dict[Part, str] = {
    "calendar": r"(?:what'?s on |what is on )?(?:(?:my|the|our|today'?s) )?(?:calendar|agenda|diary|schedule|events|appointments)|what'?s on",
    "weather": r"(?:(?:the|today'?s) )?(?:weather(?: forecast)?|forecast)",
    "mail": r"(?:(?:my|the|any) )?(?:(?:unread|new) )?(?:e-?mails?|mail|inbox)",
}
_A_PART = f"(?:{'|'.join(_NAMES.values())})(?: (?:for )?today)?"
_PARTS = rf"{_A_PART}(?:(?:,? and |, | & ){_A_PART})"
_GIVE = r"(?:(?:give|send|tell|show|read|get) (?:me|us) |what'?s |what is )?"


@capability.action(Effect.READ, role=Role.CHILD, cues=r"brief|rundown|catch me up", timeout=100)
async def briefing(ctx: Context, pinned_parts: list[Part] | None = None) -> Receipt:
    """Give today's calendar, weather and unread mail now."""
    aside = replace(ctx, steps=[])  # their receipts are shown as one
    steps = [await run_call(aside, CALLS[part]) for part in pinned_parts or CALLS if await _offered(ctx, CALLS[part])]
    receipts = [step.receipt for step in steps if not step.waits]
    if not receipts:
        raise MuninnError(
            "There is nothing that I can brief you on here. A briefing needs a calendar, weather or mail."
        )
    lines = [f"{describe_day(ctx.now.date(), ctx.now.date())}:", *(each.text for each in receipts)]
    return Receipt("\n".join(lines), outside=any(each.outside for each in receipts))


async def _offered(ctx: Context, call: Call) -> bool:
    toolbox = ctx.house.toolbox
    action = toolbox.actions.get(call.tool)
    return bool(
        action
        and toolbox.capabilities[action.capability].is_set_up(ctx.house.config)
        and (await permissions(ctx)).allows(action)
        and not (action.private and ctx.message.shared)
    )


@capability.reflex(
    rf"{_GIVE}(?:(?:a|my|the|our|today'?s) )?(?:(?:morning|daily) )?briefing(?:(?: of| with| on|:|,) (?P<parts>{_PARTS}*))?",
    rf"brief (?:me|us)(?: on (?:(?:my|the) day|today|(?P<parts>{_PARTS}*)))?",
    rf"{_GIVE}(?:(?:a|my) (?:summary|rundown) of )?(?P<parts>{_PARTS}+)",
)
async def read_briefing(_ctx: Context, match: re.Match[str]) -> Call:
    parts = [part for part, name in _NAMES.items() if re.search(name, match["parts"] or "", re.IGNORECASE)]
    return Call("schedule_briefing", {"pinned_parts": parts} if parts else {})
