"""Taking back the last change."""

from datetime import timedelta

from muninn.toolbox import Context, ledger
from muninn.toolbox.gate import run_call

SAYS = r"(?:[\w' ]*(?:didn'?t mean|mistake|whoops|wrong)[\w' ]*, )?(?:reverse (?:that|it)|undo(?: (?:that|it|this|the last \w+|my last \w+|what you just did))?|(?:take|put|change) (?:that|it) back|revert(?: that| it)?|scratch that)"
UNDO_WINDOW = timedelta(hours=24)


async def undo(ctx: Context, receipt_id: int | None = None) -> str:
    """Undo one receipt, or every change of the latest message that made any. Returns what the receipts do not say."""
    rows = await ctx.journal.all(
        """WITH mine AS (SELECT * FROM receipts WHERE changed AND NOT spent AND at > ?1 AND shared >= ?2
                         AND (person_id = ?3 OR conversation_id = ?4))
           SELECT * FROM mine
           WHERE id = ?5 OR ?5 IS NULL AND message_id = (SELECT message_id FROM mine ORDER BY id DESC LIMIT 1)
           ORDER BY id DESC""",
        *(ctx.now - UNDO_WINDOW, ctx.message.shared, ctx.person.id, ctx.conversation_id, receipt_id),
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
