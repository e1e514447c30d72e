"""What Muninn learns from its own runs."""

from muninn.toolbox import Feature

feature = Feature("learning")
