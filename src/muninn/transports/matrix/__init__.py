"""Matrix, end-to-end encrypted."""

from muninn.transports.matrix import late, setup
from muninn.transports.matrix.account import feature

__all__ = ["feature", "late", "setup"]
