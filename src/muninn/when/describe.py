"""Times in words. A receipt always gives weekday, date and time, so that a misreading shows."""

from datetime import date, datetime, timedelta, tzinfo

from muninn.when.names import MONTHS, WEEKDAYS, weekday_number
from muninn.when.recurrence import FREQUENCIES, WEEKEND, WORKING_DAYS
from muninn.words import count, join, ordinal


def describe_time(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment:%M} {'am' if moment.hour < 12 else 'pm'}"


def describe_day(day: date, today: date | None = None) -> str:
    year = "" if today and today.year == day.year else f" {day.year}"
    return f"{day:%A} {day.day} {day:%B}{year}"


def describe_moment(moment: datetime, now: datetime) -> str:
    moment = moment.astimezone(now.tzinfo)
    return f"{describe_day(moment.date(), now.date())} at {describe_time(moment)}"


def describe_duration(length: timedelta) -> str:
    minutes, seconds = divmod(round(length.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    amounts = {"day": days, "hour": hours, "minute": minutes, "second": seconds}
    return join([count(amount, unit) for unit, amount in amounts.items() if amount]) or "0 seconds"


def describe_recurrence(rrule: str, zone: tzinfo | None = None) -> str:
    """An RRULE value in words: "every other week on Monday until Monday 31 May 2027"."""
    rule = dict(part.partition("=")[::2] for part in rrule.upper().removeprefix("RRULE:").split(";"))
    unit = next((unit for unit, frequency in FREQUENCIES.items() if frequency == rule.get("FREQ")), "second")
    interval = int(rule.get("INTERVAL", 1))
    words = {1: f"every {unit}", 2: f"every other {unit}"}.get(interval, f"every {interval} {unit}s")
    if "BYDAY" in rule:
        days = _describe_weekdays(rule["BYDAY"])
        if "BYSETPOS" in rule:
            words += f" on the {_describe_ranks(rule['BYSETPOS'])} {days}"
        elif words in ("every week", "every day"):
            words = f"every {days}"
        else:
            words += f" on {days}{'s' if days == 'weekday' else ''}"
    if "BYMONTHDAY" in rule:
        words += f" on the {_describe_ranks(rule['BYMONTHDAY'])}{' day' if '-' in rule['BYMONTHDAY'] else ''}"
    if "BYMONTH" in rule:
        words += f" in {join([MONTHS[int(month) - 1].title() for month in rule['BYMONTH'].split(',')])}"
    if "COUNT" in rule:
        words += f", {count(int(rule['COUNT']), 'time')}"
    if "UNTIL" in rule:
        until = datetime.fromisoformat(rule["UNTIL"])
        if until.tzinfo:  # UNTIL is the end of a local day, so with no zone its middle is the safest guess
            until = until.astimezone(zone) if zone else until - timedelta(hours=11)
        words += f" until {describe_day(until.date())}"
    return words


def _describe_weekdays(codes: str) -> str:
    if named := {WORKING_DAYS: "weekday", WEEKEND: "Saturday and Sunday"}.get(codes):
        return named
    return join(
        [
            (f"the {_describe_ranks(code[:-2])} " if code[:-2] else "") + WEEKDAYS[weekday_number(code[-2:])].title()
            for code in codes.split(",")
        ]
    )


def _describe_ranks(numbers: str) -> str:
    return join([{-1: "last"}.get(n) or ordinal(abs(n)) + " last" * (n < 0) for n in map(int, numbers.split(","))])
