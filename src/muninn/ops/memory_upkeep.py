"""What memory does by itself, when the house is quiet."""

from muninn.toolbox import Feature

feature = Feature("memory_upkeep")
