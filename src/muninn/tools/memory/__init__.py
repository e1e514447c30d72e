"""Remembering, recalling and forgetting."""

from muninn.tools.memory import forgetting, operations, recalling, remembering, sentences
from muninn.tools.memory.base import capability, memories

__all__ = ["capability", "forgetting", "memories", "operations", "recalling", "remembering", "sentences"]
