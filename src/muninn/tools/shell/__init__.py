"""Requests for shell commands are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("shell", "shell commands", setup="An admin can set shell.enabled = true in config.toml.")
