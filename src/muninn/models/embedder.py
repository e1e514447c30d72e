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
def _load() -> tuple[Any, Any]:
    """The tokenizer and the network, downloaded if need be."""
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    tokenizer_file, network_file = download_files()
    tokenizer = Tokenizer.from_file(str(tokenizer_file))
    tokenizer.truncation, tokenizer.padding = Truncation(max_length=MAX_TOKENS), None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # more would spin, and steal cores from the chat model
    options.enable_cpu_mem_arena = False
    network = onnxruntime.InferenceSession(network_file, options)
    return tokenizer.compile(), network


def _embed(texts: Sequence[str]) -> np.ndarray:
    tokenizer, network = _load()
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
