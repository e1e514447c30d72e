"""CalDAV accounts: connecting them, which events go to which, and when."""

import logging
from asyncio import Lock
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from pydantic import SecretStr

from muninn.config import Strict, Url
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.services.caldav import CalDav, CalDavError
from muninn.toolbox import House, Role
from muninn.tools.calendar import store
from muninn.tools.calendar.agenda import keeps_events
from muninn.tools.calendar.feature import capability
from muninn.tools.calendar.mirror import Mirror, client
from muninn.tools.calendar.settings import Account, CalendarSettings
from muninn.words import count, join

log = logging.getLogger(__name__)


class CalendarForm(Strict):
    url: Url
    """The CalDAV address of your account, or of one calendar"""
    username: str
    """The user name"""
    password: SecretStr
    """The password, or an app password"""
    calendar: str = ""
    """Which calendar, if the account has several"""
    family: bool = False
    """Is this the calendar that the whole family sees? (yes or no)"""


def _one_run_at_a_time(_house: House) -> Lock:
    return Lock()


async def _accounts(house: House) -> list[Account]:
    """Those whose owners still live here, and may keep events."""
    allowed = {person.id for person in await house.people.all() if await keeps_events(house, person.role)}
    return [account for account in house.config[CalendarSettings].accounts if account.person_id in allowed]


def _belongs(account: Account, accounts: list[Account]) -> str:
    """An event lives in one calendar: the family's if it is shared and there is one, and otherwise its owner's."""
    if account.family:
        return "kind = 'event' AND shared"
    own = f"kind = 'event' AND owner_id = {account.person_id:d}"
    return f"{own} AND NOT shared" if any(each.family for each in accounts) else own


async def sync_all(house: House) -> list[Mirror]:
    async with house.part(_one_run_at_a_time):
        accounts = await _accounts(house)
        mirrors = [Mirror(house, account, _belongs(account, accounts)) for account in accounts]
        for mirror in mirrors:
            try:
                await mirror.run()
            except CalDavError as error:
                mirror.problems.append(f"{error} Changes made here are kept, and sent later.")
        return mirrors


@capability.job(store.SYNC_JOB, every=timedelta(days=1))
async def sync_regularly(house: House, _job: Job) -> datetime | None:
    mirrors = await sync_all(house)
    for mirror in mirrors:
        if mirror.problems:
            log.warning("%s did not sync fully. `muninn calendar sync` says why.", mirror.account.url)
    return house.now() + timedelta(minutes=house.config[CalendarSettings].sync_minutes) if mirrors else None


@capability.operation
async def sync(house: House, person: Person) -> list[dict[str, Any]]:
    mirrors = [each for each in await sync_all(house) if each.account.family or each.account.person_id == person.id]
    if not mirrors or not await keeps_events(house, person.role):
        raise MuninnError(f"{person.name} has no connected calendar. Run: muninn connect calendar")
    return [
        {"url": each.account.url, "received": each.received, "sent": each.sent, "problems": each.problems}
        for each in mirrors
    ]


@capability.connector(
    "calendar",
    CalendarForm,
    Role.ADULT,
    is_connected=lambda config, person: any(
        each.family or each.person_id == person.id for each in config[CalendarSettings].accounts
    ),
)
async def connect(house: House, person: Person, form: CalendarForm) -> str:
    if "@" in urlsplit(form.url).netloc:
        raise MuninnError("Leave the user name and password out of the address. They are asked for separately.")
    calendars = await CalDav(house.http, form.url, form.username, form.password.get_secret_value()).calendars()
    if not calendars:
        raise MuninnError(
            "That account has no calendar yet. Create one with your provider or your calendar app, then connect again."
        )
    chosen = [url for url, name in calendars.items() if form.calendar.casefold() in ("", name.casefold())]
    if len(chosen) != 1:
        raise MuninnError(
            f"That account has these calendars: {join(list(calendars.values()))}. Choose one with --calendar NAME."
        )
    assert person.id is not None
    account = Account(
        person_id=person.id, url=chosen[0], username=form.username, password=form.password, family=form.family
    )
    others = [each for each in await _accounts(house) if not _same_place(each, account)]
    if any(each.url == account.url for each in others):
        raise MuninnError(
            "That calendar is already connected in another way, and private events could end up in it. Choose another, or disconnect it first."
        )
    events = len(await client(house, account).etags())
    await _keep(house, [*others, account])
    role = "the family calendar" if account.family else f"{person.name}'s own calendar"
    return f'Connected "{calendars[chosen[0]]}" ({count(events, "event")}) as {role}. It syncs while Muninn runs, or now with: muninn calendar sync'


def _same_place(one: Account, other: Account) -> bool:
    return one.family == other.family and (one.family or one.person_id == other.person_id)


@capability.operation
async def disconnect(house: House, person: Person, family: bool = False) -> str:
    accounts = await _accounts(house)
    mine = [
        each
        for each in accounts
        if each.family == family and (each.person_id == person.id or (family and person.role is Role.ADMIN))
    ]
    if not mine:
        raise MuninnError(f"{person.name} has connected no {'family' if family else 'own'} calendar.")
    await _keep(house, [each for each in accounts if each not in mine])
    return "Disconnected. Its events stay, both here and on the server."


async def _keep(house: House, accounts: list[Account]) -> None:
    async with house.part(_one_run_at_a_time):
        for gone in {each.url for each in house.config[CalendarSettings].accounts} - {each.url for each in accounts}:
            await house.db.execute("DELETE FROM calendar_copies WHERE url = ?", gone)
        house.config.save(CalendarSettings, accounts=accounts or None)
    await store.push_soon(house)


@capability.check
async def calendars(house: House) -> str | None:
    accounts = await _accounts(house)
    for account in accounts:
        await client(house, account).etags()
    return f"{count(len(accounts), 'CalDAV calendar')} reached" if accounts else None
