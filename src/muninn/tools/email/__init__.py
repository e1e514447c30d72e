"""Each person's own mail, over IMAP and SMTP."""

from muninn.tools.email import appointments, filing, reading, reflexes, sending, sending_reflexes, setup
from muninn.tools.email.accounts import capability

__all__ = ["appointments", "capability", "filing", "reading", "reflexes", "sending", "sending_reflexes", "setup"]
