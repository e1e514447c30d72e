"""Runs what the command line asks for, the same way with or without a server."""

from typing import Any

from muninn.errors import MuninnError
from muninn.toolbox import House


async def perform(house: House, name: str, as_name: str | None, parameters: dict[str, Any]) -> Any:
    feature_name, _, function = name.partition(".")
    feature = house.toolbox.features.get(feature_name)
    for operation in feature.operation if feature else []:
        if operation.__name__ == function:
            person = await house.people.named(as_name)
            house.config.require_zone()
            return await operation(house, person, **parameters)
    raise MuninnError(f"The running server has no operation {name}. Restart it after an upgrade.")
