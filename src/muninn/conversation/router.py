"""Which capability a message is about, and which of its actions, learned from their example sentences."""

import asyncio
import hashlib
import io
import json
import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

import numpy as np

from muninn.conversation.classifier import TRAINING, Sentence, fit
from muninn.conversation.foreign import ForeignTools
from muninn.models.catalog import cache_folder
from muninn.net.addresses import WEB_ADDRESS
from muninn.paths import write_private
from muninn.toolbox import Capability, House
from muninn.toolbox.action import Action

SURE = 0.55
PLAUSIBLE = 0.08
SHORTLIST = 3
SAME_SUBJECT = 6
_WEB_ADDRESS = re.compile(WEB_ADDRESS, re.IGNORECASE)  # its letters would drown the meaning of a short request

Intent = tuple[str, str]
"""A capability and one of its actions. The action is empty for examples that name none."""
TALK: Intent = ("chat", "")


@dataclass(frozen=True)
class Route:
    chances: dict[str, float]
    """Every capability, best first. Of the foreign ones, only those that the text resembles."""
    intents: dict[Intent, float]

    @property
    def best(self) -> str:
        return next(iter(self.chances))

    @property
    def sure(self) -> bool:
        return self.chances[self.best] >= SURE

    @property
    def shortlist(self) -> list[str]:
        likely = [name for name, chance in self.chances.items() if chance >= PLAUSIBLE or name == self.best]
        return [name for name in likely if name != "chat"][:SHORTLIST]

    def leaning_to(self, capability: str) -> "Route":
        """For a follow-up, which is likelier to stay on the subject than to change it. Talk keeps its chance."""
        weighed = {name: chance * (SAME_SUBJECT if name == capability else 1) for name, chance in self.chances.items()}
        talk = self.chances["chat"]
        scale = (sum(self.chances.values()) - talk) / (sum(weighed.values()) - talk or 1)
        factors = dict.fromkeys(weighed, scale) | {capability: scale * SAME_SUBJECT, "chat": 1.0}
        chances = {name: chance * factors[name] for name, chance in self.chances.items()}
        intents = {intent: chance * factors[intent[0]] for intent, chance in self.intents.items()}
        return Route(_best_first(chances), intents)

    def chance_of(self, action: Action) -> float | None:
        """None for an action with no examples of its own."""
        return self.intents.get((action.capability, action.name))


class Router:
    def __init__(self, house: House) -> None:
        self._house = house
        self._revision = -1
        self._intents: list[Intent] = []
        self._weights = np.empty(0)
        self._foreign: ForeignTools | None = None
        self._training = asyncio.Lock()

    async def route(self, text: str) -> Route:
        await self._keep_current()
        plain = _WEB_ADDRESS.sub(_kind_of_address, text)
        [meaning] = await self._house.embedder.embed_with_openings([plain])
        intents = dict(zip(self._intents, Sentence.of(plain, meaning).chances(self._weights).tolist(), strict=True))
        chances = dict.fromkeys((name for name, _ in intents), 0.0)
        for (name, _), chance in intents.items():
            chances[name] += chance
        if self._foreign:
            own_meaning = meaning[: self._house.embedder.dimensions]
            chances = self._foreign.joined(chances, _WEB_ADDRESS.sub("", text), own_meaning)
        return Route(_best_first(chances), intents)

    async def _keep_current(self) -> None:
        async with self._training:
            if (revision := self._house.toolbox.revision) == self._revision:
                return
            capabilities = self._house.toolbox.capabilities.values()
            groups = [group for each in capabilities if not each.foreign and (group := list(_labelled(each)))]
            intents = list(dict.fromkeys(intent for group in groups for _, intent in group))
            weights, foreign = await self._cached([TRAINING, groups], lambda: self._train(groups, intents)), None
            if described := {each.name: " ".join(each.examples) for each in capabilities if each.foreign}:
                vectors = await self._cached(described, lambda: self._house.embedder.embed(list(described.values())))
                foreign = ForeignTools(list(described), vectors)
            self._intents, self._weights, self._foreign, self._revision = intents, weights, foreign, revision

    async def _train(self, groups: list[list[tuple[str, Intent]]], intents: list[Intent]) -> np.ndarray:
        """Embedding is the slow part, so each capability's is cached apart."""

        def meanings_of(texts: list[str]) -> Awaitable[np.ndarray]:
            return self._cached(texts, lambda: self._house.embedder.embed_with_openings(texts))

        texts = [[_WEB_ADDRESS.sub(_kind_of_address, text) for text, _ in group] for group in groups]
        meanings = np.vstack(await asyncio.gather(*map(meanings_of, texts)))
        labels = np.array([intents.index(intent) for group in groups for _, intent in group])
        return await asyncio.to_thread(fit, [text for group in texts for text in group], meanings, labels)

    async def _cached(self, inputs: object, compute: Callable[[], Awaitable[np.ndarray]]) -> np.ndarray:
        digest = hashlib.sha256(json.dumps([self._house.embedder.name, inputs]).encode()).hexdigest()
        path = cache_folder() / "router" / f"{digest[:24]}.npy"
        if not path.exists():
            np.save(buffer := io.BytesIO(), await compute())
            write_private(path, buffer.getvalue())
        return np.asarray(np.load(path))


def _best_first(chances: dict[str, float]) -> dict[str, float]:
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def _labelled(capability: Capability) -> Iterator[tuple[str, Intent]]:
    """A line such as `[add]` names the action of the examples below it. Those under `[none]` ask for nothing."""
    intent = (capability.name, "")
    for line in capability.examples:
        if heading := re.fullmatch(r"\[(\w+)\]", line):
            intent = TALK if heading[1] == "none" else (capability.name, heading[1])
        else:
            yield line, intent


def _kind_of_address(address: re.Match[str]) -> str:
    return "this youtube video" if re.search(r"(?i)youtu\.?be", address[0]) else "this web page"
