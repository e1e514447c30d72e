"""The feature, its settings and its tables."""

from typing import Annotated

from pydantic import AfterValidator, Field, SecretStr

from muninn.config import Section, Strict
from muninn.household.names import name_key
from muninn.household.people import Person
from muninn.toolbox import Feature, House

SHORTEST_TOKEN = 16
ROUND_SECONDS = 15

MIGRATIONS = [
    """CREATE TABLE alerts (
        key TEXT PRIMARY KEY,
        source TEXT NOT NULL,
        name TEXT NOT NULL,
        detail TEXT NOT NULL,
        episode TEXT NOT NULL,
        firing INTEGER NOT NULL,
        told INTEGER NOT NULL,  -- the admins last heard that it is firing
        news_since REAL,  -- NULL when they have heard everything
        heard REAL NOT NULL
    );
    CREATE TABLE remedy_runs (alert TEXT NOT NULL, at REAL NOT NULL)"""
]


def _strong(token: SecretStr) -> SecretStr:
    if len(token.get_secret_value()) < SHORTEST_TOKEN:
        raise ValueError(f"It needs {SHORTEST_TOKEN} characters or more. Make one with: openssl rand -hex 24")
    return token


Token = Annotated[SecretStr, AfterValidator(_strong)]


class Remedy(Strict):
    alert: str
    """The name of the alert, as its message shows it."""
    command: tuple[str, ...] = Field(min_length=1)
    """A program and its arguments. No shell reads it, and nothing from the alert goes into it."""
    tries: int = Field(3, ge=1, le=10)
    """The most runs in 24 hours."""
    timeout: float = Field(60, gt=0)
    """Seconds before the command is stopped."""


class AlertSettings(Section):
    section = "alerts"
    token: Token | None = None
    """Lets a monitoring system post alerts and read metrics, and nothing else."""
    ignore: tuple[str, ...] = ()
    """Names of connections that are not watched, such as a computer that sleeps at night; also `disk` and `model`."""
    remedies: tuple[Remedy, ...] = ()
    """Commands to run when an alert fires."""

    def remedy_for(self, name: str) -> Remedy | None:
        return next((remedy for remedy in self.remedies if name_key(remedy.alert) == name_key(name)), None)


feature = Feature("alerts", settings=[AlertSettings], migrations=MIGRATIONS)


class MonitoringForm(Strict):
    """Let Prometheus read metrics, and Alertmanager or a script post alerts."""

    token: Token
    """A long secret of your choice, which they will send as a bearer token"""


@feature.connector("monitoring", MonitoringForm, is_connected=lambda config, _: config[AlertSettings].token)
async def connect(house: House, _person: Person, form: MonitoringForm) -> str:
    house.config.save(AlertSettings, token=form.token)
    return "Saved. That token opens /metrics, /api/alerts and /api/alerts/alertmanager, and nothing else."
