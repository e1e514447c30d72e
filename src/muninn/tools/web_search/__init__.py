"""Searching the web on SearXNG, and reading a page."""

from muninn.tools.web_search import reflexes, setup
from muninn.tools.web_search.actions import capability

__all__ = ["capability", "reflexes", "setup"]
