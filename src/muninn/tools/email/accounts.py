"""The capability, and whose mailbox is whose. Every action reaches a mailbox through `own_accounts`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import Field

from muninn.config import Section
from muninn.errors import MuninnError
from muninn.services.mail.account import Server, Uncertain
from muninn.toolbox import Capability, Content, Context, House, Receipt
from muninn.words import join

if TYPE_CHECKING:
    from muninn.services.mail.imap import Session

T = TypeVar("T")
Short = Annotated[str, Field(max_length=300)]

SETUP = "Run: muninn connect mail"
PRIVATE: dict[str, Any] = {"private": True, "output": Content.OUTSIDE, "timeout": 90}
"""What holds for every mail action."""


class AccountForm(Server):
    name: str = ""
    """A short name for it, such as work (none)"""
    watch: bool = False
    """Propose appointments from new mail by itself: yes or no (no)"""


class Account(AccountForm):
    owner: int
    """The id of the one person who may use it."""


class EmailSettings(Section):
    section = "email"
    accounts: tuple[Account, ...] = ()
    """Written by `muninn connect mail`. A person's first is their default."""


capability = Capability(
    "email",
    "mail",
    emoji="✉️",
    setup=SETUP,
    is_set_up=lambda config: config[EmailSettings].accounts,
    settings=[EmailSettings],
    declines=["I get too much mail"],
    migrations=[
        """CREATE TABLE scanned_mail (
            person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            message_id TEXT NOT NULL,
            at REAL NOT NULL,
            PRIMARY KEY (person_id, message_id)
        )"""
    ],
)


def accounts_of(house: House, person_id: int | None) -> list[Account]:
    return [account for account in house.config[EmailSettings].accounts if account.owner == person_id]


def own_accounts(ctx: Context, name: str = "") -> list[Account]:
    """All of the speaker's accounts, or those that go by this name, address or provider."""
    if not (own := accounts_of(ctx.house, ctx.person_id)):
        raise MuninnError(f'You have no mailbox connected. {SETUP} --as "{ctx.person.name}"')
    if not name:
        return own
    if named := [account for account in own if goes_by(account, name)]:
        return named
    raise MuninnError(f'You have no mail account called "{name}". You have {join([a.address for a in own])}.')


def goes_by(account: Account, name: str) -> bool:
    address = account.address.casefold()
    return name.casefold() in (account.name.casefold(), address, address.partition("@")[2].partition(".")[0])


def account_of(ctx: Context, name: str = "") -> Account:
    return own_accounts(ctx, name)[0]


async def in_mailbox(account: Server, work: Callable[[Session], T]) -> T:
    from muninn.services.mail.imap import in_session

    return await in_session(account, work)


def uncertain(error: Uncertain) -> Receipt:
    return Receipt(str(error), ok=False, changed=True, confirmed=False)
