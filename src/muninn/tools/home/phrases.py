"""The wordings of orders, as tables. Names are in capitals by the time that these see them, and so match nothing."""

import re

from muninn.tools.home.orders import COLOURS, LEVELS, WHITES, Verb
from muninn.tools.home.targets import EXCEPT

LATER = (
    r"\b(?:if|when|whenever|unless|until|till|after|once|tomorrow|tonight|later|every (?:day|night|morning|evening)|"
    r"daily|seconds|minutes?|mins|\d min|hours?|o.?clock|\d+ ?[ap]m|\d+:\d+|sunset|sunrise|midnight|noon|(?:mon|tues|wednes|thurs|fri|satur|sun|week|yester)days?|weekends?|next (?:week|month|year)|in a (?:moment|bit|while|sec|second)|(?:in the|every|each) (?:morning|evening)s?|at (?:night|dusk|dawn|bedtime))\b"
)
ELSEWHERE = (
    r"\b(?:remind\w*|remember|timer|list|todo|tasks?|add|e?mail|announce|say|says|said|note|calendar|buy|order|camera|"
    r"photos?|means?|how|why(?! do not)|what|who|thumbs|always (?:wants?|likes?|needs?)|all the time$|close (?:call|by)|can run (?:for|on|all|without)|by hand|by itself|manually)\b|(?:^|, |and |but )(?:please )?(?:do not|never)\b|"
    r"^(?:i|we) (?:(?:like|love|prefer|hate)|(?:need|have|ought) to (?:clean|sweep|mop|hoover|vacuum))\b[^,]*$|"
    r"\bcan be (?!\w+ed\b|on\b|off\b|shut|set|put|sent|drawn|a bit|\w+er\b)|\bshould (?:already be|be [^,]*already$)|"
    rf"\b(?:wants?|need|like|get|for) (?:an?|some|new) (?:new|{COLOURS})\b"
)
AT_AN_HOUR = r"\b(?:on|off|open|close|shut|lock|unlock|start|stop|run|water|clean|vacuum|dim|arm)\b.* at (?:\d|1[0-2])$"
MOVERS = "turn|switch|put|pop|stick|flip|flick|power|get|bring"

# The first row that matches gives the verb, and the word that narrows the kind of device.
_VERBS: list[tuple[str, Verb, str]] = [
    (r"(?<=\w )(?:back )?(?:to|on) (?:its |the |his |her )?(?:charging )?(?:base|dock|charger|station)(?: station)?|(?<!the )(?<!my )(?<!our )home$|dock|^park|recharge|(?:to|and|go) charge|recall|^return|(?<=\w )return", "dock", ""),
    (r"(?:stop|quit|finish) (?:cleaning|vacuuming|hoovering)", "stop", "vacuum"),
    (r"(?:stop|quit|finish) (?:watering|irrigating|filling)|(?:is |has )?had enough water", "close", "valve"),
    (r"stop playing", "pause", ""),
    (r"disarm", "disarm", ""),
    (r"arm", "arm", ""),
    (r"unlock(?:ed)?|unbolt|unlatch", "unlock", ""),
    (r"^(?:lock|bolt|secure|deadbolt)|locked|(?<=needs )locking|(?<=need )locking|(?<=to )lock|(?<=can )lock", "lock", ""),
    (r"unmute|(?:sound|volume) back on", "unmute", ""),
    (r"mute|silence|shush|hush", "mute", ""),
    (r"(?:play (?:the )?)?previous|(?:go|skip) back(?: (?:a|1)\b)?|last(?= song| track)|replay", "previous", ""),
    (r"skip(?: forward)?|(?:play (?:the )?)?next(?! to)", "next", ""),
    (r"unpause|resume|continue(?: playing)?|carry on|(?:keep|start) playing|playing again|^play(?!.* (?:music|some|a|my|the radio|on|in)\b)", "resume", ""),
    (r"paused?|on hold|^hold|^freeze|^suspend", "pause", ""),
    (r"toggle", "toggle", ""),
    (r"(?:let|get|want|need|have) (?:in )?(?:some |the |more )?(?:daylight|sunlight|sunshine|sun|natural light|light(?= in))", "open", "blinds"),
    (r"(?:block|keep|shut) (?:out )?the (?:daylight|sunlight|sun)", "close", "blinds"),
    (r"(?<!kick )off|kill|cut|unplug|deactivate|disable|extinguish|(?:shut|power) down|(?:put|turn) (?:(?:it|them) )?out|(?:put|turn)(?= .* out$)|(?<=lights )out|(?<=light )out|(?<=LIGHT )out|(?<=LIGHTS )out|(?<=go )out", "off", ""),
    (r"stop|halt", "stop", ""),
    (r"open(?:ed)?|^part|^uncover|^retract|(?:draw|pull) back", "open", ""),
    (r"closed?|shut|draw", "close", ""),
    (r"^(?:start )?(?:vacuum|hoover|clean|sweep|mop)(?:ing)?(?= (?:it|the|my|our|up|in|[A-Z]|\w+stairs)|$)|(?<=to )(?:clean|vacuum|hoover)|cleaning|vacuuming|hoovering|vacuumed|hoovered|mopped|swept|(?<!be )cleaned|do the floors?|do (?:its|his|her|a) (?:rounds?|thing|lap)", "on", "vacuum"),
    (r"^(?:start )?(?:water|irrigate|watering)(?= the| my| our)|watered", "open", "valve"),
    (r"brighten|brighter|more light", "up", "brightness"),
    (r"dim|dimmed|dimmer(?! switch)|darken|darker|soften|less (?:light|bright)", "down", "brightness"),
    (r"louder", "up", "volume"),
    (r"quieter|quieten|^quiet(?= the)|quiet(?= down)|less loud", "down", "volume"),
    (r"faster|^speed(?: up)?", "up", "speed"),
    (r"slower|slow", "down", "speed"),
    (r"^(?:warm|heat)|hotter", "up", "temperature"),
    (r"^(?:cool|chill)", "down", "temperature"),
    (r"^light(?: up)?(?= the| my)|illuminate|(?:shed )?(?:some|need|want|me|us) (?:light|illumination)(?: on)?", "on", "light"),
    (rf"(?:(?:{MOVERS}) )?on(?! (?:the|my|our|its|this|that))|(?:{MOVERS})(?: back)? on|start|run|running|^boil|^wake(?= up the| the)|spinning|blowing|kick off|activate|enable|trigger|launch|(?:fire|power|boot) up|going(?=$| in\b| \w+stairs| again)", "on", ""),
    (r"raise|increase|boost|higher|lift|up(?! there)", "up", ""),
    (r"lower|softer|decrease|reduce|drop|down(?! there)", "down", ""),
]  # fmt: skip
_COMPLAINTS: list[tuple[str, Verb, str]] = [
    (
        r"pitch (?:black|dark)|dark|darkness|gloomy|dingy|murky|(?:no|without(?: any)?|not enough) light|can (?:barely|hardly) see|need to (?:be able to )?see(?=$| in)|can not see(?: a thing| anything)?",
        "on",
        "lights",
    ),
    (r"too dim", "up", "brightness"),
    (r"too (?:bright|harsh)|blinding|dazzling|glaring|hurting my eyes", "down", "brightness"),
    (r"(?:too|so) (?:loud|noisy)|deafening|blaring", "down", "volume"),
    (r"too (?:quiet|faint)|can (?:not|barely|hardly) hear", "up", "volume"),
    (r"too (?:fast|strong)", "down", "speed"),
    (r"too (?:slow|weak)", "up", "speed"),
    (r"(?:too|so|bit|is|am|are|feels?) cold|freezing|chilly|nippy|shivering", "up", "temperature"),
    (r"(?:too|so|feels?) (?:hot|warm)|boiling|sweltering|roasting", "down", "temperature"),
    (
        r"stuffy|steamy|smoky|muggy|(?:steamed|fogged|steaming|fogging) up|full of (?:steam|smoke)|need (?:some |a )?(?:air|breeze)",
        "on",
        "fan",
    ),
    (r"too sunny|glare|sun is (?:right )?in my eyes|(?:want|need) (?:some )?privacy", "close", "blinds"),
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
        r"\bif (?:you (?:do not mind|would|could|can|please|like)|possible|that is (?:ok|okay|alright))\b(?= ,|$)": "",
        r"\bwhen you (?:can|(?:get|have) a \w+)\b|(?<!in )\b(?:for )?(?:just )?a (?:second|sec|moment)\b(?= ,|$)|^how about\b": "",
        r"\b(been (?:\w+ ){1,2})(?:for hours|for ages|all \w+)": r"\1",
        rf"\b({COLOURS}) (?:for )?(?:tonight|this evening)\b": r"\1",
        r"(?:^|, |and )(?:please |can you |could you )?(?:fix|sort|deal with|see to|take care of|do something about) (?:that|it|this)(?: out)?$": "",
        r"^(?:the |some )?(lights?)$": r"\1 on",
        r"\ball (?:of )?(?:the )?\d+ (?!percent)": "all ",
        r"\b(left|right) hand\b": r"\1",
        r"\bthe ((?:(?!the )\w+ ){1,3})on the (left|right)\b(?: side)?": r"the \2 \1",
        r"^no ([^,]+?) (?:should|needs? to|ought to) be on\b": r"turn off all \1",
        r"^nothing ([^,]*?) ?(?:should|needs to|ought to) be on\b": r"turn off everything \1",
        r"\b(?:should not|(?:does|do) not (?:need|have) to|is not (?:supposed|meant) to) (?:still )?be (?:on|running)\b": "should be off",
        r"\b(?:should not|is not (?:supposed|meant) to) (?:still )?be open\b": "should be closed",
        r"\b(?:should not|is not (?:supposed|meant) to) (?:still )?be unlocked\b": "should be locked",
        rf"^(?!but){EXCEPT} ([^,]+) , (.+)$": r"\2 except \1",
        r"^(?:leave|keep) ([^,]+?) (?:on|off|open|closed|shut|alone|running|playing) (?:, but|, and|but|and|,) (.*?)\b(?:all the other|the other|every other|all other|the rest of the)\b(.+)$": r"\2 all \3 except \1",
        r"\b(?:everything|anything|whatever) (?:that )?is lit\b": "all lights",
        r" (?:that|which) (?:is|are) (?:still )?(?:on|off|open|running|playing)\b(?! the)": "",
        r"\bgo dark\b": "go off",
        r"^(?:make|i want|i would like|i d like) ([^,]+) (?:completely |totally )?dark$": r"lights off \1",
        r"\b(?:some|the) air (?:moving|circulating|flowing|going)\b": "the fan on",
        r"^(?:start )?(?:fill|top up|refill) (?=the )": "water ",
        r"\b(?:glow|illumination)\b(?= behind| under| over| above)": "light",
        r"\blight (?:behind|at the back of) the (\w+)": r"\1 light",
        r"\b(?:nice and|good and) ": "",
        r"\b(?:knock|take|shave) (\d+ (?:degrees|percent)) off (.+)$": r"turn \2 down by \1",
        r"\bgo (?:and )?(?:re)?charge(?: itself)?\b": "recharge",
        r"^(the [^,]+?) (?:is|are) (?:not|no longer) needed(?: any ?more| now)?$": r"turn off \1",
        r"^(the [^,]+?) (?:has|have) (?:run|been \w+) (?:for )?long enough$": r"stop \1",
        r"\bsend (?:out )?the (robot|vacuum|roomba|hoover)(?: (?:out|round|around|in|over))?$": r"start the \1",
        r"\bwarm (?:glow|light)\b": "warm white",
        r"\bas (bright|loud|fast|high) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": r"\1 max",
        r"\bas (?:dim|low) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": "min",
        r"\bbright max\b": "brightness max",
        r"\bloud max\b": "volume max",
        r"\b(?:fast|high) max\b": "max",
        r"\b(?:just )?a crack\b": "10 percent",
        r"\bgive (the [^,]+) a (?:rest|break)\b": r"stop \1",
        r"\bback to charging\b": "recharge",
        r"^(?:i|we) could (?:really )?(?:use|do with) (the [^,]*\b(?:fan|FAN|lights?|LIGHTS?|lamp|LAMP)(?: in [^,]+)?)$": r"turn on \1",
        r"^back to (?:the |your )?(?:base|dock) , (.+)$": r"dock \1",
        r"\b(?:put|set) ([^,]+) to work\b": r"start \1",
        r"\bsend (it|him|her) away$": r"dock \1",
        r"\bun (pause|mute|lock)\b": r"un\1",
        r"(^|, )(?:lose|(?:i|we) can do without) (?=the )": r"\1turn off ",
        r"^(?:no need for|(?:i|we) do not want) (the [^,]+?)(?: on| running)? any ?more$": r"turn off \1",
        r"^make sure nothing is (?:left |still )?on\b": "turn off everything",
        r"^(?:cool|get rid of|clear|air)\b[^,]* (?:with|using) (the [^,]*(?:fan|FAN))$": r"turn on \1",
        r"^(?:block|keep) out the light\b": "close the blinds",
        r"^cover (?=the [^,]*windows?\b)": "close ",
        **{
            rf"\bthe {nth} (?!floor)((?:\w+ )?(?:light|lamp|blind|fan|speaker))\b": rf"\1 #{figure}"
            for figure, nth in enumerate(("first", "second", "third"), 1)
        },
        r"\bpick up where (?:i|we|it) (?:left off|stopped)\b": "resume",
        r"\bplay (?:that|the) (?:last|previous) (song|track) again\b": r"previous \1",
        r"\bup all the way\b|\ball the way up\b": "up max",
        r"\ball the way\b|\b(?:down|up|out|over) there\b|\bright (?:now|away)\b": "",
        r"\b(?:this|my) room\b(?! [a-z]+ (?:is|are))|\bthe room\b": "here",
        r"\bcolou?r temperature\b": "",
        r" ?,? all but\b": " all except",
        rf", (?={EXCEPT})": "",
        r"\bbut (?:leave|keep) (.+?)(?: (?:on|off|open|closed|alone|running))?$": r"except \1",
        r"^switch\b|(?<=can )switch\b|(?<=, )switch\b|(?<=and )switch\b|\bswitch(?= (?:it|them|the|my|all)\b)": "turn",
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
