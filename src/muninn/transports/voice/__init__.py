"""Voice satellites. Start reading at `Receiver.hear`."""

from muninn.transports.voice import ambient, enrolment, open_house, replies, wyoming_setup
from muninn.transports.voice.base import feature

__all__ = ["ambient", "enrolment", "feature", "open_house", "replies", "wyoming_setup"]
