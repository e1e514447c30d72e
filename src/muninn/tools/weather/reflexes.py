"""Questions about the weather. Each word of the question must be about the sky, be a time, or only hold it together."""

import re

from rapidfuzz import fuzz

from muninn.toolbox import Call, Context
from muninn.tools.weather.actions import MOST_DAYS, NOW, capability
from muninn.tools.weather.topics import topic_of
from muninn.words import FUNCTION_WORDS, with_digits

LONGEST_TIME_WORDS = 5

_ASKS = re.compile(
    r"(?:what|whats|how|hows|is|are|will|do|does|should|shall|any|am|can|(?:we|it|i) gonna|gonna|going to|"
    r"(?:tell|give|show) me|check|(?:the )?(?:\w+ )?(?:weather|forecast))\b"
)
_CLOTHES = re.compile(
    r"umbrella|brolly|wellies|waterproofs?|\w*coat|jacket|jumper|sweater|gloves|scarf|shorts|sun(?:screen|cream|glasses)"
)
_OUTDOORS = {"outside", "outdoors", "out"}
_GLUE = (
    FUNCTION_WORDS
    | _OUTDOORS
    | frozenset(
        "what whats how hows will should shall can ll gonna going get getting go stay like look looks looking doing there "  # noqa: SIM905
        "tell give show check report need want take bring wear pack chance chances likely expected expecting expect due "
        "supposed meant much very still all over day say says saying drop reach up down enough nice good bad current "
        "local quick update bother put".split()
    )
)
_LIKE_OUT = re.compile(r"\b(?:like|looking|doing) (?=out(?:side|doors)?\b)|\bweather.?wise")
_APOSTROPHES = re.compile(r"'(?:s|ll|re|m)\b|(?<=day)s(?= (?:weather|forecast))")
_NOW = re.compile(r"\b(?:right now|now|currently|at the moment|rn|atm)\b")


@capability.reflex(r".+")
async def _asked(ctx: Context, match: re.Match[str]) -> Call | None:
    clauses = re.split(r"[,;.?!] | - ", _APOSTROPHES.sub("", _with_the_day(ctx, match[0].casefold())))
    *remarks, question = [_mended(_LIKE_OUT.sub("weather ", _NOW.sub("now", clause))) for clause in clauses]
    if not _ASKS.match(" ".join(question)) or not any(topic_of(word) is not None for word in question):
        return None
    when, rest = _without_time(ctx, question)
    topics = [topic for word in rest if (topic := topic_of(word)) is not None]
    if not topics or any(word not in _GLUE and topic_of(word) is None for word in rest):
        return None
    when = when or next(filter(None, (_without_time(ctx, remark)[0] for remark in remarks)), "")
    if not _is_of_the_sky(rest, topics, when, bool(remarks)):
        return None
    said = " ".join(rest)
    is_now = re.match(r"is it (?!go|suppos|meant|likely|due)|how \w+ is it|what (?:is )?the temp", said)
    period = _period(ctx, when or ("now" if is_now else "" if "forecast" in said else "today"))
    return Call("weather", (period or {}) | {"about": next(filter(None, topics), None)})


@capability.reflex(r"(?:and|(?:and )?(?:what|how) about) (?:for )?(?P<when>.+)")
async def _another_day(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("weather")
    return Call("weather", last.receipt.subject | period) if last and (period := _period(ctx, match["when"])) else None


def _with_the_day(ctx: Context, question: str) -> str:
    """ "That day" is the one that the last step was about."""
    last = ctx.last_step
    day = (last.receipt.subject.get("day") or last.call.args.get("when")) if last else None
    return re.sub(r"\b(?:on )?that day\b", lambda _: day or "some other day", question)


def _mended(clause: str) -> list[str]:
    return [
        next((right for right in ("weather", "forecast") if _is_slip(word, right)), word)
        for word in re.findall(r"\d+-\d+-\d+|[\w:]+", clause)
    ]


def _is_slip(word: str, right: str) -> bool:
    return word[0] == right[0] and fuzz.ratio(word, right) >= 85 and word != "whether"


def _is_of_the_sky(words: list[str], topics: list[str], when: str, follows_a_remark: bool) -> bool:
    """ "Is it cold?" may be about the oven, and "what is snow?" is about no day."""
    if "" in topics or _OUTDOORS & {*words}:
        return True
    if any(map(_CLOTHES.fullmatch, words)):
        return bool({"need", "want", "take", "bring", "wear", "pack"} & {*words}) and (
            bool(when) or not follows_a_remark
        )
    is_to_come = bool({"will", "going", "gonna", "chance", "expected"} & {*words})
    if topics[0] == "temperature" or {"wet", "dry", "sun"} & {*words}:
        return when not in ("", "now") or (is_to_come and "it" in words and not follows_a_remark)
    return bool(when) or is_to_come or "it" in words


def _without_time(ctx: Context, words: list[str]) -> tuple[str, list[str]]:
    """The longest run of words that is a time, and the other words."""
    for size in range(min(len(words), LONGEST_TIME_WORDS), 0, -1):
        for start in range(len(words) - size + 1):
            run = words[start : start + size]
            is_telling = run[-1] not in _GLUE - {"day"} and all(topic_of(word) is None for word in run)
            if is_telling and _period(ctx, phrase := " ".join(run)) is not None:
                return phrase, words[:start] + words[start + size :]
    return "", words


def _period(ctx: Context, when: str) -> dict[str, object] | None:
    if days := re.fullmatch(rf"(?:the )?next ([1-{MOST_DAYS}]|few|couple of) days", with_digits(when)):
        return {"days": int(days[1]) if days[1].isdigit() else 3}
    return {"when": when} if when.casefold() in ("", "later", *NOW) or ctx.times.understands(when) else None
