"""Every feature of this Muninn, and lookups across them."""

from collections.abc import Iterable

from muninn.toolbox.action import Action
from muninn.toolbox.capability import Capability
from muninn.toolbox.feature import Command, Connector, Feature


class Toolbox:
    def __init__(self, features: Iterable[Feature]) -> None:
        self.revision = 0
        """Grows when a capability comes or goes at run time, so that the router learns it."""
        self._hold({feature.name: feature for feature in features})

    def add(self, *features: Feature) -> None:
        self._hold(self.features | {feature.name: feature for feature in features})

    def remove(self, *names: str) -> None:
        self._hold({name: feature for name, feature in self.features.items() if name not in names})

    def _hold(self, features: dict[str, Feature]) -> None:
        # New dictionaries each time, because a turn may be part of the way through the old ones.
        self.features: dict[str, Feature] = features
        self.capabilities = {name: each for name, each in features.items() if isinstance(each, Capability)}
        self.actions: dict[str, Action] = {
            action.tool: action for each in self.capabilities.values() for action in each.actions.values()
        }
        self.revision += 1

    @property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for feature in self.features.values() for command in feature.commands}

    @property
    def connectors(self) -> dict[str, Connector]:
        return {connector.name: connector for feature in self.features.values() for connector in feature.connectors}
