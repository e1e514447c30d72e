"""The wordings of orders, as tables. Names are in capitals by the time that these see them, and so match nothing."""

import re

from muninn.tools.home.orders import COLOURS, LEVELS, WHITES, Verb
from muninn.tools.home.vocabulary import KIND_WORDS, singular, spoken_words

CONDITION = r"\b(?:if|when|whenever|unless|until|till|once(?! over)|as soon as)\b"
OPENS_ON_A_CONDITION = r"(?i)\W*(?:when(?:ever)?|once|as soon as|after|unless) (?:i|we|it|the|my|he|she|they)\b"
FUTURE = (
    r"\b(?:tomorrow|later|o.?clock|\d+ ?[ap]m|\d+:\d+|(?:mon|tues|wednes|thurs|fri|satur|sun)day|next (?:week|month|year)|"
    r"in (?:half )?(?:an?|\d+) (?:hours?|days?))\b"
)
_HABIT = r"\b(?:daily|(?:every|each) (?:day|night)|(?:in the|every|each) (?:morning|evening)s?|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends?)\b"
LATER = (
    rf"{CONDITION}|{FUTURE}|{_HABIT}|\b(?:after|(?<!for )tonight|yesterday|seconds|minutes?|mins|\d min|hours?|sunset|sunrise|"
    r"midnight|noon|in a (?:moment|bit|while|sec|second)|at (?:night|dusk|dawn|bedtime))\b"
)
REPORT = r"\b(?:remind\w*|announce|say(?! \d)|says|said|(?<!i )means?|always (?:wants?|likes?|needs?)|by hand|by itself|manually)\b"
ANOTHER_ERRAND = "|".join(
    [
        r"\b(?:remember|timer|list|todo|tasks?|add|e?mail|note|calendar|buy|order|camera|photos?|thumbs|search|google|look up)\b",
        r"\b(?:(?<!can )(?<!not )(?<!to )find|research|write|text|message|(?<!my )(?<!the )(?<!a )(?:ring|book)|schedule|convert|translate|explain|show me|picture|image)\b",
        r"\b(?:recipe|story|joke|poem|weather|forecast|news|price|instructions|manual|ideas?|tips|advice|bill|new)\b",
        r"\b(?:install\w*|replac\w+|repair\w*|fixed|batter(?:y|ies)|an? \w+ that|(?<!hit )(?<!press )play (?!.*\b(?:again|next|previous)\b))\b",
        r"\b(?:how|why(?! do not)|^what|who|whether|^where|^which|know)\b",
        r"\b(?:tell|ask|let|have|get) (?:me|us|him|her|them|everyone) (?:to|that|about|an?)\b",
        r"\b(?:all the time$|close (?:call|by)|can run (?:for|on|all|without)|needs? (?:a )?(?:clean|dust|wash)\w*$)",
        r"^(?:i|we) (?:like|love|prefer|hate)\b",
        r"\bcan be (?!\w+ed\b|on\b|off\b|shut|set|put|sent|drawn|a bit|\w+er\b)|\bshould (?:already be|be .*(?:already|by now)$)",
        rf"\b(?:wants?|need|like|get|for) (?:an?|some) {COLOURS}\b",
    ]
)
AT_AN_HOUR = r"\b(?:on|off|open|close|shut|lock|unlock|start|stop|run|water|clean|vacuum|dim|arm)\b.* at (?:\d|1[0-2])$"
MOVERS = "turn|switch|put|pop|stick|flip|flick|power|get|bring"
IMPERATIVE = re.compile(
    rf"(?:{MOVERS}|set|make|open|close|shut|lock|unlock|secure|bolt|dim|brighten|start|stop|run|kill|cut|pause|unpause|"
    r"resume|skip|hold|mute|unmute|silence|raise|lower|lift|drop|activate|fire|send|change|crank|bump|nudge|knock|dial|"
    r"ease|tone|pump|ramp|whack|bang|slap|throw|roll|pull|wind|draw|slide|crack|park|dock|return|give|let|have|take|"
    r"adjust|increase|decrease|reduce|boost|warm|heat|cool|light|water|vacuum|hoover|clean|move|jump|carry|continue|"
    r"tell|ask|call|wake|shed|shush|hush|kick|shine|paint|halt|enable|disable|block|darken|slow|speed|hit|leave|keep|"
    r"rewind|black|tilt|angle|boil|play|go back)\b"
)

# The first row that matches gives the verb, and the word that narrows the kind of device.
_VERBS: list[tuple[str, Verb, str]] = [
    (r"(?<=\w )(?<!power )(?:back )?(?:to|on) (?:its |the |his |her )?(?:charging )?(?:base|dock|charger|station)(?: station)?|(?<!the )(?<!my )(?<!our )home$|dock|^park|recharge|(?:to|and|go) charge|recall|^return|(?<=\w )return", "dock", ""),
    (r"(?:stop|quit|finish) (?:cleaning|vacuuming|hoovering)", "stop", "vacuum"),
    (r"(?:stop|quit|finish) (?:watering|irrigating|filling)|(?:is |has )?had enough water", "close", "valve"),
    (r"stop playing", "pause", ""),
    (r"call it a day|take a break|knock off$", "dock", ""),
    (r"disarm", "disarm", ""),
    (r"arm", "arm", ""),
    (r"unlock(?:ed)?|unbolt|unlatch|^(?:undo|release) the (?:lock|bolt|deadbolt)", "unlock", ""),
    (r"^(?:lock|bolt|secure|deadbolt)|^(?:throw|engage) the (?:lock|bolt|deadbolt)|locked|(?<=needs )locking|(?<=need )locking|(?<=to )lock|(?<=can )lock", "lock", ""),
    (r"unmute|(?:sound|volume) back on", "unmute", ""),
    (r"mute|silence|shush|hush", "mute", ""),
    (r"(?:play (?:the )?)?previous|(?:go|skip|jump|move|step) back(?:wards?)?(?: a\b)?|back a(?= song| track)|last(?= song| track)|replay|rewind", "previous", ""),
    (r"(?:skip|jump|move|go|step) (?:ahead|forward|on(?= to| a))|forward a|skip|(?:another|different|change the)(?= song| track)|(?:play (?:the )?)?next(?! to)", "next", ""),
    (r"unpause|unfreeze|resume|(?:hit|press) play|continue(?: playing)?|carry on|(?:keep|start) playing|playing again|^play(?!.* (?:music|some|a|my|the radio|on|in)\b)", "resume", ""),
    (r"paused?|on hold|^hold|^freeze|^suspend", "pause", ""),
    (r"toggle", "toggle", ""),
    (r"(?:let|get|want|need|have) (?:in )?(?:some |the |more )?(?:daylight|sunlight|sunshine|sun|natural light|light(?= in))", "open", "blinds"),
    (r"let (?:him|her|them|me|us) in|let \w+ (?:\w+ ){0,2}?in(?= (?:through|by|at|via)\b)", "unlock", ""),
    (r"(?:block|keep|shut) (?:out )?the (?:daylight|sunlight|sun)|block out the light|^black out", "close", "blinds"),
    (r"(?<!kick )off|kill|cut|unplug|deactivate|disable|extinguish|douse|snuff(?: out)?|^lose|get rid of|(?:shut|power) down|(?:put|turn) (?:(?:it|them) )?out|(?:put|turn)(?= .* out$)|(?<=lights )out|(?<=lamp )out$|(?<=LAMP )out$|(?<=light )(?<!some light )out|(?<=LIGHT )out|(?<=LIGHTS )out|(?<=go )out", "off", ""),
    (r"stop|halt", "stop", ""),
    (r"open(?:ed)?|^part|^uncover|^retract|(?:draw|pull) back", "open", ""),
    (r"closed?|shut|draw|^(?:bring|pull)(?=.* across$)|across$", "close", ""),
    (r"^(?:start )?(?:vacuum|hoover|clean|sweep|mop)(?:ing)?(?= (?:it|the|my|our|up|in|[A-Z]|\w+stairs)|$)|(?<=to )(?:clean|vacuum|hoover)|(?<!the )(?:clean|vacuum|hoover|mop|sweep)(?= the)|cleaning|vacuuming|hoovering|vacuumed|hoovered|mopped|swept|(?<!be )cleaned|clean up|send out|^send(?=.* (?:out|a?round)$)|(?:do|give|on|over) (?:the|these|those) (?:floors|carpets?)(?: a once over)?|do the floor|do (?:its|his|her|a) (?:rounds?|thing|lap)", "on", "vacuum"),
    (r"^(?:start )?(?:water|irrigate|watering)(?= the| my| our)|watered|a (?:good )?(?:drink|soak(?:ing)?|water(?:ing)?)|(?:needs?|use|with) (?:watering|some water)", "open", "valve"),
    (r"brighten|brighter|more light", "up", "brightness"),
    (r"dim|dimmed|dimmer(?! switch)|darken|darker|soften|less (?:light|bright)", "down", "brightness"),
    (r"louder", "up", "volume"),
    (r"quieter|quieten|^quiet(?= the)|quiet(?= down)|less loud", "down", "volume"),
    (r"faster|^speed(?: up)?", "up", "speed"),
    (r"slower|slow", "down", "speed"),
    (r"^(?:warm|heat)|hotter", "up", "temperature"),
    (r"^(?:cool|chill)", "down", "temperature"),
    (r"^light(?: it| them)? up|^light(?= the| my)|there be light|illuminate|(?:shed )?(?:some|need|want|me|us|a bit of) (?:light|illumination)(?: on)?", "on", "light"),
    (rf"(?:(?:{MOVERS}) )?on(?! (?:the|my|our|its|this|that)\b)|(?:{MOVERS})(?: back)? on|start|run|running|^power(?= the)|^pre ?heat|^boil(?: (?:some |the )?water)?|^wake(?= up the| the)|spinning|blowing|kick off|activate|enable|trigger|launch|(?:fire|power|boot) up|going(?=$| in\b| \w+stairs| again)", "on", ""),
    (r"^pump(?= the| it)|raise|increase|boost|higher|lift|up(?! there)", "up", ""),
    (r"lower|softer|decrease|reduce|drop|down(?! there)", "down", ""),
]  # fmt: skip
_COMPLAINTS: list[tuple[str, Verb, str]] = [
    (
        r"pitch (?:black|dark)|dark|darkness|gloomy|dingy|murky|(?:no|without(?: any)?|not enough) light|can (?:barely|hardly) see|need to (?:be able to )?see(?=$| in)|can not see(?: a thing| anything| my \w+| to \w+)?",
        "on",
        "lights",
    ),
    (r"too dim", "up", "brightness"),
    (r"too (?:bright|harsh)|blinding|dazzling|glaring|hurting my eyes", "down", "brightness"),
    (r"(?:too|so) (?:loud|noisy)|deafening|blaring", "down", "volume"),
    (r"too (?:quiet|faint)|can (?:not|barely|hardly) hear", "up", "volume"),
    (r"too (?:fast|strong)", "down", "speed"),
    (r"too (?:slow|weak)", "up", "speed"),
    (
        r"(?:too|so|bit|is|am|are|feels?) cold|freezing|perishing|baltic|frozen|icebox|chilly|nippy|shivering",
        "up",
        "temperature",
    ),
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
_TAKES_AN_OBJECT = re.compile(
    r"^\w+ (?:the|my|our) |\b(?:need|want|done with|finished with|enough|like|c(?:an|ould)|should|no longer|mode|preset)"
)
VALUES = re.compile(
    rf"(?:\bby )?(?<![#\w.])-?\d+(?:\.\d+)?(?: ?(?:percent|degrees|kelvin|k))?\b|\b(?:{'|'.join(WHITES)}) white\b|"
    rf"\b(?:{COLOURS}|{'|'.join(LEVELS)})\b(?: blast| tilt| power| whack| pelt| bore)?|(?<=to )(?:heat|cool|auto|dry|warm|daylight|candlelight)\b(?: mode)?|"
    r"(?<!towel )(?<!the )\b(?:warmer|cooler)\b|\ba (?:little bit|bit|little|tad|touch)\b|\bslightly\b|"
    r"\b(?:away|night|home) mode\b|\b(?:halved|doubled)\b|\b(?:tilt(?:ed)?|slats|louv(?:re|er)s)\b"
)
_PLAINER = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\bif (?:you (?:do not mind|would|could|can|please|like)|possible|that is (?:ok|okay|alright))\b(?= ,|$)": "",
        r"\bwhen you (?:can|(?:get|have) a \w+)\b|(?<!in )\b(?:for )?(?:just )?a (?:second|sec|moment)\b(?= ,|$)|^how about\b": "",
        r"\b(been (?:\w+ ){1,2})(?:for hours|for ages|all \w+)": r"\1",
        rf"\b({COLOURS}) (?:for )?(?:tonight|this evening)\b": r"\1",
        r"\b(?:i|we) (?:ve )?left ((?:the|my|our) [^,]+?) (?:on|burning|running)\b(?! the)([^,]*), (?:(?:can|could) you )?(?:fix|sort) (?:that|it)(?: out)?$": r"turn off \1\2",
        r"(?<=percent) of (?:its )?(?:full|max(?:imum)?)\b": "",
        r"(?:^|, |and )(?:please |can you |could you )?(?:fix|sort|deal with|see to|take care of|do something about) (?:that|it|this)(?: out)?$|(?<=, )(?:can you )?do something about": "",
        r"\ba (?:little bit|little|bit|touch|spot) (?:of )?(?=light\b)": "some ",
        # Speech and quick typing leave out the comma before a reason.
        r"\b(on|off|up|down|out|here|percent|please|bit) (?=(?:i|we) (?:am|are|can not|ve|need|want)\b|(?:it|there) is\b)": r"\1 , ",
        r"\bflat out\b": "max",
        r"\bwhere (?:i am|we are)(?: sitting| standing)?\b": "here",
        r"^(?:it (?:would|d) be \w+|(?:i|we) (?:would|d) \w+ it) if (?:you could )?(.+?)(?: (?:was|were) (.+))?$": r"make \1 \2",
        r"\b((?:pause|hold|stop|mute|freeze) [^,]+) for a (?:minute|bit|while)\b": r"\1",
        r"\b(?:make sure )?(?:no|nobody) can (?:get|come|walk) in (?:by|through|at|via)\b": "lock",
        r"\b(?:see to it|check) that (?=the .* (?:locked|closed|shut)$)": "make sure ",
        r"\bmake sure (the [^,]+ and [^,]+?) are (?:both |all )?(locked|closed|shut|off|on)\b": r"get \1 \2",
        r"\b(ahead|forwards?|back(?:wards?)?|skip|on) (?:by )?1 (?=song|track)": r"\1 a ",
        r"\b(song|track) before\b": r"previous \1",
        r"\bthat (?:lives|sits|stands|hangs)\b|\bwhat (?:i|we) (?:was|were) \w+ing\b": "",
        r"\ball (?:of )?(?:the )?\d+ (?!percent)": "all ",
        r"\b(left|right) hand\b": r"\1",
        r"\bthe ((?:(?!the )\w+ ){1,3})on the (left|right)\b(?: side)?": r"the \2 \1",
        r"(^|, )no ([^,]+?) (?:should|needs? to|ought to) be on\b": r"\1turn off all \2",
        r"^nothing ([^,]*?) ?(?:should|needs to|ought to) be on\b": r"turn off everything \1",
        r"\b(?:apart from|other than|besides|excluding|aside from|(?:except|save) for|barring|(?<=all )bar(?= the)|skipping(?= the)|"
        r"(?<!do )without(?= the| touching| \w+ing the)|minus(?= the)|sparing|with the exception of|not counting|rather than|instead of|"
        r"(?:(?<=, )|(?<=s )|(?<=thing ))bar(?= the)|(?<=\w )(?<!to )save(?! (?:some|energy|power|money|electricity|us|me))|"
        r"leaving(?: out)?(?= the .* (?:on|off|alone|open|closed|shut)$)|leaving out)\b|(?<=\w) not (?=the |in |my )(?<!is not )": " except ",
        r"(?: ,)? all (?:but|except)\b": " all except",
        r"\b(everything|everywhere) but\b": r"\1 except",
        r"\b(?:everything|anything|whatever) (?:that )?is lit\b": "all lights",
        r"(?<=pause )whatever is (?:on|playing)\b": "the media",
        r" (?:that|which) (?:is|are) (?:still )?(?:on|off|open|running|playing)\b(?! the)": "",
        r" (?:that |which )?(?:s?he|they|someone|somebody) left on\b(?! the)": "",
        r"\bput (the [^,]+?) on pause(?: for)?(?: a (?:minute|bit|while))?": r"pause \1",
        r"\bget (the [^,]+?) (?:warming|brewing|boiling)\b(?: up)?": r"turn on \1",
        r"\bgo dark\b": "go off",
        r"^(?:make|i want|i would like|i d like) ([^,]+) (?:completely |totally )?dark$": r"lights off \1",
        r"\b(?:some|the) air (?:moving|circulating|flowing|going)\b": "the fan on",
        r"^(?:start )?(?:fill|top up|refill) (?=the )": "water ",
        r"\b(?:glow|illumination)\b(?= behind| under| over| above)": "light",
        r"\blight (?:behind|at the back of) the (\w+)": r"\1 light",
        r"\b(?:nice and|good and) ": "",
        r"\b(?:knock|take|shave) (\d+ (?:degrees|percent)) off (.+)$": r"turn \2 down by \1",
        r"\bgo (?:and )?(?:re)?charge(?: itself)?\b": "recharge",
        r"^(the [^,]+?) (?:has|have) (?:run|been \w+) (?:for )?long enough$": r"stop \1",
        r"\bwarm (?:glow|light)\b": "warm white",
        r"\bas (bright|loud|fast|high) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": r"\1 max",
        r"\bas (?:dim|low) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": "min",
        r"\bbright max\b": "brightness max",
        r"\bloud max\b": "volume max",
        r"\b(?:fast|high) max\b": "max",
        r"\b(?:just )?a crack\b": "10 percent",
        r"\bgive (the [^,]+) a (?:rest|break)\b": r"stop \1",
        r"\bno (?:more|\w+er) than (?=\d)|(?<=, )say (?=\d)|\b(?:about|around|roughly) (?=\d)": "",
        r"\bnumber (?=\d)": "",
        r"\bback to charging\b": "recharge",
        r"^back to (?:the |your )?(?:base|dock) , (.+)$": r"dock \1",
        r"\b(?:put|set) ([^,]+) to work\b": r"start \1",
        r"\bsend (it|him|her) away$": r"dock \1",
        r"\b(un|pre) (pause|mute|lock|heat)\b": r"\1\2",
        r"^make sure nothing is (?:left |still )?on\b": "turn off everything",
        r"^(?:cool|get rid of|clear|air)\b[^,]* (?:with|using) (the [^,]*(?:fan|FAN))$": r"turn on \1",
        r"^cover (?=the [^,]*windows?\b)": "close ",
        **{
            rf"\bthe {nth} (?!floor)((?:\w+ )?(?:light|lamp|blind|fan|speaker))\b": rf"\1 #{figure}"
            for figure, nth in enumerate(("1st", "second", "3rd"), 1)
        },
        r"\bpick up where (?:i|we|it) (?:left off|stopped)\b": "resume",
        r"\bplay (?:that|the) (?:last|previous) (song|track) again\b": r"previous \1",
        r"\bup all the way\b|\ball the way up\b": "up max",
        r"\ball the way\b|\bright (?:now|away)\b": "",
        r"\b(?:down|up|out|over|in) there\b": "there",
        r"\b(?:this|my) room\b(?! [a-z]+ (?:is|are))|\bthe room\b": "here",
        r"\bcolou?r temperature\b": "",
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
        r"\bgive ([^,]+) some water\b": r"water the \1",
        r"^the (?:floors?|carpets?) (?:needs?|could use) (?:a clean|cleaning|vacuuming|hoovering)": "start the vacuum",
        r"(^|, )(?:send|call) ([^,]+) back$|(^|, )put ([^,]+) away$": r"\1\3return \2\4",
        r"\bback (?=(?:on|off|up|down)\b(?! (?:its|the) (?:base|dock|charger)))": "",
    }.items()
]


def plainer(said: str) -> str:
    said = said.strip(", ")
    for pattern, plain in _PLAINER:
        said = " ".join(pattern.sub(plain, said).split())
    return said.strip(", ")


def may_be_order(text: str) -> bool:
    """A quick look that needs no picture of the house."""
    said = plainer(" ".join(spoken_words(text)))
    patterns = (VALUES, IMPERATIVE, _TAKES_AN_OBJECT, *(row[0] for row in (*VERB_ROWS, *COMPLAINT_ROWS)))
    if re.search(REPORT, said) or re.match(r"(?:add|what|who|how|when|where)\b[^,]*$", said):
        return False
    clauses = re.split(r" ?, | (?:and|so) ", said)
    return not KIND_WORDS.isdisjoint(map(singular, said.split())) or any(p.search(c) for p in patterns for c in clauses)
