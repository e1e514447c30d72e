"""One IMAP session. Every command names mail by UID, and nothing expunges a whole folder.

imap-tools' own `flag`, `move` and `delete` send a bare EXPUNGE, so those commands are sent from here."""

import asyncio
import imaplib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from imap_tools import AND, BaseMailBox, ImapToolsError, MailBox, MailBoxStartTls, MailMessage
from imap_tools.utils import encode_folder

from muninn.errors import MuninnError
from muninn.services.mail.account import TIMEOUT_SECONDS, Server, Uncertain, starts_plain, unreachable
from muninn.services.mail.message import Handle, Mail, Query, parsed
from muninn.words import did_you_mean

T = TypeVar("T")

LARGEST_BYTES = 10_000_000
USUAL_NAMES = {
    "Sent": ("sent", "sent items", "sent messages", "sent mail"),
    "Trash": ("trash", "bin", "deleted items", "deleted messages", "deleted"),
    "Archive": ("archive", "archives", "archived"),
    "Junk": ("junk", "spam", "junk email"),
    "Drafts": ("drafts",),
}
GONE = "That mail is no longer there. List your mail again."


async def in_session(server: Server, work: Callable[["Session"], T]) -> T:
    """Signs in, works off the event loop, and signs out."""
    return await asyncio.to_thread(_in_session, server, work)


def _in_session(server: Server, work: Callable[["Session"], T]) -> T:
    kind = MailBoxStartTls if starts_plain(server.imap_security, server.imap_port) else MailBox
    try:
        box = kind(server.imap_host, server.imap_port, TIMEOUT_SECONDS, ssl_context=server.tls())
    except (OSError, UnicodeError, imaplib.IMAP4.error, ImapToolsError) as error:
        raise unreachable(server.imap_host, server.imap_port, error) from None
    session = Session(server, box)
    try:
        session.sign_in()
        return work(session)
    except (OSError, imaplib.IMAP4.abort):
        dropped = f"The connection to {server.imap_host} dropped"
        if session.has_written:
            raise Uncertain(f"{dropped}, so I cannot tell whether that went through. Please check.") from None
        raise MuninnError(f"{dropped}, and nothing was changed. Please try again.") from None
    except (imaplib.IMAP4.error, ImapToolsError) as error:
        raise MuninnError(f"{server.imap_host} refused that: {error}") from None
    finally:
        with suppress(OSError, imaplib.IMAP4.error):
            box.client.logout()  # never CLOSE, which expunges


class Session:
    def __init__(self, server: Server, box: BaseMailBox) -> None:
        self._server = server
        self._box = box
        self._client = box.client
        self.has_written = False

    def sign_in(self) -> None:
        name, password = self._server.login, self._server.password.get_secret_value()
        plain = (name + password).isascii() and password.isprintable()
        try:
            (self._box.login if plain else self._box.login_utf8)(name, password, initial_folder=None)
        except imaplib.IMAP4.abort:
            raise
        except (imaplib.IMAP4.error, ImapToolsError):
            raise self._server.wrong_password(self._server.imap_host) from None

    @cached_property
    def folders(self) -> dict[str, tuple[str, ...]]:
        """Each folder that can hold mail, with its flags."""
        return {each.name: each.flags for each in self._box.folder.list() if "\\Noselect" not in each.flags}

    def find(self, query: Query, limit: int) -> tuple[list[Mail], int]:
        """The headers of the newest matches, and how many match in all."""
        folder = self._named(query.folder)
        validity = self._select(folder)
        keys = {"seen": False if query.unread else None, "sent_date_gte": query.since, "sent_date_lt": query.before}
        criteria = str(AND(deleted=False, **keys))  # type: ignore[arg-type]
        found = [self._search(criteria, *term) for term in query.terms] or [self._search(criteria)]
        uids = sorted(set.intersection(*found), reverse=True)
        mails = self._fetch(Handle(self._server.address, folder, validity, 0), uids[:limit], whole=False)
        return mails, len(uids)

    def read(self, handle: Handle, *, whole: bool = True) -> Mail:
        """Leaves it unread."""
        self._select(handle.folder, expected=handle.validity)
        if mails := self._fetch(handle, [handle.uid], whole):
            return mails[0]
        raise MuninnError(GONE)

    def mark(self, handle: Handle, *others: Handle, unread: bool) -> None:
        """The others are in the same folder, and were listed together with it."""
        self._begin_change(handle)
        uids = ",".join(str(each.uid) for each in (handle, *others))
        self._uid("STORE", uids, "-FLAGS" if unread else "+FLAGS", r"(\Seen)")

    def move(self, handle: Handle, folder: str) -> Handle | None:
        """Returns its new handle, if the server tells."""
        self._begin_change(handle)
        self._uid("MOVE" if "MOVE" in self._abilities else "COPY", str(handle.uid), encode_folder(folder))
        [copied] = self._client.response("COPYUID")[1][-1:]
        if "MOVE" not in self._abilities:
            self._expunge(handle)
        if not copied:
            return None
        validity, _, uid = copied.split()
        return Handle(handle.account, folder, int(validity), int(uid))

    def destroy(self, handle: Handle) -> None:
        if "UIDPLUS" not in self._abilities:
            raise MuninnError("This server cannot erase one mail without others. Use your mail program for that.")
        if "X-GM-EXT-1" in self._abilities and handle.folder != (trash := self.special("Trash")):
            handle = self.move(handle, trash) or handle  # anywhere else, Gmail only takes a label off
        self._begin_change(handle)
        self._expunge(handle)
        if self._search(f"UID {handle.uid}"):
            raise MuninnError(f"The server kept that mail. Check that you may delete from {handle.folder}.")

    def keep_sent(self, message_id: str, content: bytes) -> None:
        """Some servers file a copy by themselves, and get no second one."""
        folder = self.special("Sent")
        self._select(folder)
        if not self._search("HEADER", "Message-ID", message_id):
            self._box.append(content, folder, flag_set=[r"\Seen"])

    def special(self, use: str) -> str:
        """The Sent, Trash or Archive folder, whatever this server calls it. It is made if there is none."""
        if folder := self._used_for(use):
            return folder
        self._box.folder.create(use)
        self._box.folder.subscribe(use, True)
        return use

    def _used_for(self, use: str) -> str | None:
        flagged = [name for name, flags in self.folders.items() if f"\\{use}" in flags]
        named = [name for name in self.folders if name.lower().removeprefix("inbox.") in USUAL_NAMES[use]]
        gmail = [name for name, flags in self.folders.items() if use == "Archive" and "\\All" in flags]
        return next(iter(flagged + named + gmail), None)

    def _named(self, spoken: str) -> str:
        wanted = spoken.casefold()
        if wanted == "inbox":
            return "INBOX"
        exact = [name for name in self.folders if name.casefold() == wanted]
        special = [self._used_for(use) for use, names in USUAL_NAMES.items() if wanted in names]
        nested = [name for name in self.folders if name.casefold().endswith((f"/{wanted}", f".{wanted}"))]
        if folder := next(filter(None, [*exact, *special, *nested]), None):
            return folder
        hint = did_you_mean(spoken, self.folders) or ' Say "list my mail folders".'
        raise MuninnError(f'There is no mail folder called "{spoken}".{hint}')

    @cached_property
    def _abilities(self) -> list[str]:
        """Asked afresh, as servers offer more after signing in."""
        return str(self._client.capability()[1][-1].decode()).upper().split()

    def _select(self, folder: str, expected: int | None = None, readonly: bool = True) -> int:
        self._box.folder.set(folder, readonly)
        validity = int(self._client.response("UIDVALIDITY")[1][0] or 0)
        if expected not in (None, validity):
            raise MuninnError(
                f"The server has renumbered {folder} (its UIDVALIDITY changed), so I touched nothing. "
                "List your mail again."
            )
        return validity

    def _begin_change(self, handle: Handle) -> None:
        self._select(handle.folder, expected=handle.validity, readonly=False)
        if not self._search(f"UID {handle.uid}"):
            raise MuninnError(GONE)
        self.has_written = True

    def _expunge(self, handle: Handle) -> None:
        self._uid("STORE", str(handle.uid), "+FLAGS", r"(\Deleted)")
        if "UIDPLUS" in self._abilities:
            self._uid("EXPUNGE", str(handle.uid))

    def _search(self, criteria: str, key: str = "", words: str = "") -> set[int]:
        """The words travel as a literal, so they may hold any character and stay text."""
        self._client.literal = words.encode() if key else None  # type: ignore[assignment]
        found = self._uid("SEARCH", *(("CHARSET", "UTF-8", criteria, key) if key else (criteria,)))
        return {int(uid) for line in found if line for uid in line.split()}

    def _fetch(self, within: Handle, uids: list[int], whole: bool) -> list[Mail]:
        part = f"[]<0.{LARGEST_BYTES}>" if whole else "[HEADER]"
        lines = self._uid("FETCH", ",".join(map(str, uids)), f"(UID FLAGS RFC822.SIZE BODY.PEEK{part})") if uids else []
        try:
            # A message is a tuple, and the line after it may hold its flags.
            messages = [MailMessage(lines[n : n + 2]) for n, line in enumerate(lines) if isinstance(line, tuple)]
            mails = [
                parsed(replace(within, uid=int(each.uid or 0)), each, whole=whole and each.size_rfc822 <= LARGEST_BYTES)
                for each in messages
            ]
        except RecursionError:
            raise MuninnError("That mail is nested too deeply to read. Open it in your mail program.") from None
        return sorted(mails, key=lambda mail: -mail.handle.uid)

    def _uid(self, command: str, *arguments: Any) -> list[Any]:
        status, lines = self._client.uid(command, *arguments)
        if status != "OK":
            raise imaplib.IMAP4.error(lines[-1].decode(errors="replace"))
        return lines
