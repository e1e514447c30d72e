"""The words for days: dates, weekdays, feasts, and counting from any of them."""

import re
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from muninn.when.basics import UnclearTime
from muninn.when.durations import DURATION, read_offset
from muninn.when.feasts import FEAST
from muninn.when.names import MONTH, ORDINAL, STEPS, WEEKDAY, month_number, rank, weekday_number
from muninn.when.pieces import Pieces, Rules

rule = Rules()

_WHICH = r"(?P<which>this (?:up)?coming|this past|this|current|next|following|(?:up)?coming|last|previous|past)"
_GAP = r"[ ,./\\-]{0,3}"
_NOT_A_CLOCK = r"(?![ap]m| o'clock| (?:minutes?|mins?|hours?|past)\b)"
_DAY = rf"(?P<day>\d\d?)(?:st|nd|rd|th)?{_NOT_A_CLOCK}"
_MONTH = rf"(?P<month>{MONTH})"
_YEAR = r"(?P<year>[12]\d{3})"
# Two figures are a year only where they cannot be an hour.
_AND_YEAR = rf"(?:{_GAP}(?P<year>(?:19|2[01])\d\d|(?<=\S[./-])\d\d|'\d\d|(?<= )(?:3[2-9]|[4-9]\d)){_NOT_A_CLOCK})?"
_ABOUT = r"(?:(?:about|around|like|roughly|exactly|approximately|just) )?"


@rule(r"(?:in|after) (?:a few|several|a bit|a while|a little while)(?: (?:minutes|mins|hours|days|weeks|months))?")
def _vague(_pieces: Pieces, _match: re.Match[str]) -> None:
    raise UnclearTime("When exactly?")


@rule(r"(?:in )?(\d{1,3}) (?:business|working|work) days?(?: from (?:now|today)|'? time)?")
def _working_days(pieces: Pieces, match: re.Match[str]) -> None:
    days = (pieces.view.today + timedelta(ahead) for ahead in range(1, 1500))
    pieces.put(day=[pieces.view.today, *(day for day in days if day.weekday() < 5)][int(match[1])])


@rule(rf"(?:in )?(\d\d?) ({WEEKDAY})s (?:from (?:now|today)|(ago))")
def _counted_weekdays(pieces: Pieces, match: re.Match[str]) -> None:
    step, today = -1 if match[3] else 1, pieces.view.today
    nearest = (weekday_number(match[2]) - today.weekday()) * step % 7 or 7
    pieces.put(day=today + step * timedelta(nearest + 7 * (int(match[1]) - 1)))


@rule(rf"(?:in )?{_ABOUT}(?P<length>{DURATION})(?:(?:from|after) now(?: on)?|later|hence|(?P<back>ago|earlier|back))",
      rf"(?:in )?{_ABOUT}(?P<length>{DURATION})(?P<anchor>from|after|since|(?P<back>before|prior to))(?= .)",
      rf"(?P<length>{DURATION})(?:after(?:wards)?|(?P<back>before))$",
      rf"(?P<length>\d (?:weeks?|fortnight) )(?P<anchor>on(?= {WEEKDAY}\b))",
      r"(?P<length>\d (?:weeks?|fortnight))(?P<anchor>)(?= (?:today|tomorrow))",
      rf"(?:in|after|within) {_ABOUT}(?P<length>{DURATION})(?:'?s?'? ?time|or so)?")  # fmt: skip
def _offset(pieces: Pieces, match: re.Match[str]) -> None:
    found, (offset, on_clock) = match.groupdict(), read_offset(match["length"])
    if pieces.offset and pieces.is_anchored:  # "two days after the day after tomorrow"
        (before, before_on_clock), pieces.offset = pieces.offset, None
    else:
        before, before_on_clock = relativedelta(), timedelta()
    sign = -1 if found.get("back") else 1
    pieces.put(
        offset=(before + offset * sign, before_on_clock + on_clock * sign), is_anchored="anchor" in found or None
    )


@rule(r"(\d\d?) nights? ago")
def _nights_ago(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(day=pieces.view.today - timedelta(int(match[1])), day_part="night")


@rule(rf"(?P<feast>{FEAST})(?: day)?")
def _feast(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(feast=match["feast"])


@rule(r"(?:day|(night|evening|morning)) (after|before)")
def _day_beside(pieces: Pieces, match: re.Match[str]) -> None:
    days = 1 if match[2] == "after" else -1
    pieces.put(offset=(relativedelta(days=days), timedelta()), is_anchored=True, day_part=match[1])


@rule(rf"{_YEAR}(?P<gap>[ ./\\-])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)",
      r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
      rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
      rf"{_YEAR}[ ,./-]+{_DAY}{_GAP}{_MONTH}",
      rf"{_MONTH}{_GAP}{_YEAR}[./-]{_DAY}",
      rf"{_DAY}[./-]{_YEAR}{_GAP}{_MONTH}",
      rf"{_DAY}(?: day)?(?: of| in)?{_GAP}{_MONTH}{_AND_YEAR}",
      rf"{_MONTH}{_GAP}(?:the )?{_DAY}{_AND_YEAR}")  # fmt: skip
def _date(pieces: Pieces, match: re.Match[str]) -> None:
    month, day = month_number(match["month"]), int(match["day"])
    if month > 12 >= day:
        month, day = day, month
    pieces.put(month=month, day_number=day, year=match["year"] and pieces.view.full_year(match["year"].lstrip("'")))


@rule(r"(\d\d?) ?[/\\] ?(\d\d?)(?: ?[/\\] ?(\d{4}|\d\d))?",
      r"(\d\d?)[.-](\d\d?)[.-](\d{4}|\d\d)(?![ap]m)",
      r"(\d\d?) (\d\d?),? ((?:19|20)\d\d)",
      r"(\d\d?)[.-](\d\d?),? ((?:19|20)\d\d)",
      r"(\d\d?)-(\d\d?)()",
      r"(?<=on )(\d\d?)\.(\d\d)()",
      r"(?<!at )(\d\d?)\.(\d)()(?![ap]m)")  # fmt: skip
def _date_in_figures(pieces: Pieces, match: re.Match[str]) -> None:
    first, second, year = int(match[1]), int(match[2]), match[3]
    if first > 31 and year and len(year) == 2:
        first, second, year = (int(year), second, match[1]) if pieces.view.day_first else (second, int(year), match[1])
    day, month = (first, second) if first > 12 or (pieces.view.day_first and second <= 12) else (second, first)
    pieces.put(month=month, day_number=day, year=pieces.view.full_year(year) if year else None)


@rule(r"today|yesterday|tomorrow|tonight|(?:this|current|same) day|(?<=the )day$",
      r"(?P<which>next|following|previous|last) (?:day(?! (?:of|in) )|(?P<part>morning|afternoon|evening|night))")  # fmt: skip
def _near_day(pieces: Pieces, match: re.Match[str]) -> None:
    found, word = match.groupdict(), re.split(r"\W", match[0])[0]
    ahead = STEPS[word] if found else {"yesterday": -1, "tomorrow": 1}.get(word, 0)
    pieces.put(day=pieces.view.today + timedelta(ahead), day_part="night" if word == "tonight" else found.get("part"))


@rule(rf"(?P<rank>[1-5](?:st|nd|rd|th)|last|final) (?P<weekday>{WEEKDAY})(?= (?:(?:of|in) (?!(?:\w+ )?week|the (?:morn|after|even))|(?:this|next|last) month))",
      rf"(?P<rank>[1-5](?:st|nd|rd|th)) (?P<weekday>{WEEKDAY})\b(?! (?:after|following|before|of|in)\b)",
      rf"(?P<rank>{ORDINAL}|last|final) day(?= (?:of|in) )",
      r"(?P<rank>last)(?= of )",
      r"(?P<edge>end|start|beginning) of(?= )")  # fmt: skip
def _ranked(pieces: Pieces, match: re.Match[str]) -> None:
    found = match.groupdict()
    pieces.put(rank=rank(found["rank"]) if "rank" in found else -1 if found["edge"] == "end" else 1)
    if "weekday" in found:
        pieces.put(weekday=weekday_number(found["weekday"]))


@rule(rf"({WEEKDAY}) (after next|before last)")
def _two_weeks_off(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(weekday=weekday_number(match[1]), unit=("week", 2 if match[2] == "after next" else -2))


@rule(rf"(?:1st )?({WEEKDAY}) (after|following|before)(?= (?!\d\d?(?::|[ap]m|$)|noon|midday))")
def _neighbour(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(neighbour=(weekday_number(match[1]), -1 if match[2] == "before" else 1))


@rule(rf"{_WHICH} (?P<unit>week|month|year)(?:'s)?", r"(?P<unit>week|month|year) (?P<which>after next|before last)",
      r"(?<=the )(?P<unit>week|month|year)(?P<which>)")  # fmt: skip
def _unit(pieces: Pieces, match: re.Match[str]) -> None:
    steps = 1 if "coming" in match["which"] else STEPS.get(match["which"], 0)
    if match["unit"] == "year":
        pieces.put(year=pieces.view.today.year + steps)
    else:
        pieces.put(unit=(match["unit"], steps))


@rule(rf"(?P<weekday>{WEEKDAY})(?: (?P<later>week|fortnight)| (?P<which>next|last)$)?")
def _weekday(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(
        weekday=weekday_number(match["weekday"]),
        which=match["which"] and {"next": "coming"}.get(match["which"], "past"),
    )
    if match["later"]:
        pieces.put(offset=read_offset(f"1 {match['later']}"), is_anchored=True)


@rule(rf"{_WHICH}(?= (?:{WEEKDAY}\b|{MONTH}|{FEAST}|{ORDINAL}|\d\d?/|\d\d? {MONTH}))")
def _which(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(which=match["which"].split()[-1].removeprefix("up"))


@rule(
    r"(\d\d?)(?:st|nd|rd|th)", r"(?:(?<=the )|(?<=on ))(\d\d?)(?![ap]m)", r"(\d\d?)(?= of (?:the|this|next|last) month)"
)
def _day_number(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(day_number=int(match[1]))


@rule(rf"(?:in )?{_MONTH}")
def _month(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(month=month_number(match["month"]))


@rule(r"(?:in )?(?:the )?(?:year )?(1[5-9]\d\d|2[01]\d\d)", r"'(\d\d)")
def _year(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(year=pieces.view.full_year(match[1]))
