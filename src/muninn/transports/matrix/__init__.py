"""Matrix, end-to-end encrypted."""

from muninn.toolbox import Feature

feature = Feature("matrix")
