"""Embeddings from a server that speaks OpenAI's API, as Ollama, llama.cpp and vLLM all do."""

from collections.abc import Sequence

import httpx
import numpy as np
from pydantic import SecretStr

from muninn.errors import ModelError

MAX_CHARACTERS = 2000
QUERY_SECONDS = 5  # someone is waiting, and text search can answer alone
BATCH_SECONDS = 120
PREFIXES = {"nomic-embed": ("search_query: ", "search_document: "), "e5-": ("query: ", "passage: ")}
"""What these models were trained to see before a question and before a text."""


class ServedEmbedder:
    def __init__(self, http: httpx.AsyncClient, url: str, name: str, key: SecretStr | None) -> None:
        self.name = name
        self._http = http
        self._url = f"{url}/v1/embeddings" if httpx.URL(url).path == "/" else f"{url}/embeddings"
        self._headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        self._prefixes = next((pair for family, pair in PREFIXES.items() if family in name.lower()), ("", ""))

    async def embed(self, texts: Sequence[str]) -> np.ndarray:
        return await self._request([self._prefixes[1] + text for text in texts], BATCH_SECONDS)

    async def embed_question(self, text: str) -> np.ndarray:
        return np.asarray((await self._request([self._prefixes[0] + text], QUERY_SECONDS))[0])

    async def _request(self, texts: list[str], seconds: float) -> np.ndarray:
        body = {"model": self.name, "input": [text[:MAX_CHARACTERS] for text in texts]}
        try:
            response = await self._http.post(self._url, json=body, headers=self._headers, timeout=seconds)
            by_index = {item["index"]: item["embedding"] for item in response.raise_for_status().json()["data"]}
            vectors = np.array([by_index[index] for index in range(len(texts))], np.float32)
            with np.errstate(all="raise"):
                return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
        except (httpx.HTTPError, ValueError, LookupError, TypeError, FloatingPointError) as error:
            cause = error.response.status_code if isinstance(error, httpx.HTTPStatusError) else type(error).__name__
            raise ModelError(
                f"{self._url} gave no embeddings from {self.name} ({cause}). "
                "Start the server, or correct embedding.url, embedding.name and embedding.key."
            ) from error
