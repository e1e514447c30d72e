"""What Muninn says to a stranger: it asks for a name, takes it down, and tells the admins. No model has a say."""

import re
from datetime import timedelta

from muninn.conversation import lanes, reflex, wording
from muninn.household.names import name_key
from muninn.household.strangers import Stage, Stranger
from muninn.jobs.queue import Job
from muninn.messages import Handle, OutgoingMessage, new_id
from muninn.ops import access
from muninn.toolbox import Context, Feature, House
from muninn.words import FUNCTION_WORDS

feature = Feature("onboarding")

LOGGED_EVERY = timedelta(minutes=5)
MOST_WRONG_CODES = 5
MOST_NOTICES = 5
"""With more strangers waiting than this, the admins are not told of each."""

ASK_NAME = "Hello, I am Muninn. I don't know you yet. What is your name?"
MEANWHILE = "I can help with the weather and with sums."
_WORD = r"[^\W\d_]{1,20}"  # letters of any alphabet
_NAME = rf"(?P<name>(?i:(?:dr|mrs?|ms)\. )?{_WORD}(?:[ '-]{_WORD}){{0,2}}?)"
_AND_MORE = r"(?: here)?(?:(?:[,.!]| and| from) .*)?"
_STATED = re.compile(
    rf"(?i)(?:(?:my|the) name(?: is|'s)|(?:you can |just )?call me|i(?:'m| am) called) {_NAME}{_AND_MORE}"
)
_IMPLIED = re.compile(rf"(?i)(?:i'?m|i am|it'?s|it is|this is) (?:me,? )?{_NAME}{_AND_MORE}")
_NO_PART_OF_A_NAME = FUNCTION_WORDS | set(
    "not no none nobody never just here hi hello hey yes ok okay thanks sorry help why what who fine good".split()  # noqa: SIM905
)


def name_in(text: str, asked: bool) -> str | None:
    """Unless a name was asked for, "I'm …" needs a capital letter, because "I'm hungry" is no introduction."""
    text = wording.bare(text).rstrip(".!")
    if len(text) > 200:
        return None
    match = _STATED.fullmatch(text)
    if not match and (implied := _IMPLIED.fullmatch(text)) and (asked or implied["name"][0].isupper()):
        match = implied
    if not match and asked and not wording.starts_request(text):
        match = re.fullmatch(_NAME + _AND_MORE, text)
    if not match or _NO_PART_OF_A_NAME.intersection(match["name"].lower().split()):
        return None
    return match["name"].title() if match["name"].islower() else match["name"]


@feature.before_turn
async def receive(ctx: Context) -> str | None:
    """None lets the message through to the lanes, with a stranger's rights."""
    message = ctx.message
    if not ctx.is_stranger or message.unattended:
        return None
    place = Handle(message.address.transport, message.address.place)
    stranger = ctx.house.strangers.meet(message.sender or place, message.address)
    await _log_visit(ctx, stranger)
    if message.sender is None:  # there is no handle by which to know them again
        return None
    if code := re.fullmatch(r"(?i)!link\b(.*)", message.text):
        return await _link(ctx, stranger, code[1])
    if stranger.stage is Stage.DISMISSED or message.text.startswith("!"):
        return None
    if name := name_in(message.text, asked=False):
        return await _take_name(ctx, stranger, name)
    if stranger.stage not in (Stage.NEW, Stage.ASKED) or await _asks_for_something(ctx):
        return None
    if stranger.stage is Stage.NEW:
        stranger.stage = Stage.ASKED
        return ASK_NAME
    if name := name_in(message.text, asked=True):
        return await _take_name(ctx, stranger, name)
    stranger.stage = Stage.NAMELESS
    return f"""That's all right. If you want to be let in, say "my name is" and your name. {MEANWHILE}"""


async def _asks_for_something(ctx: Context) -> bool:
    """A request gets its answer, or its refusal, with no questions first."""
    text = wording.bare(ctx.message.text)
    if await reflex.match(ctx, text):
        return True
    lane, _capabilities = await lanes.explain(ctx)
    # To the router, a name can look like a search of the contacts.
    return lane == "direct" or (lane == "reflex" and not name_in(text, asked=True))


async def _log_visit(ctx: Context, stranger: Stranger) -> None:
    now, room = ctx.house.now(), ctx.message.room
    if stranger.logged is None or now - stranger.logged >= LOGGED_EVERY or room != stranger.room:
        stranger.logged, stranger.room = now, room
        await _record(ctx, "stranger")


async def _record(ctx: Context, kind: str, subject_id: int | None = None) -> None:
    message = ctx.message
    device = await ctx.house.devices.find(message.device)
    await ctx.house.audit.record(
        kind,
        subject_id=subject_id,
        device_id=device.id if device else None,
        room=message.room,
        detail=message.address.transport,
    )


async def _take_name(ctx: Context, stranger: Stranger, name: str) -> str:
    """The answer is the same whether or not someone here has that name, so it gives nobody away."""
    house, is_news = ctx.house, stranger.stage is not Stage.WAITING
    namesake = next((each for each in await house.people.all() if name_key(each.name) == name_key(name)), None)
    if namesake and namesake.name not in stranger.claimed:
        stranger.claimed.add(namesake.name)
        await _record(ctx, "name_claimed", namesake.id)
    stranger.stage, stranger.name = Stage.WAITING, name
    if is_news and len(house.strangers.waiting()) <= MOST_NOTICES:
        # A notice waits on disk, so it leaves the name out.
        where = f"in the {stranger.room}" if stranger.room else f"on {stranger.address.transport}"
        notice = f"A stranger {where} has given a name, and asks to be let in. To see who, type !strangers."
        for admin in await house.people.admins():
            await house.outbox.send(OutgoingMessage(f"stranger:{new_id()}", admin.id, notice))
    proof = "" if ctx.message.spoken else " If you live here, type !link on your own device to get a code."
    return f"Hello, {name}. I cannot go by a name alone, so I have asked an admin to let you in.{proof} Until then, {MEANWHILE}"


async def _link(ctx: Context, stranger: Stranger, code: str) -> str:
    if stranger.wrong_codes >= MOST_WRONG_CODES:
        return "That was too many wrong codes. Wait a quarter of an hour, or ask an admin to link you."
    person = await ctx.house.credentials.redeem_code(code)
    if person is None:
        stranger.wrong_codes += 1
        await _record(ctx, "wrong_code")
        return "That code is wrong, used or too old. Type !link on your own signed-in device for a new one."
    await access.link(ctx.house, person, person, stranger.handle)
    return f"Hello, {person.name}. I will know you here from now on."


@feature.job("forget_strangers", every=timedelta(minutes=5))
async def forget_the_quiet(house: House, _job: Job) -> None:
    house.strangers.expire()
