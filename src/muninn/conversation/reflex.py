"""The reflex lane: a whole message that code can read needs no model."""

from muninn.conversation import wording
from muninn.toolbox import Call, Capability, Context, Feature

LONGEST_CHARACTERS = 500  # keeps every grammar's matching quick


async def match(ctx: Context, text: str) -> list[Call]:
    """The calls that the text spells out, or none. Matching changes nothing."""
    if len(text) > LONGEST_CHARACTERS:
        return []
    may_change = wording.stance(text) is wording.Stance.REQUEST
    actions = ctx.house.toolbox.actions
    subject = ctx.last_capability

    def claim(feature: Feature) -> tuple[bool, bool]:
        """What was just spoken of has the first claim to "make it 30%", and a plain feature the last."""
        return feature.name != subject, not isinstance(feature, Capability)

    for feature in sorted(ctx.house.toolbox.features.values(), key=claim):
        for pattern, read in feature.reflexes:
            if (found := pattern.fullmatch(text)) and (result := await read(ctx, found)):
                calls = result if isinstance(result, list) else [result]
                if may_change or not any(call.tool in actions and actions[call.tool].changes for call in calls):
                    return calls
    return []
