"""The voice feature, its settings and its tables."""

from typing import Literal

from pydantic import Field

from muninn.config import Section
from muninn.toolbox import Feature


class VoiceSettings(Section):
    section = "voice"
    least_confidence: float = Field(0.7, ge=0, le=1)
    """Below this, a satellite's own label for a speaker is not believed."""
    follow_up_seconds: float = Field(8, ge=0, le=60)
    """How long after a reply the same speaker can go on without saying Muninn's name."""
    name_required: bool = False
    """Whether an exchange in ambient mode must begin with Muninn's name, even for a plain order."""


class WyomingSettings(Section):
    section = "wyoming"
    enabled: bool = False
    """Whether Home Assistant can use Muninn as its conversation agent."""
    host: str = "127.0.0.1"
    """The address to listen on. Wyoming has no authentication, so whoever reaches it has its role."""
    port: int = Field(10500, ge=1, le=65535)
    """The port to listen on."""
    role: Literal["guest", "child"] = "guest"
    """What anyone who speaks through it may do."""


MIGRATIONS = [
    """CREATE TABLE voiceprints (
        person_id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        model TEXT NOT NULL,
        embedding BLOB NOT NULL  -- float32
    );
    CREATE TABLE ambient_devices (
        device_id INTEGER PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
        paused INTEGER NOT NULL
    );
    CREATE TABLE open_house (until REAL NOT NULL)"""
]

feature = Feature("voice", settings=[VoiceSettings, WyomingSettings], migrations=MIGRATIONS)
