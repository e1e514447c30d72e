"""The words for times of day."""

import re
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from muninn.when.basics import NotATime, UnclearTime
from muninn.when.names import DAY_PARTS, MONTH, WEEKDAY
from muninn.when.pieces import Pieces, Rules

rule = Rules()

_HALF = r"(?P<half>[ap])m"
_HOUR = r"(?P<hour>\d\d?)"
_NEAR = r"(?:about |around |like |roughly |exactly )?"
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 24}
_DAY_FOLLOWS = rf"(?= (?:tonight|tomorrow|today|yesterday|this |in the |at (?:night|lunch|dinner)|last night|on |(?:next )?{WEEKDAY}\b))"


@rule(r"(?:right |just |as of )?now|at (?:present|the (?:moment|minute|present time)|this (?:time|moment|minute))$",
      r"immediately|(?:right|straight) away|asap|as soon as possible|currently")  # fmt: skip
def _now(pieces: Pieces, _match: re.Match[str]) -> None:
    pieces.put(offset=(relativedelta(), timedelta()))


@rule(r"(?:this|same) time")
def _same_time(pieces: Pieces, _match: re.Match[str]) -> None:
    pieces.put(clock=(pieces.view.now.hour, pieces.view.now.minute, 0), clock_is_exact=True)


@rule(r"eod|end of (?:the )?day(?! after| before)",
      rf"end of(?= (?:the |this |next |last )?(?:today|tomorrow|yesterday|{WEEKDAY}\b))")  # fmt: skip
def _end_of_day(pieces: Pieces, _match: re.Match[str]) -> None:
    pieces.put(clock=(23, 59, 59), clock_is_exact=True)


@rule(r"(?P<this>this |in the )?(?P<part>(?:(?:early|mid|late) (?:in the )?)?(?:morning|afternoon|evening|night))(?! after| before)",
      r"(?P<this>this )?(?P<part>lunch|breakfast|dinner|supper|tea|bed) ?time",
      r"(?P<this>at )(?P<part>lunch|breakfast|dinner|supper)(?: ?time)?",
      r"(?P<this>)(?P<part>1st thing)(?: in the morning)?")  # fmt: skip
def _day_part(pieces: Pieces, match: re.Match[str]) -> None:
    part = match["part"].replace("in the ", "")
    if pieces.day_part != "1st thing":
        pieces.day_part = part if part in DAY_PARTS else part.split()[-1]
    if match["this"] == "this ":
        pieces.put(day=pieces.view.today)


@rule(r"(?<=\w )(?:in the )?([ap])m")
def _half_of_day(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(day_part="morning" if match[1] == "a" else "afternoon")


@rule(r"(?:12(?::00)?(?:[ap]m)? ?(?:o'clock )?(?:at )?)?(noon|midday|midnight)(?: 12(?::00)?)?(?: ?time)?")
def _noon(pieces: Pieces, match: re.Match[str]) -> None:
    pieces.put(clock=(_NAMED_HOURS[match[1]], 0, 0), clock_is_exact=True)


@rule(r"(?:a |1 )?(?P<minutes>half|quarter|\d\d?)(?: ?min(?:ute)?s?)? (?P<side>past|after|to|till?|before) "
      rf"(?P<hour>\d\d?|noon|midday|midnight)(?:[: ](?P<minute>[0-5]\d))?(?: o'clock)? ?(?:{_HALF})?(?<! )(?! {MONTH}\b)",
      rf"(?P<minutes>half)(?P<side>) {_HOUR}(?:{_HALF})?",
      rf"(?:a )?(?P<minutes>quarter) (?P<side>of) {_HOUR}(?:{_HALF})?")  # fmt: skip
def _beside_the_hour(pieces: Pieces, match: re.Match[str]) -> None:
    minutes = {"half": 30, "quarter": 15}.get(match["minutes"]) or int(match["minutes"])
    base = int(match.groupdict().get("minute") or 0)
    _put_clock(pieces, match, base + (minutes if match["side"] in ("past", "after", "") else -minutes))


@rule(rf"{_HOUR}(?:[:. ](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?)?(?: o'clock ?)?{_HALF}",
      rf"{_HOUR}(?P<minute>\d\d){_HALF}",
      rf"(?:^|(?<=at )){_HOUR} (?P<minute>[1-9]){_HALF}",
      rf"{_HOUR}:(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?(?: ?(?:h|hrs|hours|o'clock))?",
      rf"(?<!on ){_HOUR}(?:\.(?P<minute>\d\d)| o'clock|(?: (?P<spoken>[0-5]\d))? ish)(?![.-]\d+[./-]|\.\d|,? (?:19|20)\d\d)",
      r"(?P<military>at |)(?P<hour>[0-2]\d)(?P<minute>[0-5]\d) ?(?:hours|hrs|h)",
      r"(?P<military>at |(?=0))(?P<hour>[0-2]?\d)(?P<minute>[0-5]\d)",
      rf"(?:at|by|for|around|about) {_NEAR}{_HOUR}(?: (?P<minute>[0-5]\d))?"
      rf"(?!-\d| (?:o'clock|ish|past|to |till? |after |before |min|hour|noon|midnight|\d\d(?:[ap]m|\b)|(?:of )?{MONTH}\b(?! \d\d?(?:st|nd|rd|th)?\b)))",
      rf"(?<!on ){_HOUR}(?: (?P<minute>[0-5]\d))?{_DAY_FOLLOWS}",
      rf"{_HOUR} (?P<minute>[0-5]\d)$")  # fmt: skip
def _clock(pieces: Pieces, match: re.Match[str]) -> None:
    _put_clock(pieces, match, int(match["minute"] or match.groupdict().get("spoken") or 0))


def _put_clock(pieces: Pieces, match: re.Match[str], minute: int) -> None:
    found, written = match.groupdict(), match["hour"]
    hour, second = _NAMED_HOURS.get(written) or int(written), int(found.get("second") or 0)
    if hour > 24 and match[0].strip(" ,.-")[-1].isdigit() and not found.get("minute"):
        raise NotATime("That is a number, not an hour.")
    if hour * 60 + minute > 24 * 60 + 59 * (written == "midnight") or max(abs(minute), second) > 59:
        raise UnclearTime(f'There is no time "{match[0].strip()}". What time do you mean?')
    if found.get("half") and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    elif found.get("half") == "a":
        raise UnclearTime(f'There is no time "{match[0].strip()}". What time do you mean?')
    exact = bool(found.get("half")) or hour > 12 or not written.isdigit() or written.startswith("0")
    pieces.put(clock=(hour, minute, second), clock_is_exact=exact or ("military" in found and len(written) == 2))
