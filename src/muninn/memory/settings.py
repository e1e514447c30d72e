"""How memories are found."""

from typing import Literal

from pydantic import SecretStr

from muninn.config import Section, Url


class RecallSettings(Section):
    section = "recall"
    gate: Literal["reranker", "model"] = "reranker"
    """What decides which memories bear on a message. The chat model takes seconds for it without a GPU."""


class EmbeddingSettings(Section):
    section = "embedding"
    url: Url | None = None
    """Ollama's address, or an OpenAI-compatible base URL. Unset uses the built-in model."""
    name: str = "nomic-embed-text"
    """The model's name on that server."""
    key: SecretStr | None = None
    """The server's API key."""
