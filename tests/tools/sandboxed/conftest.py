import pytest

from tests.rigs.bubblewrap import bubblewrap

__all__ = ["bubblewrap"]


@pytest.fixture(autouse=True)
def _installed(request):
    if request.node.get_closest_marker("sandbox"):
        request.getfixturevalue("bubblewrap")
