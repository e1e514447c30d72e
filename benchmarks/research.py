"""Briefs from the real model over a small web: the share of wanted facts in them, and whether each citation resolves."""

import re
from argparse import Namespace
from time import perf_counter
from typing import Any

import yaml

from benchmarks.support import CASES, new_house, percentile, sample, say
from benchmarks.support.web import SmallWeb


async def run(options: Namespace) -> dict[str, Any]:
    data = yaml.safe_load((options.data or CASES / "research.yaml").read_text("utf-8"))
    web, cases = SmallWeb(), sample(data["questions"], options.limit)
    for page in data["pages"]:
        web.publish(**page, html=True)
    found = citations = resolved = quoted = 0
    seconds = []
    async with new_house() as house:
        await web.install(house)
        for case in cases:
            started = perf_counter()
            brief = (await say(house, f"research {case['question']}", unattended=True)).text
            seconds.append(perf_counter() - started)
            body, _, sources = brief.partition("## Sources")
            listed = dict(re.findall(r"\[(\d+)\] .*: (\S+)", sources))
            cited = re.findall(r"\[(\d+)\]", body)
            citations += len(cited)
            resolved += sum(listed.get(number) in web.fetched for number in cited)
            quoted += body.count("“")
            prose = re.sub(r"(?m)^[#-].*", "", body)
            found += sum(bool(re.search(fact, prose, re.IGNORECASE)) for fact in case["facts"])
            if options.failures:
                print(brief, end="\n\n")
    facts = sum(len(case["facts"]) for case in cases)
    return {
        "briefs": len(cases),
        "facts": facts,
        "facts_found": found,
        "citations": citations,
        "citations_resolved": resolved,
        "sections_only_quoted": quoted,
        "median_seconds": percentile(seconds, 50),
        "score": found / facts * resolved / max(citations, 1),
    }
