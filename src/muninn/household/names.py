"""What counts as a name, for people, rooms and devices alike."""

import unicodedata

from muninn.errors import MuninnError

MAX_NAME_CHARACTERS = 60


def checked_name(name: str, longest: int = MAX_NAME_CHARACTERS) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= longest or not name.isprintable():
        raise MuninnError(f"A name needs 1 to {longest} printable characters.")
    return name


def name_key(name: str) -> str:
    """The same for every way of typing one name."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
