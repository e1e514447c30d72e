"""Looking at mail. Nothing here marks it as read."""

import textwrap
from dataclasses import asdict, replace
from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.services.mail.message import Handle, Mail, Query
from muninn.toolbox import Ask, Context, Effect, Receipt
from muninn.tools.email.accounts import PRIVATE, Short, account_of, capability, in_mailbox, own_accounts
from muninn.tools.email.finding import NOUN, View, as_sender, headline, looking_at, meant, newest, terms
from muninn.when import UnclearTime
from muninn.words import count, join

LISTED = 20
LONGEST_CHARACTERS = 6000
OPENING_CHARACTERS = 300


@capability.action(
    Effect.READ,
    name="list",
    cues=rf"{NOUN}|inbox|unread|folder",
    quoted=("folder", "account", "day"),
    worked={"anything i haven't seen in my inbox": {"unread": True}},
    **PRIVATE,
)
async def list_mail(
    ctx: Context,
    unread: bool = False,
    folder: Short = "",
    day: Short = "",
    account: Short = "",
    pinned_limit: Annotated[int, Field(ge=1, le=50)] = LISTED,
) -> Receipt:
    """List mail."""
    on = _past_day(ctx, day) if day else None
    query = Query(folder or "INBOX", unread, since=on, before=on and on + timedelta(1))
    where = f"in {folder or 'your inbox'}" + (f" from {day}" if day else "")
    return _listing(ctx, query, where, *await newest(ctx, query, pinned_limit, account))


def _past_day(ctx: Context, phrase: str) -> date:
    """Mail lies in the past, so "Monday" is the last one."""
    try:
        readings = [ctx.house.time_reader(ctx.now - timedelta(days)).parse(phrase).start.date() for days in (0, 7, 365)]
    except UnclearTime:
        raise MuninnError(f'I could not read "{phrase}" as one day. Try "yesterday" or a date.') from None
    return next((day for day in readings if day <= ctx.now.date()), readings[0])


@capability.action(
    Effect.READ,
    cues=rf"{NOUN}|inbox|search|find|replied|written|wrote|heard|anything from|g[eo]t(?:ten)? back|sent|quote",
    quoted=("sender", "words", "folder"),
    worked={
        "has Noor written back": {"sender": "Noor"},
        "dig out the mail with the boiler quote": {"words": "boiler quote"},
    },
    **PRIVATE,
)
async def search(ctx: Context, sender: Short = "", words: Short = "", folder: Short = "") -> Receipt:
    """Find mail."""
    if not terms("FROM", sender) + terms("TEXT", words):
        raise Ask("What shall I look for?", "words")
    parts = [f"from {sender}" if sender else "", f'with "{words}"' if words else "", f"in {folder or 'your inbox'}"]
    async for reading in as_sender(ctx, sender):
        query = Query(folder or "INBOX", terms=reading + terms("TEXT", words))
        mails, total = await newest(ctx, query, LISTED)
        if mails:
            break
    listing = _listing(ctx, query, " ".join(filter(None, parts)), mails, total)
    if total != 1:
        return listing
    text = (await meant(ctx, "", mails[0].handle, whole=True)).text
    return replace(
        listing,
        text=f"{listing.text}\n\n{textwrap.shorten(text[:LONGEST_CHARACTERS], OPENING_CHARACTERS, placeholder='…')}".strip(),
    )


def _listing(ctx: Context, query: Query, where: str, mails: list[Mail], total: int) -> Receipt:
    noun = "unread mail" if query.unread else "mail"
    opening = f"{count(total, noun)} {where}" + (f". The latest {len(mails)}:" if total > len(mails) else ":")
    several = len({mail.handle.account for mail in mails}) > 1
    lines = [
        f"{number}. {headline(ctx, mail)}"
        + (f", to {mail.handle.account}" if several else "")
        + (" (unread)" if mail.unread and not query.unread else "")
        for number, mail in enumerate(mails, 1)
    ]
    text = "\n".join([opening, *lines]) if mails else f"There is no {noun} {where}."
    return Receipt(text, subject=asdict(View([mail.handle for mail in mails])))


@capability.action(
    Effect.READ,
    cues=r"(?<!as )read\b|open|say|said|show|want|summar|gist|according|how much|when|what time|ask(?:ed|ing)?\b",
    quoted=("which",),
    worked={"what did the vet say in their email": {"which": "vet"}},
    **PRIVATE,
)
async def read(ctx: Context, which: Short = "", pinned_mail: Handle | None = None) -> Receipt:
    """Read one mail."""
    mail = await meant(ctx, which, pinned_mail, whole=True, ask=False)
    left_out = len(mail.text) - LONGEST_CHARACTERS
    parts = [
        f"{headline(ctx, mail)} ({mail.sender.address})",
        mail.text[:LONGEST_CHARACTERS] or "It has no text.",
        f"({left_out:,} more characters are left out.)" if left_out > 0 else "",
        f"Attached: {join(mail.attachments[:LISTED])}" if mail.attachments else "",
    ]
    return Receipt("\n\n".join(filter(None, parts)), subject=await looking_at(ctx, mail.handle))


@capability.action(
    Effect.READ,
    cues=r"folders",
    quoted=("account",),
    says=[r"(?:list|show(?: me)?|what are) my (?:e-?)?mail folders", r"what (?:e-?)?mail folders do i have"],
    **PRIVATE,
)
async def folders(ctx: Context, account: Short = "") -> Receipt:
    """List folders."""
    chosen = account_of(ctx, account)
    names = await in_mailbox(chosen, lambda session: sorted(session.folders))
    return Receipt(f"The folders of {chosen.address}: {join(names)}.")


@capability.action(
    Effect.READ,
    cues=r"accounts|mailboxes",
    says=[
        r"(?:list|show(?: me)?|what are) my (?:e-?)?mail accounts",
        r"(?:what|which) (?:e-?)?mail accounts do i have",
    ],
    private=True,
)
async def accounts(ctx: Context) -> Receipt:
    """List accounts."""
    names = [f"{each.address} ({each.name})" if each.name else each.address for each in own_accounts(ctx)]
    return Receipt(f"Your mail: {join(names)}." + (" I send from the first by default." if names[1:] else ""))
