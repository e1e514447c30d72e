"""vCards of versions 2.1, 3 and 4, as address books and phones write them."""

import re
from dataclasses import dataclass
from typing import Any
from uuid import NAMESPACE_URL, uuid4, uuid5

from muninn.errors import MuninnError

LARGEST_FILE_BYTES = 20_000_000
_KINDS = {"cell": "mobile", "mobile": "mobile", "iphone": "mobile", "fax": "fax", "home": "home", "work": "work"}


@dataclass(frozen=True)
class Detail:
    value: str
    kind: str = ""
    preferred: bool = False

    def __str__(self) -> str:
        return f"{self.value} ({self.kind})" if self.kind else self.value


@dataclass(frozen=True)
class Contact:
    name: str
    nicknames: str
    organisation: str
    emails: list[Detail]
    phones: list[Detail]
    addresses: list[Detail]


def read_contact(text: str) -> Contact | None:
    """None for a card that is damaged, or is a group and not a person."""
    try:
        [card] = _cards(text)
    except (MuninnError, ValueError):
        return None
    if "group" in (_words(card, "kind") + _words(card, "x-addressbookserver-kind")).lower():
        return None
    nicknames, organisation = _words(card, "nickname"), _words(card, "org")
    return Contact(_name(card), nicknames, organisation, *(_details(card, key) for key in ("email", "tel", "adr")))


def new_card(name: str, email: str, phone: str) -> tuple[str, str]:
    """Its UID and its text."""
    import vobject

    card = vobject.vCard()
    for key, value in {"fn": name, "email": email, "tel": phone, "uid": str(uuid4())}.items():
        if value:
            card.add(key).value = _flat(value)
    given, _, family = card.fn.value.rpartition(" ")
    card.add("n").value = vobject.vcard.Name(family=family if given else "", given=given or family)
    return card.uid.value, card.serialize()


def cards_in_file(data: bytes) -> dict[str, str]:
    """Each card by its UID, in a form that a CardDAV server accepts. All are read before any is returned."""
    declared = re.search(rb"(?i);CHARSET=([\w-]+)", data)  # version 2.1, which Outlook writes, names its own
    try:
        text = data.decode(declared[1].decode() if declared else "utf-8").removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        raise MuninnError("That file is not UTF-8 text. Export the contacts again as vCard, in UTF-8.") from None
    if not (cards := _cards(text)):
        raise MuninnError("That file holds no contacts. Export them as vCard (.vcf).")
    return dict(map(_for_server, cards))


def _cards(text: str) -> list[Any]:
    import vobject

    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"(?im)^((?:BEGIN|END|VERSION):\S+)[ \t]+$", r"\1", text).strip()
    old = bool(re.search(r"(?im)^VERSION:2\.1", text))
    if old:
        text = re.sub(r"(?m)=[ \t]+$", "=", text)  # padding after a soft line break means nothing (RFC 2045)
    try:
        return [card for card in vobject.readComponents(text, allowQP=old) if card.name == "VCARD"]
    except (vobject.base.VObjectError, ValueError, LookupError) as error:
        line = f" near line {number}" if (number := getattr(error, "lineNumber", None)) else ""
        raise MuninnError(f"That is not a whole vCard file{line}. Export the contacts again as vCard (.vcf).") from None


def _for_server(card: Any) -> tuple[str, str]:
    import vobject

    for line in card.getChildren():
        line.params.pop("CHARSET", None)
        if kinds := [kind for kind in line.singletonparams if kind.upper() != "BASE64"]:
            line.params.setdefault("TYPE", []).extend(kinds)
        if isinstance(line.value, bytes):
            line.params["ENCODING"] = ["b"]
        line.singletonparams = []
    if _words(card, "version") != "4.0":
        _set(card, "version", "3.0")
    _set(card, "fn", _name(card))
    if "n" not in card.contents:
        _set(card, "n", vobject.vcard.Name())
    if not _words(card, "uid"):  # taken from the content, so that a second import adds nothing
        _set(card, "uid", str(uuid5(NAMESPACE_URL, card.serialize())))
    return card.uid.value, card.serialize()


def _set(card: Any, key: str, value: object) -> None:
    (card.contents[key][0] if key in card.contents else card.add(key)).value = value


def _name(card: Any) -> str:
    return next(filter(None, (_words(card, key) for key in ("fn", "n", "org", "email", "tel"))), "No name")


def _words(card: Any, key: str) -> str:
    return _flat([line.value for line in card.contents.get(key, [])])


def _flat(value: object) -> str:
    return " ".join((" ".join(map(_flat, value)) if isinstance(value, list) else str(value)).split())


def _details(card: Any, key: str) -> list[Detail]:
    labels = {line.group: line.value.strip("_$!<> ").lower() for line in card.contents.get("x-ablabel", [])}
    details = []
    for line in card.contents.get(key, []):
        types = ",".join([*line.params.get("TYPE", []), *line.singletonparams]).lower().split(",")
        kind = labels.get(line.group) or next((word for name, word in _KINDS.items() if name in types), "")
        value = ", ".join(filter(None, (_flat(part).strip(" ,") for part in str(line.value).splitlines())))
        if value := re.sub(r"(?i)^(?:tel|mailto):", "", value):
            details.append(Detail(value, _flat(kind), "pref" in types or "PREF" in line.params))
    return sorted(details, key=lambda detail: not detail.preferred)
