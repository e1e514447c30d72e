"""The words that people use for things in a house, whatever the things are named."""

import re
import unicodedata
from functools import lru_cache

from muninn.tools.home.model import Entity
from muninn.words import with_digits


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


KINDS = {
    "light": "light lighting bulb brightness",
    "switch": "switch",
    "input_boolean": "switch mode",
    "fan": "fan speed",
    "cover": "cover position",
    "valve": "valve position",
    "lock": "lock door deadbolt",
    "climate": "thermostat heating heat temperature climate",
    "water_heater": "boiler temperature",
    "humidifier": "humidifier humidity",
    "vacuum": "vacuum cleaner robot",
    "media_player": "player media music volume audio sound song track playback",
    "scene": "scene mode",
    "script": "script routine mode",
    "alarm_control_panel": "alarm security system",
    "sensor": "sensor",
    "binary_sensor": "sensor",
}
"""The domains that Muninn handles, and the words that fit every entity of each."""

LOOSE_KINDS = {
    "light": "lamp",
    "valve": "water tap sprinkler",
    "climate": "heater radiator ac cooling",
    "media_player": "speaker radio stereo movie film show episode video podcast",
    "switch": "power plug socket outlet",
}
TELEVISION = word_set("tv telly television")
WINDOW_COVERS = word_set("blind curtain shade shutter")
ASPECTS = word_set("brightness speed position volume temperature")
"""They narrow the kind of device, and are no part of its name."""
MEDIA = word_set("music audio sound song track playback volume media movie film show episode video podcast")
KIND_WORDS = word_set(" ".join([*KINDS.values(), *LOOSE_KINDS.values(), *WINDOW_COVERS, "tv window awning gate"]))
DEVICE_NOUNS = WINDOW_COVERS | word_set("light lamp fan door gate lock valve thermostat plug tv speaker vacuum scene")
EVERY = word_set("all every both each everywhere whole entire house home")
EVERYTHING = word_set("everything anything device")
DESCRIPTIVE = word_set(
    "smart big main little small electric ceiling overhead room area floor level machine unit system motorized "
    "automatic colour color new old led setting"
)
"""They help to choose when a name has them, and are no obstacle when none does."""
FILLERS = word_set(
    "a an the my our your his her their its me us i we you it them they that this these those to of for on in at into "
    "onto with from by over above near beside under around out up down there now please just some any again too also "
    "then be can could would should will want wants like need needs d ll s let lets go goes get give make made sure ensure "
    "turn turned switched set put pop stick flip flick hit bring take have change adjust send tell do pull roll slide crank "
    "bump push way bit little tad touch slightly lot more less much really very right away quickly immediately fully "
    "completely as so is are time thing about only ahead percent degrees power located keep ok okay back kindly "
    "longer anymore currently still fancy nudge knock crack notch smidge sec moment him use ones shall may might better best job everyone somebody someone "
    "come head dial ease tone ramp throw"
)
SYNONYMS = [
    word_set(group)
    for group in (
        "tv telly television",
        "vacuum hoover roomba robovac vac",
        "living lounge sitting livingroom",
        "hall hallway corridor",
        "entry entrance entryway foyer hall hallway",
        "bathroom washroom restroom toilet loo bath",
        "study office",
        "garden yard backyard lawn",
        "terrace patio deck balcony",
        "basement cellar",
        "attic loft",
        "kitchen kitchenette",
        "laundry utility",
        "master main primary",
        "guest spare",
        "kid child children",
        "nursery baby",
        "back rear",
        "outside outdoor exterior",
        "curtain drape",
        "sprinkler irrigation",
        "coffee espresso",
        "maker machine",
        "fairy string festoon",
        "christmas xmas",
        "extractor exhaust vent ventilation hood rangehood",
        "bedside nightstand",
        "bed headboard",
        "path walkway pathway",
        "worktop counter countertop",
        "sofa couch",
        "fridge refrigerator",
        "tap faucet",
        "car ev",
        "plug socket outlet",
        "spot spotlight downlight",
        "heater radiator heating",
        "rail warmer",
        "computer pc",
        "cupboard cabinet",
        "wardrobe closet",
        "vegetable veg veggie",
        "stair staircase stairway stairwell",
        "drive driveway",
        "conservatory sunroom",
        "monitor screen",
        "grass lawn",
        "hose hosepipe",
        "cooker stove hob range",
        "pendant chandelier hanging",
        "flood floodlight",
        "barbecue bbq grill braai",
        "kettle jug",
        "boiler geyser immersion",
    )
]
ROOMS = word_set(
    "kitchen bedroom bathroom living lounge dining hall hallway study office garage garden yard basement attic porch "
    "patio terrace nursery laundry shed landing upstair downstair"
)
MISHEARD = {"hole": "hall", "haul": "hall", "steady": "study"}
"""What speech recognition makes of a room's name."""
_OUTDOORS = re.compile(r"(?i)garden|yard|patio|terrace|porch|deck|balcony|drive|lawn|pool|outside|outdoor")
_SLIPS = {
    slip: word
    for word in ("turn", "switch", "close", "open", "unlock", "the")
    for at in range(1, len(word) - 1)
    for slip in (word[:at] + word[at + 1] + word[at] + word[at + 2 :], *[word[:at] + word[at + 1 :]] * (len(word) > 4))
} | {word.replace(word[2] * 2, word[2]): word for word in ("door", "room", "hall")}
"""The commonest words of an order, with two letters swapped or one left out."""
_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10, "twentieth": 20}
_FRACTION = re.compile(
    rf"\b(?P<count>an?|one|two|three|four|five|six|seven|eight|nine|\d)[ -](?P<part>{'|'.join(_PARTS)})s?\b(?! floor)|"
    r"(?<![\d/])(?P<above>\d{1,2}) ?(?:/|⁄|out of) ?(?P<below>[2-58]|10)\b(?!/)|\bquarter\b"
)
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\b(the|this|that|next|last|previous|which|left|right|other|no) ones?\b": r"\1",
        r"\b(the \w+)(?<!room)(?<!ty) one(?=$|[,.?!]| (?:on|off|in|to|and)\b)": r"\1",
        r"\b(?:whole|(?<=the )all)(?= (?:light|lamp)\b(?! strip| string))": "hole",  # no quantity, but a mishearing
        r"\bwater feature\b": "fountain",
        r"\bcrock[ -]?pot\b": "slow cooker",
        r"\b(?:under)?floor heat(?:ing)?\b|\bunderfloor heater\b|\bheated floors?\b": "underfloor heating",
        r"\bwashing machine\b": "washer",
        r"(?<=\bon the )box\b": "tv",
        r"\bwash ?house\b": "laundry",
        r"\bheated (?=blanket|throw)": "electric ",
        r"\ba couple(?: of)?(?= degrees)": "2",
        r"\ba few(?= degrees)": "3",
        r"(?<!half )\b(?:a|another)(?= degree\b)": "1",
        r" and a half\b": " point five",
        r"\bhalf (?:of )?(?:what|where) (?:it|they)(?:'s|'re| is| are)(?: at| on)?(?: now)?|\bhalf as (?:bright|loud|fast)\b": "halved",
        r"\btwice as (?:bright|loud|fast)\b": "doubled",
        r"\b(halv|doubl)e (the (?:volume|brightness|speed)\b[^,.?!]*)": r"set \2 \1ed",
        r"\bhalf(?:[ -]?way)?\b(?! bath| an hour)": "50 percent",
        r"%|\bper cent\b": " percent ",
        r"°\s?[cf]?\b|°|\b(?:degrees? )?(?:celsius|centigrade|fahrenheit)\b|\bdegree\b|(?<=\d)[cf]\b": " degrees ",
        r"\bair[ -]?con(?:dition(?:ing|er))?\b|\ba/c\b": "ac",
        r"\bfish ?tank\b": "aquarium",
        r"\bto-do\b": "todo",
        r"\b(it|that|there|what|he|she|who|how|nobody|everyone|everybody|someone|somebody)'s\b": r"\1 is",
        r"\b(what|that|there)s\b|\b(it)s(?= (?:too|so|a bit|really|way|getting|dark|cold|freezing|boiling)\b)": r"\1\2 is",
        r"\bim\b": "i am",
        r"(?<=\bturn )of\b|(?<=\bswitch )of\b|^((?:turn|switch|shut) .*) of$": r"\1 off",
        r"'re\b": " are",
        r"'m\b": " am",
        r"\bcan'?t\b|\bcannot\b": "can not",
        r"n't\b|(?<=\bdo)nt\b": " not",
        r"'s\b(?= (?:too|so|far|way|really|very|all|still|at|in|by|near|here|been|had|got|a|no|on|off|open|\w+ing)\b)": " is",
        r"^((?:the|my|our) (?:\w+ ){0,2}\w+)'s(?= \w+(?:,| so\b))": r"\1 is",
        r"'s\b": "",
        r"&": " and ",
        r" [-–] ": ", ",
    }.items()
]


def _percentage(fraction: re.Match[str]) -> str:
    above = fraction["above"] or fraction["count"] or "1"
    below = int(fraction["below"] or _PARTS[fraction["part"] or "quarter"])
    share = int("1" if above in ("a", "an") else with_digits(above)) / below
    return f"{share * 100:.0f} percent" if share <= 1 else fraction[0]


@lru_cache(maxsize=256)
def spoken_words(text: str) -> tuple[str, ...]:
    """Lower case, without accents, with figures for numbers and a comma for every pause."""
    text = "".join(c for c in unicodedata.normalize("NFKD", text.replace("’", "'")) if not unicodedata.combining(c))
    text = text.casefold()
    text = re.sub(r"[a-z]+", lambda word: _SLIPS.get(word[0], word[0]), text)
    text = _FRACTION.sub(_percentage, text)
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    words = re.findall(r"(?<!\w)-\d+|\d+[.:]\d+|[^\W_]+|[,;.!?:—]", with_digits(text))
    return tuple("," if word in ",;.!?:—" else word for word in words)


def singular(word: str) -> str:
    if len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us")) or word in ("gas", "its", "this", "his"):
        return word
    return word[:-2] if word.endswith(("ches", "shes", "xes")) else word[:-1]


def kind_words(entity: Entity) -> tuple[set[str], set[str]]:
    """The words that fit it, and those that fit it when they fit nothing better."""
    fitting = {*KINDS[entity.domain].split(), *(entity.device_class or "").split("_")} - {""}
    loose = set(LOOSE_KINDS.get(entity.domain, "").split())
    if entity.area:
        fitting |= {"outside", "outdoor"} if _OUTDOORS.search(entity.area.name) else {"inside", "indoor"}
    if entity.domain == "cover" and entity.device_class in ("garage", "gate"):
        fitting.add("door")
    elif entity.domain == "cover" and not is_entrance(entity) and entity.device_class not in ("window", "damper"):
        loose |= {"window", "covering", *(() if entity.device_class == "awning" else WINDOW_COVERS)}
    elif entity.domain in ("switch", "fan") and re.search(r"(?i)\b(?:light|lamp)s?$", entity.name):
        fitting.add("light")
    elif entity.domain == "lock":
        where = f"{entity.name} {entity.area.name if entity.area else ''}"
        if re.search(r"(?i)entr|foyer|hall|porch", where) and not re.search(r"(?i)back|rear|side|garage", where):
            loose.add("front")
    return fitting, loose


def is_television(entity: Entity) -> bool:
    is_named_so = not TELEVISION.isdisjoint(spoken_words(entity.name))
    return entity.domain == "media_player" and (entity.device_class == "tv" or is_named_so)


def guards_the_house(entity: Entity) -> bool:
    return entity.domain in ("lock", "alarm_control_panel") or is_entrance(entity)


def is_entrance(entity: Entity) -> bool:
    """Whether it lets people in. Many openers are plain relays with no device class, so the name counts too."""
    if entity.domain == "cover" and entity.device_class:
        return entity.device_class in ("garage", "gate", "door")
    pattern = r"(?i)\b(?:gate|door|opener|garage(?=$| relay| switch))\b(?!.*\b(?:light|lamp|bell|chime|blind|curtain))"
    return entity.domain in ("cover", "switch", "input_boolean") and any(
        re.search(pattern, name) for name in (entity.name, *entity.aliases)
    )
