"""A real Synapse on loopback, and a family member's own client. Every password is "pw"."""

import asyncio
import io
import socket
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from uuid import uuid4

import httpx
import nio
import yaml
from filelock import FileLock

from muninn.models.catalog import cache_folder
from tests.support import wait_until

VERSION = "1.163.2"
UNLIMITED = {"per_second": 1000, "burst_count": 1000}


def installed():
    folder = cache_folder() / "rigs" / f"synapse-{VERSION}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    uv, python, done = Path(sys.executable).with_name("uv"), folder / "bin/python", folder / "installed"
    with FileLock(f"{folder}.lock"):
        if not done.exists():
            subprocess.run([uv, "venv", "-q", "--clear", "-p", sys.executable, folder], check=True)
            subprocess.run([uv, "pip", "install", "-q", "-p", python, f"matrix-synapse=={VERSION}"], check=True)
            done.touch()
    return python


class Synapse:
    """Can be stopped and started again on the same port, with the same data."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        listener = {"port": self.port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        settings = {
            "server_name": "test.local",
            "listeners": [listener | {"resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": str(self.folder / "synapse.db")}},
            "media_store_path": str(self.folder / "media"),
            "signing_key": "ed25519 test " + "A" * 43,
            "report_stats": False,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "send_federation": False,
            "push": {"enabled": False},
            "enable_registration": True,
            "enable_registration_without_verification": True,
            "macaroon_secret_key": "test-only",
            "bcrypt_rounds": 4,
            **dict.fromkeys(["rc_message", "rc_registration", "rc_room_creation"], UNLIMITED),
            "rc_login": dict.fromkeys(["address", "account"], UNLIMITED),
            "rc_joins": {"local": UNLIMITED},
            "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], UNLIMITED),
        }
        (self.folder / "synapse.yaml").write_text(yaml.safe_dump(settings))

    def start(self):
        command = [installed(), "-I", "-m", "synapse.app.homeserver", "-c", "synapse.yaml"]
        with (self.folder / "output.log").open("a") as log:
            self._process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log)
        wait_until(self._listens, 120)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def _listens(self):
        assert self._process.poll() is None, (self.folder / "output.log").read_text()[-2000:]
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def register(self, name):
        """A new account, with no device."""
        order = {"username": f"{name}-{uuid4().hex[:6]}", "password": "pw", "inhibit_login": True}
        url = f"{self.url}/_matrix/client/v3/register"
        return httpx.post(url, json=order | {"auth": {"type": "m.login.dummy"}}, trust_env=False).json()["user_id"]

    def stored_bytes(self):
        files = [*self.folder.glob("synapse.db*"), *(self.folder / "media").rglob("*")]
        return b"".join(file.read_bytes() for file in files if file.is_file())

    @asynccontextmanager
    async def phone(self, name):
        config = nio.AsyncClientConfig(store=NoStore, max_timeout_retry_wait_time=1)
        phone = Phone(self.url, self.register(name), store_path="unused", config=config)
        await phone.login("pw")
        await phone.keys_upload()
        phone.events = []
        phone.add_event_callback(
            lambda room, event: phone.events.append(event.source | {"room": room.room_id}), nio.Event
        )
        syncing = asyncio.create_task(phone.sync_forever(10_000, {"room": {"timeline": {"limit": 1000}}}))
        try:
            yield phone
        finally:
            syncing.cancel()
            await asyncio.gather(syncing, return_exceptions=True)
            await phone.close()


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.005)
    return result


class NoStore:
    """Keeps a phone's keys in memory alone. nio's own stores cannot work beside Muninn's in another thread."""

    load_sessions = nio.crypto.SessionStore
    load_inbound_group_sessions = nio.crypto.GroupSessionStore
    load_device_keys = nio.crypto.DeviceStore
    load_outgoing_key_requests = dict
    load_encrypted_rooms = set

    def __init__(self, *_where):
        pass

    def __getattr__(self, _name):
        return lambda *_what: None


class Phone(nio.AsyncClient):
    """matrix-nio's own client. `events` holds all that it has seen, decrypted."""

    async def open_room(self, *invited, encrypted=True):
        state = [nio.EnableEncryptionBuilder().as_dict()] if encrypted else []
        room = (await self.room_create(invite=invited, initial_state=state)).room_id
        await until(lambda: room in self.rooms and set(invited) <= set(self.rooms[room].users))
        return room

    async def sees_join(self, room, user):
        await until(
            lambda: room in self.rooms and user in self.rooms[room].users.keys() - self.rooms[room].invited_users
        )

    async def say(self, room, text, kind="m.room.message", **content):
        content = {"msgtype": "m.text", "body": text, **content} if text else content
        if self.should_query_keys:
            await self.keys_query()
        return (await self.room_send(room, kind, content, ignore_unverified_devices=True)).event_id

    async def react(self, room, event, key):
        relation = {"m.relates_to": {"rel_type": "m.annotation", "event_id": event, "key": key}}
        return await self.say(room, "", "m.reaction", **relation)

    async def sealed_file(self, name, media_type, data):
        """The content of a message with this file."""
        upload, secret = await self.upload(io.BytesIO(data), encrypt=True, filesize=len(data))
        msgtype = "m.image" if media_type.startswith("image") else "m.file"
        file = secret | {"url": upload.content_uri}
        return {"msgtype": msgtype, "filename": name, "info": {"mimetype": media_type}, "file": file}

    async def open_file(self, content):
        file = content["file"]
        sealed = (await self.download(file["url"])).body
        return nio.crypto.decrypt_attachment(sealed, file["key"]["k"], file["hashes"]["sha256"], file["iv"])

    async def forward_key(self, request):
        """Answer a request for a room key, which nio by itself does only for a device that has had it before."""
        device = self.device_store[request.sender][request.requesting_device_id]
        session = self.olm.inbound_group_store.get(request.room_id, request.sender_key, request.session_id)
        await self.to_device(
            self.olm._encrypt_forwarding_key(
                request.room_id, session, self.olm.session_store.get(device.curve25519), device
            )
        )

    def heard(self, room, sender, kind="m.room.message"):
        return [each for each in self.events if (each["room"], each["sender"], each["type"]) == (room, sender, kind)]

    async def ask(self, room, bot, text, **content):
        """Say something, and give the bot's next message."""
        before = len(self.heard(room, bot))
        await self.say(room, text, **content)
        return (await until(lambda: self.heard(room, bot)[before:]))[0]


@contextmanager
def running_synapse(folder):
    server = Synapse(folder)
    server.start()
    try:
        yield server
    finally:
        server.stop()
