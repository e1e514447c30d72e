"""The wordings that people use to an assistant, and hardly ever to each other.

An order must match to its last word: "close the curtains and get into bed" is for a child."""

import re

from muninn.words import with_digits

_ROOM = (
    r"(?:(?:\w+(?:'s)? )?(?:\w*room|kitchen|lounge|hall(?:way)?|landing|office|study|nursery|garage|garden|porch|patio|"
    r"basement|attic|loft|conservatory|den|house)|upstairs|downstairs)"
)
_FITTING = (
    r"(?:lights?|lamps?|heating|heat|heater|thermostat|radiator|fans?|air ?con\w*|ac|blinds?|curtains?|shutters?|shades?|"
    r"plug|socket|vacuum(?: cleaner)?|sprinklers?|(?:de)?humidifier|purifier|scene|mode|volume|speakers?|music|temperature|"
    r"brightness|garage(?: door)?|hot water|coffee (?:machine|maker)|electric blanket|extractor|boiler)"
)
_THING = rf"(?:all (?:of )?)?(?:(?:the|my) )?(?:(?!(?:that|those|this|sure|and|with|big)\b)[\w']+ ){{0,3}}{_FITTING}"
_NUMBER = r"(?:[£$€]?\d[\d.,:/]*|half|a (?:half|third|quarter|hundred|thousand))"
_LENGTH = rf"(?:{_NUMBER}|an?|half an)(?: and a half)?[ -](?:more )?(?:second|minute|hour)s?"
_SETTING = (
    rf"(?:{_NUMBER}(?: ?%| ?°[cf]?| per ?cent| degrees?| brightness)?|(?:(?:warm|cool|soft) )?white|red|green|blue|yellow|orange|"
    r"pink|purple|low|medium|high|full(?: brightness)?|max\w*|min\w*|auto|eco|half ?way|"
    r"(?:bright|dimm|dark|warm|cool|cold|loud|quiet|high|low)er)"
)
_PLACE = rf"(?:(?:in|on) (?:the |my )?{_ROOM}(?: speaker)?|in here|upstairs|downstairs|outside|everywhere)"
_HOW = rf"(?: (?:on|off|up|down|back|a (?:little )?bit|a little|a notch|(?:(?:to|by|at) )?{_SETTING}|{_PLACE}|for {_LENGTH}))"
_SWITCHES = (
    r"(?:turn|switch|put|set|dim|brighten|make|change|raise|lower|open|close|shut|start|stop|pause|resume|increase|"
    r"decrease|activate|run|dock|mute|unmute|kill|boost|bring|drop|warm|heat|cool)(?: (?:on|off|up|down))?"
)
_WEATHER = (
    r"(?:weather|forecast|rain\w*|snow\w*|sunny|windy?|frost\w*|freez\w+|hot|cold|warm|chilly|humid\w*|storm\w*|"
    r"cloudy|fog\w*|dry|temperature|degrees|uv|pollen)"
)
_LIST = r"(?:(?:(?:the|my|our) )?(?:[\w-]+ ){1,2}list|(?:my|the) (?:list|groceries|calendar))"
_KEPT = r"(?:timers?|alarms?|reminders?|countdown)"
_TRACK = r"(?:song|track|album|playlist|podcast|episode)"
_UNITS = (
    r"(?:\w*(?:met(?:re|er)|lit(?:re|er)|gram|spoon)s|ounces|pounds|kilos|stone|miles|feet|yards|inches|cups|pints|"
    r"gallons|seconds|minutes|hours|days|weeks|months|sleeps)"
)
_NO_TITLE = (
    r"with|nice\w*|fair|outside|quietly|it|that|dead|along|again|now|for|to|in|on|ball|catch|piano|guitar|cards?|games?"
)

_DICTATIONS = [
    r"remind (?:me|us) (?:to|at|in|on|about|tomorrow|tonight|every|this|next)\b(?!.*\b(?:why|never)\b).*",
    r"wake (?:me|us)(?: up)? (?:at|in|tomorrow)\b.*",
    r"(?:set|create|add|make) (?:an? )?reminder\b.*|announce .+",
    rf"(?:add|put|stick|pop) (?!(?:it|that|them|those|this|some) (?:on|to)\b).+ (?:on|to|onto) {_LIST}",
]
_ORDERS = [
    rf"{_SWITCHES} (?:{_THING}|everything(?=.* (?:on|off)\b)|(?:the )?(?:tv|television)(?=.* in )){_HOW}*",
    rf"(?:set|dim|brighten|make|turn|warm|heat|cool|vacuum)(?: up| down| off| on)? (?:the )?{_ROOM}(?: tv)?{_HOW}*",
    rf"(?!(?:i|we|keep|leave|get|no|with)\b|.*\b(?:that|those)\b)(?:[\w']+ ){{0,2}}(?<!the ){_FITTING}{_HOW}+",
    r"(?:un)?lock (?:the|all(?: the)?) (?:\w+ )?(?:doors?|gate)|send the (?:robot )?vacuum (?:home|back.*|to .+)",
    rf"(?:set|start|create|add|make|give me|cancel|stop|pause|resume|delete|remove|clear|list|show|restart|reset|change|move|turn off)"
    rf" (?!playing)(?:[\w':.-]+ ){{0,5}}{_KEPT}(?: (?:for|at|to|by|on|called|about|tomorrow)\b(?!.* and (?!a |\d)).*)?",
    rf"(?:[\w-]+ ){{0,2}}(?:timer|alarm),? (?:for )?{_NUMBER}.{{0,20}}|{_LENGTH}(?: \w+)? timer|snooze(?: .{{0,25}})?",
    rf"(?:remove|take|cross|tick|check|delete|mark) .+ (?:off|from|on) {_LIST}|(?:clear|empty|read|show|create|start|check)(?: me| out)? (?=.*(?:my|\w+(?<!the) list)){_LIST}",
    rf"(?:play|shuffle) (?!(?:the |a |the next )?(?:{_NO_TITLE})\b)(?!.*\bwith (?:me|us)).+|put on (?:some|my .*playlist|radio|the radio)\b.*",
    r"(?:i(?:'d like| want) to )?(?:hear|listen to) (?:some|something by|the news)\b.*",
    rf"(?:skip|next|previous|pause|resume|repeat|restart|stop|replay|shuffle|go back)(?: (?:this|the|to|next|last|previous|a|1))* (?:{_TRACK}|playing|playback)(?: {_PLACE})?|skip this(?: 1)?|pause|louder",
    rf"(?:convert|calculate|multiply|divide|subtract|split|work out) {_NUMBER}(?!.* and (?!a |\d)).*|{_NUMBER} (?:times|plus|minus|divided by|percent of) {_NUMBER}",
    r"(?:tell|give) me (?:the |today's |tomorrow's )(?:time|date|weather|forecast)\b.*|tell me a (?:joke|fun fact)",
]
_QUESTIONS = [
    rf"(?:what|how|when|which|is|are|do|did|have)\b.*\b(?:(?:my|the|any) (?:\w+ )?{_KEPT}|{_KEPT} (?:do|are|have)|(?:my|the|our) (?:[\w-]+ ){{0,2}}(?:list|calendar|schedule))\b",
    rf"(?:is|are|did i leave|have i left) (?:the|any|all)\b.*\b(?:{_FITTING}|doors?|windows?|gate)\b.*\b(?:on|off|open|closed|shut|(?:un)?locked|running)\b",
    rf"(?:which|what|how many) (?:{_FITTING}|doors|windows) (?:is|are)\b",
    r"what(?:'s| is) (?:the|today's|tomorrow's) (?:\w+ ){0,2}(?:thermostat|temperature|humidity|weather|forecast|wind|chance of|uv|pollen|(?:high|low) (?:for |to))",
    rf"(?:will it|is it (?:going|supposed|likely|meant) to|will there be|is there (?:any|going|a chance)|how (?={_WEATHER} (?:is|will) it)|what will the).*\b{_WEATHER}\b",
    rf"is it {_WEATHER} (?:outside|today|in \w+)$|(?:weather|forecast) (?:for|in|today|tomorrow)\b|is {_WEATHER} (?:forecast|expected|due)",
    r"(?:do|will|should) i (?:need|take|bring|wear) (?:an? )?(?:umbrella|coat|jacket|raincoat|sun ?(?:cream|screen))",
    r"(?:when|what time)\b.*\b(?:sun(?:set|rise)?|get dark)\b",
    rf"(?:what(?:'s| is)|how much is) (?:\w+ \w+s? of |double |twice )?{_NUMBER}(?! more)|what(?:'s| is) the square root",
    rf"how many (?:\w+ )?{_UNITS} (?:is|are|in|until|till|to|make|left until)\b|how long (?:is it )?(?:until|till) (?:{_NUMBER}|christmas|easter|midnight|noon)",
    r"what(?:'s| is|'ll| will) (?:the (?:current )?(?:time|date)|(?:today|tomorrow)'s date)(?: be)?(?: (?:now|today|tomorrow|right now|(?:in|next|on) .+))?$",
    r"what (?:time|day|date|year|month) (?:is it|will it be)(?: (?:now|today|tomorrow|in .+))?$|what day (?:of the week|(?:is|does) .*(?:\d|christmas))",
    r"what(?:'s| is) (?:playing|this song)|what song is\b|who sings this|how (?:long|much time)(?:'s| is)? (?:left|remaining)(?: on\b|$)",
]


def _plain(text: str) -> str:
    return with_digits(text).lower()


def is_dictation(text: str) -> bool:
    """Part of it is the speaker's own wording, which may mention anyone."""
    return any(re.fullmatch(pattern, _plain(text)) for pattern in _DICTATIONS)


def is_for_an_assistant(text: str) -> bool:
    plain = _plain(text)
    return (
        is_dictation(text)
        or any(re.fullmatch(pattern, plain) for pattern in _ORDERS)
        or any(re.match(pattern, plain) for pattern in _QUESTIONS)
    )
