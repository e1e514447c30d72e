"""Whether the appointments proposed from a mail are exactly those in it."""

from argparse import Namespace
from datetime import UTC, datetime
from typing import Any

import yaml
from imap_tools import MailMessage

from benchmarks.support import CASES, SetClock, new_house, sample
from muninn.conversation.turn import context_for
from muninn.messages import Address, IncomingMessage
from muninn.services.mail.message import Handle, Party, parsed
from muninn.services.mail.smtp import Draft
from muninn.tools.email import proposals

SENT = datetime(2027, 3, 10, 7, tzinfo=UTC)


async def run(options: Namespace) -> dict[str, Any]:
    cases = sample(
        yaml.safe_load((options.data or CASES / "mail-events-held-out.yaml").read_text("utf-8")), options.limit
    )
    right = missed = unwanted = 0
    async with new_house(clock=SetClock(SENT)) as house:
        ctx = await context_for(house, IncomingMessage("", Address("terminal", "own"), 1))
        for case in cases:
            content = Draft(Party("", "a@example.com"), [], case["subject"], case["text"]).content("<1@a>", SENT)
            mail = parsed(Handle("", "INBOX", 1, 1), MailMessage.from_bytes(content))
            found = await proposals.from_text(ctx, mail) if proposals.needs_model(mail) else []
            starts, wanted = {proposal.call.args["when"] for proposal in found}, set(case["starts"])
            right += starts == wanted
            missed += len(wanted - starts)
            unwanted += len(starts - wanted)
            if options.failures and starts != wanted:
                print(case["subject"], [proposal.words for proposal in found])
    return {"mails": len(cases), "right": right, "missed": missed, "unwanted": unwanted, "score": right / len(cases)}
