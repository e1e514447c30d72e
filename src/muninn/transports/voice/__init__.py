"""Voice satellites."""

from muninn.toolbox import Feature

feature = Feature("voice")
