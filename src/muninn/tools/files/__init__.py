"""A private folder of files and projects for each person."""

from muninn.tools.files import reflexes, upkeep
from muninn.tools.files.actions import capability
from muninn.tools.files.workspace import workspace_folder

__all__ = ["capability", "reflexes", "upkeep", "workspace_folder"]
