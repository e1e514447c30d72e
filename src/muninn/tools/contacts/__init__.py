"""The household's address book, on a CardDAV server."""

from muninn.tools.contacts import reflexes, setup
from muninn.tools.contacts.actions import capability

__all__ = ["capability", "reflexes", "setup"]
