"""The plain ways to ask for music. Words that could mean something else count only while music is on."""

import re
from collections.abc import Callable
from typing import Any

from muninn.errors import MuninnError
from muninn.toolbox import Call, Context
from muninn.tools.home import link
from muninn.tools.home.phrases import LATER
from muninn.tools.music.catalogue import SAME_NAME, Catalogue, likeness
from muninn.tools.music.feature import capability
from muninn.tools.music.players import Players, has_library, is_everywhere, is_paused, is_playing
from muninn.tools.music.wishes import Wish, read_wish
from muninn.words import with_digits

SONG = r"(?:song|track|tune)"
PART = rf"(?:{SONG}|episode|chapter)"
MUSIC = rf"(?:(?:the|this|that|my) )?(?:music|{SONG}|playback|podcast|audiobook|radio|audio)"
IT = rf"(?:{MUSIC}|it|this|that|this one)"
VOLUME = rf"(?:(?:the )?(?:music |speaker )?(?:volume|sound)|{MUSIC})"
WHERE = r"(?: (?:in|on) (?P<where>.+)| (?P<all>everywhere))?"
TOO = r"(?:way |far |much |a bit |a little )?too"
LITTLE = r"(?: a (?:little )?(?:bit|little|touch|notch))?"
_PLAY = (
    r"play|paly|plya|blast|(?:put|stick|pop|throw|chuck|whack) on|tune in to|(?:can (?:i|we)|let'?s) (?:have|hear|get|listen to)|"
    r"(?:i(?: want to| wanna|'?d (?:like|love) to) )?(?:listen to|hear)|how about|"
    r"i(?:'?m| am)? (?:quite |really )?(?:fancy|feel like|in the mood for|could (?:do with|go for)|wouldn'?t (?:mind|say no to))"
)
_ASIDE = r"(?:i|we|it|the \w+ (?:is|are))\b[^,]*"
_REMARK = rf"(?:(?:{_ASIDE}|(?:not|enough|no more|bored|sick|tired) [^,]+), (?:so |can you |could you )?)?"
"""A reason before the request: "I'm cooking, play some jazz"."""
_ABOUT_MUSIC = re.compile(rf"(?i)\b(?:music|{SONG}|playback|podcast|audiobook|volume|shuffle|listening)\b")


async def _players(ctx: Context) -> Players | None:
    try:
        return await Players.of(ctx) if link.is_connected(ctx.house.config) else None
    except MuninnError:
        return None


async def _is_meant(ctx: Context, match: re.Match[str], where: str) -> bool:
    players = await _players(ctx)
    if players and where and not is_everywhere(where) and not players.called(where):
        return False  # "stop the music in ten minutes"
    if players is None or _ABOUT_MUSIC.search(match[0]):
        return bool(_ABOUT_MUSIC.search(match[0]))
    last = ctx.steps[-1] if ctx.steps else ctx.previous
    if last and last.call.tool.startswith("music_"):
        return True
    vague = re.search(r"(?i)\b(?:it|this|that|everything)\b|^(?:stop|next|skip|previous|continue|go back)$", match[0])
    if vague and last and not re.match(r"(?i)pause|mute|unmute", match[0]):
        return False  # "turn it up" after a word about the heating
    return not vague or any(is_playing(player) or is_paused(player) for player in players.all)


def _says(
    tool: str, *patterns: str, read: Callable[[dict[str, str]], dict[str, Any] | None] = dict, **fixed: Any
) -> None:
    @capability.reflex(*patterns)
    async def said(ctx: Context, match: re.Match[str]) -> Call | None:
        groups = {name.replace("all", "where"): value for name, value in match.groupdict().items() if value}
        args = read(groups)
        return (
            Call(tool, fixed | args)
            if args is not None and await _is_meant(ctx, match, groups.get("where", ""))
            else None
        )


def _figures(groups: dict[str, str]) -> dict[str, Any] | None:
    args: dict[str, Any] = {name: value.lower() for name, value in groups.items()}
    for name in {"level", "by"} & set(args):
        said = {"half": "50", "max": "100", "maximum": "100", "full": "100"}.get(args[name]) or with_digits(args[name])
        if not (figure := re.fullmatch(r"(-?\d{1,6}) ?(?:%|per ?cent)?", said)):
            return None
        args[name] = int(figure[1])
    return args


_EVERYTHING = r"(?P<where>everything|all(?: the)? (?:music|players|speakers))"
_says(
    "music_control",
    rf"pause(?: {IT})?(?: (?:for )?a (?:minute|moment|sec(?:ond)?|bit))?{WHERE}",
    rf"pause {_EVERYTHING}",
    command="pause",
)
_says(
    "music_control",
    rf"(?:resume|unpause)(?: {IT}| playing)?{WHERE}",
    rf"(?:continue|keep|carry on)(?: with)? (?:playing|{MUSIC}){WHERE}",
    "play|continue",
    rf"(?:resume|unpause) {_EVERYTHING}",
    command="resume",
)
_says(
    "music_control",
    rf"(?:stop|turn off|switch off|kill) {MUSIC}{WHERE}",
    rf"(?:turn|switch) {MUSIC} off{WHERE}",
    rf"stop(?: playing)?{WHERE}",
    rf"stop {_EVERYTHING}",
    command="stop",
)
_says(
    "music_control",
    rf"(?:not (?:a fan|keen|for me), )?skip(?: {IT})?{WHERE}",
    rf"(?:(?:play|skip to|go to) )?(?:the )?next {PART}{WHERE}",
    rf"(?:skip|jump|move|go) (?:ahead|forward|on) (?:(?:a|one) |to the next ){PART}{WHERE}",
    "next",
    command="next",
)
_says(
    "music_control",
    rf"(?:(?:play|go(?: back)? to|skip back to|back to) )?(?:the )?(?:previous {PART}|last {SONG})(?: again)?{WHERE}",
    rf"(?:go|skip|jump) back (?:a|one) {SONG}{WHERE}",
    "previous",
    command="previous",
)
_says(
    "music_volume",
    rf"(?:(?:set|turn|change|put|crank|bump|lower|raise|increase|decrease|reduce) )?(?:(?:up|down) )?(?:{VOLUME}|it)(?: up| down)? (?:to|at) (?:volume )?(?P<level>.+?){WHERE}",
    rf"(?:set )?(?:the )?volume (?P<level>.+?){WHERE}",
    rf"(?:turn )?(?:{VOLUME}|it) (?P<direction>up|down){LITTLE}(?: by (?P<by>.+?))?{WHERE}(?:,? (?:i |we )?can'?t hear .+)?",
    rf"turn (?P<direction>up|down) {VOLUME}{LITTLE}(?: by (?P<by>.+?))?{WHERE}",
    rf"(?P<direction>mute|unmute)(?: {VOLUME}| it)?{WHERE}",
    read=_figures,
)
_says(
    "music_volume",
    rf"(?:(?:make|play) {IT} )?(?:a (?:bit|little) )?louder{WHERE}",
    rf"{_REMARK}(?:crank|pump|whack) {IT}(?: up)?{LITTLE}{WHERE}",
    rf"(?:raise|increase) {VOLUME}{LITTLE}{WHERE}",
    rf"{MUSIC} is {TOO} (?:quiet|soft|low){WHERE}|i can (?:barely|hardly) hear {MUSIC}(?: over the [\w ]+)?",
    direction="up",
)
_says(
    "music_volume",
    rf"(?:(?:make|play) {IT} )?(?:a (?:bit|little) )?(?:quieter|softer){WHERE}",
    rf"(?:lower|decrease|reduce) {VOLUME}{LITTLE}{WHERE}",
    rf"(?:{MUSIC}|it|that)(?: is|'s) {TOO} loud{WHERE}",
    direction="down",
)
_says("music_shuffle", rf"(?:turn )?(?:shuffle on|on shuffle){WHERE}", rf"shuffle(?: {IT}| the queue)?{WHERE}", on=True)
_says("music_shuffle", rf"(?:(?:turn )?(?:shuffle off|off shuffle)|stop shuffling){WHERE}", on=False)
_says("music_repeat", rf"(?:repeat|loop) (?:this|the) {SONG}{WHERE}", rf"put {IT} on repeat", what="one")
_says(
    "music_repeat",
    rf"(?:repeat|loop) (?:this|the) (?:album|playlist|queue){WHERE}",
    "(?:turn )?(?:repeat on|on repeat)",
    what="all",
)
_says("music_repeat", "(?:turn )?(?:repeat off|off repeat)|stop repeating", what="off")
_says(
    "music_status",
    rf"what(?:'?s| is| song is| music is) (?:currently )?playing(?: right now| now)?{WHERE}",
    rf"what {SONG} is this|what(?:'?s| is) (?:this {SONG}(?: called)?|the volume){WHERE}|who(?:'s| is)? sing(?:s|ing) this(?: {SONG})?",
    rf"(?:who|what)(?:'?s| is) (?:this|that) (?:playing|singing){WHERE}|who(?:'?s| is) (?:playing|singing)(?: now| right now)?",
    rf"(?:what|which) (?:{SONG}|album|band|artist|music) is (?:this|that|on|playing){WHERE}|what (?:are we|am i) listening to",
    rf"what(?:'?s| is) the name of (?:this|that|the) {SONG}{WHERE}|who(?:'?s| is) this {SONG} by",
)
_says(
    "music_favorite",
    rf"(?:i (?:really )?)?(?:love|like|favou?rite) this {SONG}",
    rf"(?:add|save) (?:this {SONG}|this) to (?:my )?favou?rites",
)
_says(
    "music_dislike",
    rf"(?:i (?:really )?)?(?:hate|dislike|don'?t like|can'?t stand) this {SONG}",
    rf"never play this(?: {SONG})? again",
    "thumbs down",
)


@capability.reflex(
    rf"(?:move|transfer|send|bring) {MUSIC}(?: from (?P<source>.+?))? (?:to |into |in (?=here))(?P<to>.+)",
    rf"play (?:{IT} )?(?:in|on) (?P<room>.+) (?:too|as well)",
    rf"(?:play|put) {IT} (?P<room>everywhere)",
    r"(?:join|group|sync) (?P<room>.+) (?:with|to|and) (?P<source>.+)",
    rf"add (?P<room>.+) to (?:{MUSIC}|the (?:speaker )?group)",
)
async def other_rooms(ctx: Context, match: re.Match[str]) -> Call | None:
    args, players = {name: value for name, value in match.groupdict().items() if value}, await _players(ctx)
    if players and all(is_everywhere(where) or players.called(where) for where in args.values()):
        return Call("music_transfer" if "to" in args else "music_join", args)
    return None


@capability.reflex(
    r"(?:unjoin|ungroup|unsync) (?P<room>.+)",
    r"(?:remove|take|drop) (?P<room>.+) (?:from|out of) the (?:speaker )?group",
)
async def leave(ctx: Context, match: re.Match[str]) -> Call | None:
    players = await _players(ctx)
    return Call("music_unjoin", match.groupdict()) if players and players.called(match["room"]) else None


def _with_room(players: Players, said: str) -> dict[str, str]:
    """Splits "jazz in the den", but not "Dancing in the Dark"."""
    for joint in reversed(list(re.finditer(r"(?i)(?:^| )(?:in|on) ", said))):
        query, where = said[: joint.start()], said[joint.end() :]
        if players.called(where) or where.lower() == "here":
            return {"query": query, "where": where}
    return {"query": said, "where": ""}


async def _is_music(ctx: Context, players: Players, wish: Wish) -> bool:
    """A bare name is music only if the library has it, so "play twenty questions" is left alone."""
    if wish.mode != "named" or wish.kind:
        return True
    try:
        player = next(filter(has_library, players.all), None)
        item = await Catalogue(ctx, player).named(wish) if player else None
    except MuninnError:
        return False
    return item is not None and likeness(item, wish.name.removeprefix("some ")) >= SAME_NAME


@capability.reflex(
    rf"{_REMARK}(?:{_PLAY})(?: me| us)? (?:a (?:bit|little|spot) of )?(?P<what>.+?)(?: (?P<next>next|after this(?: one| song)?)| instead(?: of th(?:is|at))?)?(?:, {_ASIDE})?",
    rf"{_REMARK}(?:put|stick|pop|throw|get|whack) (?P<what>.+?) (?:on|playing|going)(?P<room> (?:in|on) [^,]+)?(?:, {_ASIDE})?",
    r"start (?P<what>.+ (?:in|on) the .+)",
    r"(?P<add>queue)(?: up)? (?P<what>.+)",
    r"(?P<add>add) (?P<what>.+) to the queue",
    r"(?:turn|switch) on (?P<what>the radio.*|some music.*)",
    r"shuffle (?P<what>my favou?rites.*)",
    r"(?P<what>more like this.*|some [\w' -]+|music(?: in .+)?)",
)
async def play(ctx: Context, match: re.Match[str]) -> Call | None:
    if not (players := await _players(ctx)):
        return None
    said = match.groupdict()
    args = _with_room(players, match["what"] + (said.get("room") or ""))
    if re.search(LATER, match[0].replace(args["query"], "").replace("after this", "").lower()):
        return None
    # "How about a song" and "I fancy something new" need not mean the speakers.
    is_loose = not re.search(
        r"(?i)\b(?:play|listen|hear|queue|tune|shuffle|music|more like|(?:put|turn|switch) on)", match[0]
    )
    if is_loose and read_wish(args["query"]).mode in ("favorites", "discover") and "tunes" not in args["query"]:
        return None
    if not args["query"] or not await _is_music(ctx, players, read_wish(args["query"])):
        return None
    return Call("music_play", args | {"enqueue": "add" if said.get("add") else "next" if said.get("next") else "play"})


@capability.reflex(
    r"(?:(?:no|on second thoughts?),? )*(?:make (?:it|that)|i meant|(?:change|switch)(?: it)? to) (?P<what>.+?)(?: instead)?"
)
async def second_thoughts(ctx: Context, match: re.Match[str]) -> Call | None:
    last, wish = ctx.just_did("music_play"), read_wish(match["what"])
    if not last or not (players := await _players(ctx)) or not await _is_music(ctx, players, wish):
        return None
    return Call("music_play", {"query": match["what"], "where": last.call.args.get("where", "")})


@capability.reflex("surprise me(?: with (?:some music|something new|a song))?")
async def surprise(ctx: Context, _match: re.Match[str]) -> Call | None:
    players = await _players(ctx)
    return Call("music_play", {"mode": "discover"}) if players and any(map(has_library, players.all)) else None
