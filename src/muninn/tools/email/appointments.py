"""Looking through mail for appointments, on request or by itself. It only ever proposes."""

import logging
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from muninn.errors import ModelError, MuninnError
from muninn.jobs.queue import Job
from muninn.messages import Address, IncomingMessage
from muninn.services.mail.message import Handle, Mail, Query
from muninn.toolbox import Content, Context, Effect, House, Preview, Receipt, Risk, approvals
from muninn.toolbox.context import Step
from muninn.toolbox.policy import permissions
from muninn.tools.email import proposals
from muninn.tools.email.accounts import Account, EmailSettings, capability, in_mailbox, own_accounts
from muninn.tools.email.finding import meant
from muninn.tools.email.proposals import Proposal
from muninn.words import count

if TYPE_CHECKING:
    from muninn.services.mail.imap import Session

log = logging.getLogger(__name__)

LOOKS_BACK = timedelta(days=14)
LEDGER_KEPT = timedelta(days=365)
MOST_MAILS = 100
MOST_MODEL_CALLS = 5
MOST_PROPOSALS = 5


@dataclass
class Scan:
    read: int = 0
    left: int = 0
    model_calls: int = 0
    trouble: str = ""
    proposed: list[Proposal] = field(default_factory=list)


@capability.action(
    Effect.READ,
    cues=r"appointment|event|invit|booking|calendar|dates|meeting|rescan",
    private=True,
    output=Content.OUTSIDE,
    timeout=600,
)
async def extract_events(ctx: Context, rescan: bool = False, pinned_mail: Handle | None = None) -> Receipt:
    """Find appointments in mail."""
    scan = Scan()
    if pinned_mail:
        await _consider(ctx, scan, await meant(ctx, "", pinned_mail, whole=True))
    else:
        accounts = own_accounts(ctx)
        if rescan:
            await ctx.db.execute("DELETE FROM scanned_mail WHERE person_id = ?", ctx.person_id)
        for account in accounts:
            await _look_through(ctx, scan, account)
    found = len(scan.proposed)
    sentences = [
        f"I looked through {count(scan.read, 'mail')} and found {count(found, 'appointment')}."
        if scan.read or scan.left
        else 'There is no recent mail that I have not looked through. Say "rescan my mail" to start again.',
        'Yes adds them all, or say "add the first one".' if found > 1 and not ctx.message.unattended else "",
        f"Ask again for the other {scan.left}." if scan.left else "",
        scan.trouble,
    ]
    subject = {"proposed": [asdict(proposal.call) for proposal in scan.proposed]}
    return Receipt(" ".join(filter(None, sentences)), subject=subject)


def _key(mail: Mail) -> str:
    return mail.message_id or repr(mail.handle)


def _whole(handle: Handle, session: "Session") -> Mail:
    return session.read(handle)


async def _look_through(ctx: Context, scan: Scan, account: Account) -> None:
    query = Query(since=(ctx.now - LOOKS_BACK).date())
    recent, _ = await in_mailbox(account, lambda session: session.find(query, MOST_MAILS))
    for header in recent:
        known = "SELECT 1 FROM scanned_mail WHERE person_id = ? AND message_id = ?"
        if await ctx.db.one(known, ctx.person_id, _key(header)):
            continue
        if scan.model_calls >= MOST_MODEL_CALLS or len(scan.proposed) >= MOST_PROPOSALS:
            scan.left += 1
            continue
        try:
            mail = await in_mailbox(account, partial(_whole, header.handle))
        except MuninnError as error:  # one unreadable mail must not hide the rest
            scan.trouble = str(error)
            continue
        await _consider(ctx, scan, mail)


async def _consider(ctx: Context, scan: Scan, mail: Mail) -> None:
    found = proposals.from_invitations(ctx, mail)
    if proposals.needs_model(mail):
        try:
            found = await proposals.from_text(ctx, mail)
        except ModelError as error:
            scan.left, scan.trouble = scan.left + 1, str(error)
            return
        scan.model_calls += 1
    scan.read += 1
    async with ctx.db.transaction():
        await ctx.db.execute("INSERT OR REPLACE INTO scanned_mail VALUES (?, ?, ?)", ctx.person_id, _key(mail), ctx.now)
        for proposal in found:
            if all(proposal.words != earlier.words for earlier in scan.proposed):
                scan.proposed.append(proposal)
                await _propose(ctx, proposal, mail)


async def _propose(ctx: Context, proposal: Proposal, mail: Mail) -> None:
    """The call waits as an approval, and passes the gate only after a yes."""
    question = f"Add {proposal.words} to your calendar? It is in a mail from {mail.sender}."
    approval_id, asked = await approvals.request(ctx, proposal.call, Preview(question, Risk.LESSER))
    ctx.steps.append(Step(proposal.call, Receipt(asked, ok=False, outside=True), approval_id=approval_id))


@capability.job("email.watch", every=timedelta(minutes=15))
async def watch(house: House, _job: Job) -> None:
    await house.db.execute("DELETE FROM scanned_mail WHERE at < ?", house.now() - LEDGER_KEPT)
    for account in house.config[EmailSettings].accounts:
        if not account.watch or not (owner := await house.people.get(account.owner)):
            continue
        message = IncomingMessage("", Address("email", "watch"), owner.id, unattended=True)
        ctx = Context(house, message, owner, house.now())
        try:
            if (await permissions(ctx)).allows(extract_events):
                await _look_through(ctx, Scan(), account)
        except MuninnError as error:
            log.warning("Could not look through a mailbox: %s", error)
