"""Plain talk. It has no actions: its examples teach the router what needs no tool."""

from muninn.toolbox import Capability, Role

capability = Capability("chat", "talk", role=Role.UNKNOWN)
