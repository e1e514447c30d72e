"""`muninn doctor` and `muninn connect`: every feature's checks and connectors."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import SecretStr

from muninn.config import validated
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.ops.disk import spare_bytes
from muninn.ops.logs import redacted
from muninn.toolbox import Feature, House
from muninn.toolbox.feature import Connector
from muninn.words import did_you_mean

log = logging.getLogger(__name__)

feature = Feature("doctor")


async def run_check(house: House, check: Callable[[House], Awaitable[str | None]]) -> dict[str, Any] | None:
    name = check.__name__.strip("_").replace("_", " ")
    try:
        detail = await check(house)
    except MuninnError as error:
        return {"check": name, "ok": False, "detail": redacted(house.config.secrets(), str(error))}
    except Exception as error:  # one broken check must not hide the others
        log.exception("The %s check failed", name)
        detail = f"It failed with {type(error).__name__}. The log has the details."
        return {"check": name, "ok": False, "detail": detail}
    return {"check": name, "ok": True, "detail": detail} if detail else None


@feature.operation
async def examine(house: House, _person: Person) -> list[dict[str, Any]]:
    checks = [check for each in list(house.toolbox.features.values()) for check in each.check]
    return [result for check in checks if (result := await run_check(house, check))]


@feature.check
async def database(house: House) -> str:
    if await house.db.one("PRAGMA quick_check") != {"quick_check": "ok"}:
        raise MuninnError(f"{house.db.path} is damaged. Restore a backup.")
    return "sound"


@feature.check
async def disk(house: House) -> str:
    return f"{await asyncio.to_thread(spare_bytes, house.config) / 1e9:,.1f} GB free"


def _connector(house: House, person: Person, name: str) -> Connector:
    connectors = house.toolbox.connectors
    if name not in connectors:
        raise MuninnError(
            f"I cannot connect {name}.{did_you_mean(name, connectors)} There are: {', '.join(connectors)}."
        )
    if not person.role.covers(connectors[name].role):
        raise MuninnError(f"Connecting {name} needs the {connectors[name].role} role.")
    return connectors[name]


@feature.operation
async def form(house: House, person: Person, name: str) -> list[dict[str, Any]]:
    """The fields that a connector asks for."""
    return [
        {
            "name": key,
            "help": field.description or key,
            "required": field.is_required(),
            "secret": field.annotation in (SecretStr, SecretStr | None),
        }
        for key, field in _connector(house, person, name).form.model_fields.items()
    ]


@feature.operation
async def connect(house: House, person: Person, name: str, values: dict[str, Any]) -> str:
    connector = _connector(house, person, name)
    return await connector.run(house, person, validated(connector.form, values, name))
