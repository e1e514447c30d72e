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
_WHICH = r"(?:all (?:of )?)?(?:(?:the|my) )?(?:(?!(?:that|those|this|sure|and|with|big|a|some)\b)[\w']+ ){0,3}"
_THING = _WHICH + _FITTING
_NUMBER = r"(?:[£$€]?\d[\d.,:/]*|half|a (?:half|third|quarter|hundred|thousand))"
_LENGTH = rf"(?:{_NUMBER}|an?|half an)(?: and a half)?[ -](?:more )?(?:second|minute|hour)s?"
_SETTING = (
    rf"(?:{_NUMBER}(?: ?%| ?°[cf]?| per ?cent| degrees?| brightness)?|(?:(?:warm|cool|soft) )?white|red|green|blue|yellow|orange|"
    r"pink|purple|low|medium|high|full(?: brightness)?|max\w*|min\w*|auto|eco|half ?way|"
    r"(?:bright|dimm|dark|warm|cool|cold|loud|quiet|high|low)er)"
)
_PLACE = rf"(?:(?:in|on) (?:the |my )?{_ROOM}(?: speaker)?|in here|upstairs|downstairs|outside|everywhere)"
_WAY = r"(?:on|off|up|down)"
_DETAIL = rf"(?: (?:back|a (?:little )?bit|a little|a notch|{_PLACE}|for {_LENGTH}))"
_STATE = rf"(?: (?:{_WAY}|(?:(?:to|by|at) )?{_SETTING}))"
_HOW = rf"(?:{_STATE}|{_DETAIL})"
_TO_A_STATE = rf"{_DETAIL}*{_STATE}{_HOW}*"
_VAGUE_VERB = r"(?:turn|switch|put|set|make|change)"  # "set the scene", "change the plug"
_CLEAR_VERB = (
    rf"(?:(?:turn|switch|put|shut) {_WAY}|dim|brighten|raise|lower|open|close|shut|start|stop|pause|resume|increase|"
    r"decrease|activate|dock|mute|unmute|boost)"
)
_WEATHER = (
    r"(?:weather|forecast|rain\w*|snow\w*|sunny|windy?|frost\w*|freez\w+|hot|cold|warm|chilly|humid\w*|storm\w*|"
    r"cloudy|fog\w*|dry|temperature|degrees|uv|pollen)"
)
_LIST = (
    r"(?:(?:(?:the|my|our) )?(?:shopping|grocery|groceries|to[ -]?do|packing|chores?|jobs|tasks?|hardware) list|"
    r"my (?:[\w-]+ ){1,2}list|(?:my|the) (?:list|groceries|calendar))"
)
_NO_ITEM = r"(?:it|that|them|those|this|some|me|us|him|her|my name) (?:on|to|off|from)\b"
_A_TIME = (
    r"(?=.*(?:\d|\b(?:tomorrow|tonight|noon|midday|midnight|today|every|hour|minutes|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|"
    r"(?:this|next) (?:morning|afternoon|evening|week\w*|month))\b))"
)
_KEPT = r"(?:timers?|alarms?|reminders?)"
_TRACK = r"(?:song|track|album|playlist|podcast|episode)"
_GENRE = (
    r"(?:jazz|classical|rock|pop|blues|soul|motown|disco|reggae|country|folk|hip.hop|lullabies|white noise|\w+ sounds)"
)
_AUDIO = rf"(?:{_TRACK}s?|{_GENRE}|music|radio|fm|news|audiobook|hits|favou?rites)"
_UNITS = (
    r"(?:\w*(?:met(?:re|er)|lit(?:re|er)|gram|spoon)s|ounces|pounds|kilos|stone|miles|feet|yards|inches|cups|pints|"
    r"gallons|seconds|minutes|hours|days|weeks|months|sleeps)"
)

_DICTATIONS = [
    rf"{_A_TIME}(?:(?:at|in|on|tomorrow) [^,]{{0,20}},? ?)?remind (?:me|us) (?:to|at|in|on|about|tomorrow|tonight|every|this|next)\b(?!.*\b(?:why|never)\b).*",
    r"remind (?:me|us) to (?!.*\b(?:never|later|him|her|them)\b).+",  # with no time, it only leads to a question
    rf"wake (?:me|us)(?: up)? (?:tomorrow )?(?:at|in) (?:{_NUMBER}|{_LENGTH}|(?:a )?quarter)(?!.*\b(?:if|or|and)\b).*",
    r"(?:set|create|add|make) (?:an? )?reminder\b.*|announce (?:that\b|.*(?:'s| is| are) ).+",
    rf"(?:add|put|stick|pop) (?!{_NO_ITEM}).+ (?:on|to|onto) {_LIST}",
    rf"add (?!{_NO_ITEM}).+ to (?:the|our) (?!wait|guest|mailing|naughty|bucket|suspect)\w+ list",
]
_DEVICE_ORDERS = [
    rf"{_CLEAR_VERB} {_THING}{_HOW}*",
    rf"{_VAGUE_VERB} (?:{_THING}|everything|(?:the )?{_ROOM}(?: tv)?){_TO_A_STATE}",
    rf"(?:turn|switch) (?:{_WAY} )?(?:everything|(?:the )?(?:tv|television)(?=.* in )|(?:the )?{_ROOM} tv){_HOW}*",
    rf"(?:dim|brighten|vacuum|(?:warm|heat) up|cool down) (?:the )?{_ROOM}{_HOW}*",
    rf"(?:all (?:the )?)?(?:(?:{_ROOM}|desk|bedside|reading|ceiling|outside|floor) )?{_FITTING}{_TO_A_STATE}",
    r"lock (?:the (?:front|back|side|garage|patio) (?:door|gate)|all(?: the)? doors)",
    r"make it (?:a (?:bit|little) )?(?:bright|dimm|dark|warm|cool)er in (?:here|the .+)",
    rf"run {_WHICH}(?:fan|vacuum|sprinklers?){_HOW}*",
    r"send the (?:robot )?vacuum (?:home|back.*|to .+)",
]
_OTHER_ORDERS = [
    rf"(?:set|start|create|add|make|give me|cancel|stop|pause|resume|delete|remove|clear|list|show|restart|reset|change|move|turn off)"
    rf" (?!playing|off)(?:[\w':.-]+ ){{0,5}}{_KEPT}(?: (?:(?:for|at|to|by|on|tomorrow)\b{_A_TIME}|called|about|for tomorrow|tomorrow$)(?!.* and (?!a |\d)).*)?",
    rf"(?:[\w-]+ ){{0,2}}timer,? (?:for )?{_LENGTH}|alarm (?:for|at) {_NUMBER}.{{0,20}}|(?:i(?:'d like| need) an? )?{_LENGTH}(?: \w+)? timer",
    rf"count ?down (?:for )?{_LENGTH}|(?:set|start) a timer for (?:the )?\w+,? (?:for )?{_LENGTH}",
    rf"snooze(?: (?:it|(?:the|that|my) {_KEPT}))?(?: (?:for )?{_LENGTH})?",
    rf"(?:remove|take|cross|tick|check|delete|mark) (?!{_NO_ITEM}).+ (?:off|from|on) {_LIST}(?: as (?:done|bought|complete\w*))?",
    r"(?:create|make|start) a (?:new )?list (?:called|named) \w+(?: \w+)?|define (?:the word )?\w+",
    rf"(?:clear|empty|read|show|create|start|check)(?: me| out)? (?!the list){_LIST}",
    rf"(?:play|shuffle|put on|(?:i(?:'d like| want) to )?listen to) (?!(?:it|that|with)\b)(?:[\w']+ ){{0,4}}{_AUDIO}(?: \d)?(?: (?:by|of) .+)?(?: {_PLACE})?",
    rf"play (?:some(?:thing)? (?!(?:of|for|else|more|games?)\b)[\w' -]{{1,30}}|(?:[\w']+ ){{1,5}}by (?!the rules|ear)[\w' ]{{1,25}}|.+ on the {_ROOM} speaker)",
    rf"play (?!\w+ly\b|with\b)(?:[\w']+ ){{1,4}}in the (?!garden|house){_ROOM}",
    rf"put (?:some {_AUDIO}|music|the radio|radio \w+|(?:my|the) .+ playlist) on(?: {_PLACE})?",
    r"(?:cancel|delete|remove) (?:the|my) reminder (?:for|to) .+",
    rf"(?:skip|next|previous|pause|resume|repeat|restart|stop|replay|shuffle|go back)(?: (?:this|the|to|next|last|previous|a|1))* (?:{_TRACK}|playing|playback)(?: {_PLACE})?|skip this(?: 1)?|pause|louder",
    rf"(?:convert|calculate|multiply|divide|subtract|work out) {_NUMBER}(?!.* and (?!a |\d)).*|{_NUMBER} (?:times|plus|minus|divided by|percent of) {_NUMBER}",
    rf"split {_NUMBER}(?: \w+)? (?:between {_NUMBER}(?: of us| people)?|{_NUMBER} ways)|(?:square|cube) root of {_NUMBER}",
    rf"{_NUMBER} \w+ (?:in|to) (?:{_UNITS}|celsius|fahrenheit)",
    r"(?:tell|give) me (?:the |today's |tomorrow's )(?:time|date|weather|forecast)\b.*|tell me a (?:joke|fun fact)",
]
_ABOUT_COOKING_OR_SHOW = re.compile(r"\bheat\b(?!.*\d)(?! up the)|\bcurtain\b|\btemperature\b.*\d{3}|\bfans\b")
_QUESTIONS = [
    rf"(?:what|how|when|which|is|are|do|did|have)\b.*\b(?:(?:my|the|any) (?:\w+ )?{_KEPT}|{_KEPT} (?:do|are|have)|{_LIST}|my schedule)\b",
    rf"(?:is|are|did i leave|have i left) (?:the|any|all)\b.*\b(?:{_FITTING}|doors?|windows?|gate)\b.*\b(?:on|off|open|closed|shut|(?:un)?locked|running)\b",
    rf"(?:which|what|how many) (?:{_FITTING}|doors|windows) (?:is|are)\b",
    r"what(?:'s| is) (?:the|today's|tomorrow's) (?:\w+ ){0,2}(?:thermostat|temperature|humidity|weather|forecast|wind|chance of|uv|pollen|(?:high|low) (?:for |to))",
    rf"(?:will it|is it (?:going|supposed|likely|meant) to|will there be|is there (?:any|going|a chance)|how (?={_WEATHER} (?:is|will) it)|what will the).*\b{_WEATHER}\b",
    rf"is it {_WEATHER} (?:outside|today|in \w+)$|(?:weather|forecast) (?:for|in|today|tomorrow)\b|is {_WEATHER} (?:forecast|expected|due)",
    r"(?:do|will|should) i (?:need|take|bring|wear) (?:an? )?(?:umbrella|coat|jacket|raincoat|sun ?(?:cream|screen))",
    rf"how(?:'s| is) the weather(?: (?:today|tomorrow|looking|outside)\b|$)|how (?:warm|cold|hot|humid) is the {_ROOM}$",
    r"when(?:'s| is) my next (?:appointment|meeting|event)|what(?:'s| is| was) the date (?:in )?\d",
    r"(?:when|what time)\b.*\b(?:sun(?:set|rise)?|get dark)\b",
    rf"(?:what(?:'s| is)|how much is) (?:\w+ \w+s? of |double |twice |an? (?=.*(?:%|percent)))?{_NUMBER}(?! more)|what(?:'s| is) the (?:square|cube) root",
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
        or (
            any(re.fullmatch(pattern, plain) for pattern in _DEVICE_ORDERS) and not _ABOUT_COOKING_OR_SHOW.search(plain)
        )
        or any(re.fullmatch(pattern, plain) for pattern in _OTHER_ORDERS)
        or any(re.match(pattern, plain) for pattern in _QUESTIONS)
    )
