"""The ways that people plainly ask for, and about, schedules."""

import re
from dataclasses import dataclass

from muninn.config import TurnSettings
from muninn.phrasing import INSTEAD, SORRY, THEN, with_asides, without_reason, without_remark
from muninn.toolbox import Call, Context
from muninn.toolbox.gate import run_call
from muninn.tools.schedule.actions import NOUN, capability, matching, telling_words
from muninn.tools.schedule.timetable import CRON

LONGEST_CHARACTERS = 500


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_SWITCHES = r"(?:turn|switch|lock|unlock|open|close|shut|dim|put(?= (?:the|my) (?:\w+ ){0,2}(?:heating|heater|lights?|lamps?|fan|machine) (?:on|off)\b)) "
_VERB = (
    rf"(?:{_SWITCHES}|(?:tell|give|send|show|read|text|message|e?mail|brief|get) (?:me|us)\b(?! to )|"
    r"(?:play|announce|search|look up|check|list|read out|summari[sz]e|clear|empty|start|stop(?! \w+ing )|set the|run the|make sure (?:the|all)) |let (?:me|us) know (?=what|the|how)|"
    r"(?:add|put) (?=.* list\b))"
)
_TASK = _pattern(_VERB)
_QUESTION = _pattern(r"(?:what|how)(?:'?s| is| are) ")
_SECOND_TASK = _pattern(rf"(?: and| then|[,;.]) (?:then |also )?{_VERB}")
_POLITE = _pattern(
    r"^(?:(?:hey|hi|ok(?:ay)?|muninn|please|from now on|(?:can|could|would|will) you|i(?:'d like| want) you to)[ ,]+)+"
    r"|(?:[ ,]+(?:please|thanks|from now on))*[ .!?]*$"
)
_REPEATS = _pattern(
    r"\b(?:every|each|daily|nightly|weekly|monthly|hourly|once an?|weekdays|weekends|mornings|evenings|of the month"
    r"|on \w+days|\w+days at|everyday)\b"
)
_LATER = _pattern(r"(?:at (?!(?:1[3-9]|[2-9]\d)$)|in \S+ \S|tomorrow |tonight |on \w+day )")
_NOT_OURS = _pattern(
    r"\b(?:remind\w*|wake|alarm|timer|now|kidding|never ?mind|don'?t|(?:to|in) (?:my|the|our) (?:calendar|diary))\b"
)
_CLAUSE = _pattern(r"\b(?:that|which|who|how|why|if|whether|when|saying|about|i|we)\b")
_NAMED_BRIEFING = _pattern(
    r"^(?:set up|schedule|create|start|i(?:'d like| want)|(?:can|could) i (?:get|have)) (?=(?:an?|my) (?:\w+ )?briefing)"
)
_WANTED = _pattern(
    r"^(?:(?:can|could|may) (?:i|we) (?:get|have)|(?:i|we)(?:'d (?:like|love)| would (?:like|love)| want)) "
    r"(?:(.+) sent to (?:me|us)\b|(?:to (?:get|hear|have) )?((?:an?|the|my) (?:\w+ )?(?:weather|forecast|news|report|summary|update|rundown)\b))"
)
_BY_ITSELF = _pattern(
    r"^(?:have|(?:i|we)(?: want|'d like| would like)) ((?:the|my|our) [\w ]+?) (?:to )?(?:go|come|turn|switch)(?:ed)? (on|off)\b"
)
_FROM_NOW_ON = _pattern(r"^start (?:(tell|send|read)ing|giving) (?=me|us)")
_TELLING = _pattern(r"(?:sending|telling|giving|reading) (?:me|us)\b")
_DROP = r"delete|remove|cancel|stop|scrap|ditch|drop|bin|kill|axe|end|quit|pack in|knock off|cut out|get rid of|do away with|unschedule|no more|enough (?:of|with)"
_COMPLAINT = rf".*?\b(?P<which>(?:the|my|our|that) (?:\w+ ){{0,3}}(?:report|summary|update|briefing|forecast|schedule|job))\b.*?{THEN}"
_BY_NAME = _pattern(
    r"(?:schedule|(?:create|add|set up|make) an? (?:schedule|scheduled task|recurring task|cron ?job))(?: to|:) (.+)"
)
_WITH_CRON = [
    _pattern(rf"(?:(?:schedule|cron|with|on|at):? )*[\"'`]?(?P<when>{CRON})[\"'`]?[:,]? (?:to )?(?P<task>.+)"),
    _pattern(rf"(?:schedule )?(?P<task>.+?),? (?:(?:with|on|at|using) )?(?:the )?(?:cron|schedule):? [\"'`]?(?P<when>{CRON})[\"'`]?"),
]  # fmt: skip


@dataclass(frozen=True)
class Request:
    task: str
    when: str
    is_doubtful: bool = False
    """The time may belong to only one of several tasks."""

    @property
    def call(self) -> Call:
        return Call("schedule_create", {"task": self.task, "when": self.when})


def read_request(ctx: Context, message: str) -> Request | None:
    text = _POLITE.sub("", " ".join(message.replace("’", "'").split()))
    for pattern in _WITH_CRON:
        if (cron := pattern.fullmatch(text)) and "*" in cron["when"] and re.match(r"[a-zA-Z]{2}", cron["task"]):
            is_named = re.search(r"(?i)\b(?:cron|schedule)\b", text)
            return Request(cron["task"], cron["when"]) if is_named or _TASK.match(cron["task"]) else None
    text = _FROM_NOW_ON.sub(lambda verb: f"{verb[1] or 'give'} ", _WANTED.sub(r"send me \1\2", text))
    text = text if message.rstrip().endswith("?") else _BY_ITSELF.sub(r"turn \2 \1", text)
    named = _BY_NAME.fullmatch(text)
    text = _NAMED_BRIEFING.sub("give me ", named[1] if named else text.replace(" from you", ""))
    if _NOT_OURS.search(text) or not (named or _REPEATS.search(text) or re.search(rf"(?i)\b{_SWITCHES}", text)):
        return None
    task, when = _apart(ctx, text)
    task, leads = _POLITE.sub("", task), not text.startswith(task[:12])
    if not when or " " not in task or not (named or _TASK.match(task) or (leads and _QUESTION.match(task))):
        return None
    if not (named or leads) and _CLAUSE.search(task):
        return None  # "show me how to stretch every morning"
    if not (named or _REPEATS.search(when) or (_LATER.match(when) and re.match(f"(?i){_SWITCHES}", task))):
        return None
    return Request(task, when, is_doubtful=not leads and bool(_SECOND_TASK.search(task)))


def _apart(ctx: Context, text: str) -> tuple[str, str]:
    """The task and its time, which may also stand in the middle, before "and" or "with"."""
    task, when = ctx.times.split(text.replace(": ", ", "))
    if not _REPEATS.search(when):
        for joint in re.finditer(r",? (?:and|with) |, ", text):
            before, inner = ctx.times.split(text[: joint.start()])
            if _REPEATS.search(inner):
                return before + text[joint.start() :], inner
        if re.match(r"(?i)at \S+(?: ?[ap]m)?$", when) and re.search(r"(?i)\bdaily \w", task):
            return task, f"every day {when}"  # "a daily briefing at 7"
    return task, when


@capability.before_turn
async def _whole_message(ctx: Context) -> str | None:
    """Goes before the lanes, which would split "every night lock up and dim the lights" and do some of it now."""
    message = ctx.message
    if message.quoted or len(message.text) > LONGEST_CHARACTERS or not ctx.house.config[TurnSettings].lanes:
        return None
    if not (request := read_request(ctx, message.text)):
        return None
    await run_call(ctx, request.call, doubted=request.is_doubtful)
    return ""


@capability.reflex(r".+")
async def _one_request(ctx: Context, match: re.Match[str]) -> Call | None:
    for text in dict.fromkeys([without_remark(without_reason(match[0])), match[0]]):
        if (request := read_request(ctx, text)) and not request.is_doubtful:
            return request.call
    return None


@capability.reflex(
    *with_asides(
        r"(?P<pause>pause|suspend|disable|(?:turn|switch) off(?= (?:the|my) (?:daily|nightly|weekly|scheduled) )) (?P<which>.+?)(?: for now| for a (?:bit|while))?",
        r"(?P<resume>resume|unpause|restart|re-?enable) (?P<which>.+?)",
        rf"(?:you can )?(?P<delete>{_DROP}) (?P<which>.+?)(?: any ?more)?",
        r"(?P<delete>(?:i|we) (?:don'?t|no longer) (?:need|want)) (?P<which>.+?) any ?more",
        rf"(?P<move>move|change|switch|shift|push|reschedule) (?P<which>.+?) to (?P<when>.+?){INSTEAD}",
        rf"{SORRY}(?P<move>make) (?P<which>it|that) (?P<when>.+?){INSTEAD}",
        r"(?P<move>send|give|do|run|make)(?: me)? (?P<which>(?:the|my) .+?) (?:at|for) (?P<when>.+?) instead",
    ),
    rf"{_COMPLAINT}(?P<move>make|move|change|switch|shift|push|send|do) (?:it|that) (?:to )?(?P<when>.+?){INSTEAD}",
    rf"{_COMPLAINT}(?P<delete>{_DROP}) (?:it|that)",
    rf"{_COMPLAINT}(?P<pause>pause|suspend) (?:it|that)(?: for now| for a (?:bit|while))?",
)
async def _change(ctx: Context, match: re.Match[str]) -> Call | None:
    action = next(name for name in ("pause", "resume", "delete", "move") if name in match.groupdict())
    timing = {"when": match["when"]} if action == "move" else {}
    if timing and not ctx.times.understands(match["when"]):
        return None
    which = await _schedule_named(ctx, match["which"])
    return Call(f"schedule_{action}", {"which": which, **timing}) if which else None


@capability.reflex(rf"{SORRY}(?:i (?:meant?|said) )?(?P<when>.+?){INSTEAD}")
async def _correct(ctx: Context, match: re.Match[str]) -> Call | None:
    last = ctx.just_did("schedule_create", "schedule_move")
    which = last and ctx.times.understands(match["when"]) and last.receipt.subject.get("which")
    return Call("schedule_move", {"which": which, "when": match["when"]}) if which else None


async def _schedule_named(ctx: Context, words: str) -> str | None:
    """Only when the words speak of a schedule, so that "pause the music" stays with the player."""
    if re.fullmatch(r"(?i)it|that(?: one)?", words):
        last = ctx.just_did("schedule_create", "schedule_move", "schedule_list")
        return last.receipt.subject.get("which") if last else None
    if re.search(rf"(?i)\b{NOUN}\b|\bschedule #?\d+$", words):
        return words
    if re.search(r"(?i)\b(?:list|reminders?|from)\b", words) and not _TELLING.match(words):
        return None
    likely = re.search(r"(?i)\b(?:schedule|job|briefing|daily|nightly|weekly)\b|^#\d+$", words)
    possible = _TELLING.match(words) or re.search(
        r"(?i)\b(?:every|each|morning|evening|reports?|updates?|summary|forecast)\b", words
    )
    return words if (likely or (possible and telling_words(words))) and await matching(ctx, words) else None
