"""An account's cross-signing identity, by which other clients trust its devices."""

import json
from base64 import b64encode
from pathlib import Path
from secrets import token_hex

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from muninn.paths import write_private
from muninn.services.matrix_api import Homeserver, Json, Refused

USAGES = ("master", "self_signing", "user_signing")


def _unpadded(data: bytes) -> str:
    return b64encode(data).decode().rstrip("=")


async def published_keys(server: Homeserver, user: str) -> Json:
    """The account's `device_keys`, `master_keys` and so on, as others see them."""
    answer = await server.post("keys/query", {"device_keys": {user: []}})
    return {kind: by_user[user] for kind, by_user in answer.items() if by_user.get(user)}


class Identity:
    """The keys in `file`, which is made if it is missing."""

    def __init__(self, file: Path, user: str) -> None:
        if not file.exists():
            write_private(file, json.dumps({usage: token_hex(32) for usage in USAGES}))
        seeds = json.loads(file.read_bytes())
        self._keys = {usage: Ed25519PrivateKey.from_private_bytes(bytes.fromhex(seeds[usage])) for usage in USAGES}
        self._user = user

    def is_published(self, published: Json) -> bool:
        return self._public("master") in published.get("master_keys", {}).get("keys", {}).values()

    def vouches_for(self, device_keys: Json) -> bool:
        return f"ed25519:{self._public('self_signing')}" in device_keys["signatures"][self._user]

    async def publish(self, server: Homeserver, password_proof: Json) -> None:
        body = {f"{usage}_key": self._signed(self._described(usage), by="master") for usage in USAGES}
        try:
            await server.post("keys/device_signing/upload", body)
        except Refused as challenge:
            if challenge.status != 401:
                raise
            proof = password_proof | {"session": challenge.answer.get("session")}
            await server.post("keys/device_signing/upload", body | {"auth": proof})

    async def sign_device(self, server: Homeserver, device_keys: Json) -> None:
        signed = self._signed(device_keys, by="self_signing")
        await server.post("keys/signatures/upload", {self._user: {device_keys["device_id"]: signed}})

    def _public(self, usage: str) -> str:
        return _unpadded(self._keys[usage].public_key().public_bytes_raw())

    def _described(self, usage: str) -> Json:
        return {
            "user_id": self._user,
            "usage": [usage],
            "keys": {f"ed25519:{self._public(usage)}": self._public(usage)},
        }

    def _signed(self, thing: Json, by: str) -> Json:
        from nio import Api

        covered = {name: value for name, value in thing.items() if name not in ("signatures", "unsigned")}
        signature = _unpadded(self._keys[by].sign(Api.to_canonical_json(covered).encode()))
        return covered | {"signatures": {self._user: {f"ed25519:{self._public(by)}": signature}}}
