"""Times in words. A receipt always gives weekday, date and time, so that a misreading shows."""

from datetime import date, datetime, timedelta

from muninn.words import count, join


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
