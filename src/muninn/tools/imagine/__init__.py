"""Making and editing pictures on the household's ComfyUI server."""

from muninn.tools.imagine import reflexes, setup
from muninn.tools.imagine.actions import capability

__all__ = ["capability", "reflexes", "setup"]
