"""The wordings of orders, as tables. Names are in capitals by the time that these see them, and so match nothing."""

import re

from muninn.tools.home.orders import COLOURS, LEVELS, WHITES, Verb
from muninn.tools.home.targets import EXCEPT

LATER = (
    r"\b(?:if|when|whenever|unless|until|till|after|once|tomorrow|tonight|later|every (?:day|night|morning|evening)|"
    r"daily|seconds|minutes?|mins|\d min|hours?|o.?clock|\d+ ?[ap]m|\d+:\d+|sunset|sunrise|midnight|noon|\w+day(?<!today)s?)\b"
)
ELSEWHERE = (
    r"\b(?:remind\w*|remember|timer|list|todo|tasks?|add|e?mail|announce|say|says|said|note|calendar|buy|order|camera|"
    r"photos?|means?|how|why|what|who)\b|(?:^|, |and |but )(?:please )?(?:do not|never)\b|"
    rf"\b(?:wants?|need|like|get|for) (?:an?|some|new) (?:new|{COLOURS})\b"
)
AT_AN_HOUR = r"\b(?:on|off|open|close|shut|lock|unlock|start|stop|run|water|clean|vacuum|dim|arm)\b.* at (?:\d|1[0-2])$"
MOVERS = "turn|switch|put|pop|stick|flip|flick|power|get|bring"

# The first row that matches gives the verb, and the word that narrows the kind of device.
_VERBS: list[tuple[str, Verb, str]] = [
    (r"(?<=\w )(?:back )?(?:to|on) (?:its |the |his |her )?(?:charging )?(?:base|dock|charger|station)(?: station)?|(?<!the )(?<!my )(?<!our )home$|dock|recharge|recall|^return|(?<=\w )return", "dock", ""),
    (r"(?:stop|quit|finish) (?:cleaning|vacuuming|hoovering)", "stop", "vacuum"),
    (r"(?:stop|quit|finish) (?:watering|irrigating)|(?:is |has )?had enough water", "close", "valve"),
    (r"stop playing", "pause", ""),
    (r"disarm", "disarm", ""),
    (r"arm", "arm", ""),
    (r"unlock(?:ed)?|unbolt|unlatch", "unlock", ""),
    (r"^(?:lock|bolt|secure|deadbolt)|locked|(?<=to )lock|(?<=can )lock", "lock", ""),
    (r"unmute|(?:sound|volume) back on", "unmute", ""),
    (r"mute|silence", "mute", ""),
    (r"(?:play (?:the )?)?previous|(?:go|skip) back(?: (?:a|1)\b)?|last(?= song| track)|replay", "previous", ""),
    (r"skip(?: forward)?|(?:play (?:the )?)?next(?! to)", "next", ""),
    (r"unpause|resume|continue(?: playing)?|carry on|(?:keep|start) playing|playing again|^play(?!.* (?:music|some|a|my|the radio|on|in)\b)", "resume", ""),
    (r"paused?|on hold|^hold|^freeze", "pause", ""),
    (r"toggle", "toggle", ""),
    (r"let (?:in )?(?:some |the |more )?(?:daylight|sunlight|sunshine|sun|natural light|light(?= in))", "open", "blinds"),
    (r"(?:block|keep|shut) (?:out )?the (?:daylight|sunlight|sun)", "close", "blinds"),
    (r"off|kill|cut|unplug|deactivate|disable|extinguish|(?:shut|power) down|(?:put|turn) out|(?<=lights )out|(?<=light )out|(?<=LIGHT )out|(?<=LIGHTS )out|(?<=go )out", "off", ""),
    (r"stop|halt", "stop", ""),
    (r"open(?:ed)?|^part|(?:draw|pull) back", "open", ""),
    (r"closed?|shut|draw", "close", ""),
    (r"^(?:start )?(?:vacuum|hoover|clean|sweep|mop)(?:ing)?(?= (?:it|the|my|our|up|in|[A-Z]|\w+stairs)|$)|(?<=to )(?:clean|vacuum|hoover)|cleaning|vacuuming|do the floors?", "on", "vacuum"),
    (r"^(?:start )?(?:water|irrigate|watering)(?= the| my| our)", "open", "valve"),
    (r"brighten|brighter|more light", "up", "brightness"),
    (r"dim|dimmed|dimmer(?! switch)|darken|darker|soften|less (?:light|bright)", "down", "brightness"),
    (r"louder", "up", "volume"),
    (r"quieter|quieten", "down", "volume"),
    (r"faster|^speed(?: up)?", "up", "speed"),
    (r"slower|slow", "down", "speed"),
    (r"^(?:warm|heat)|hotter", "up", "temperature"),
    (r"^(?:cool|chill)", "down", "temperature"),
    (r"^light(?: up)?(?= the| my)|illuminate|(?:some|need|want) (?:light|illumination)", "on", "light"),
    (rf"(?:(?:{MOVERS}) )?on(?! (?:the|my|our|its))|(?:{MOVERS})(?: back)? on|start|run|running|^boil|activate|enable|trigger|launch|(?:fire|power|boot) up|going$", "on", ""),
    (r"raise|increase|boost|higher|lift|up(?! there)", "up", ""),
    (r"lower|softer|decrease|reduce|drop|down(?! there)", "down", ""),
]  # fmt: skip
_COMPLAINTS: list[tuple[str, Verb, str]] = [
    (r"pitch (?:black|dark)|dark|gloomy|dingy|can not see(?: a thing| anything)?", "on", "lights"),
    (r"too dim", "up", "brightness"),
    (r"too bright|blinding", "down", "brightness"),
    (r"too loud|deafening", "down", "volume"),
    (r"too quiet", "up", "volume"),
    (r"too cold|freezing|chilly", "up", "temperature"),
    (r"too (?:hot|warm)|boiling|sweltering", "down", "temperature"),
    (r"stuffy|steamy|steamed up|need (?:some |a )?(?:air|breeze)", "on", "fan"),
    (r"too sunny|glare|(?:want|need) (?:some )?privacy", "close", "blinds"),
]
VERB_ROWS, COMPLAINT_ROWS = (
    [(re.compile(rf"\b(?:{pattern})\b"), verb, kind) for pattern, verb, kind in table]
    for table in (_VERBS, _COMPLAINTS)
)
VALUES = re.compile(
    rf"(?:\bby )?(?<![#\w.])-?\d+(?:\.\d+)?(?: ?(?:percent|degrees|kelvin|k))?\b|\b(?:{'|'.join(WHITES)}) white\b|"
    rf"\b(?:{COLOURS}|{'|'.join(LEVELS)})\b(?: blast)?|(?<=to )(?:heat|cool|auto|dry|warm|daylight|candlelight)\b(?: mode)?|"
    r"(?<!towel )\b(?:warmer|cooler)\b|\ba (?:little bit|bit|little|tad|touch)\b|\bslightly\b|"
    r"\b(?:away|night|home) mode\b"
)
PLAINER = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\bas (bright|loud|fast|high) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": r"\1 max",
        r"\bas (?:dim|low) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": "min",
        r"\b(?:bright|loud|fast|high) max\b": "max",
        r"\bup all the way\b|\ball the way up\b": "up max",
        r"\ball the way\b|\b(?:down|up|out|over) there\b|\bright (?:now|away)\b": "",
        r"\b(?:this|my) room\b(?! [a-z]+ (?:is|are))|\bthe room\b": "here",
        r"\bcolou?r temperature\b": "",
        r" ?,? all but\b": " all except",
        rf", (?={EXCEPT})": "",
        r"\bbut (?:leave|keep) (.+?)(?: (?:on|off|open|closed|alone|running))?$": r"except \1",
        r"^switch\b|(?<=can )switch\b|(?<=, )switch\b|(?<=and )switch\b": "turn",
        r"\bcolder\b": "cooler",
        r" would be (?:lovely|nice|great|good|handy)$": "",
        r"^it is too dark$": "it is dark here",
        r"\bhad plenty of water\b": "had enough water",
        r"^(?:make|brew) (?:me |us )?(?:an? |some )?(coffee|espresso)$": r"start the \1 machine",
        r"\bright up$": "up max",
        r"\bright down$": "down min",
        r"\bsee what (?:i am|we are) doing\b": "see",
        r",? (?:can|could) you help$": "",
        r"^(?:i|we) (?:do not|no longer) need (the [^,]+?)(?: on)?(?: any ?more| now)?$": r"turn off \1",
        r"^(?:i am|we are|i ve|we ve) (?:done|finished) with (the [^,]+)$": r"turn off \1",
        r"(^|, )(?:that is )?enough (?:for|of|with|from) (the [^,]+)$": r"\1stop \2",
        r"^no more (music|light|heating) in\b": r"stop the \1 in",
        r"^(?:the plants )?([^,]*?) ?(?:needs?|could use|could do with) (?:watering|some water|a drink)": r"water the \1",
        r"\bgive ([^,]+) (?:a drink|some water|a water(?:ing)?)\b": r"water the \1",
        r"^the (?:floors?|carpets?) (?:needs?|could use) (?:a clean|cleaning|vacuuming|hoovering)": "start the vacuum",
        r"(^|, )(?:send|call) ([^,]+) back$|(^|, )put ([^,]+) away$": r"\1\3return \2\4",
        r"\bback (?=(?:on|off|up|down)\b(?! (?:its|the) (?:base|dock|charger)))": "",
        r"(?<=\w) ?,? (?:just |and )?not (?=the|in|my)": " except ",
    }.items()
]
