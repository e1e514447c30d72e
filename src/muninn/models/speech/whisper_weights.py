"""OpenAI's published Whisper weights as an int8 CTranslate2 model, with numpy alone."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from muninn.models.catalog import cache_folder, download


def converted_folder(size: str) -> Path:
    return cache_folder() / f"whisper-{size}-ct2"


def whisper_folder(size: str) -> Path:
    """Downloaded and converted if need be."""
    target = converted_folder(size)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            files = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
            partial = Path(f"{target}.partial")
            partial.mkdir(exist_ok=True)
            _convert({file: download(f"openai/whisper-{size}", file) for file in files}, partial)
            partial.rename(target)
    return target


def _convert(files: dict[str, Path], target: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    shape = json.loads(files["config.json"].read_bytes())
    spec = WhisperSpec(
        *(shape[f"{half}_{n}"] for half in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    )
    _Weights(load_file(files["model.safetensors"])).fill(spec)

    generation = json.loads(files["generation_config.json"].read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    tokenizer = json.loads(files["tokenizer.json"].read_bytes())
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    shutil.copyfile(files["tokenizer.json"], target / "tokenizer.json")


class _Weights:
    def __init__(self, tensors: dict[str, np.ndarray]) -> None:
        self._tensors = {name.removeprefix("model."): tensor for name, tensor in tensors.items()}

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = self._tensors["decoder.embed_tokens.weight"]
        for half, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._tensors[f"{half}.embed_positions.weight"]
            self._norm(stack.layer_norm, f"{half}.layer_norm")
            for index, layer in enumerate(stack.layer):
                name = f"{half}.layers.{index}"
                self._attention(layer.self_attention, f"{name}.self_attn", fused=("qkv",))
                if half == "decoder":
                    self._attention(layer.attention, f"{name}.encoder_attn", fused=("q", "kv"))
                self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
                self._linear(layer.ffn.linear_0, f"{name}.fc1")
                self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, letters in zip(spec.linear, fused, strict=False):
            self._linear(linear, *(f"{name}.{letter}_proj" for letter in letters))
        self._linear(spec.linear[-1], f"{name}.out_proj")

    def _linear(self, spec: Any, *names: str) -> None:
        weights = {name: self._tensors[f"{name}.weight"] for name in names}
        spec.weight = np.concatenate(list(weights.values()))
        spec.bias = np.concatenate(  # the keys' projection has no bias
            [self._tensors.get(f"{name}.bias", np.zeros(len(weight), weight.dtype)) for name, weight in weights.items()]
        )

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
