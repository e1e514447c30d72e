"""What happens to the pictures and files that come with a message, from any transport."""

from muninn.tools.attachments.receiving import feature as capability

__all__ = ["capability"]
