"""Sending, replying and forwarding. The preview builds the draft, and that very draft is what is sent."""

import re
import textwrap
from email.utils import make_msgid
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.services.mail.account import Uncertain
from muninn.services.mail.message import Handle, Party
from muninn.services.mail.smtp import Draft, header_text, submit
from muninn.toolbox import Ask, Content, Context, Effect, Preview, Receipt, Risk
from muninn.tools.email.accounts import PRIVATE, Short, account_of, capability, in_mailbox, own_accounts, uncertain
from muninn.tools.email.dictation import BODY
from muninn.tools.email.finding import headline, meant
from muninn.tools.email.recipients import checked, resolved
from muninn.words import join

Body = Annotated[str, Field(max_length=20_000)]
Names = Annotated[str, Field(max_length=2000)]
LONGEST_THREAD = 20


@capability.action(
    Effect.OUTSIDE,
    cues=r"send|shoot|fire off|write|compose|draft|drop .*(?:line|note)|(?:by|via|over|an|quick) e-?mail"
    r"|(?:e-?)?mail (?!from|about|address|to the (?:bin|trash)|as |in |on |and )\w",
    quoted=("to", "cc", "bcc", "account"),
    reworded=("body",),
    worked={"email Noor to ask if she has my keys": {"to": "Noor", "body": "Do you have my keys?"}},
    risk=Risk.SERIOUS,
    **PRIVATE,
)
async def send(
    ctx: Context, to: Names, body: Body = "", subject: Short = "", cc: Names = "", bcc: Names = "", account: Short = ""
) -> Receipt:
    """Send a new mail."""
    return await _deliver(ctx)


@send.preview
async def _draft(ctx: Context, to: str, body: str, subject: str, cc: str, bcc: str, account: str) -> Preview:
    sender = Party(ctx.person.name, account_of(ctx, account).address)
    if not (recipients := await resolved(ctx, to, "to")):
        raise Ask("Who is it for?", "to")
    copied, hidden = await resolved(ctx, cc, "cc"), await resolved(ctx, bcc, "bcc")
    if relayed := re.fullmatch(rf"(?is)(?:tell (?:him|her|them)|let (?:him|her|them) know) (?:that )?{BODY}", body):
        body = relayed["body"][0].upper() + relayed["body"][1:]  # an answer to "What should it say?"
    subject = subject or textwrap.shorten(re.split(r"[.!?]\s|\.$|\n", body)[0], 60, placeholder="…")
    return _shown(ctx, Draft(sender, recipients, subject, body, copied, hidden))


@capability.action(
    Effect.OUTSIDE,
    cues=r"repl(?:y|ies)|answer|respond|(?:write|get|mail) (?:\w+ )?back(?! to (?:me|us)\b)|rsvp|accept|decline",
    quoted=("which",),
    reworded=("body",),
    worked={"get back to Ivo and say noon is fine": {"which": "Ivo", "body": "Noon is fine."}},
    risk=Risk.SERIOUS,
    **PRIVATE,
)
async def reply(
    ctx: Context, which: Short = "", body: Body = "", everyone: bool = False, pinned_mail: Handle | None = None
) -> Receipt:
    """Reply to a mail."""
    return await _deliver(ctx)


@reply.preview
async def _draft_reply(ctx: Context, which: str, body: str, everyone: bool, pinned_mail: Handle | None) -> Preview:
    mail = await meant(ctx, which, pinned_mail)
    own = {account.address.casefold() for account in own_accounts(ctx)}
    to = mail.to if mail.sender.address.casefold() in own and mail.to else mail.reply_to or [mail.sender]
    covered = own | {party.address.casefold() for party in to}
    others = {p.address.casefold(): p for p in mail.to + mail.cc if p.address and p.address.casefold() not in covered}
    draft = Draft(
        Party(ctx.person.name, mail.handle.account),
        [*map(checked, to)],
        mail.subject if mail.subject.lower().startswith("re:") else f"Re: {mail.subject}",
        body,
        cc=[*map(checked, others.values())] if everyone else [],
        references=[*mail.references[-LONGEST_THREAD:], mail.message_id] if mail.message_id else [],
    )
    preview = _shown(ctx, draft)
    ctx.seen.add(Content.OUTSIDE)  # the question quotes its subject
    return preview


@capability.action(
    Effect.OUTSIDE,
    cues=r"forward|fwd|(?:pass|send) .* (?:on|along)\b",
    quoted=("which", "to", "body"),
    risk=Risk.SERIOUS,
    **PRIVATE,
)
async def forward(ctx: Context, which: Short, to: Names, body: Body = "", pinned_mail: Handle | None = None) -> Receipt:
    """Pass a mail on."""
    return await _deliver(ctx)


@forward.preview
async def _draft_forward(ctx: Context, which: str, to: str, body: str, pinned_mail: Handle | None) -> Preview:
    mail, recipients = await meant(ctx, which, pinned_mail, whole=True), await resolved(ctx, to, "to")
    if not recipients:
        raise Ask("Who is it for?", "to")
    if mail.source is None:
        raise MuninnError("That mail is too large for me to forward. Use your mail program.")
    text = f"{body}\n\nAttached in full: {headline(ctx, mail)}.".strip()
    sender = Party(ctx.person.name, mail.handle.account)
    ctx.seen.add(Content.OUTSIDE)  # the question quotes its subject
    return _shown(ctx, Draft(sender, recipients, f"Fwd: {mail.subject}", text, enclosed=mail.source))


def _shown(ctx: Context, draft: Draft) -> Preview:
    if not draft.text:
        raise Ask("What should it say?", "body")
    ctx.scratch["email"] = draft
    fields = {"From": [draft.sender], "To": draft.to, "Cc": draft.cc, "Bcc": draft.bcc}
    lines = [f"{name}: {', '.join(map(str, parties))}" for name, parties in fields.items() if parties]
    return Preview("\n".join([*lines, f"Subject: {header_text(draft.subject)}", "", draft.text, "", "Send this?"]))


async def _deliver(ctx: Context) -> Receipt:
    draft: Draft = ctx.scratch.pop("email")
    account, now = account_of(ctx, draft.sender.address), ctx.house.now()
    message_id = make_msgid(domain=account.address.partition("@")[2])
    try:
        await submit(account, draft.recipients, draft.content(message_id, now))
    except Uncertain as error:
        return uncertain(error)
    text = f'Sent "{header_text(draft.subject)}" to {join(draft.recipients)}.'
    try:
        copy = draft.content(message_id, now, with_bcc=True)
        await in_mailbox(account, lambda session: session.keep_sent(message_id, copy))
    except MuninnError:
        text += " I could not put a copy in your Sent folder."
    return Receipt(text, changed=True)
