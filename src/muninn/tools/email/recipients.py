"""From "Sam and jo@example.com" to addresses. Anything unclear becomes a question."""

import re

from muninn.errors import MuninnError
from muninn.services.mail.account import ADDRESS
from muninn.services.mail.message import Party
from muninn.toolbox import Ask, Context
from muninn.tools.contacts.book import known_as
from muninn.tools.email.accounts import accounts_of
from muninn.words import join

MOST_RECIPIENTS = 30
MOST_CHOICES = 9


def names_in(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;]|\sand\s", text) if name.strip()]


async def resolved(ctx: Context, text: str, argument: str) -> list[Party]:
    """`argument` is the one that a question's answer replaces."""
    names, parties = names_in(text), []
    if len(names) > MOST_RECIPIENTS:
        raise MuninnError(f"I send to at most {MOST_RECIPIENTS} people at once. Use your mail program for more.")
    for place, name in enumerate(names):
        found, others = await candidates(ctx, name), names[:place] + names[place + 1 :]
        if not found:
            keep = "".join(f"{other}," for other in others)
            raise Ask(f"I have no mail address for {name}. What is it?", argument, keep=keep)
        if len(found) > 1:
            choices = {str(party): ", ".join([*others, str(party)]) for party in found[:MOST_CHOICES]}
            raise Ask(f"Which {name}: {join(list(choices), 'or')}?", argument, choices=choices)
        parties += found
    return parties


async def candidates(ctx: Context, name: str) -> list[Party]:
    if "@" in name:
        written = re.fullmatch(r"([^<>@]*)<(.+)>", name)
        party = Party(" ".join(written[1].split()), written[2]) if written else Party("", name)
        return [checked(party)]
    people = await ctx.house.people.all()
    if name.lower() in ("me", "myself"):
        return [Party(ctx.person.name, accounts_of(ctx.house, ctx.person.id)[0].address)]
    found = [
        Party(person.name, account.address)
        for person in people
        if person.name.casefold() == name.casefold()
        for account in accounts_of(ctx.house, person.id)[:1]
    ]
    for contact in await known_as(ctx, name):
        emails = [email for email in contact.emails if ADDRESS.fullmatch(email.value)]
        label = " ".join(re.sub(r"[,;<>@]", " ", contact.name).replace(" and ", " & ").split())
        found += [Party(label, email.value) for email in [e for e in emails if e.preferred] or emails]
    return list({party.address.casefold(): party for party in found}.values())


def checked(party: Party) -> Party:
    if not ADDRESS.fullmatch(party.address):
        raise MuninnError("One of the addresses is not of the form sam@example.com, so I sent nothing.")
    return party
