"""Keeps track of when each plant was watered."""

from muninn.toolbox import Capability, Context, Effect, Receipt, Role

capability = Capability(
    "plants",
    "the watering of plants",
    role=Role.CHILD,
    emoji="🪴",
    examples=[
        "[water]",
        "mark the fern as watered",
        "log a watering for the basil",
        "record that the cactus has had water",
        "put the tomatoes down as watered",
        "I've just watered the roses",
        "[last]",
        "when was the orchid last watered",
        "how long since we watered the monstera",
        "has anyone watered the ivy",
        "did the geraniums get any water this week",
        "which day did the palm last get a drink",
    ],
    migrations=["CREATE TABLE waterings (plant TEXT PRIMARY KEY, day TEXT NOT NULL)"],
)


@capability.action(
    Effect.LOCAL,
    says=[r"mark the (?P<plant>[\w ]+) as watered"],
    cues="water",
    quoted=("plant",),
    worked={"log a watering for the basil": {"plant": "basil"}},
)
async def water(ctx: Context, plant: str) -> Receipt:
    """Record that a plant was watered today."""
    await ctx.db.execute("REPLACE INTO waterings VALUES (?, ?)", plant.lower(), ctx.now.date().isoformat())
    return Receipt(f"Noted: the {plant} had water today.", changed=True)


@capability.action(
    Effect.READ,
    says=[r"when was the (?P<plant>[\w ]+?) (?:last )?watered"],
    cues="water",
    quoted=("plant",),
    worked={"has anyone watered the ivy": {"plant": "ivy"}},
)
async def last(ctx: Context, plant: str) -> Receipt:
    """Say when a plant was last watered."""
    row = await ctx.db.one("SELECT day FROM waterings WHERE plant = ?", plant.lower())
    return Receipt(f"The {plant} last had water on {row['day']}." if row else f"I have no record for the {plant}.")
