"""Marking, archiving and deleting mail.

`which` has no default: words that a model made up must stop the call, not leave it pointing at the mail in view."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from muninn.errors import MuninnError
from muninn.services.mail.account import Uncertain
from muninn.services.mail.message import Handle, Mail, Query
from muninn.toolbox import Call, Content, Context, Effect, Preview, Receipt, Risk
from muninn.tools.email.accounts import PRIVATE, Short, account_of, capability, in_mailbox, uncertain
from muninn.tools.email.finding import headline, looking_at, meant, newest
from muninn.words import count

if TYPE_CHECKING:
    from muninn.services.mail.imap import Session

MOST_MARKED = 100


@capability.action(Effect.OUTSIDE, cues=r"mark|flag|as (?:un)?read|to unread", quoted=("which",), **PRIVATE)
async def mark(ctx: Context, which: Short, unread: bool = False, pinned_mail: Handle | None = None) -> Receipt:
    """Mark as read or unread."""
    mail, state = await meant(ctx, which, pinned_mail), "unread" if unread else "read"
    subject = await looking_at(ctx, mail.handle)
    if mail.unread == unread:
        return Receipt(f"Already {state}: {headline(ctx, mail)}.", subject=subject)
    try:
        await in_mailbox(account_of(ctx, mail.handle.account), lambda session: session.mark(mail.handle, unread=unread))
    except Uncertain as error:
        return uncertain(error)
    undo = Call("email_mark", {"which": "", "unread": not unread, "pinned_mail": asdict(mail.handle)})
    return Receipt(f"Marked as {state}: {headline(ctx, mail)}.", changed=True, undo=undo, subject=subject)


@capability.action(Effect.OUTSIDE, hidden=True, **PRIVATE)
async def mark_all(ctx: Context, unread: bool = False, pinned_mails: list[Handle] | None = None) -> Receipt:
    """Mark the inbox's unread mail as read, or take that back."""
    handles, left = pinned_mails, 0
    if handles is None:
        mails, total = await newest(ctx, Query(unread=True), MOST_MARKED)
        handles, left = [mail.handle for mail in mails], total - len(mails)
    if not handles:
        return Receipt("There is no unread mail in your inbox.")
    for done, account in enumerate(dict.fromkeys(handle.account for handle in handles)):
        own = [handle for handle in handles if handle.account == account]
        try:
            await in_mailbox(account_of(ctx, account), partial(_mark_each, own, unread))
        except MuninnError as error:
            if not done and not isinstance(error, Uncertain):
                raise
            return uncertain(Uncertain(f"I may have marked only some of them. {error}"))
    undo = Call("email_mark_all", {"unread": not unread, "pinned_mails": [*map(asdict, handles)]})
    rest = f" {left} older ones are still unread." if left else ""
    return Receipt(
        f"Marked {count(len(handles), 'mail')} as {'unread' if unread else 'read'}.{rest}", changed=True, undo=undo
    )


def _mark_each(handles: list[Handle], unread: bool, session: "Session") -> None:
    session.mark(*handles, unread=unread)


@capability.action(Effect.OUTSIDE, cues=r"archive|file\b|put .*away", quoted=("which",), **PRIVATE)
async def archive(ctx: Context, which: Short, pinned_mail: Handle | None = None) -> Receipt:
    """Archive a mail."""
    return await _file_under(ctx, await meant(ctx, which, pinned_mail), "Archive")


@capability.action(
    Effect.OUTSIDE,
    cues=r"delete|trash|bin\b|remove|get rid|erase|throw|chuck|ditch",
    quoted=("which",),
    worked={"get rid of the gym's mail": {"which": "gym"}},
    **PRIVATE,
)
async def delete(ctx: Context, which: Short, permanent: bool = False, pinned_mail: Handle | None = None) -> Receipt:
    """Delete a mail."""
    mail: Mail = ctx.scratch.pop("email")  # the very mail that the preview named
    if not permanent:
        return await _file_under(ctx, mail, "Trash")
    try:
        await in_mailbox(account_of(ctx, mail.handle.account), lambda session: session.destroy(mail.handle))
    except Uncertain as error:
        return uncertain(error)
    return Receipt(f"Deleted for good: {headline(ctx, mail)}.", changed=True, subject=await looking_at(ctx, None))


@delete.preview
async def _what_would_go(ctx: Context, which: str, permanent: bool, pinned_mail: Handle | None) -> Preview:
    mail = ctx.scratch["email"] = await meant(ctx, which, pinned_mail)
    if not permanent:
        return Preview(f"Move {headline(ctx, mail)} to the trash?")
    ctx.seen.add(Content.OUTSIDE)  # the question quotes its subject
    return Preview(f"Delete {headline(ctx, mail)} for good? This cannot be undone.", Risk.SERIOUS)


@capability.action(Effect.OUTSIDE, hidden=True, **PRIVATE)
async def put_back(ctx: Context, pinned_mail: Handle, folder: str) -> Receipt:
    """Return a mail to where it was."""
    return await _move(ctx, await meant(ctx, "", pinned_mail), folder)


async def _move(ctx: Context, mail: Mail, folder: str) -> Receipt:
    source = mail.handle
    if folder == source.folder:
        return Receipt(f"That mail is already in {folder}.", subject=await looking_at(ctx, source))
    try:
        moved = await in_mailbox(account_of(ctx, source.account), lambda session: session.move(source, folder))
    except Uncertain as error:
        return uncertain(error)
    undo = Call("email_put_back", {"pinned_mail": asdict(moved), "folder": source.folder}) if moved else None
    subject = await looking_at(ctx, moved, was=source)
    return Receipt(f"Moved to {folder}: {headline(ctx, mail)}.", changed=True, undo=undo, subject=subject)


async def _file_under(ctx: Context, mail: Mail, use: str) -> Receipt:
    folder = await in_mailbox(account_of(ctx, mail.handle.account), lambda session: session.special(use))
    return await _move(ctx, mail, folder)
