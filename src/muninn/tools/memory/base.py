"""The capability, the house's store, and the upkeep of the models that search it."""

import asyncio
from datetime import timedelta

from muninn.jobs.queue import Job
from muninn.memory.records import MIGRATIONS
from muninn.memory.settings import EmbeddingSettings, RecallSettings
from muninn.memory.store import Memories
from muninn.models import reranker
from muninn.models.served_embedder import ServedEmbedder
from muninn.toolbox import Capability, House, Role

capability = Capability(
    "memory",
    "memory",
    role=Role.CHILD,
    emoji="🧠",
    settings=[RecallSettings, EmbeddingSettings],
    migrations=MIGRATIONS,
    declines=["remember when it snowed all week?"],
)


def memories(house: House) -> Memories:
    settings = house.config[EmbeddingSettings]
    served = ServedEmbedder(house.http, settings.url, settings.name, settings.key) if settings.url else None
    return Memories(house.db, served or house.embedder, house.now)


@capability.job("memory.embed", every=timedelta(minutes=1))
async def embed(house: House, _job: Job) -> None:
    await house.part(memories).fill_vectors()


@capability.check
async def memory_search(house: House) -> str:
    embedder = house.part(memories).embedder
    await embedder.embed_question("hello")
    await asyncio.to_thread(reranker.network_file)
    [row] = await house.db.all("SELECT count(*) AS n, total(embedder = ?) AS done FROM memories", embedder.name)
    return f"{row['n']:,} stored, {row['done']:,.0f} of them embedded by {embedder.name}"
