"""Repeats in words, as RRULE values: "every weekday at 9", "first Monday of the month"."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from dateutil.rrule import rrulestr

from muninn.when.basics import DAY, NotATime, UnclearTime, Viewpoint, When
from muninn.when.durations import DURATION, read_offset
from muninn.when.feasts import FEAST, feast_day
from muninn.when.moments import SMALL_HOURS, read_moment
from muninn.when.names import MONTH, ORDINAL, WEEKDAY, WEEKDAYS, month_number, rank, weekday_number
from muninn.when.periods import read_period
from muninn.when.ranges import read_range, without

Rule = dict[str, str]

FREQUENCIES = {"minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY", "week": "WEEKLY", "month": "MONTHLY",
               "year": "YEARLY"}  # fmt: skip
WORKING_DAYS, WEEKEND = "MO,TU,WE,TH,FR", "SA,SU"
MOST_OCCURRENCES = 1000

_PART = "(?:morning|lunchtime|afternoon|evening|night)"
_SYNONYMS = [
    (r"\b(?:each|1 every|once every)\b", "every"),
    (r"\b(?:once (?:1|a|per)) ", "every "),
    (r"\b(?:everyday|daily)\b", "every day"),
    (r"\b(hour|week|month|quarter|year|night|fortnight)ly\b", r"every \1"),
    (r"\bannually\b", "every year"),
    (r"\b(?:every fortnight|bi-?weekly)\b", "every 2 weeks"),
    (r"\bevery quarter\b", "every 3 months"),
    (r"\bevery 0\.5 hour", "every 30 minute"),
    (r"\b(?:week ?|work ?|working |business |school )day", "weekday"),
    (r"\b(?:week ?|school )night(s?)", r"weekday night\1"),
    (r"\b(?:every (?:other|alternate|2nd)|alternate) (?!(?:\w+ )?(?:of|in) (?:the|every) month|and )", "every 2 "),
    (rf"({WEEKDAY}|weekday|every .*) (?:of|in) (?:the|a) month\b", r"\1 every month"),
    (r"\b(?:of|in) every (month|year)\b", r"every \1"),
    (rf"^(?:on |in the |at )?({_PART})s\b", r"every \1"),
    (rf"\bevery (\d+ )?({_PART})s?\b", r"every \1day \2"),
]
_SIGN = re.compile(
    rf"\b(?:every|each|everyday|once|alternate|of the month|in the month|(?:{WEEKDAY}|weekend|\w+ ?day|\w* ?{_PART})s)|[ykhlrt]ly\b|daily"
)
_A_DAY = rf"(?:weekday|weekend|{WEEKDAY})s?"
_DAYS = rf"{_A_DAY}(?:(?:,? and |,? |/| ?& ?| ?- ?| to | through ){_A_DAY})*\b"
_RUN_OF_DAYS_WITH_TIME = re.compile(rf"(?:from )?{WEEKDAY}(?: ?- ?| to | through ){WEEKDAY},? (?:at |from )?\d")
_RANK = rf"(?:{ORDINAL}|last|final)"
_RANKS = rf"(?:the )?{_RANK}(?:(?:,? and |, )(?:the )?{_RANK})*"
_EVERY = re.compile(r"\bevery (?:(\d+)(?:st|nd|rd|th)? )?(min(?:ute)?|hour|day|week|month|year)s?\b")
_CLAUSE_END = r"(?=,? (?:at|every|starting|beginning|until|till|for)\b|$)"


def read_recurrence(text: str, view: Viewpoint) -> When | None:
    """None when nothing in the words repeats."""
    if _RUN_OF_DAYS_WITH_TIME.match(text):
        text = f"every {text.removeprefix('from ')}"
    if re.match(r"(?:twice|\d+ times) (?:1|a|per|every|daily|weekly)\b", text):
        raise UnclearTime("I keep one time for each repeat. When is the first?")
    if not _SIGN.search(text):
        return None
    for pattern, replacement in _SYNONYMS:
        text = re.sub(pattern, replacement, text)
    if not re.search(rf"\bevery\b|(?<!\d )\b(?:\w+day|weekend)(?: {_PART})?s\b", text):
        return None
    reading = _Reading(re.sub(rf"({_PART})s\b", r"\1", text), view)
    return reading.read()


class _Reading:
    """Takes the clauses out one by one. What is left is the time of day."""

    def __init__(self, text: str, view: Viewpoint) -> None:
        self.text, self.view = text, view
        self.rule: Rule = {}

    def take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if match := re.search(pattern, self.text):
            self.text = without(self.text, match)
        return match

    def read(self) -> When:
        first_day = self._first_day()
        last_day = self._last_day()
        length = self.take(rf"\bfor (?:the next )?(?=\d+ (?:day|week|month|year))({DURATION})")
        times = self.take(r"\b(?:for )?(\d+) (?:times|occurrences|sessions)\b")
        self._pattern()
        self._refuse_moving_feast()
        when = self._first_occurrence(first_day)
        if length:
            last_day = when.start.date() + read_offset(length[1])[0] - DAY
        if times and (last_day or not 0 < int(times[1]) <= MOST_OCCURRENCES):
            raise UnclearTime(f"When should it stop? Give a last day, or up to {MOST_OCCURRENCES} times.")
        if times:
            self.rule["COUNT"] = times[1]
        if last_day and last_day < when.start.date():
            raise UnclearTime("That ends before it starts. When should it stop?")
        if last_day:
            until = self.view.at(last_day + DAY).astimezone(UTC) - timedelta(seconds=1)
            self.rule["UNTIL"] = f"{until:%Y%m%dT%H%M%SZ}"
        return replace(when, rrule=_written(self.rule))

    def _first_day(self) -> date | None:
        match = self.take(rf"\b(?:starting|beginning|from(?! \d\d?\b(?! {MONTH})| \d+[ap]m| noon| {_DAYS} to))(?: from)? (.+?){_CLAUSE_END}")  # fmt: skip
        if not match:
            return None
        period = read_period(match[1], self.view)
        return max(period[0], self.view.today) if period else self._day(match[1])

    def _last_day(self) -> date | None:
        match = self.take(rf"\b(until|till|ending|through(?! {WEEKDAY})) (?!\d\d?(?:[:.]\d\d)? ?(?:[ap]m|$)|noon)(.+?){_CLAUSE_END}")  # fmt: skip
        if not match:
            return None
        name = re.sub(r"^(?:the )?end of ", "", match[2])
        if period := read_period(name, self.view):
            through = name != match[2] or match[1] in ("through", "ending") or period[0] <= self.view.today
            return period[through] - DAY
        return self._day(match[2])

    def _day(self, text: str) -> date:
        return read_moment(text, self.view).start.date()

    def _pattern(self) -> None:
        if every := self.take(_EVERY):
            self._repeat("minute" if every[2] == "min" else every[2], every[1])
        if self.rule.get("FREQ") in (None, "YEARLY"):
            self._in_the_year()
        if self.rule.get("FREQ") in ("MONTHLY", "YEARLY"):
            self._in_the_month()
        excepted = self.take(rf"\b(?:except|but not|but|apart from)(?: on| at| for)?(?: the)? ({_DAYS})")
        if days := self.take(rf"\b(?:every (?:(\d+)(?:st|nd|rd|th)? )?|on |at |from )?({_DAYS})"):
            if self.rule.get("FREQ") in ("MONTHLY", "YEARLY"):
                raise UnclearTime('Which one in the month? Say, for example, "the first Monday of the month".')
            self.rule["BYDAY"] = _day_codes(days[2])
            if self.rule.get("FREQ") in (None, "DAILY"):
                self._repeat("week", days[1])
        if excepted:
            kept = self.rule.get("BYDAY", f"{WORKING_DAYS},{WEEKEND}").split(",")
            self.rule["BYDAY"] = ",".join(code for code in kept if code not in _day_codes(excepted[1]))
            if self.rule.get("FREQ") == "DAILY" and "INTERVAL" not in self.rule:
                self._repeat("week")
        if "FREQ" not in self.rule or self.rule.get("BYDAY") == "":
            raise NotATime("How often do you mean?")

    def _repeat(self, unit: str, interval: str | None = None) -> None:
        self.rule["FREQ"] = FREQUENCIES[unit]
        if interval and not 0 < int(interval) < 1000:
            raise UnclearTime(f"I cannot repeat something every {interval} {unit}s. How often do you mean?")
        if interval and int(interval) > 1:
            self.rule["INTERVAL"] = str(int(interval))

    def _in_the_year(self) -> None:
        if month := self.take(rf"\b(?:of |in )?every ({MONTH})\b(?! \d)") or (
            "FREQ" in self.rule and self.take(rf"(?:(?<=day )of|\bin) ({MONTH})\b(?! \d)")
        ):
            self._repeat("year")
            self.rule["BYMONTH"] = str(month_number(month[1]))
        elif re.search(rf"\bevery (?:{ORDINAL}(?! {_A_DAY})|\d+ {MONTH}|{MONTH}|{FEAST})", self.text):
            self._repeat("year" if re.search(rf"\b{MONTH}\b|every [a-z]", self.text) else "month")
            self.take(r"\bevery\b")
        elif "FREQ" not in self.rule and re.search(rf"\bevery (?:1st|last) {_A_DAY}", self.text):
            self._repeat("month")

    def _in_the_month(self) -> None:
        if ranked := self.take(rf"\b(?:every |on )?({_RANKS}) ({_A_DAY})\b(?: of| in)?"):
            ranks = [rank(word) for word in re.findall(_RANK, ranked[1])]
            if not all(0 < abs(each) <= 5 for each in ranks):
                raise UnclearTime("A month has at most five of each weekday. Which one do you mean?")
            codes = _day_codes(ranked[2])
            if "," in codes:
                self.rule |= {"BYDAY": codes, "BYSETPOS": ",".join(map(str, ranks))}
            else:
                self.rule["BYDAY"] = ",".join(f"{each}{codes}" for each in ranks)
        elif self.rule["FREQ"] == "MONTHLY" or "BYMONTH" in self.rule:
            self.text = re.sub(r"\b(?:start|beginning)\b", "1st", re.sub(r"\bend\b", "last", self.text))
            if dates := self.take(rf"\b(?:every |on |at )?({_RANKS})(?: day)?\b(?: of)?"):
                ranks = [rank(word) for word in re.findall(_RANK, dates[1])]
                if not all(0 < abs(each) <= 31 for each in ranks):
                    raise UnclearTime("No month has that day. Which day do you mean?")
                self.rule["BYMONTHDAY"] = ",".join(map(str, ranks))

    def _refuse_moving_feast(self) -> None:
        if feast := re.search(rf"\b{FEAST}\b", self.text):
            days = [feast_day(feast[0], self.view.today.year + ahead, self.view.country) for ahead in (0, 1)]
            if days[0].day != days[1].day:
                raise UnclearTime("That falls on another date each year, so I cannot repeat it. Which date is next?")

    def _move_days_past_midnight(self) -> None:
        """Friday night at one is on Saturday."""
        if self.rule["FREQ"] == "WEEKLY" and "BYDAY" in self.rule:
            following = (WEEKDAYS[(weekday_number(code) + 1) % 7] for code in self.rule["BYDAY"].split(","))
            self.rule["BYDAY"] = _day_codes(" ".join(following))

    def _first_occurrence(self, first_day: date | None) -> When:
        view, dense = self.view, self.rule["FREQ"] in ("MINUTELY", "HOURLY")
        rest = re.sub(r"^(?:on the hour|on|of|and)$", "", self.text)
        # Seen from midnight, so that "at 9" is the same hour whenever it is said.
        dawn = view.seen_from(view.at(first_day or view.today))
        given = read_range(rest, dawn) if rest else When(dawn.now, has_time=False, has_day=False)
        if dense and (given.end or (given.has_time and not re.search(r"\d", rest))):
            raise UnclearTime("I cannot keep a repeat to part of the day. Which times do you mean?")
        if dense and (min(dawn.today, given.start.date()) < view.today or int(self.rule.get("INTERVAL", 1)) > 120):
            raise UnclearTime("I cannot count hours or minutes over so long. Which days do you mean?")
        if "night" in rest and given.has_time and given.start.hour < SMALL_HOURS:
            self._move_days_past_midnight()
        begin = given.start.replace(tzinfo=None)
        if not given.has_day:
            begin = datetime.combine(dawn.today, begin.time())
        if dense and not given.has_time and dawn.today == view.today:
            step = timedelta(minutes=int(self.rule.get("INTERVAL", 1)) * (60 if self.rule["FREQ"] == "HOURLY" else 1))
            begin = view.now.replace(tzinfo=None, second=0, microsecond=0) + step
            begin = begin.replace(minute=0) if self.text == "on the hour" else begin
        timed = given.has_time or dense
        earliest = view.now.replace(tzinfo=None) if timed else datetime.combine(view.today, time())
        # The interval counts from the first occurrence, so it plays no part in finding it.
        search = {part: value for part, value in self.rule.items() if dense or part != "INTERVAL"}
        first = rrulestr(_written(search), dtstart=begin).after(earliest, inc=not timed)
        if first is None:
            raise UnclearTime("That day never comes. When do you mean?")
        start = first.replace(tzinfo=view.now.tzinfo)
        return When(start, timed, has_day=True, end=given.end and start + (given.end - given.start))


def _day_codes(words: str) -> str:
    numbers: set[int] = set()
    for name, through in re.findall(rf"({_A_DAY})(?:(?: ?- ?| to | through )({WEEKDAY}))?", words):
        if name.startswith("week"):
            numbers |= {5, 6} if name.startswith("weekend") else set(range(5))
        else:
            first = weekday_number(name)
            numbers |= {(first + step) % 7 for step in range((weekday_number(through or name) - first) % 7 + 1)}
    return ",".join(WEEKDAYS[number][:2].upper() for number in sorted(numbers))


def _written(rule: Rule) -> str:
    order = ("FREQ", "INTERVAL", "BYMONTH", "BYMONTHDAY", "BYDAY", "BYSETPOS", "COUNT", "UNTIL")
    return ";".join(f"{part}={rule[part]}" for part in order if part in rule)
