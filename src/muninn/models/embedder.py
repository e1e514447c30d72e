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


def _embed(texts: Sequence[str]) -> np.ndarray:
    tokenizer, network = load_tokenizer(), _network()
    vectors = np.empty((len(texts), Embedder.dimensions), np.float32)
    # One at a time: int8 scales are chosen per batch, so a text's vector would depend on its neighbours.
    for row, text in enumerate(texts):
        ids = np.array([tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors[row] = network.run(None, inputs)[0][0].mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


class Embedder:
    name = REPOSITORY
    dimensions = 384
    _threads = ThreadPoolExecutor(2, "embedder")

    async def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One unit vector for each text."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, _embed, texts)

    async def embed_question(self, text: str) -> np.ndarray:
        return np.asarray((await self.embed([text]))[0])
