"""Finding the stored rows that repeat what someone has asked to have forgotten."""

import asyncio
from collections import defaultdict

from muninn.store.database import Row
from muninn.words import key_words, tokens


async def repeating(rows: list[Row], texts: list[str]) -> list[Row]:
    """Those whose `content` has every key word of one of the texts. There may be thousands of each."""

    def search() -> list[Row]:
        by_longest_word = defaultdict[str, list[list[str]]](list)
        for words in filter(None, map(key_words, texts)):
            by_longest_word[max(words, key=len)].append(words)

        def repeats(present: set[str]) -> bool:
            return any(present.issuperset(words) for word in present for words in by_longest_word.get(word, []))

        return [row for row in rows if repeats(set(tokens(row["content"])))]

    return await asyncio.to_thread(search)
