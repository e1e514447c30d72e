"""The web app as a feature: its socket, worker and upkeep. FastAPI is imported only when it starts."""

import secrets
import socket
from datetime import timedelta

from muninn.config import HouseSettings, Strict
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import Reply
from muninn.ops import access
from muninn.toolbox import Context, Feature, House
from muninn.transports.web import transcript
from muninn.transports.web.pages import OpenPages, own_address
from muninn.transports.web.settings import Origin, WebSettings

feature = Feature("web", settings=[WebSettings], migrations=transcript.MIGRATIONS)
feature.on_forget(transcript.erase)
feature.on_export(transcript.export_notices)


class Door:
    """The listening socket, opened before anything else starts so that a busy port is a clear error."""

    def __init__(self, house: House) -> None:
        web = house.config[WebSettings]
        try:
            family = socket.AF_INET6 if ":" in web.host else socket.AF_INET
            self.socket = socket.create_server((web.host, web.port), family=family)
        except OSError as error:
            raise MuninnError(
                f"I cannot listen on {web.host}, port {web.port} ({error.strerror}). Set web.port or web.host to another."
            ) from None
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        house.cleanup.callback(self.socket.close)
        self.port: int = self.socket.getsockname()[1]
        self.url = web.local_url(self.port)
        self.local_token = secrets.token_urlsafe()


@feature.worker
async def serve(house: House) -> None:
    from muninn.transports.web.application import serve_http

    door = house.part(Door)
    house.part(OpenPages)
    await serve_http(house, door.socket.dup(), door.local_token)


@feature.operation
async def base_url(house: House, _person: Person | None = None) -> str:
    """What goes before the path of a link."""
    web = house.config[WebSettings]
    return web.public_url(house.part(Door).port if house.serving else web.port)


async def own_link(house: House, person: Person) -> str:
    """A one-time link that signs in the person who asks."""
    return await base_url(house) + str((await access.sign_in_link(house, person))["path"])


@feature.after_turn
async def add_to_transcript(ctx: Context, reply: Reply) -> None:
    if ctx.person.id and ctx.message.address == own_address(ctx.person.id) and not ctx.message.unattended:
        await transcript.keep_exchange(ctx, reply)


@feature.check
async def web_app(house: House) -> str:
    return f"links begin with {await base_url(house)}, and the house's clock says {house.now():%H:%M}"


@feature.job("web.tidy", every=timedelta(days=1))
async def tidy(house: House, _job: Job) -> None:
    await transcript.expire(house)


class PhonesForm(Strict):
    """Let the family's phones and tablets reach Muninn."""

    lan: bool
    """yes to listen on your whole network; no for this computer alone, as behind a TLS proxy"""
    url: Origin | None = None
    """The address that people will open, such as http://192.168.1.20:8765 or https://muninn.example.org"""


@feature.connector("phones", PhonesForm)
async def phones(house: House, _person: Person, form: PhonesForm) -> str:
    before = house.config[WebSettings].host
    house.config.save(WebSettings, host="0.0.0.0" if form.lan else None, url=form.url)
    restart = "" if house.config[WebSettings].host == before else " Restart Muninn to apply this."
    return f"Saved. Links will begin with {await base_url(house)}.{restart}"


class ClockForm(Strict):
    """The household's time zone."""

    timezone: str
    """A name such as Europe/London or America/Chicago"""


@feature.connector("clock", ClockForm)
async def clock(house: House, _person: Person, form: ClockForm) -> str:
    house.config.save(HouseSettings, timezone=form.timezone)
    return f"Saved. It is now {house.now():%H:%M} here."
