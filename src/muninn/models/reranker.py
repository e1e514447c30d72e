"""How well a text answers a question, from a small cross-encoder. It is loaded when first needed."""

import asyncio
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from muninn.errors import ModelError
from muninn.models.catalog import cache_folder, download
from muninn.models.embedder import load_tokenizer, open_network

REPOSITORY = "cross-encoder/ms-marco-MiniLM-L6-v2"
QUESTION_TOKENS = 48
TEXT_TOKENS = 160

_threads = ThreadPoolExecutor(2, "reranker")


def network_file() -> Path:
    """Downloaded and converted if need be."""
    target = cache_folder() / "ms-marco-MiniLM-L6-v2-int8.onnx"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            download(REPOSITORY, "config.json")
            folder = download(REPOSITORY, "model.safetensors").parent
            command = [sys.executable, "-m", "muninn.models.bert_graph", str(folder), str(target)]
            if subprocess.run(command, check=False).returncode:
                raise ModelError(f"I could not prepare {REPOSITORY}. Free some disk space in {target.parent}.")
    return target


@cache
def _network() -> Any:
    return open_network(network_file())


def _score(question: str, text: str) -> float:
    tokenizer = load_tokenizer()  # both models have BERT's vocabulary
    *asked, separator = tokenizer.encode(question).ids
    first = [*asked[:QUESTION_TOKENS], separator]
    second = [*tokenizer.encode(text).ids[1:-1][:TEXT_TOKENS], separator]
    inputs = {
        "ids": first + second,
        "types": [0] * len(first) + [1] * len(second),
        "positions": range(len(first) + len(second)),
    }
    return float(_network().run(None, {name: np.array([row], np.int64) for name, row in inputs.items()})[0].item())


async def relevance(question: str, texts: Sequence[str]) -> list[float]:
    """Log-odds: about -11 for an unrelated text, and above 0 for a plain answer."""
    loop = asyncio.get_running_loop()
    await loop.run_in_executor(_threads, _network)
    return await asyncio.gather(*(loop.run_in_executor(_threads, _score, question, text) for text in texts))
