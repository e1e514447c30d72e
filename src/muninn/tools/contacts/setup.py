"""Connecting the address book, checking it, and filling it from a file."""

import asyncio
from base64 import b64decode

import httpx
from pydantic import SecretStr

from muninn.config import Strict, Url
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.services.carddav import AddressBook
from muninn.services.vcards import cards_in_file
from muninn.toolbox import House
from muninn.toolbox.policy import permissions_of, refusal
from muninn.tools.contacts.actions import add, capability
from muninn.tools.contacts.book import ContactsSettings, address_book
from muninn.words import count


class Form(Strict):
    url: Url
    """Address of the CardDAV server, or of one address book"""
    username: str
    """User name"""
    password: SecretStr
    """Password"""


@capability.connector("contacts", Form, is_connected=lambda config, _: capability.is_set_up(config))
async def connect(house: House, _person: Person, form: Form) -> str:
    login = (form.username, form.password.get_secret_value())
    try:
        url = await AddressBook(house.http, form.url, *login).discover()
    except httpx.InvalidURL as error:
        raise MuninnError(f"That is not a web address ({error}). Check --url.") from None
    contacts = await AddressBook(house.http, url, *login).contacts()
    house.config.save(ContactsSettings, url=url, username=form.username, password=form.password)
    return f"Connected to {url}, which has {count(len(contacts), 'contact')}. Every adult here can use them."


@capability.check
async def contacts(house: House) -> str | None:
    if not capability.is_set_up(house.config):
        return None
    return count(len(await address_book(house).contacts()), "contact")


@capability.operation
async def import_file(house: House, person: Person, data: str) -> dict[str, int]:
    """`data` is a vCard file in base64."""
    if not (await permissions_of(house.db, person.role)).allows(add):
        raise MuninnError(refusal(capability))
    book, added = address_book(house), 0
    cards = await asyncio.to_thread(cards_in_file, b64decode(data))
    try:
        for uid, card in cards.items():
            added += await book.add(uid, card)
    except (MuninnError, httpx.TransportError) as error:
        cause = error if isinstance(error, MuninnError) else "The connection dropped."
        raise MuninnError(f"{cause} I added {added} of {len(cards)}. Importing again adds only the rest.") from None
    return {"added": added, "already_there": len(cards) - added}
