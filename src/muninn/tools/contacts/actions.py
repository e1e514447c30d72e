"""Searching, listing and adding contacts."""

import re
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.services.mail.account import ADDRESS
from muninn.services.vcards import Contact, new_card
from muninn.toolbox import Ask, Call, Capability, Context, Effect, Receipt
from muninn.tools.contacts.book import SETUP, ContactsSettings, address_book, matching
from muninn.words import count, did_you_mean, join, mentions

MOST_FOUND = 10
MOST_LISTED = 50
PHONE = r"\+?[\d(][\d ()./-]{1,24}\d"
DETAIL = r"(?:(?:work|home) )?(?:(?:(?:tele)?phone |mobile |cell |contact )?(?:number|no|num)|phone|mobile|cell|(?:e-?mail )?add?ress?|e-?mail|(?:contact )?(?:details|info(?:rmation)?))"

Short = Annotated[str, Field(max_length=200)]

capability = Capability(
    "contacts",
    "contacts",
    emoji="📇",
    setup=SETUP,
    is_set_up=lambda config: config[ContactsSettings].url,
    settings=[ContactsSettings],
    declines=["ring the vet"],
)


@capability.action(
    Effect.READ,
    cues=r"number|phone|mobile|e-?mail|address|contact|details|look up|reach|get hold of|lives?\b",
    quoted=("query",),
    worked={"how do i reach Noor at work": {"query": "Noor"}, "got a number for the vet": {"query": "vet"}},
)
async def search(ctx: Context, query: Short) -> Receipt:
    """Look up someone's number, email or address."""
    everyone = await address_book(ctx.house).contacts()
    found = matching(everyone, query) or matching(everyone, re.sub(rf"(?i)\b{DETAIL}\b", "", query))
    # A small model may pick the wrong words, while the sentence names someone in full.
    found = found or [c for c in everyone if any(n and mentions(ctx.message.text, n) for n in (c.name, c.organisation))]
    if not found:
        return Receipt(
            f'Nobody in the contacts matches "{query}".{did_you_mean(query, (c.name for c in everyone))}', empty=True
        )
    more = [f"And {len(found) - MOST_FOUND} more."] if len(found) > MOST_FOUND else []
    return Receipt(
        "\n".join([*map(_described, found[:MOST_FOUND]), *more]),
        subject={"name": found[0].name} if len(found) == 1 else {},
    )


def _described(contact: Contact) -> str:
    works_at = f" ({contact.organisation})" if contact.organisation not in ("", contact.name) else ""
    details = "; ".join(map(str, [*contact.phones, *contact.emails, *contact.addresses]))
    return f"{contact.name}{works_at}: {details or 'no number or address'}"


@capability.action(
    Effect.READ,
    name="list",
    cues=r"contacts|address book",
    worked={"who have we got in the address book": {}},
    says=[r"(?:(?:list|show)(?: me)?(?: all)?(?: of)?|who(?:'s| is) in) (?:my |our |the )?(?:contacts|address book)"],
)
async def list_all(ctx: Context) -> Receipt:
    """List every contact."""
    names = [contact.name for contact in await address_book(ctx.house).contacts()]
    more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
    listing = f"{count(len(names), 'contact')}: {join([*names[:MOST_LISTED], *more])}."
    return Receipt(listing if names else "The address book is empty.")


@capability.action(
    Effect.OUTSIDE,
    cues=r"add|save|store|create|new contact|put",
    quoted=("name", "email", "phone"),
    worked={"save Ivo Marsh, he's on 555 0188": {"name": "Ivo Marsh", "phone": "555 0188"}},
)
async def add(ctx: Context, name: Short, email: Short = "", phone: Short = "") -> Receipt:
    """Add a contact."""
    if not (name := " ".join(name.split())):
        raise Ask("What is their name?", "name")
    if "@" in phone and not email:  # the answer to the question below may be either
        email, phone = phone, ""
    if said := re.fullmatch(rf"[^\d+(]*({PHONE})\D*", phone):  # "here it is, 555 0188"
        phone = said[1]
    if not email and not phone:
        raise Ask(f"What is {name}'s number or email address?", "phone")
    if email and not ADDRESS.fullmatch(email):
        raise MuninnError(f'"{email}" is not a mail address such as sam@example.com, so I saved nothing.')
    if phone and not re.fullmatch(PHONE, phone):
        raise MuninnError(f'"{phone}" is not a phone number, so I saved nothing. Give it in digits.')
    book, details = address_book(ctx.house), [detail for detail in (phone, email) if detail]
    namesakes = [contact for contact in await book.contacts() if contact.name.casefold() == name.casefold()]
    if any(all(matching([contact], detail) for detail in details) for contact in namesakes):
        return Receipt(f"{name} is already in the contacts with {join(details)}.")
    uid, card = new_card(name, email, phone)
    await book.add(uid, card)
    beside = " The earlier contact of that name is still there." if namesakes else ""
    text = f"Added {name} to the family's contacts: {join(details)}.{beside}"
    return Receipt(text, changed=True, undo=Call("contacts_retract", {"uid": uid}), subject={"name": name})


@capability.action(Effect.OUTSIDE, hidden=True)
async def retract(ctx: Context, uid: str) -> Receipt:
    """Remove a contact that was just added."""
    await address_book(ctx.house).remove(uid)
    return Receipt("I have removed that contact.", changed=True)
