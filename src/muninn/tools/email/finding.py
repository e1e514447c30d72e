"""Which mail is meant: "it", "the second one", "the latest", or "the one from the school"."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from typing import Any

from pydantic import TypeAdapter

from muninn.errors import MuninnError
from muninn.phrasing import place_in_list, stem
from muninn.services.mail.message import Handle, Mail, Query
from muninn.toolbox import Ask, Content, Context, ledger
from muninn.tools.contacts.book import known_as
from muninn.tools.email.accounts import account_of, in_mailbox, own_accounts
from muninn.when import describe_moment
from muninn.words import count, key_words, mentions

IN_VIEW_FOR = timedelta(hours=1)
MOST_CHOICES = 5
MOST_TERMS = 6
RECENT = 50
NOUN = r"(?:e-?mail|mail|message)"
_NEWEST = r"latest|newest|most recent|last"
_NOT_TERMS = re.compile(rf"{NOUN}s?|one|{_NEWEST}|new|most|recent|regarding|any(?:thing)?|inbox|sent|re")
_QUESTION_WORDS = {"what", "when", "where", "who", "which", "how", "much", "many", "time", "day", "date", "say", "find"}
_KINDS_OF_MAIL = re.compile(r"(?i)\b(?:invit(?:e|ation)|note|letter|reply|thing|stuff)\b")
_SENDER_AND_TOPIC = [
    re.compile(r"(?P<topic>.*?)\bfrom (?P<sender>.+?)(?: (?:about|regarding|re|with) (?P<more>.+))?", re.IGNORECASE),
    re.compile(r"(?P<sender>.+?)'s\b(?P<topic>.*)(?P<more>)", re.IGNORECASE),
    re.compile(
        r"(?P<topic>.*?)\b(?:e-?mail|mail|message|one) (?:that )?(?P<sender>.+?) sent(?: me)?(?P<more>.*)",
        re.IGNORECASE,
    ),
]

Terms = list[tuple[str, str]]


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


def terms(key: str, words: str) -> Terms:
    """A server matches parts of words, so a topic's stem also finds its other forms."""
    whole = [word.removesuffix("'s").strip("\"',.?") for word in words.split() if key_words(word)]
    wanted = [word for word in whole if not _NOT_TERMS.fullmatch(word.lower())][:MOST_TERMS]
    return [(key, word if key == "FROM" else stem(word)) for word in wanted]


async def newest(ctx: Context, query: Query, limit: int, account: str = "") -> tuple[list[Mail], int]:
    """Across the speaker's accounts, with the number of matches. A named folder is the default account's."""
    accounts = own_accounts(ctx, account)[: None if query.folder.upper() == "INBOX" else 1]
    results = [await in_mailbox(each, lambda session: session.find(query, limit)) for each in accounts]
    mails = [mail for found, _ in results for mail in found]
    if len(accounts) > 1:
        mails.sort(key=lambda mail: mail.date or ctx.now, reverse=True)
    return mails[:limit], sum(total for _, total in results)


def position(which: str) -> int | None:
    """Its place in the list that was shown; -1 for the last."""
    return place_in_list(re.sub(rf"(?i)^{NOUN} |(?<!last) {NOUN}$", "", which))


async def pointed_at(ctx: Context, which: str) -> Handle | None:
    """The mail in view that these words point to, if they do."""
    view = await in_view(ctx)
    if (number := position(which)) and view.listed:
        if number > len(view.listed):
            raise MuninnError(f"I listed only {count(len(view.listed), 'mail')}. Give a number from that list.")
        return view.listed[number - (number > 0)]
    if re.fullmatch(rf"(?i)(?:the )?next(?: one| {NOUN})?", which):
        if view.current is None or view.current not in view.listed[:-1]:
            raise MuninnError("There is no next one in what I listed.")
        return view.listed[view.listed.index(view.current) + 1]
    return (
        view.it
        if re.fullmatch(
            rf"(?i)[a-z]?|it|him|her|them|(?:his|her|their) {NOUN}|(?:that|this|the)(?: one| {NOUN})?", which
        )
        else None
    )


async def meant(ctx: Context, which: str, pinned: Handle | None, *, whole: bool = False, ask: bool = True) -> Mail:
    """Where several fit, asks which; or, without `ask`, takes the newest."""
    handle = pinned or await pointed_at(ctx, which) or await _described(ctx, which, ask)
    return await in_mailbox(account_of(ctx, handle.account), lambda session: session.read(handle, whole=whole))


async def fitting(ctx: Context, description: str) -> list[Mail]:
    """The newest mails of the inbox that fit the closest reading of the words."""
    async for reading in _readings(ctx, description):
        found, _ = await newest(ctx, Query(terms=reading), RECENT if reading else 1)
        if mails := [mail for mail in found if all(_truly_has(mail, *term) for term in reading)]:
            return mails[:MOST_CHOICES]
    words = [word for _, word in terms("FROM", description)]  # as typed, since a server forgives no typo
    return [mail for mail in await _recent(ctx) if words and all(_heading_has(mail, word) for word in words)][
        :MOST_CHOICES
    ]


def _truly_has(mail: Mail, key: str, word: str) -> bool:
    """A server also finds "Tom" in "customer", and "vet" in "velvet"."""
    if key == "FROM" and len(word) > 3 and word.casefold() in mail.sender.address.partition("@")[2].casefold():
        return True  # "bank" in mybank.example
    heading = {"FROM": str(mail.sender), "SUBJECT": mail.subject, "TEXT": f"{mail.sender} {mail.subject}"}[key]
    if key == "TEXT" and word.casefold() not in heading.casefold():
        return True  # it is in the body, which is not fetched
    return bool(re.search(rf"(?<![^\W_]){re.escape(word)}", heading, re.IGNORECASE))


async def spoken_of(ctx: Context, sentence: str) -> Mail | None:
    """The newest of the recent mails whose sender and subject share most words with a whole sentence."""
    words = {word for word in key_words(sentence) if not _NOT_TERMS.fullmatch(word) and word not in _QUESTION_WORDS}
    shared = [(sum(_heading_has(mail, word) for word in words), mail) for mail in await _recent(ctx)]
    most, mail = max(shared, key=lambda pair: pair[0], default=(0, None))
    return mail if most else None


async def _recent(ctx: Context) -> list[Mail]:
    return (await newest(ctx, Query(), RECENT))[0]


def _heading_has(mail: Mail, word: str) -> bool:
    return mentions(f"{mail.sender.name or mail.sender.address} {mail.subject}", word)


async def _readings(ctx: Context, description: str) -> AsyncIterator[Terms]:
    for words in dict.fromkeys([description, _KINDS_OF_MAIL.sub("", description)]):
        if words != description and not terms("TEXT", words):
            return
        parts = next(filter(None, (pattern.fullmatch(words) for pattern in _SENDER_AND_TOPIC)), None)
        sender, _, topic = words.partition(" about ")
        if parts and terms("FROM", parts["sender"]):
            sender, topic = parts["sender"], f"{parts['topic']} {parts['more'] or ''}"
        else:
            parts = None
        async for reading in as_sender(ctx, sender):
            if reading or not topic:
                yield reading + terms("TEXT", topic)
        if not parts or " from " not in f" {words.lower()}":
            yield terms("SUBJECT", words)
        if not parts:
            yield terms("TEXT", words)


async def as_sender(ctx: Context, name: str) -> AsyncIterator[Terms]:
    """The name itself, then the addresses of the one contact who goes by it, such as "Mum" or "the plumber"."""
    yield terms("FROM", name)
    contacts = []
    with suppress(MuninnError):  # mail can be found while the address book is down
        contacts = await known_as(ctx, name) if terms("FROM", name) else []
    for email in contacts[0].emails if len(contacts) == 1 else []:
        yield [("FROM", email.value)]


async def _described(ctx: Context, which: str, ask: bool) -> Handle:
    if ask and re.match(r"(?i)(?:all|every\w*|both)\b", which):
        raise MuninnError("I do that to one mail at a time. Name it, or give its number in the list.")
    wants_newest = (position(which) == 1 and not ask) or bool(re.search(rf"(?i)\b(?:{_NEWEST})\b", which))
    words = "" if position(which) else which
    if not wants_newest and not terms("TEXT", words):
        raise Ask("Which mail? Give its number in the list, its sender or its subject.", "which")
    mails = await fitting(ctx, words)
    if not mails:
        raise MuninnError(f'I found no mail in your inbox that fits "{which}".')
    if len(mails) == 1 or wants_newest or not ask:
        return mails[0].handle
    ctx.seen.add(Content.OUTSIDE)  # the question quotes their subjects
    choices = {f"{n}. {headline(ctx, mail)}": asdict(mail.handle) for n, mail in enumerate(mails, 1)}
    raise Ask("\n".join(["Which one?", *choices]), "pinned_mail", choices=choices)
