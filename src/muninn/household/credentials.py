"""Secrets that prove who is there. Each is shown once, and only its hash is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from muninn.household.audit import Audit
from muninn.household.devices import Device, Devices
from muninn.household.names import MAX_NAME_CHARACTERS
from muninn.household.people import People, Person
from muninn.messages import Address, IncomingMessage, Role
from muninn.ports import Clock
from muninn.store.database import Database, Row, moment

MIGRATIONS = [
    """CREATE TABLE credentials (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        digest TEXT NOT NULL UNIQUE,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        device_id INTEGER REFERENCES devices ON DELETE CASCADE,
        label TEXT NOT NULL,
        created REAL NOT NULL,
        used REAL NOT NULL,
        CHECK ((person_id IS NULL) != (device_id IS NULL))
    )"""
]


class Kind(StrEnum):
    LINK = "link"
    """Exchanged once for a session."""
    CODE = "code"
    """Typed once on another transport, to link a handle there."""
    SESSION = "session"
    TOKEN = "token"
    """A person's API token, or a device's own."""


IDLE_LIFETIME = {Kind.LINK: timedelta(hours=24), Kind.CODE: timedelta(minutes=10), Kind.SESSION: timedelta(days=90)}
USE_NOTED_EVERY = timedelta(hours=1)  # so that a request does not cost a write
CODE_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # nothing that looks like something else
CODE_LENGTH = 10


@dataclass(frozen=True)
class Identity:
    person: Person
    """At a shared device this has no id, and the device's role."""
    device: Device | None = None
    credential_id: int | None = None

    @property
    def shared(self) -> bool:
        return self.person.id is None

    def message(self, text: str, address: Address, **facts: Any) -> IncomingMessage:
        """Something said by this caller. `facts` are further fields of the message."""
        known: dict[str, Any] = {"person_id": self.person.id, "shared": self.shared, "signed_in": not self.shared}
        if self.device:
            known |= {"device": self.device.name, "room": self.device.room, "device_role": self.device.role}
        return IncomingMessage(text, address, **known | facts)


@dataclass(frozen=True)
class Credential:
    id: int
    kind: Kind
    person_id: int | None
    device_id: int | None
    label: str
    created: datetime
    used: datetime


def _credential(row: Row) -> Credential:
    holder = row["person_id"], row["device_id"]
    return Credential(row["id"], Kind(row["kind"]), *holder, row["label"], moment(row["created"]), moment(row["used"]))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Credentials:
    def __init__(self, db: Database, clock: Clock, people: People, devices: Devices, audit: Audit) -> None:
        self._db = db
        self._clock = clock
        self._people = people
        self._devices = devices
        self._audit = audit

    async def issue_link(self, holder: Person | Device) -> str:
        """A path to put after the server's origin. The secret is in its fragment, which no server or log sees."""
        return f"/signin#{await self._issue(Kind.LINK, holder)}"

    async def issue_token(self, holder: Person | Device, label: str = "") -> str:
        return await self._issue(Kind.TOKEN, holder, label)

    async def issue_code(self, person: Person) -> str:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        await self._issue(Kind.CODE, person, secret=code)
        return f"{code[:5]}-{code[5:]}"

    async def redeem(self, link_token: str, label: str = "") -> str | None:
        """A session's token, or None if the link is wrong, used or too old. `label` says which browser it is."""
        async with self._db.transaction():
            if not (identity := await self._use_up(Kind.LINK, link_token)):
                return None
            device = identity.device
            await self._audit.record(
                "signed_in", subject_id=identity.person.id, device_id=device.id if device else None
            )
            return await self._issue(Kind.SESSION, device or identity.person, label)

    async def redeem_code(self, code: str) -> Person | None:
        identity = await self._use_up(Kind.CODE, "".join(filter(str.isalnum, code.upper())))
        return identity.person if identity else None

    async def authenticate(self, token: str) -> Identity | None:
        """Who holds this session, API token or device token, with their role as it is now."""
        if not (found := await self._find(token, Kind.SESSION, Kind.TOKEN)):
            return None
        credential, identity = found
        if (now := self._clock.now()) - credential.used > USE_NOTED_EVERY:
            await self._db.execute("UPDATE credentials SET used = ? WHERE id = ?", now, credential.id)
        return identity

    async def all(self) -> list[Credential]:
        """Those that still work."""
        rows = await self._db.all("SELECT * FROM credentials ORDER BY id")
        return [credential for credential in map(_credential, rows) if self._is_live(credential)]

    async def of(self, person_id: int | None) -> list[Credential]:
        """What signs in as this person, their own devices' credentials included."""
        owned = {device.id for device in await self._devices.all() if device.owner_id == person_id}
        theirs = [each for each in await self.all() if each.person_id == person_id or each.device_id in owned]
        return theirs if person_id else []

    async def revoke(self, credential_id: int | None) -> None:
        await self._db.execute("DELETE FROM credentials WHERE id = ?", credential_id)

    async def _issue(self, kind: Kind, holder: Person | Device, label: str = "", secret: str = "") -> str:
        secret, now = secret or secrets.token_urlsafe(), self._clock.now()
        column = "device_id" if isinstance(holder, Device) else "person_id"
        label = "".join(filter(str.isprintable, label[:MAX_NAME_CHARACTERS]))
        async with self._db.transaction():
            for stale, lifetime in IDLE_LIFETIME.items():
                await self._db.execute("DELETE FROM credentials WHERE kind = ? AND used < ?", stale, now - lifetime)
            await self._db.insert(
                "credentials",
                kind=kind,
                digest=_digest(secret),
                label=label,
                created=now,
                used=now,
                **{column: holder.id},
            )
        return secret

    def _is_live(self, credential: Credential) -> bool:
        return self._clock.now() - credential.used <= IDLE_LIFETIME.get(credential.kind, timedelta.max)

    async def _find(self, secret: str, *kinds: Kind) -> tuple[Credential, Identity] | None:
        """Every request begins with this, so a person's own secret costs one query."""
        row = await self._db.one(
            """SELECT credentials.*, people.name, people.role FROM credentials
               LEFT JOIN people ON people.id = person_id WHERE digest = ?""",
            _digest(secret),
        )
        if row is None or (credential := _credential(row)).kind not in kinds or not self._is_live(credential):
            return None
        if credential.person_id:
            return credential, Identity(Person(row["person_id"], row["name"], Role(row["role"])), None, credential.id)
        if not (device := await self._devices.get(credential.device_id)):
            return None
        person = await self._people.get(device.owner_id) if device.owner_id else Person(None, device.name, device.role)
        return (credential, Identity(person, device, credential.id)) if person else None

    async def _use_up(self, kind: Kind, secret: str) -> Identity | None:
        async with self._db.transaction():
            if not (found := await self._find(secret, kind)):
                return None
            credential, identity = found
            await self.revoke(credential.id)
            return identity
