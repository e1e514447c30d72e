"""Turning the Wyoming service on, and keeping it running."""

import socket
from typing import Literal

from muninn.config import Strict
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import House
from muninn.transports.voice.base import WyomingSettings, feature


class WyomingForm(Strict):
    """Let Home Assistant's voice devices talk to Muninn."""

    enabled: bool
    """yes or no. Wyoming has no password: anyone who can reach the port can use it"""
    lan: bool = False
    """yes if Home Assistant is on another computer, or in a container"""
    role: Literal["guest", "child"] = "guest"
    """guest for lights, music and weather; child adds the family's lists and calendar"""


def listening_socket(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise MuninnError(f"I cannot listen on port {port} ({error.strerror}). Set wyoming.port to another.") from None


@feature.connector("wyoming", WyomingForm, is_connected=lambda config, _: config[WyomingSettings].enabled)
async def connect(house: House, person: Person, form: WyomingForm) -> str:
    before, host = house.config[WyomingSettings], "0.0.0.0" if form.lan else "127.0.0.1"
    if form.enabled and not before.enabled:
        listening_socket(host, before.port).close()
    house.config.save(WyomingSettings, enabled=form.enabled, host=host, role=form.role)
    await house.audit.record("wyoming_on" if form.enabled else "wyoming_off", actor_id=person.id)
    if not form.enabled:
        return "Wyoming is off."
    return f"Saved. In Home Assistant, add the Wyoming Protocol integration with this computer and port {before.port}."


@feature.worker
async def serve(house: House) -> None:
    if (settings := house.config[WyomingSettings]).enabled:
        from muninn.transports.voice.wyoming_service import serve_wyoming

        await serve_wyoming(house, listening_socket(settings.host, settings.port))


@feature.check
async def wyoming(house: House) -> str | None:
    settings = house.config[WyomingSettings]
    return (
        f"anyone who reaches {settings.host}:{settings.port} speaks as a {settings.role}" if settings.enabled else None
    )
