"""What a tool is, and the gate that every call passes. A capability imports what it needs from here."""

from muninn.messages import Role
from muninn.models.chat import Call
from muninn.toolbox.action import Content, Effect, Preview, Risk
from muninn.toolbox.capability import Capability
from muninn.toolbox.context import Context
from muninn.toolbox.feature import Feature
from muninn.toolbox.house import House
from muninn.toolbox.receipt import Ask, Receipt

__all__ = [
    "Ask",
    "Call",
    "Capability",
    "Content",
    "Context",
    "Effect",
    "Feature",
    "House",
    "Preview",
    "Receipt",
    "Risk",
    "Role",
]
