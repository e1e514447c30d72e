"""Taking back the last change."""

from datetime import timedelta

from muninn.conversation.wording import pattern
from muninn.toolbox import Context, ledger
from muninn.toolbox.gate import run_call

SAYS = (
    r"(?:[\w' ]*(?:didn'?t mean|mistake|whoops|wrong)[\w' ]*, )?"
    r"(?:undo(?: (?:that|it|this|(?:the|my) last \w+|what you just did))?|reverse (?:that|it)|revert(?: that| it)?|"
    r"(?:take|put|change) (?:that|it) back|scratch that)(?:, .*\b(?:mistake|mean|wrong|changed my mind)\b.*)?"
)
_UNDO = pattern(rf"(?:(?:no|wait|oops|sorry|actually|never ?mind|on second thoughts?)[,.!]? )*(?:{SAYS})")
_SECOND_THOUGHTS = pattern(
    r"(?:no,? )*(?:never ?mind(?: that)?|i(?:'ve)? changed my mind)|.+[,.!] (?:so |please )?undo(?: that| it)?"
)
UNDO_WINDOW = timedelta(hours=24)
UNDO_ELSEWHERE_WINDOW = timedelta(minutes=15)  # a bare "undo" hardly means an old change from another conversation


def is_asked_for(ctx: Context, text: str) -> bool:
    just_changed = ctx.previous and ctx.previous.receipt.changed
    return len(text) < 200 and bool(_UNDO.fullmatch(text) or (just_changed and _SECOND_THOUGHTS.fullmatch(text)))


async def undo(ctx: Context, receipt_id: int | None = None) -> str:
    """Undo one receipt, or every change of the latest message that made any. Returns what the receipts do not say."""
    rows = await ctx.journal.all(
        """WITH mine AS (SELECT * FROM receipts WHERE changed AND NOT spent AND at > ?1 AND shared >= ?2
                         AND (conversation_id = ?4 OR person_id = ?3 AND (id = ?5 OR at > ?6)))
           SELECT * FROM mine
           WHERE id = ?5 OR ?5 IS NULL AND message_id = (SELECT message_id FROM mine ORDER BY id DESC LIMIT 1)
           ORDER BY id DESC""",
        *(ctx.now - UNDO_WINDOW, ctx.message.shared, ctx.person.id, ctx.conversation_id, receipt_id),
        ctx.now - UNDO_ELSEWHERE_WINDOW,
    )
    lasting = []
    for step in map(ledger.step_of, rows):
        if step.receipt.undo is None:
            lasting.append(f"I cannot undo this: {step.receipt.text}")
        elif (reverse := await run_call(ctx, step.receipt.undo)).receipt.ok or reverse.waits:
            await ctx.journal.execute(
                "UPDATE receipts SET spent = 1 WHERE id IN (?, ?)", step.receipt_id, reverse.receipt_id
            )
    return " ".join(lasting) if rows else "There is nothing to undo."
