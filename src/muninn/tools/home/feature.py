"""The `home` capability, and its connection."""

from pydantic import SecretStr

from muninn.config import Strict, Url
from muninn.household.people import Person
from muninn.services.home_assistant import HomeAssistant
from muninn.toolbox import Capability, House, Role
from muninn.tools.home.link import SETUP, HomeSettings, Link, Picture, is_connected, picture
from muninn.tools.home.names import Names
from muninn.words import count

capability = Capability(
    "home",
    "the house's devices",
    role=Role.GUEST,
    emoji="🏠",
    declines=["the lamp was a present from Jo"],
    setup=SETUP,
    is_set_up=is_connected,
    settings=[HomeSettings],
)


class Form(Strict):
    """Lets Muninn see and control what Home Assistant exposes to Assist."""

    url: Url
    """Address of Home Assistant, such as http://homeassistant.local:8123"""
    token: SecretStr
    """A long-lived access token, from an administrator's profile page"""


@capability.connector("home", Form, is_connected=lambda config, _: is_connected(config))
async def connect(house: House, _person: Person, form: Form) -> str:
    trial = HomeAssistant(house.http, form.url, form.token.get_secret_value().strip())
    await trial.command("homeassistant/expose_entity/list")
    house.config.save(HomeSettings, url=form.url, token=SecretStr(form.token.get_secret_value().strip()))
    return f"Connected to Home Assistant: {_summary(await picture(house))}."


@capability.check
async def home_assistant(house: House) -> str | None:
    return _summary(await picture(house)) if is_connected(house.config) else None


@capability.worker
async def stay_connected(house: House) -> None:
    await house.part(Link).stay_connected(Names)


def _summary(home: Picture) -> str:
    if not home.entities:
        return "nothing is exposed yet. Choose devices there under Settings, Voice assistants, Expose"
    return f"{count(len(home.entities), 'exposed device')} in {count(len(home.areas), 'area')}"
