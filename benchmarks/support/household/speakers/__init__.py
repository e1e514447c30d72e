"""Runs inside Home Assistant. It is laid over the stand-in for Music Assistant, whose files then start with `rig_`,
and gives that the world's music and speakers, and a voice."""

from .rig___init__ import PLATFORMS, async_setup_entry, async_unload_entry

__all__ = ["async_setup_entry", "async_unload_entry"]
PLATFORMS.append("tts")
