"""The words of a mail, as someone dictates them within a request."""

import re
from typing import Any

from muninn.toolbox import Context

_THEM = r"(?:him|her|them)"
_TELLS = rf"say(?:ing)?|tell(?:ing)? {_THEM}|let(?:ting)? {_THEM} know"
# "Tell her to ring me" and "let them know about Friday" have to be reworded, which is a model's job.
BODY = r"(?P<body>(?!(?:to|about|if|whether|when|what|where|how) ).+)"
_INTRODUCES = (
    rf"(?:and |to |just )*(?:{_TELLS})(?: that)?|that(?: says)?|with (?:the message|a note(?: saying| that)?)|body"
)
# These turn round word for word, unless a pronoun would have to change too. A model would add to them.
_PLAIN = rf"(?:(?!\b(?:s?he|they|his|hers|theirs?|{_THEM}|and|then)\b)[^.?!;])+"
_TURNED = {
    rf"(?:thank(?:ing)? {_THEM}|say(?:ing)? thank(?:s| you)) for ({_PLAIN})": r"Thank you for \1.",
    rf"ask(?:ing)? {_THEM} to ({_PLAIN})": r"Could you \1?",
    rf"ask(?:ing)?(?: {_THEM})? (?:if|whether) ({_PLAIN})": r"I was wondering if \1.",
    rf"(?:tell|remind)(?:ing)? {_THEM} to ({_PLAIN})": r"Please \1.",
    rf"wish(?:ing)? {_THEM} ({_PLAIN})": r"Wishing you \1.",
    rf"invit(?:e|ing) {_THEM} (?:over |round )?((?:to|for) {_PLAIN})": r"Would you like to come \1?",
    rf"congratulat(?:e|ing) {_THEM} on ({_PLAIN})": r"Congratulations on \1.",
    rf"apologi[sz](?:e|ing) for ({_PLAIN})": r"I am sorry for \1.",
}
_ERRAND = rf"(?P<errand>(?:{'|'.join(_TURNED)}))"
SAYING = rf"""(?:,? (?:and |to )?{_ERRAND}|(?:,? (?:{_INTRODUCES})[:,]?|:| -|,?(?= ["“])) {BODY}|,? (?:(?:and|to) say|saying)$)"""


def dictated(ctx: Context, match: re.Match[str]) -> dict[str, Any]:
    """The `body` argument, with the "thanks" or question mark that was trimmed from the message's end."""
    for form, sentence in _TURNED.items():
        if errand := re.fullmatch(form, match.groupdict().get("errand") or "", re.IGNORECASE):
            return {"body": errand.expand(sentence)}
    said = " ".join(ctx.message.text.replace("’", "'").split())
    only_thanks = re.search(r"(?i)\bsay(?:ing)? (thanks|thank you)\W*$", said)
    if not (body := match.groupdict().get("body") or (only_thanks and only_thanks[1])):
        return {}
    ending = "[.!]*" if re.match(r"(?i)(?:can|could|would|will) you", said) else "[.!?]*"
    trimmed = (
        r"(?:[ ,.!]+(?:please|thanks|thank you|cheers))*"
        if body.lower() in ("yes", "no")
        else r"(?:[ ,.!]+(?:thanks|thank you|cheers))?"
    )
    whole = re.search(rf"{re.escape(body)}{trimmed}{ending}(?=\??$)", said, re.IGNORECASE)
    body = re.sub(r"""^["“'](.*)["”']$""", r"\1", whole[0] if whole else body)
    return {"body": body[0].upper() + body[1:] if re.match(r"[a-z']+(?: |,|$)", body) else body}
