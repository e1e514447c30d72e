"""Telling the admins when something fails."""

from muninn.toolbox import Feature

feature = Feature("alerts")
