import pytest

from muninn.tools.home.link import HomeSettings
from tests.rigs.home_assistant import home_assistant  # noqa: F401
from tests.support import NOW


@pytest.fixture
def furnish(house, home_assistant):  # noqa: F811
    """`furnish(entity, ...)` connects the house, and adds simulated entities to the demo's."""

    def furnish(*entities, **inventory):
        home_assistant.load({"entities": entities, **inventory}, now=NOW)
        return home_assistant

    house.config.save(HomeSettings, url=home_assistant.url, token=home_assistant.token)
    yield furnish
    furnish()
