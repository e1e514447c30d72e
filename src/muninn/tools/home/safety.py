"""Who may change what, and what needs approval. Both are judged by what a call reaches, not by its verb."""

from collections.abc import Iterator

from muninn.errors import MuninnError
from muninn.services.home_assistant import Refused
from muninn.toolbox import Context, Role
from muninn.tools.home.link import Area, Entity, HomeSettings, Link, Picture
from muninn.tools.home.moves import Move
from muninn.tools.home.targets import member_ids, members
from muninn.tools.home.vocabulary import guards_the_house

GUEST_DOMAINS = ("light", "media_player")
HARMLESS_DOMAINS = ("light", "fan", "media_player", "climate", "vacuum", "humidifier", "tts", "notify")
SECURING = ("lock", "close_cover", "stop_cover", "alarm_arm_away", "alarm_arm_home", "alarm_arm_night")
_INDIRECT_STEPS = ("scene", "event", "device_id", "use_blueprint", "service_template")


def is_allowed(ctx: Context, home: Picture, entity: Entity, areas: set[Area] | None) -> bool:
    """`areas` are the speaker's own, or None for someone who may control the whole house."""
    if areas is None:
        return True
    return all(
        each.area in areas
        and not guards_the_house(each)
        and each.domain != "script"
        and (ctx.person.role is not Role.GUEST or each.domain in GUEST_DOMAINS)
        for each in (entity, *members(home, entity))
    )


async def concern(ctx: Context, home: Picture, move: Move) -> str | None:
    """None if the move needs no approval. Otherwise a sentence to add to the question, which may be empty."""
    if move.service in SECURING:
        return None
    if guards_the_house(move.entity):
        return ""
    inside = members(home, move.entity)
    if guarded := [entity for entity in inside if guards_the_house(entity)]:
        shown = ", ".join(e.name if e.id in home.entities else "a lock, door or alarm" for e in guarded)
        return f" That reaches {shown}."
    for entity in (move.entity, *inside) if move.service == "turn_on" else ():
        if entity.id not in ctx.house.config[HomeSettings].safe and await _is_opaque(ctx, entity):
            return f" I cannot tell what it may open. An admin can stop this question with: !safe {move.entity.name}"
    return None


async def _is_opaque(ctx: Context, entity: Entity) -> bool:
    if entity.domain != "script":
        return entity.domain == "scene" and not member_ids(entity)
    try:
        script = await ctx.house.part(Link).command("script/config", entity_id=entity.id)
    except Refused:
        return True
    return any(
        key in _INDIRECT_STEPS or (key in ("action", "service") and not _is_harmless(value))
        for key, value in _pairs(script["config"])
    )


def _is_harmless(service: object) -> bool:
    return isinstance(service, str) and "{" not in service and service.partition(".")[0] in HARMLESS_DOMAINS


def _pairs(config: object) -> Iterator[tuple[str, object]]:
    if isinstance(config, dict):
        yield from config.items()
    for inner in config.values() if isinstance(config, dict) else config if isinstance(config, list) else ():
        yield from _pairs(inner)


def refusal(ctx: Context) -> MuninnError:
    ctx.refused = "home"
    what = "the lights and music" if ctx.person.role is Role.GUEST else "things, other than doors and alarms,"
    return MuninnError(f"Sorry, you can only control {what} in your own room. An admin decides which that is.")
