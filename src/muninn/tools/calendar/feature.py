"""The capability that the other files of this folder add to."""

from typing import Annotated

from pydantic import Field

from muninn.toolbox import Capability, Role
from muninn.tools.calendar.settings import CalendarSettings
from muninn.tools.calendar.store import MIGRATIONS

Text = Annotated[str, Field(max_length=2000)]
CALENDAR = r"(?:my |our |the )?(?:family |shared |private |household )?(?:cal[ae]nd[ae]r|diary)"

capability = Capability(
    "calendar", "reminders and the calendar", role=Role.CHILD, emoji="📅", migrations=MIGRATIONS,
    settings=[CalendarSettings], declines=["that song reminds me of summer"],
)  # fmt: skip
