from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from muninn.when import NotATime, TimeReader, UnclearTime, describe_moment, describe_recurrence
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


def table(text):
    return [tuple(cell.strip() for cell in line.split("|")) for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    table("""
    the Friday after next              | 2027-03-26 00:00
    Friday week                        | 2027-03-19 00:00
    a week tomorrow                    | 2027-03-18 00:00
    last Monday                        | 2027-03-01 00:00
    Friday the 13th                    | 2027-08-13 00:00
    twenty-second of June              | 2027-06-22 00:00
    second Sunday                      | 2027-03-14 00:00
    first Friday of July               | 2027-07-02 00:00
    the 20th of next month             | 2027-04-20 00:00
    end of the month                   | 2027-03-31 00:00
    the Monday after Christmas         | 2027-12-27 00:00
    two days before Easter             | 2027-03-26 00:00
    Mother's Day 2028                  | 2028-03-26 00:00
    Diwali                             | 2027-10-29 00:00
    29 Feb                             | 2028-02-29 00:00
    05-Aug-16                          | 2016-08-05 00:00
    May fourth nineteen eighty six     | 1986-05-04 00:00
    in 3 business days                 | 2027-03-15 00:00
    on 15 at 8 p.m.                    | 2027-03-15 20:00
    on 4.22                            | 2027-04-22 00:00
    2027-12-16T12:23:59                | 2027-12-16 12:23
    in 1hr30                           | 2027-03-10 11:30
    two nights ago                     | 2027-03-08 20:00
    ten to six                         | 2027-03-10 17:50
    three mins to five thirty          | 2027-03-10 17:27
    eleven five pm                     | 2027-03-10 23:05
    tomorrow@7h30                      | 2027-03-11 07:30
    0800 hours                         | 2027-03-11 08:00
    Friday night at 1                  | 2027-03-13 01:00
    an hour before noon tomorrow       | 2027-03-11 11:00
    same time next week                | 2027-03-17 10:00
    first thing Monday                 | 2027-03-15 08:00
    1 at lunchtime                     | 2027-03-10 13:00
    """),
)
def test_kinds_of_moment(phrase, expected):
    assert f"{TimeReader(NOW).parse(phrase).start:%Y-%m-%d %H:%M}" == expected


@pytest.mark.parametrize(
    "phrase",
    ["Monday 4 May", "this Monday", "10 to 6", "5 to 3pm", "8am tonight", "25:00", "30 Feb", "next month", "in a few minutes",
     "7 to 3 May", "every Easter", "twice a day", "every 0 days", "every Monday until 2020", "independence day",
     "every minute from 1 January 1900"],
)  # fmt: skip
def test_a_doubtful_time_gets_a_question(phrase):
    assert TimeReader(NOW).understands(phrase)
    with pytest.raises(UnclearTime, match=r"\?$"):
        TimeReader(NOW).parse(phrase)


@pytest.mark.parametrize(
    ("phrase", "start", "end"),
    table("""
    Friday 9-10:30                | 03-12 09:00 | 03-12 10:30
    from 2 to 4pm                 | 03-10 14:00 | 03-10 16:00
    tomorrow 11-1pm               | 03-11 11:00 | 03-11 13:00
    10pm to 2am                   | 03-10 22:00 | 03-11 02:00
    at 3 for an hour              | 03-10 15:00 | 03-10 16:00
    3 to 7 May                    | 05-03 00:00 | 05-08 00:00
    Friday to Sunday next week    | 03-19 00:00 | 03-22 00:00
    from Friday 6pm to Sunday 4pm | 03-12 18:00 | 03-14 16:00
    """),
)
def test_ranges(phrase, start, end):
    when = TimeReader(NOW).parse(phrase)
    assert (f"{when.start:%m-%d %H:%M}", f"{when.end:%m-%d %H:%M}") == (start, end)


@pytest.mark.parametrize(
    ("phrase", "start", "end"),
    table("""
    today                 | 2027-03-10 00 | 2027-03-11 00
    tomorrow afternoon    | 2027-03-11 12 | 2027-03-11 18
    this week             | 2027-03-08 00 | 2027-03-15 00
    the weekend           | 2027-03-13 00 | 2027-03-15 00
    next month            | 2027-04-01 00 | 2027-05-01 00
    last summer           | 2026-06-01 00 | 2026-09-01 00
    in May 2023           | 2023-05-01 00 | 2023-06-01 00
    early May             | 2027-05-01 00 | 2027-05-11 00
    first weekend of June | 2027-06-05 00 | 2027-06-07 00
    the week of 5 May     | 2027-05-03 00 | 2027-05-10 00
    since Monday          | 2027-03-08 00 | 2027-03-10 10
    the next 2 hours      | 2027-03-10 10 | 2027-03-10 12
    """),
)
def test_periods(phrase, start, end):
    assert TimeReader(NOW).understands(phrase)
    assert [f"{moment:%Y-%m-%d %H}" for moment in TimeReader(NOW).span(phrase)] == [start, end]


def test_the_household_decides_order_season_and_direction():
    assert TimeReader(NOW, day_first=False).parse("3/4").start.month == 3
    assert TimeReader(NOW.astimezone(ZoneInfo("Australia/Sydney"))).span("next summer")[0].month == 12
    assert TimeReader(NOW, looks_back=True).span("in May")[0].year == 2026


@pytest.mark.parametrize(
    ("phrase", "first", "rule", "words"),
    table("""
    every weekday at 9             | 03-11 09:00 | FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR | every weekday
    Mon-Fri at 7                   | 03-11 07:00 | FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR | every weekday
    first Monday of the month      | 04-05 00:00 | FREQ=MONTHLY;BYDAY=1MO | every month on the 1st Monday
    monthly on the 1st             | 04-01 00:00 | FREQ=MONTHLY;BYMONTHDAY=1 | every month on the 1st
    last day of every month        | 03-31 00:00 | FREQ=MONTHLY;BYMONTHDAY=-1 | every month on the last day
    every other Tuesday            | 03-16 00:00 | FREQ=WEEKLY;INTERVAL=2;BYDAY=TU | every other week on Tuesday
    every Friday at midnight       | 03-13 00:00 | FREQ=WEEKLY;BYDAY=SA | every Saturday
    Tuesdays and Thursdays 6-7pm   | 03-11 18:00 | FREQ=WEEKLY;BYDAY=TU,TH | every Tuesday and Thursday
    every year on 3 May            | 05-03 00:00 | FREQ=YEARLY | every year
    every half hour                | 03-10 10:30 | FREQ=MINUTELY;INTERVAL=30 | every 30 minutes
    every Monday 5 times from April | 04-05 00:00 | FREQ=WEEKLY;BYDAY=MO;COUNT=5 | every Monday, 5 times
    every other week until June    | 03-10 00:00 | FREQ=WEEKLY;INTERVAL=2;UNTIL=20270531T225959Z | every other week until Monday 31 May 2027
    """),
)
def test_repeats(phrase, first, rule, words):
    when = TimeReader(NOW).parse(phrase)
    assert (f"{when.start:%m-%d %H:%M}", when.rrule, describe_recurrence(when.rrule, ZONE)) == (first, rule, words)


@given(
    st.datetimes(datetime(2027, 1, 1), datetime(2029, 1, 1)),
    st.sampled_from(["day", "3 days", "weekday", "other Friday", "month on the 31st", "last Sunday of the month"]),
    st.integers(3, 23),
)
def test_a_repeat_starts_on_its_own_first_occurrence_and_its_words_read_back(wall, repeat, hour):
    reader = TimeReader(wall.replace(tzinfo=ZONE))
    when = reader.parse(f"every {repeat} at {hour:02}:15")
    assert when.start > reader.now
    assert when.start.hour == hour
    assert rrulestr(when.rrule, dtstart=when.start)[0] == when.start
    assert reader.parse(describe_recurrence(when.rrule)).rrule == when.rrule


@pytest.mark.parametrize(
    ("words", "phrase"),
    [("call May", ""), ("enjoy the sun", ""), ("buy flowers for Mother's Day", ""), ("buy size 9-10", ""),
     ("watch 1917", ""), ("turn the light on", "at 6"), ("weekly shop", "tomorrow"), ("dentist", "Friday 9-10:30"),
     ("take 2 tablets", "every 4 hours"), ("call Gran", "this weekend"), ("pay rent", "on the 1st of every month")],
)  # fmt: skip
def test_a_sentence_comes_apart_at_its_time(words, phrase):
    assert TimeReader(NOW).split(f"{words} {phrase}") == (words, phrase)


VOCABULARY = """every other last first 2nd 31st 0 5 12 30 99 2027 9999 9pm 7:30 13/13 may feb friday weekday day week month
year hour minutes of the to from until for - at in after before next this end night easter diwali times since mid"""


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(VOCABULARY.split()), max_size=6))
def test_any_mix_of_time_words_gives_a_forward_span_or_a_question(words):
    with suppress(UnclearTime):
        start, end = TimeReader(NOW).span(" ".join(words))
        assert start <= end
