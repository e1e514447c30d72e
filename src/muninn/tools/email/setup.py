"""Connecting a mailbox, checking it, and letting it go."""

from datetime import timedelta
from typing import Any

from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import Role
from muninn.services.mail.account import Server
from muninn.services.mail.message import Query
from muninn.services.mail.smtp import signed_in
from muninn.toolbox import Context, House
from muninn.tools.email.accounts import (
    Account,
    AccountForm,
    EmailSettings,
    account_of,
    accounts_of,
    capability,
    in_mailbox,
)
from muninn.words import count


async def _try_out(server: Server) -> int:
    """Signs in to both servers, and sends nothing. Returns the size of the inbox."""
    _, total = await in_mailbox(server, lambda session: session.find(Query(), 0))
    async with signed_in(server):
        return total


def _save(house: House, accounts: list[Account]) -> None:
    house.config.save(EmailSettings, accounts=accounts or None)


@capability.connector(
    "mail",
    AccountForm,
    Role.ADULT,
    is_connected=lambda config, person: any(each.owner == person.id for each in config[EmailSettings].accounts),
)
async def connect(house: House, person: Person, form: AccountForm) -> str:
    account = Account.model_validate(
        dict(form) | {"owner": person.id, "ca_file": form.ca_file and form.ca_file.resolve()}
    )
    total = await _try_out(account)
    by_key = {(each.owner, each.address.casefold()): each for each in (*house.config[EmailSettings].accounts, account)}
    _save(house, list(by_key.values()))
    return f"Connected {account.address} for {person.name} alone. Its inbox has {count(total, 'mail')}."


@capability.command("unmail")
async def unmail(ctx: Context, address: str) -> str:
    """Disconnect one of your mailboxes: !unmail ADDRESS."""
    if not address.strip() or ctx.message.shared or not ctx.message.signed_in:
        return "On your own device, say !unmail and the address."
    account = account_of(ctx, address.strip())
    _save(ctx.house, [each for each in ctx.house.config[EmailSettings].accounts if each != account])
    return f"I have disconnected {account.address} and forgotten its password. The mail itself is untouched."


@capability.job("email.tidy", every=timedelta(hours=1))
async def drop_accounts_of_those_who_left(house: House, _job: Job) -> None:
    here = {person.id for person in await house.people.all()}
    accounts = house.config[EmailSettings].accounts
    if len(kept := [account for account in accounts if account.owner in here]) < len(accounts):
        _save(house, kept)


@capability.check
async def mail(house: House) -> str | None:
    accounts = house.config[EmailSettings].accounts
    for account in accounts:
        await _try_out(account)
    return f"{count(len(accounts), 'account')} can read and send" if accounts else None


@capability.on_export
async def export(house: House, person: Person) -> list[dict[str, Any]]:
    return [account.model_dump(mode="json", exclude={"password"}) for account in accounts_of(house, person.id)]
