"""The configured address book, and finding people in it."""

import re
import unicodedata

from pydantic import SecretStr

from muninn.config import Section, Url
from muninn.errors import MuninnError
from muninn.phrasing import stem
from muninn.services.carddav import AddressBook
from muninn.services.vcards import Contact
from muninn.toolbox import Context, House
from muninn.toolbox.policy import permissions
from muninn.words import key_words, mentions, tokens

SETUP = "An admin can run: muninn connect contacts"


class ContactsSettings(Section):
    section = "contacts"
    url: Url | None = None
    """The CardDAV address book."""
    username: str = ""
    """The user on that server."""
    password: SecretStr = SecretStr("")
    """That user's password."""


def _books(_house: House) -> dict[ContactsSettings, AddressBook]:
    return {}


def address_book(house: House) -> AddressBook:
    settings = house.config[ContactsSettings]
    if not settings.url:
        raise MuninnError(f"No address book is connected. {SETUP}")
    book = AddressBook(house.http, settings.url, settings.username, settings.password.get_secret_value())
    return house.part(_books).setdefault(settings, book)


async def known_as(ctx: Context, name: str) -> list[Contact]:
    """For other capabilities: nobody, where there is no book or the speaker may not search it."""
    allowed = (await permissions(ctx)).allows(ctx.house.toolbox.actions["contacts_search"])
    if not allowed or not ctx.house.config[ContactsSettings].url:
        return []
    return matching(await address_book(ctx.house).contacts(), name)


def matching(contacts: list[Contact], query: str) -> list[Contact]:
    """The closest kind of match that finds anyone: whole words of a name, then their beginnings, then anything,
    then another form of a word, as in "the plumber" for Quick Plumbing."""
    if "@" in query:
        return [c for c in contacts if any(query.casefold() in email.value.casefold() for email in c.emails)]
    if not re.search(r"[^\W\d]", query) and len(digits := _digits(query)[-9:]) > 3:
        return [c for c in contacts if any(digits in _digits(phone.value) for phone in c.phones)]
    wanted = key_words(_plain(query)) or tokens(_plain(query))
    names = [(c, tokens(_plain(f"{c.name} {c.nicknames}"))) for c in contacts if wanted]
    return (
        [c for c, words in names if set(wanted) <= set(words)]
        or [c for c, words in names if all(any(word.startswith(part) for word in words) for part in wanted)]
        or [c for c, _ in names if mentions(_plain(_searchable(c)), _plain(query))]
        or [c for c, _ in names if {*map(stem, wanted)} <= {*map(stem, tokens(f"{c.name} {c.organisation}"))}]
    )


def _searchable(contact: Contact) -> str:
    return " ".join([contact.name, contact.nicknames, contact.organisation, *(e.value for e in contact.emails)])


def _plain(text: str) -> str:
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
