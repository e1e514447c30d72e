"""For reflexes: whether some words name a mail at all, or could be about something else."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

from muninn.errors import MuninnError
from muninn.toolbox import Context
from muninn.toolbox.policy import permissions
from muninn.tools.email.accounts import T, capability
from muninn.tools.email.finding import NOUN, fitting, in_view, pointed_at, terms

MAIL = r"(?:e-?mails?|mails?|inbox)"
_RANK = r"(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|top|next|\d\d?(?:st|nd|rd|th))"
POINTER = rf"it|him|her|them|(?:that|this)(?: one| {NOUN})?|(?:the|his|her|their) {NOUN}|the (?:{_RANK}(?: one| {NOUN})?|last one)|(?:number |#|{NOUN} )?\d\d?|number \w+"
ONE = r"(?P<which>[\w@.#'-]+(?: [\w@.#'-]+){0,8}?)"
"""Any few words. `mail_named` decides whether they name a mail."""
_NAMES_MAIL = re.compile(r"(?i)mail\b|\bnewsletter\b")
_NOT_ONE_MAIL = re.compile(
    r"(?i)\b(?:and|or|then|in|on|at|if|when|with|tomorrow|every\w*|all|both|\w*mails|address|accounts?|folders?|list|files?|photos|reminder|schedule|unread|permanently|for good|forever)\b"
)


def given(match: re.Match[str], *names: str) -> dict[str, Any]:
    return {name: value.strip('"') for name in names if (value := match.groupdict().get(name))}


def follows_mail(ctx: Context) -> bool:
    last = ctx.steps[-1] if ctx.steps else ctx.previous
    return bool(last and "listed" in last.receipt.subject and last.call.tool.startswith("email_"))


async def mail_named(ctx: Context, which: str, about_mail: bool = False) -> dict[str, Any] | None:
    """None if the words could be about something else: "delete it" is ours only straight after mail.
    `about_mail` says that the rest of the sentence leaves no doubt."""
    if _NOT_ONE_MAIL.search(re.sub(r"(?i)\babout .*", "", which)) or re.search(
        r"(?i) (?:and|or|then|permanently|forever|for good)\b", which
    ):
        return None
    is_ours = bool(_NAMES_MAIL.search(which) or re.search(r"(?i)(?:latest|newest) one from", which))
    if which and not re.fullmatch(POINTER, which, re.IGNORECASE):
        return {"which": which} if is_ours or about_mail or await _is_listed(ctx, which) else None
    if not (is_ours or follows_mail(ctx) or (about_mail and (await in_view(ctx)).it)):
        return None
    try:
        handle = await pointed_at(ctx, which)
    except MuninnError:
        handle = None  # the action says what is wrong
    return {"which": which} | ({"pinned_mail": asdict(handle)} if handle else {})


async def _is_listed(ctx: Context, description: str) -> bool:
    """Whether the words fit a mail that was shown a moment ago."""
    if not follows_mail(ctx) or not terms("TEXT", description):
        return False
    view = await in_view(ctx)
    return any(
        mail.handle in (view.current, *view.listed) for mail in await if_reachable(ctx, fitting, description) or []
    )


async def if_reachable(ctx: Context, look: Callable[[Context, str], Awaitable[T]], words: str) -> T | None:
    """Looks in the mailbox before any call has passed the gate, and so only where reading would be allowed."""
    if ctx.message.shared or not (await permissions(ctx)).allows(capability.actions["read"]):
        return None
    try:
        return await look(ctx, words)
    except MuninnError:
        return None
