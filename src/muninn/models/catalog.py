"""The embedded models: which exist, which suits this machine, and how to fetch them."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from muninn.errors import ModelError


@dataclass(frozen=True)
class ChatModel:
    name: str
    repository: str
    download_gb: float
    gguf_file: str | None = None
    """None when only safetensors are published, which are converted on this machine."""


CHAT_MODELS = {
    "small": ChatModel("SmolLM2-1.7B-Instruct", "HuggingFaceTB/SmolLM2-1.7B-Instruct", 3.4),
    "standard": ChatModel("Qwen3.5-4B", "unsloth/Qwen3.5-4B-GGUF", 2.7, "Qwen3.5-4B-Q4_K_M.gguf"),
}


def size_for_this_machine() -> str:
    has_gpu = shutil.which("nvidia-smi") or (sys.platform == "darwin" and os.uname().machine == "arm64")
    return "standard" if has_gpu or (os.cpu_count() or 1) > 4 else "small"


def cache_folder() -> Path:
    """Where converted models live. Every Muninn home of this user shares it."""
    return user_cache_path("muninn", ensure_exists=True)


def download(repository: str, file: str) -> Path:
    """One file from the model hub. A cached file is used without touching the network."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repository, file), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(repository, file))
    except Exception as error:  # the hub client raises its own errors, its transport's and the disk's
        raise ModelError(
            f"I could not download {file} of {repository} ({type(error).__name__}). "
            "Check the internet connection and the free disk space, then try again."
        ) from error


def chat_model_file(size: str) -> Path:
    """The GGUF file of an embedded chat model, downloaded and converted if need be."""
    model = CHAT_MODELS[size]
    if model.gguf_file:
        return download(model.repository, model.gguf_file)
    target = cache_folder() / f"{model.name}-Q4_0.gguf"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            from muninn.models.convert import convert_to_gguf

            for file in ("config.json", "tokenizer.json", "tokenizer_config.json"):
                download(model.repository, file)
            weights = download(model.repository, "model.safetensors")
            print(f"Converting {model.name}, which takes about a minute…", file=sys.stderr)
            convert_to_gguf(weights.parent, target)
    return target
