"""A new home: its owner, its time zone and its model."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import typer
from tzlocal import get_localzone_name

from muninn.app import open_house
from muninn.config import Config, HouseSettings, ModelSettings, known_zone
from muninn.conversation.router import Router
from muninn.errors import ModelError, MuninnError
from muninn.messages import Role
from muninn.models import embedder, reranker
from muninn.models.catalog import CHAT_MODELS, chat_model_file, size_for_this_machine
from muninn.paths import muninn_home

PATIENCE_SECONDS = 3


async def initialise(owner: str, timezone: str) -> str:
    async with open_house(muninn_home()) as house:
        if admins := await house.people.admins():
            zone = house.config[HouseSettings].timezone
            if admins[0].name != owner or zone not in (timezone, None):
                cure = "Use `muninn people add`, or edit config.toml."
                raise MuninnError(f"{house.config.home} is already set up for {admins[0].name}. {cure}")
            house.config.save(HouseSettings, timezone=timezone)
            return f"{house.config.home} is already set up for {owner}, in {timezone}."
        house.config.save(HouseSettings, timezone=timezone)
        if "size" not in house.config[ModelSettings].model_fields_set:
            house.config.save(ModelSettings, size=size_for_this_machine())
        await house.people.add(owner, Role.ADMIN)
        model = house.config[ModelSettings]
        return f"Set up {house.config.home} for {owner}. The model is {model.url or _named(model.size)}."


def _named(size: str) -> str:
    return f"{CHAT_MODELS[size].name} ({CHAT_MODELS[size].download_gb} GB to download, once)"


def _zone(name: str) -> str:
    try:
        return known_zone(name)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def ensure_ready() -> None:
    """Ask the first-run questions if this home is new, fetch the models, and train the router meanwhile."""
    config, has_owner = asyncio.run(_look())
    if not has_owner:
        print("Welcome to Muninn. Everything you say stays on this machine.")
        owner = typer.prompt("What is your name?", prompt_suffix=" ")
        zone = typer.prompt("Your time zone", get_localzone_name(), value_proc=_zone)
        print(asyncio.run(initialise(owner, zone)))
        config.reload()
    config.require_zone()
    embedder.download_files()
    with ThreadPoolExecutor(1) as pool:
        training = pool.submit(asyncio.run, _train_router())
        reranker.network_file()
        _fetch_chat_model(config)
        if wait([training], timeout=PATIENCE_SECONDS).not_done:
            print("Learning to tell requests apart. This takes up to a minute, once…", file=sys.stderr)
        training.result()


async def _train_router() -> None:
    """It is cached, so the first message need not wait for it."""
    async with open_house(muninn_home()) as house:
        await house.part(Router).route("hello")


def _fetch_chat_model(config: Config) -> None:
    if (model := config[ModelSettings]).url:
        return
    try:
        chat_model_file(model.size)
    except ModelError as error:
        if model.size == "small" or not typer.confirm(f"{error}\nUse {_named('small')} instead?", default=True):
            raise
        config.save(ModelSettings, size="small")
        chat_model_file("small")


async def _look() -> tuple[Config, bool]:
    async with open_house(muninn_home()) as house:
        return house.config, bool(await house.people.admins())
