"""Sentence embeddings from a small ONNX model."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from muninn.models.catalog import download

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256


def download_files() -> tuple[Path, Path]:
    return download(REPOSITORY, "tokenizer.json"), download(REPOSITORY, "onnx/model_quantized.onnx")


@cache
def load_tokenizer() -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(download_files()[0]))
    tokenizer.truncation, tokenizer.padding = Truncation(max_length=MAX_TOKENS), None
    return tokenizer.compile()


def open_network(file: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # more would spin, and steal cores from the chat model
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(file, options)


@cache
def _network() -> Any:
    return open_network(download_files()[1])


def is_a_word(word: str) -> bool:
    """Whether the model's vocabulary, some 20,000 English words and names, holds it whole."""
    return len(load_tokenizer().encode(word).ids) == 3  # with the marks of start and end


def _token_vectors(text: str) -> np.ndarray:
    """One text at a time: int8 scales are chosen per batch, so a text's vector would depend on its neighbours."""
    ids = np.array([load_tokenizer().encode(text).ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return np.asarray(_network().run(None, inputs)[0][0])


def _unit(vector: np.ndarray) -> np.ndarray:
    return np.asarray(vector / np.linalg.norm(vector))


def _embed(texts: Sequence[str]) -> np.ndarray:
    vectors = [_unit(_token_vectors(text).mean(axis=0)) for text in texts]
    return np.array(vectors, np.float32).reshape(-1, Embedder.dimensions)


def _embed_with_openings(texts: Sequence[str]) -> np.ndarray:
    def both(tokens: np.ndarray) -> np.ndarray:
        mean = tokens.mean(axis=0)
        return np.concatenate([_unit(mean), _unit(tokens[1] - mean) / 2])

    return np.array([both(_token_vectors(text)) for text in texts], np.float32)


class Embedder:
    name = REPOSITORY
    dimensions = 384
    _threads = ThreadPoolExecutor(2, "embedder")

    async def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One unit vector for each text."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, _embed, texts)

    async def embed_with_openings(self, texts: Sequence[str]) -> np.ndarray:
        """Each text's vector, then that of its first word, which tells an order from a remark on the same subject."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, _embed_with_openings, texts)

    async def embed_question(self, text: str) -> np.ndarray:
        return np.asarray((await self.embed([text]))[0])
