"""Nightly backups."""

from muninn.toolbox import Feature

feature = Feature("backups")
