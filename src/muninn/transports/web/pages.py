"""The outbox's way to the web app. A message is taken only by a page that someone can see, and waits until then."""

from muninn.messages import Address, OutgoingMessage
from muninn.toolbox import House
from muninn.transports.readers import Readers
from muninn.transports.web import transcript

NAME = "web"


def own_address(person_id: int) -> Address:
    return Address(NAME, f"person:{person_id}")


def display_address(device_id: int) -> Address:
    return Address(NAME, f"display:{device_id}")


class OpenPages(Readers):
    def __init__(self, house: House) -> None:
        super().__init__()
        self._house = house
        house.outbox.transports[NAME] = self

    async def deliver(self, message: OutgoingMessage, address: Address) -> bool:
        if not self.present(address):
            return False
        if not await self.show(address, transcript.notice_entry(self._house, message).model_dump(mode="json")):
            return False
        if not await self.is_shared(address, message.person_id):
            await transcript.keep_notice(self._house, message)
        return True

    async def is_shared(self, address: Address, person_id: int | None) -> bool:
        return person_id is None or address != own_address(person_id)

    async def own_addresses(self, person_id: int) -> list[Address]:
        return [own_address(person_id)]
