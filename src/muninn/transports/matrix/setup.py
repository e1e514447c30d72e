"""Signing in to Matrix, checking it, and running it."""

import logging
from contextlib import suppress
from datetime import timedelta

from pydantic import Field, SecretStr

from muninn.config import Strict, Url
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import Handle
from muninn.ops import access
from muninn.services.matrix_api import Homeserver, Json, Refused, Revoked, patiently
from muninn.toolbox import House
from muninn.transports.matrix.account import (
    MATRIX,
    SIGN_IN_AGAIN,
    MatrixSettings,
    feature,
    homeserver,
    identity,
    key_store,
    load_encryption,
    open_rooms,
    verify,
)
from muninn.transports.matrix.inbox import Inbox, receive
from muninn.transports.matrix.outgoing import Outgoing
from muninn.transports.matrix.records import Records

log = logging.getLogger(__name__)

GREETING = "Hello, {name}. This chat is between the two of us. Ask me anything, or type !help."
OTHER_IDENTITY = (
    "{user} has a cross-signing identity that I did not make. Give Muninn an account of its own, "
    "or add --replace-identity yes, which makes that account's other devices unverified."
)


class Form(Strict):
    """A Matrix account that is Muninn's alone."""

    url: Url
    """Address of the homeserver"""
    user: str
    """Muninn's user name there"""
    password: SecretStr
    """Its password, which is used once and not kept"""
    me: str | None = Field(None, pattern=f"^{access.HANDLE_FORMS[MATRIX][0]}$")
    """Your own Matrix id, such as @ada:example.org, to be invited to a chat"""
    replace_identity: bool = False
    """Replace a cross-signing identity that the account has already (yes or no)"""


@feature.connector(MATRIX, Form, is_connected=lambda config, _: config[MatrixSettings].url)
async def connect(house: House, person: Person, form: Form) -> str:
    await load_encryption()
    who = {"type": "m.id.user", "user": form.user.strip()}
    proof = {"type": "m.login.password", "identifier": who, "password": form.password.get_secret_value()}
    try:
        login = await Homeserver(house.http, form.url).post("login", proof | {"initial_device_display_name": "Muninn"})
    except Refused as refusal:
        raise MuninnError(f"{refusal} Check the address, the user name and the password.") from None
    old = house.config[MatrixSettings]
    new = MatrixSettings(url=form.url, user=login["user_id"], device=login["device_id"], token=login["access_token"])
    try:
        await _enrol(house, person, new, form, proof)
    except BaseException:
        await _sign_out(house, new)
        raise
    house.config.save(MatrixSettings, url=new.url, user=new.user, device=new.device, token=new.token)
    house.restart_workers(MATRIX)
    if old.url:
        await _sign_out(house, old)
    greeted = f"I have written to {form.me}. " if form.me else ""
    link = "Link each person with: muninn people link NAME matrix ID. Then they can invite me to a chat."
    return f"Signed in as {new.user}, encrypted and cross-signed. {greeted}{link}"


async def _enrol(house: House, person: Person, account: MatrixSettings, form: Form, proof: Json) -> None:
    from muninn.services.matrix_identity import published_keys

    if form.me == account.user:
        raise MuninnError(f"{form.me} cannot be both you and Muninn. Give Muninn an account of its own.")
    ours = identity(house, account.user)
    key_store(house, account).touch(0o600)
    async with open_rooms(house, account) as rooms:
        published = await published_keys(rooms.server, account.user)
        if not ours.is_published(published):
            if "master_keys" in published and not form.replace_identity:
                raise MuninnError(OTHER_IDENTITY.format(user=account.user))
            await ours.publish(rooms.server, proof)
        await rooms.keys.publish()
        await ours.sign_device(rooms.server, (await verify(rooms, account))["device_keys"][account.device])
        out = Outgoing(house, rooms)
        if await out.records.position(account.user) is None:
            await receive(out, wait_seconds=0)
        if form.me:
            if form.me not in await out.accounts(person.id):
                await access.link(house, person, person, Handle(MATRIX, form.me))
            await out.tell(await out.direct_chat(person.id, form.me), "greeting", GREETING.format(name=person.name))


async def _sign_out(house: House, account: MatrixSettings) -> None:
    with suppress(MuninnError):
        await homeserver(house, account).post("logout", {})
    key_store(house, account).unlink(missing_ok=True)


@feature.check
async def matrix(house: House) -> str | None:
    if not (account := house.config[MatrixSettings]).url:
        return None
    async with open_rooms(house, account) as rooms:
        published = await verify(rooms, account)
    if not identity(house, account.user).vouches_for(published["device_keys"][account.device]):
        raise MuninnError(f"Muninn's Matrix device is not cross-signed, so clients may not trust it. {SIGN_IN_AGAIN}")
    return f"signed in as {account.user}, encrypted and cross-signed"


@feature.worker
async def serve(house: House) -> None:
    if not (account := house.config[MatrixSettings]).url:
        return
    if not key_store(house, account).exists():  # as after a restore; doctor names the cure
        log.error("Matrix has no key store. %s", SIGN_IN_AGAIN)
        return
    try:
        async with open_rooms(house, account) as rooms:
            await patiently(lambda: verify(rooms, account))
            house.outbox.transports[MATRIX] = out = Outgoing(house, rooms)
            for person in await house.people.all():
                await house.outbox.person_arrived(person.id)
            await Inbox(out).run()
    except* Revoked as revoked:
        log.error("%s", revoked.exceptions[0])
    finally:
        house.outbox.transports.pop(MATRIX, None)


@feature.job("prune_matrix_records", every=timedelta(days=1))
async def prune(house: House, _job: Job) -> None:
    await Records(house.db).prune()
