"""Searching the web on SearXNG, and reading a page."""

from muninn.tools.web_search import setup
from muninn.tools.web_search.actions import capability

__all__ = ["capability", "setup"]
