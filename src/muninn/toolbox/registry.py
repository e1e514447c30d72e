"""Every feature of this Muninn, and lookups across them."""

from collections.abc import Iterable

from muninn.toolbox.action import Action
from muninn.toolbox.capability import Capability
from muninn.toolbox.feature import Command, Connector, Feature


class Toolbox:
    def __init__(self, features: Iterable[Feature]) -> None:
        self.features = {feature.name: feature for feature in features}
        self.revision = 0
        """Grows when a capability comes or goes at run time, so that the router learns it."""

    def add(self, *features: Feature) -> None:
        # A new dictionary each time, because a turn may be part of the way through the old one.
        self.features = self.features | {feature.name: feature for feature in features}
        self.revision += 1

    def remove(self, *names: str) -> None:
        self.features = {name: feature for name, feature in self.features.items() if name not in names}
        self.revision += 1

    @property
    def capabilities(self) -> dict[str, Capability]:
        return {name: feature for name, feature in self.features.items() if isinstance(feature, Capability)}

    @property
    def actions(self) -> dict[str, Action]:
        return {action.tool: action for each in self.capabilities.values() for action in each.actions.values()}

    @property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for feature in self.features.values() for command in feature.commands}

    @property
    def connectors(self) -> dict[str, Connector]:
        return {connector.name: connector for feature in self.features.values() for connector in feature.connectors}
