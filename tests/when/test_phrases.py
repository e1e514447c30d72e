from contextlib import suppress
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.when import NotATime, TimeReader, UnclearTime, describe_moment
from tests.support import NOW, ZONE


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("half past seven tonight", "03-10 19:30"), ("in an hour and a half", "03-10 11:30"), ("at 9", "03-10 21:00"),
        ("3rd of April at noon", "04-03 12:00"), ("quarter to six", "03-10 17:45"), ("3/4 at 08:00", "04-03 08:00"),
        ("friday morning", "03-12 09:00"), ("28 March at 1:30am", "03-28 02:30"),
    ],
)  # fmt: skip
def test_phrases(phrase, expected):
    assert f"{TimeReader(NOW).parse(phrase).start:%m-%d %H:%M}" == expected


def test_no_word_is_ignored():
    with pytest.raises(NotATime):
        TimeReader(NOW).parse("tomorrow after swimming")


@given(st.datetimes(datetime(2027, 4, 1), datetime(2027, 10, 1)))
def test_a_receipts_wording_reads_back_as_the_same_time(wall):
    moment = wall.replace(second=0, microsecond=0, tzinfo=ZONE, fold=0)
    assert TimeReader(NOW).parse(describe_moment(moment, NOW)).start == moment


@given(st.integers(1, 48))
def test_hours_are_counted_on_a_stopwatch_across_a_clock_change(hours):
    now = datetime(2027, 3, 27, 20, tzinfo=ZONE)
    assert (
        TimeReader(now).parse(f"in {hours * 60} minutes").start.timestamp() - now.timestamp()
        == timedelta(hours=hours).total_seconds()
    )


@given(
    st.lists(st.sampled_from(["at", "in", "31", "99999", "years", "feb", "0", "pm", "13/13", "next", "friday", "ago"]))
)
def test_nonsense_gives_a_question_and_never_a_crash(words):
    with suppress(UnclearTime):
        assert TimeReader(NOW).parse(" ".join(words)).start.tzinfo
