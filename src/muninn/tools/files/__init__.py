"""A private folder of files and projects for each person."""

from muninn.tools.files import questions, reflexes, upkeep, writing
from muninn.tools.files.actions import capability
from muninn.tools.files.workspace import workspace_folder

__all__ = ["capability", "questions", "reflexes", "upkeep", "workspace_folder", "writing"]
