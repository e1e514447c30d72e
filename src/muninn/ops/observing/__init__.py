"""What Muninn records of its own work: timings, metrics, and exchanges to replay."""

from muninn.ops.observing import capture, timings
from muninn.ops.observing.base import feature

__all__ = ["capture", "feature", "timings"]
