"""Replay capture and metrics."""

from muninn.toolbox import Feature

feature = Feature("observing")
