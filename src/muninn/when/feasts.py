"""Days with names. Where countries differ, the household's country decides."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache

from dateutil.easter import easter
from dateutil.relativedelta import MO, SU, TH, relativedelta, weekday

from muninn.when.basics import UnclearTime

Dating = Callable[[int, str], date]
"""From a year and a country."""


def _on(month: int, day: int) -> Dating:
    return lambda year, _country: date(year, month, day)


def _first(name: weekday, month: int, day: int, later: int = 0) -> Dating:
    """The first such weekday on or after a date."""
    return lambda year, _country: date(year, month, day) + relativedelta(weekday=name) + timedelta(later)


def _from_easter(days: int) -> Dating:
    return lambda year, _country: easter(year) + timedelta(days)


def _by_country(usual: Dating | None, **others: Dating) -> Dating:
    def dating(year: int, country: str) -> date:
        if not (local := others.get(country, usual)):
            raise UnclearTime("That day differs from country to country. Which date do you mean?")
        return local(year, country)

    return dating


def _as_kept_in(country: str, name: str) -> Dating:
    """A feast of a lunar calendar. Its first day, which may differ by one from place to place."""

    @cache
    def dating(year: int, _country: str) -> date:
        import holidays

        kinds = holidays.country_holidays(country).supported_categories
        days = holidays.country_holidays(country, years=year, language="en_US", observed=False, categories=kinds)
        if not (found := days.get_named(name)):
            raise UnclearTime(f"I do not know when that is in {year}. Which date do you mean?")
        return min(found)

    return dating


_S = "(?:'?s'?)?"
_SAINT = r"(?:(?:st\.?|saint) )"
FEASTS: dict[str, Dating] = {
    "(?:chinese|lunar) new year|spring festival": _as_kept_in("CN", "Spring Festival"),
    "(?:christmas|xmas) eve": _on(12, 24),
    "christmas|xmas": _on(12, 25),
    "boxing day": _on(12, 26),
    f"new year{_S} eve|nye|hogmanay": _on(12, 31),
    f"new year{_S}": _on(1, 1),
    "epiphany": _on(1, 6),
    "burns night": _on(1, 25),
    "australia day": _on(1, 26),
    "groundhog day": _on(2, 2),
    f"{_SAINT}?valentine{_S}": _on(2, 14),
    f"{_SAINT}david{_S} day": _on(3, 1),
    f"(?:international )?women{_S} day": _on(3, 8),
    f"{_SAINT}(?:patrick|paddy){_S}": _on(3, 17),
    f"(?:april|all) fool{_S}": _on(4, 1),
    "earth day": _on(4, 22),
    f"{_SAINT}george{_S} day": _on(4, 23),
    "anzac day": _on(4, 25),
    f"may day|(?:international )?worker{_S} day": _on(5, 1),
    "cinco de mayo": _on(5, 5),
    "juneteenth": _on(6, 19),
    "canada day": _on(7, 1),
    "bastille day": _on(7, 14),
    "hallowe'?en": _on(10, 31),
    f"all saint{_S}": _on(11, 1),
    f"all soul{_S}": _on(11, 2),
    "bonfire night|guy fawkes(?: night)?": _on(11, 5),
    f"(?:veteran{_S}|remembrance|armistice) day": _on(11, 11),
    f"{_SAINT}andrew{_S} day": _on(11, 30),
    "shrove tuesday|pancake day|mardi gras": _from_easter(-47),
    "ash wednesday": _from_easter(-46),
    "mothering sunday": _from_easter(-21),
    "palm sunday": _from_easter(-7),
    "maundy thursday": _from_easter(-3),
    "good friday": _from_easter(-2),
    "(?:easter|holy) saturday": _from_easter(-1),
    "easter monday": _from_easter(1),
    "easter(?: sunday)?": _from_easter(0),
    "ascension day": _from_easter(39),
    "pentecost|whit ?sun(?:day)?": _from_easter(49),
    "whit monday": _from_easter(50),
    r"(?:martin luther king|mlk)(?: jr\.?)? day": _first(MO, 1, 15),
    f"president{_S} day|washington{_S} birthday": _first(MO, 2, 15),
    "memorial day": _first(MO, 5, 25),
    f"(?:columbus|indigenous people{_S}) day": _first(MO, 10, 8),
    "black friday": _first(TH, 11, 22, later=1),
    "cyber monday": _first(TH, 11, 22, later=4),
    "thanksgiving": _by_country(_first(TH, 11, 22), CA=_first(MO, 10, 8)),
    "independence day": _by_country(None, US=_on(7, 4), IN=_on(8, 15)),
    "labou?r day": _by_country(_on(5, 1), US=_first(MO, 9, 1), CA=_first(MO, 9, 1), NZ=_first(MO, 10, 22)),
    f"mother{_S} day": _by_country(_first(SU, 5, 8), GB=_from_easter(-21), IE=_from_easter(-21)),
    f"father{_S} day": _by_country(_first(SU, 6, 15), AU=_first(SU, 9, 1), NZ=_first(SU, 9, 1)),
    "eid[ -](?:al|ul)[ -]fitr": _as_kept_in("SA", "Eid al-Fitr"),
    "eid[ -](?:al|ul)[ -]adha": _as_kept_in("SA", "Eid al-Adha"),
    "diwali|deepavali": _as_kept_in("IN", "Diwali"),
    "c?hanukk?ah": _as_kept_in("IL", "Hanukkah"),
    "passover|pesach": _as_kept_in("IL", "Pesach"),
    "rosh hashanah?": _as_kept_in("IL", "Rosh Hashanah"),
    "yom kippur": _as_kept_in("IL", "Yom Kippur"),
    "mid autumn (?:festival|day)": _as_kept_in("CN", "Mid-Autumn"),
}
FEAST = f"(?:{'|'.join(FEASTS)})"


def feast_day(name: str, year: int, country: str) -> date:
    return next(dating for pattern, dating in FEASTS.items() if re.fullmatch(pattern, name))(year, country)
