"""The names of days, months and parts of the day, and patterns that match them."""

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
          "november", "december")  # fmt: skip
WEEKDAY = r"(?:(?:mon|tues?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)"
MONTH = "(?:" + "|".join([*MONTHS, "sept", *(name[:3] for name in MONTHS)]) + ")"
ORDINAL = r"(?:\d\d?(?:st|nd|rd|th))"
DAY_PART_HOURS = {"morning": (6, 12), "lunchtime": (12, 14), "afternoon": (12, 18), "evening": (17, 24),
                  "night": (17, 30)}  # fmt: skip


def weekday_number(name: str) -> int:
    return [each[:2] for each in WEEKDAYS].index(name[:2].lower())


def month_number(name: str) -> int:
    return int(name) if name.isdigit() else [each[:3] for each in MONTHS].index(name[:3]) + 1


def rank(word: str) -> int:
    """3 for "3rd", -1 for "last"."""
    return -1 if word in ("last", "final") else int(word[:-2])
