"""What code can tell about a message unaided: its clauses, whether it may be kept, and whether it may hold a fact."""

import re
from collections.abc import Sequence

from muninn.words import key_words

LONGEST_OWN_WORDS = 2000  # anything longer was pasted


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_SUBJECT = r"(?:i|im|ive|we|my|our|he|she|they|his|her|their|it'?s|that'?s|been|can'?t stand)\b"
_ASKING = r"(?:whats?|wheres?|whens?|which|hows?|any|can|could|should|would|is there|do you|please)\b"
_CLAUSE_BREAK = pattern(
    rf"(?<=[.!?;])(?<!\bdr\.)(?<!\bmr\.)(?<!\bms\.)(?<!\bst\.)(?<!\bmrs\.) |\n| [-–—] |, (?:and |but |so )?(?={_SUBJECT}|{_ASKING})"
    rf"| (?:but|so|because|since) (?={_SUBJECT}|{_ASKING})| and (?=(?:i|we|he|she|they)(?:'\w+)? \w+ \w)(?!i (?:are|were|both)\b)|, so "
)
_SECRET = pattern(
    r"\bpass ?(?:word|code|phrase|key)s?\b|\b(?:passwd|pwd?|cvv|cvc|otp|2fa|iban|ssn|credentials?)\b|\b(?:seed|recovery) (?:phrase|words)"
    r"|\b(?:api|secret|private|access|ssh|licen[cs]e|wi-?fi|wpa2?|network|recovery)[ _-](?:key|token)|\b(?:token|login|secret) ?(?:is\b|:|=)"
    r"|\b(?:pin|(?<!post )(?<!zip )(?<!area )code|combination|combo|(?:card|account|passport|security|insurance) number)\b.{0,60}\d{3}"
    r"|\d{3}.{0,30}\b(?:pin|(?<!post )(?<!zip )code|combination)\b|(?:\d[ -]?){14}|-----BEGIN|://\S{1,80}:\S{1,80}@"
    r"|\b(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[a-z])[\w-]{20,}"
)
_PASTED = re.compile(r"(?im)^(?:>|```|(?:from|subject|fwd?):|dear \w+)|forwarded message|[\"“][^\"“”]{60,}[\"”]")
_HANDED_OVER = pattern(
    r"\b(?:summari[sz]e|translate|proofread|rewrite|(?:e?mail|text|message|letter|article|page|note|post) (?:says|said|reads))\b[^:\n]{0,60}[:\n]"
)
_OFF_THE_RECORD = pattern(
    r"off the record|\b(?:don'?t|do not|never) (?:remember|store|save|record|keep) (?:this|that|it)\b"
)
_UNREAL = pattern(
    r"\b(?:if|suppose|supposing|^say (?:i|we)|imagine|pretend|hypothetically|let'?s say|wish|might|maybe|perhaps|some ?day|one day|"
    r"thinking (?:of|about)|dreamt|dreamed|(?:would|'d) (?:love|like|be))\b"
)
_PLAYFUL = pattern(
    r"\b(?:kidding|joking|jk|pretend|role-?play|imagine|suppose|hypothetical\w*|in (?:my|the) (?:story|novel|dream))\b"
)
_PASSING = pattern(
    r"\b(?:i'?m|i am|we'?re|we are|i feel|feeling|(?:i|we) (?:was|were))(?: (?:so|really|very|a bit|pretty|just|quite|absolutely|still))* "
    r"(?:tired|exhausted|knackered|shattered|bored|hungry|starving|cold|hot|sleepy|fine|good|ok|okay|great|happy|sad|stressed|home|back|off|late|sorry|out of|running late)\b"
    r"|\b(?:right now|thank you|thanks|love you|can'?t find|(?:nearly|almost) (?:dead|out|empty|flat|done|there))\b|\b(?:again|(?:switched|changed) \w+s)\W*$"
)
_GOING_ON = pattern(
    r"(?:\b(?:am|is|are)|'m|'re|'s) (?:just |still |really )?"
    r"(?!liv|work|study|train|learn|mov|start|expect|turn|tak|teach|retir|see|sav|keep|rais|rent|join|leav|switch|chang|avoid)\w{2,}ing\b"
    r"|\b(?:today|tonight|this (?:morning|afternoon|evening)|last night|earlier)\b"
    r"|\bjust (?:ate|eaten|drank|woke|had (?:some|my (?:breakfast|lunch|dinner|tea)|a (?:nap|shower|cup|bite|snack)))\b"
)
_PERSONAL = pattern(
    r"^(?:been|can'?t stand|had|never)\b|\b(?:i|im|ive|me|my|mine|we|us|our|he|she|they|his|her|their|mum|mom|dad|gran\w*|nan|kids)\b"
)
_NAMED = re.compile(r"\b(?!(?:It|That|This|There|What|You|Your|The|A|An|Good|Nice|Lovely|Great)\b)[A-Z][a-z]+")
_PARTICULAR = re.compile(r"\d|\w [A-Z][a-z]|\b(?:favou?rite|hobby|job|baby|every|always|diagnosed|adopted|engaged)\b")
_TRAIT = pattern(
    r"\w (?:has|likes|loves|hates|works|lives|takes|plays|goes|wears|prefers)\b|\w's \w+ (?:\w+ )?is\b|\bevery \w|\bit'?s \d{3}|days\b"
)
_OF_THE_HOUSE = pattern(
    r"\bthe (?:\w+ ){1,4}(?:is|are|was|lives?|go(?:es)?|comes?|gets?|needs|runs|expires)\b|\b(?:day|night|collection) (?:is|has)\b"
)
TAKES_BACK = pattern(
    r"\b(?:(?:wait|hang on|oops|sorry|actually),? no|no,? (?:wait|sorry|hang on)|i meant?|^meant|should have said|my (?:bad|mistake)|correction|typo|"
    r"(?:scratch|scrap|make|ignore) that|(?:had|got|have) (?:it|that|\w+ \w+) wrong|i was wrong|i lied|tell a lie|mixed (?:\w+ )?up|"
    r"misspoke|misremembered|turns out)\b|^no+(?:pe)?,? (?:it|s?he|they|that)'?(?:s|re)\b|^(?:\w+,? )?(?:sorry|oops|whoops|update|actually|wait|hang on)\b(?! (?:i'?m|for|to|about)\b)|, not \w"
)
CHANGE = pattern(
    rf"{TAKES_BACK.pattern}|\b(?:now|actually|no longer|any ?more|instead|correction|meant|wrong|mistake|chang(?:ed|e)|moved|switched|swapped|new|"
    r"these days|quit|left|sold|stopped|gave up|given up|gone (?:right )?off|started|turned|turns out|died|passed away|broke up|split up|"
    r"traded|replaced|upgraded|grown|upped|took over|ditched|went off|got rid|increased|reduced|raised|lowered|(?:up|down) to(?= \d)|"
    r"renamed|rescheduled|cancelled|promoted|retired|sorry|update)\b"
)
NEVER_FADES = pattern(
    r"\b(?:allerg\w+|intoleran\w+|anaphyla\w+|epipen|coeliac|celiac|diabet\w+|asthma\w*|epilep\w+|blood (?:type|group)|"
    r"birthday|born|anniversary|married|died|passed away|vegan|vegetarian|halal|kosher)\b"
)
WEEKDAY = pattern(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b")
NUMBER = pattern(r"\b\d[\d:.]*(?:st|nd|rd|th| ?[ap]m| ?mg)?\b")
FIRST_PERSON = pattern(r"\b(?:i|im|me|my|mine)\b")
NEGATION = pattern(r"\b(?:not|no|never|cannot|nobody|neither|without|dont|doesnt|isnt|cant)\b|n't\b")
LEANS_BACK = pattern(
    r"^(?:(?:\w+,|and|but|so|oh|no|sorry|actually|wait|now) ){0,4}(?:he|she|it|its|they|his|her|their|make that|i meant)\b"
)
_QUOTATION = re.compile(r"""(?<!\w)['"“‘](?:[^\s'"“”]+(?:'\w+)? ){2,40}[^\s'"“”]+['"”’](?!\w)""")
_DEPENDS = pattern(
    r"\b(?:he|she|hes|shes|him|her|his|they|them|their|it|its|thats|that's|those|the stuff)\b|\b(?:allergic|intolerant)\W*$"
)
_HAS_SUBJECT = pattern(r"^(?:\w+ ){0,2}(?:i|im|ive|we|my|our|me and)\b|\b(?:is|are|has)\b|^(?-i:[A-Z])[\w']+ \w+s\b")


def without_quotations(text: str) -> str:
    """A quoted sentence is not the speaker's own claim. A quoted name stays."""
    return _QUOTATION.sub("…", text)


def stands_alone(clause: str) -> bool:
    return bool(_HAS_SUBJECT.search(clause)) and not _DEPENDS.search(clause)


def thoughts(statements: Sequence[str]) -> list[list[str]]:
    """The clauses, grouped so that each that cannot stand alone is with its neighbour."""
    groups: list[list[str]] = []
    for clause in statements:
        if groups and not (stands_alone(clause) and any(map(stands_alone, groups[-1]))):
            groups[-1].append(clause)
        else:
            groups.append([clause])
    return groups


def clauses(text: str) -> list[str]:
    """The message cut where a new thought begins. Each piece is word for word."""
    return [piece for part in _CLAUSE_BREAK.split(text.replace("’", "'")) if (piece := part.strip())]


def holds_secret(text: str) -> bool:
    return bool(_SECRET.search(text))


def may_be_kept(text: str, secrets: bool = False) -> bool:
    """Whether these are the person's own words, with no wish to go unrecorded, and no secret unless allowed."""
    text = text.replace("’", "'")
    if len(text) > LONGEST_OWN_WORDS or text.startswith("!") or (holds_secret(text) and not secrets):
        return False
    return not any(rule.search(text) for rule in (_PASTED, _HANDED_OVER, _OFF_THE_RECORD, _PLAYFUL))


def is_passing(clause: str) -> bool:
    """A wish, a mood, or something that is only going on just now."""
    lasts = any(rule.search(clause) for rule in (CHANGE, NEVER_FADES, _PARTICULAR))
    return bool(_UNREAL.search(clause) or _PASSING.search(clause) or (_GOING_ON.search(clause) and not lasts))


def may_hold_fact(clause: str) -> bool:
    """Whether a statement is worth a model's time. Most are not."""
    if is_passing(clause) or len(clause.split()) < 2 or not key_words(clause):
        return False
    return any(rule.search(clause) for rule in (_PERSONAL, _NAMED, _TRAIT, _OF_THE_HOUSE, WEEKDAY, CHANGE, NEVER_FADES))
