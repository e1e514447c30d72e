"""The connection to Home Assistant and the live picture of the house, for every capability that needs them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic import SecretStr

from muninn.config import Config, Section, Url
from muninn.errors import MuninnError
from muninn.messages import Role
from muninn.services.home_assistant import BadToken, HomeAssistant, Json, Socket, Unreachable
from muninn.toolbox import Context, House
from muninn.tools.home.model import Area, Entity, Floor, Picture, draw

__all__ = [
    "SETUP",
    "Area",
    "Entity",
    "Floor",
    "HomeSettings",
    "Link",
    "Picture",
    "allowed_areas",
    "client",
    "is_connected",
    "may_control",
    "picture",
    "read_back",
]

SETUP = "An admin can run: muninn connect home"
GLANCE_SECONDS = 1
REGISTRIES = ("floor", "area", "device", "entity")


class HomeSettings(Section):
    section = "home"
    url: Url | None = None
    """Home Assistant's address."""
    token: SecretStr | None = None
    """A long-lived access token of an administrator's."""
    safe: tuple[str, ...] = ()
    """Ids of scenes and scripts that may run without approval although Muninn cannot see what they do."""
    read_back_seconds: float = 3
    """How long a device has to report a change."""


def is_connected(config: Config) -> bool:
    settings = config[HomeSettings]
    return bool(settings.url and settings.token)


class Link:
    """Connects on first use, so a lone command needs no worker."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._client: tuple[HomeSettings, HomeAssistant] | None = None
        self._socket: tuple[HomeAssistant, Socket] | None = None
        self._lock = asyncio.Lock()
        self._stale = True
        self._meanwhile: list[Json] | None = None
        self._changed = asyncio.Event()
        self.last: Picture | None = None
        """The newest picture, which may be out of date. Good for names, not for states."""
        house.cleanup.push_async_callback(self._disconnect)

    @property
    def client(self) -> HomeAssistant:
        settings = self._house.config[HomeSettings]
        if not (settings.url and settings.token):
            raise MuninnError(f"I am not connected to Home Assistant yet. {SETUP}")
        if self._client is None or (self._client[0].url, self._client[0].token) != (settings.url, settings.token):
            self._client = settings, HomeAssistant(self._house.http, settings.url, settings.token.get_secret_value())
        return self._client[1]

    async def picture(self) -> Picture:
        async with self._lock:
            socket = await self._caught_up()
            if self._stale or self.last is None:
                self.last = await self._load(socket)
            return self.last

    async def glance(self) -> Picture | None:
        """For a reflex, which must not hold up other messages when Home Assistant is slow or down."""
        if not is_connected(self._house.config):
            return None
        with suppress(MuninnError, TimeoutError):
            async with asyncio.timeout(GLANCE_SECONDS if self.last else None):
                await self.picture()
        return self.last or Picture({})

    async def command(self, kind: str, **fields: object) -> Json:
        async with self._lock:
            socket = await self._caught_up()
        answer: Json = await socket.command(kind, **fields)
        return answer

    async def stay_connected(self, index: Callable[[Picture], object]) -> None:
        """Keeps the picture and its index warm, so that no request waits for it."""
        with suppress(BadToken):
            while is_connected(self._house.config):
                with suppress(Unreachable):
                    await asyncio.to_thread((await self.picture()).derived, index)
                await asyncio.sleep(15)

    async def wait_until(self, holds: Callable[[], object], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    await self._changed.wait()
        return bool(holds())

    async def _caught_up(self) -> Socket:
        """The answer to a ping comes after every earlier event, and proves that the connection lives."""
        client = self.client
        if self._socket and self._socket[0] is client:
            with suppress(Unreachable):
                await self._socket[1].command("ping")
                return self._socket[1]
        await self._disconnect()
        socket = await client.open_socket(self._on_event)
        try:
            for event in ("state_changed", *(f"{name}_registry_updated" for name in REGISTRIES)):
                await socket.command("subscribe_events", event_type=event)
        except BaseException:
            await socket.close()
            raise
        self._socket = client, socket
        return socket

    async def _disconnect(self) -> None:
        self._stale = True
        if self._socket:
            (_, socket), self._socket = self._socket, None
            await socket.close()

    async def _load(self, socket: Socket) -> Picture:
        self._stale, self._meanwhile = False, []
        try:
            listed = (await socket.command("homeassistant/expose_entity/list"))["exposed_entities"]
            exposed = {entity_id for entity_id, assistants in listed.items() if assistants.get("conversation")}
            floors, areas, devices, entities = [await socket.command(f"config/{r}_registry/list") for r in REGISTRIES]
            entries = {entry["entity_id"]: entry for entry in entities}
            entries |= await socket.command("config/entity_registry/get_entries", entity_ids=[*exposed & set(entries)])
            units = (await socket.command("get_config"))["unit_system"]
            drawn = draw(floors, areas, devices, entries, await socket.command("get_states"), exposed)
            drawn.temperature_unit = units["temperature"]
            for change in self._meanwhile:
                self._apply(drawn, change)
            return drawn
        except BaseException:
            self._stale = True
            raise
        finally:
            self._meanwhile = None

    def _on_event(self, event: Json) -> None:
        if event["event_type"] != "state_changed":
            self._stale = True
            return
        if self._meanwhile is not None:
            self._meanwhile.append(event["data"])
        if self.last:
            self._apply(self.last, event["data"])
        self._changed.set()
        self._changed.clear()

    def _apply(self, drawn: Picture, change: Json) -> None:
        entity, state = drawn.any_entity(change["entity_id"]), change["new_state"]
        if not (entity and state):
            self._stale = True
            return
        self._stale |= entity.attributes.get("friendly_name") != state["attributes"].get("friendly_name")
        entity.update(state)


def client(house: House) -> HomeAssistant:
    return house.part(Link).client


async def picture(house: House) -> Picture:
    """The house as it is at this moment."""
    return await house.part(Link).picture()


async def read_back(house: House, entity_id: str, holds: Callable[[Entity], object]) -> bool:
    """Waits a little for an entity to report what a service call should have done."""
    link = house.part(Link)

    def reported() -> object:
        entity = link.last and link.last.any_entity(entity_id)
        return entity and holds(entity)

    return await link.wait_until(reported, house.config[HomeSettings].read_back_seconds)


async def allowed_areas(ctx: Context, home: Picture) -> set[Area] | None:
    """None means everywhere. A child or a guest has the rooms given to them; a shared device has its own room."""
    if ctx.person.role.covers(Role.ADULT) or ctx.message.permit:
        return None
    rooms: list[str | None] = [room.name for room in await ctx.house.rooms.of(ctx.person.id)]
    if ctx.person.id is None or (ctx.person.role is Role.GUEST and not rooms):
        rooms = [ctx.message.room]
    return {area for room in rooms if (area := home.area(room))}


async def may_control(ctx: Context, home: Picture, entity: Entity) -> bool:
    areas = await allowed_areas(ctx, home)
    return areas is None or entity.area in areas
