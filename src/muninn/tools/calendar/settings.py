"""The `[calendar]` settings."""

from typing import Annotated

from pydantic import Field, SecretStr

from muninn.config import Section, Strict, Url

LONGEST_NOTICE_DAYS = 60


class Account(Strict):
    """One calendar on a CalDAV server."""

    person_id: int
    url: Url
    username: str
    password: SecretStr
    family: bool = False


class CalendarSettings(Section):
    section = "calendar"
    remind_minutes: tuple[Annotated[int, Field(ge=0, le=LONGEST_NOTICE_DAYS * 1440)], ...] = (1440, 60)
    """How many minutes before a new event its reminders come."""
    sync_minutes: int = Field(5, ge=1)
    """How often CalDAV servers are asked for changes."""
    accounts: tuple[Account, ...] = ()
    """The connected CalDAV calendars. `muninn connect calendar` writes this."""
