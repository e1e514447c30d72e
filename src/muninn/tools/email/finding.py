"""Which mail is meant: "it", "the second one", "the latest", or "the one from the school"."""

import re
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta
from typing import Any

from pydantic import TypeAdapter

from muninn.errors import MuninnError
from muninn.services.mail.message import Handle, Mail, Query
from muninn.toolbox import Ask, Content, Context, ledger
from muninn.tools.email.accounts import account_of, in_mailbox, own_accounts
from muninn.when import describe_moment
from muninn.words import count, key_words, with_digits

IN_VIEW_FOR = timedelta(hours=1)
MOST_CHOICES = 5
MOST_TERMS = 6
NOUN = r"(?:e-?mail|mail|message)"
_NEWEST = r"latest|newest|most recent|last"
_NOT_TERMS = re.compile(rf"{NOUN}s?|one|{_NEWEST}|new|most|recent|regarding|any(?:thing)?")


@dataclass(frozen=True)
class View:
    """What the person was last shown. It travels as a receipt's subject."""

    listed: list[Handle] = field(default_factory=list)
    current: Handle | None = None

    @property
    def it(self) -> Handle | None:
        return self.current or (self.listed[0] if len(self.listed) == 1 else None)


async def in_view(ctx: Context) -> View:
    """From the receipts, so that it outlasts a question and its answer."""
    row = await ctx.journal.one(
        """SELECT * FROM receipts WHERE person_id = ? AND at > ? AND conversation_id = ?
           AND call ->> 'tool' GLOB 'email_*' AND receipt -> '$.subject.listed' IS NOT NULL ORDER BY id DESC""",
        *(ctx.person.id, ctx.now - IN_VIEW_FOR, ctx.conversation_id),
    )
    return TypeAdapter(View).validate_python(ledger.step_of(row).receipt.subject) if row else View()


async def looking_at(ctx: Context, handle: Handle | None, was: Handle | None = None) -> dict[str, Any]:
    """The subject for a receipt about one mail. The list keeps its numbers, even when that mail has moved."""
    listed = [handle if handle and each == was else each for each in (await in_view(ctx)).listed]
    return asdict(View(listed, handle))


def headline(ctx: Context, mail: Mail) -> str:
    sent = f", {describe_moment(mail.date, ctx.now)}" if mail.date else ""
    return f'"{mail.subject or "no subject"}" from {mail.sender.name or mail.sender.address}{sent}'


def terms(key: str, words: str) -> list[tuple[str, str]]:
    whole = [word.removesuffix("'s").strip("\"',.?") for word in words.split() if key_words(word)]
    return [(key, word) for word in whole if not _NOT_TERMS.fullmatch(word.lower())][:MOST_TERMS]


async def newest(ctx: Context, query: Query, limit: int, account: str = "") -> tuple[list[Mail], int]:
    """Across the speaker's accounts, with the number of matches. A named folder is the default account's."""
    accounts = own_accounts(ctx, account)[: None if query.folder.upper() == "INBOX" else 1]
    results = [await in_mailbox(each, lambda session: session.find(query, limit)) for each in accounts]
    mails = [mail for found, _ in results for mail in found]
    if len(accounts) > 1:
        mails.sort(key=lambda mail: mail.date or ctx.now, reverse=True)
    return mails[:limit], sum(total for _, total in results)


def position(which: str) -> int | None:
    words = with_digits(re.sub(r"(?i)(?<!number) one$", "", which)).replace("second", "2").replace("top", "1")
    match = re.fullmatch(rf"(?:the )?(?:(?:number|{NOUN}) )?#?(\d\d?)(?:st|nd|rd|th)?(?: {NOUN})?", words)
    return int(match[1]) if match else None


async def pointed_at(ctx: Context, which: str) -> Handle | None:
    """The mail in view that these words point to, if they do."""
    view = await in_view(ctx)
    if (number := position(which)) and view.listed:
        if number > len(view.listed):
            raise MuninnError(f"I listed only {count(len(view.listed), 'mail')}. Give a number from that list.")
        return view.listed[number - 1]
    if re.fullmatch(r"(?i)(?:the )?last one", which) and view.listed:
        return view.listed[-1]
    return view.it if re.fullmatch(rf"(?i)|it|(?:that|this|the)(?: one| {NOUN})?", which) else None


async def meant(ctx: Context, which: str, pinned: Handle | None, *, whole: bool = False, ask: bool = True) -> Mail:
    """Where several fit, asks which; or, without `ask`, takes the newest."""
    handle = pinned or await pointed_at(ctx, which) or await _described(ctx, which, ask)
    return await in_mailbox(account_of(ctx, handle.account), lambda session: session.read(handle, whole=whole))


async def _described(ctx: Context, which: str, ask: bool) -> Handle:
    wants_newest = (position(which) == 1 and not ask) or bool(re.search(rf"(?i)\b(?:{_NEWEST})\b", which))
    words = "" if position(which) else which
    if not wants_newest and not terms("TEXT", words):
        raise Ask("Which mail? Give its number in the list, its sender or its subject.", "which")
    query, (who, _, what) = Query(), words.partition(" about ")
    mails, _ = await newest(ctx, replace(query, terms=terms("FROM", who) + terms("TEXT", what)), MOST_CHOICES)
    for key in ("SUBJECT", "TEXT") if not re.search(r"(?i)\bfrom\b|'s\b", who) else ():
        mails = mails or (await newest(ctx, replace(query, terms=terms(key, words)), MOST_CHOICES))[0]
    if not mails:
        raise MuninnError(f'I found no mail in your inbox that fits "{which}".')
    if len(mails) == 1 or wants_newest or not ask:
        return mails[0].handle
    ctx.seen.add(Content.OUTSIDE)  # the question quotes their subjects
    choices = {f"{n}. {headline(ctx, mail)}": asdict(mail.handle) for n, mail in enumerate(mails, 1)}
    raise Ask("\n".join(["Which one?", *choices]), "pinned_mail", choices=choices)
