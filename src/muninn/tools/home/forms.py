"""The forms that a clause can take, whatever device it speaks of."""

import re

BECAUSE = "so that|because|since|before|while|cos|cause"
PAUSE = re.compile(rf"( ?, ?(?:and |so |then |but |(?:{BECAUSE}) )*| (?:and then|and|then|{BECAUSE}|so|but) )")
POLITE = re.compile(
    r"^(?:(?:please|just|now|also|(?:can|could|would|will) you|you (?:can|could)|go(?! back)|let us|lets|let s|maybe|"
    r"ok|okay|why do not (?:we|you)|(?:do you )?mind|any way|better|best|see to it|be sure to) )+"
)
STATEMENT = re.compile(
    r"\b(?:is|are|am|was|were|been|has|had|ve|i|we|he|she|they|will|keeps|needs?|wants?|likes|loves|prefers|feels?|looks?|seems?|got|"
    r"forgot|have(?<!^have)|woke|went|came|fell|nobody|somebody|someone|everyone|left (?:the|my|it|them))\b"
)
"""A subject or a finite verb: the clause tells something, and commands nothing."""
WISH = re.compile(
    r"\b(?:can|could|should|must|may|might|(?:needs?|has|have|ought) to) (?:all |both |really |probably |now |just |also |as well |safely )*"
    r"(?:go|come|be|get|do with|use|stop|start|head|return|run|close|open|dock|switch|turn|shut|glow|drop|call)\b|"
    r"\b(?:wants?|needs?|(?:would|d) (?:like|love|prefer)|fancy|time (?:to|for)|make sure|ensure|any chance|feel free)\b|"
    r"\b(?:is|would be|will be) (?:plenty|enough|better|ideal|perfect)\b|\bhad enough water\b|"
    r"\b(?:would|d) (?:help|be (?:nice|lovely|good|great|more comfortable))\b|\b(?:will|would|should) do$|^time\b"
)
"""A statement that asks all the same: "the garage door can come down"."""
WISH_FOR_A_THING = re.compile(
    r"\b(?:needs?|want|could (?:really )?(?:use|do with)|(?:would|d) like|give (?:me|us)|(?:i|we) (?:get|have)) "
    r"(?:the|some|my|our)\b|\b(?:would|d) help$"
)
""" "I could use the light"."""
WISH_FOR_NONE = re.compile(
    r"\b(?:no|not)(?: longer| be| really| much)? (?:need(?:ed|ing)?|required|necessary|want(?:ed)?|reason|point|sense|supposed|meant)\b"
    r"(?! to (?!have|keep|leave|be)\w)|\bshould not (?=(?:still )?be)|\b(?:done|finished) (?:with|using)\b|"
    r"\bcan do without\b|^no more\b|\benough (?:of|with|from|for)(?= the)"
)
""" "The fan is no longer needed"."""
OWN_DOING = re.compile(
    r"\b(?:i|we)(?: \w+){1,2} to (?!have|turn|switch|put|open|close|shut|lock|unlock|dim|set|stop|start|pause|skip|lower|raise|run|water|see)|"
    r"\bto (?:get|wake|be) up\b(?! to)"
)
""" "I need to get up" is no order."""
DENIAL = re.compile(r"\b(?:not|no|never|nobody|myself|ourselves|used to|was|were)\b")
SPARING = re.compile(
    r"^(?:except|not|leave|keep|do not \w+|never \w+)\b(?P<after>.*)|"
    r"^(?P<before>.*?) (?:(?:can|should|must|needs? to|has to|have to) (?:stay|remain)|stays|remains)\b.*"
)
""" "Leave the fan", "the hall can stay on"."""
CORRECTION = re.compile(r"(?:(?:oh|oops|no|sorry|actually) )*(?:wait|sorry|oops|actually|i meant?|make that)\b ?")
OPEN_ENDED = re.compile(
    r"(?:turn|switch|put|set|make|pop|stick|flip|flick|have|get|bring|(?:i|we) (?:want|need|d like|would like))\b"
)
"""An opening whose verb may come after several targets."""
NO_ASIDE = re.compile(
    r"(?:in|at|on|by|for|from|after|every|each|tonight|tomorrow|later|\d+)\b|\w+(?: \w+)?$|(?:add|play|set|start|tell|send|find|show|search|write|note|remember) "
)
"""A time or an errand on its own, which belongs to the order beside it."""
NOUN_FIRST = re.compile(r"(?:light|heat|water|vacuum|hoover|lock|power)\b(?! the| it| up| my)")
"""The first word is a thing here, though it can be a verb."""
THE_OTHERS = re.compile(r"\b(?:the (?:others|rest)|the other \w+s)\b(?! of)")
NARROWING = re.compile(r"(?:just|only)\b|.* only$")
CHATTER = re.compile(r"(?:you|it|there|too|by|near|no|not|.*\b(?:at|for|time))\b")
"""After a comma, it tells why and is no further target: "someone at the door", "time for bed"."""
CONTENTED = re.compile(
    r"\b(?:like|love|prefer|nice|lovely|good|fine|always|usually|gets|out(?:side|doors)|(?<!me )(?<!us )out(?! (?:on|in)))\b"
)
""" "I like it dark" and "it is dark outside" are no complaints."""
DESTINATION = re.compile(
    r"\b(?:off|going|heading|headed|moving|go|up|down|back) (?:\w+ )?(?:in)?to .*|\b(?:going|heading) \w+stairs"
)
"""Where the speaker is going."""
