"""Messages that Muninn sends unprompted. Each waits in the job table until a transport accepts it."""

import logging
from asyncio import Lock
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import BaseModel, ConfigDict

from muninn.config import Config
from muninn.jobs.queue import Handler, Job, Jobs
from muninn.messages import Address, OutgoingMessage
from muninn.ports import Clock, Transport
from muninn.when import describe_moment

log = logging.getLogger(__name__)

KIND = "outbox"
LATE_AFTER = timedelta(minutes=2)
RETRY_AFTER = timedelta(seconds=30)


class _Stored(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    message: OutgoingMessage


class Outbox:
    def __init__(self, jobs: Jobs, clock: Clock, config: Config) -> None:
        self._jobs = jobs
        self._clock = clock
        self._config = config
        self._in_order: defaultdict[int | None, Lock] = defaultdict(Lock)
        self.transports: dict[str, Transport] = {}
        jobs.handlers[KIND] = Handler(self._attempt)

    async def send(self, message: OutgoingMessage) -> None:
        """Queue a message, within the caller's transaction if there is one."""
        payload = _Stored(message=message).model_dump(mode="json")
        await self._jobs.add(KIND, payload, key=f"{KIND}:{message.id}", person_id=message.person_id, replace=False)

    async def person_arrived(self, person_id: int | None) -> None:
        """Try again at once, because a transport can now reach this person."""
        await self._jobs.hurry(KIND, person_id)

    async def _attempt(self, job: Job) -> datetime | None:
        message = _Stored.model_validate(job.payload).message
        async with self._in_order[message.person_id]:
            if message.address and await self._to_origin(message, message.address):
                return None
            for transport in list(self.transports.values()):
                for address in await transport.own_addresses(message.person_id) if message.person_id else []:
                    if address != message.address and await self._deliver(message, address):
                        return None
        return self._clock.now() + RETRY_AFTER

    async def _to_origin(self, message: OutgoingMessage, address: Address) -> bool:
        transport = self.transports.get(address.transport)
        if transport is None:
            return False
        if message.in_company is None or not await transport.is_shared(address, message.person_id):
            return await self._deliver(message, address)
        hint = replace(message, text=message.in_company, attachments=(), approval_id=None)
        if hint.text and not await self._deliver(hint, address):
            return False
        await self.send(replace(message, id=f"{message.id}:private", address=None))
        return True

    async def _deliver(self, message: OutgoingMessage, address: Address) -> bool:
        now = self._clock.now().astimezone(self._config.zone)
        if message.due and now - message.due > LATE_AFTER:
            was_due = describe_moment(message.due.astimezone(now.tzinfo), now)
            message = replace(message, text=f"{message.text} (late: this was due {was_due})")
        try:
            return await self.transports[address.transport].deliver(message, address)
        except Exception:
            log.exception("Delivery over %s failed", address.transport)
            return False
