import pytest

from benchmarks.kills import FAULTS, survive


@pytest.mark.crash
async def test_kills_lose_nothing_confirmed_and_repeat_nothing(tmp_path):
    figures = await survive(tmp_path, kills=4)
    assert {fault: figures[fault] for fault in FAULTS if figures[fault]} == {}
    assert figures["confirmed"] and figures["sent_again"] and figures["database"] == "ok"
