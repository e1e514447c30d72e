"""The time zone of a city or a country."""

import re
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# Well-known places that have no zone named after them.
_ALSO = {
    "America/Los_Angeles": "la, san francisco, seattle, california, las vegas, san diego",
    "America/New_York": "nyc, new york city, boston, miami, washington dc, philadelphia, atlanta, florida, orlando",
    "America/Chicago": "dallas, houston, austin, new orleans",
    "America/Toronto": "ottawa, montreal",
    "America/Sao_Paulo": "rio, rio de janeiro",
    "Europe/London": "uk, england, scotland, wales, edinburgh, manchester, glasgow",
    "Europe/Berlin": "germany, munich, frankfurt, hamburg",
    "Europe/Madrid": "spain, barcelona",
    "Europe/Lisbon": "portugal",
    "Europe/Rome": "milan, venice",
    "Europe/Zurich": "geneva",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, chennai",
    "Asia/Shanghai": "china, beijing, shenzhen",
    "Asia/Tokyo": "osaka, kyoto",
    "Asia/Dubai": "abu dhabi",
    "Africa/Johannesburg": "cape town",
    "Pacific/Auckland": "new zealand, wellington",
    "Pacific/Honolulu": "hawaii",
}


@cache
def _zones() -> dict[str, str]:
    from babel import Locale
    from babel.core import get_global

    names = Locale("en").territories
    countries = {
        names[code].lower(): zones[0]
        for code, zones in get_global("territory_zones").items()
        if len(zones) == 1 and code in names
    }
    cities = {zone.rpartition("/")[2].replace("_", " ").lower(): zone for zone in sorted(available_timezones())}
    return cities | countries | {name: zone for zone, names in _ALSO.items() for name in names.split(", ")}


def zone_of(place: str) -> ZoneInfo | None:
    """Also reads "Claire in Sydney" and "Perth, Australia"."""
    words = re.sub(r"^.* in |^the ", "", place.lower().strip())
    name = _zones().get(words) or _zones().get(words.partition(",")[0])
    return ZoneInfo(name) if name else None
