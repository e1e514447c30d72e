"""Turns a BERT cross-encoder's safetensors into an int8 ONNX network that scores one pair of texts.

It runs as `python -m muninn.models.bert_graph FOLDER TARGET`, so that the server never holds the full weights.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from muninn.paths import write_private

RUNTIME = "com.microsoft"  # ONNX Runtime's fused operators
WEIGHT_RANGE = 63  # with all eight bits, the sums overflow on processors without VNNI


class _Graph:
    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        self.weights = load_file(folder / "model.safetensors")
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        """Adds a node, and returns the name of its output."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(kind, names, [output := f"n{len(self.nodes)}"], **attributes))
        return output

    def _constant(self, value: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(value, name := f"c{len(self.constants)}"))
        return name

    def pair(self, layer: str) -> tuple[np.ndarray, np.ndarray]:
        return self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]

    def dense(self, hidden: str, layer: str) -> str:
        weight, bias = self.pair(layer)
        scale = np.abs(weight).max(axis=1) / WEIGHT_RANGE
        whole = np.round(weight.T / scale).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", hidden, whole, scale, "", bias, domain=RUNTIME)

    def add_and_norm(self, one: str, other: str, layer: str) -> str:
        scale, bias = self.pair(f"{layer}.LayerNorm")
        epsilon = self.config["layer_norm_eps"]
        return self.op("SkipLayerNormalization", one, other, scale, bias, epsilon=epsilon, domain=RUNTIME)

    def look_up(self, table: str, ids: str) -> str:
        rows = self.weights[f"bert.embeddings.{table}_embeddings.weight"].astype(np.float16)
        return self.op("Cast", self.op("Gather", rows, ids), to=TensorProto.FLOAT)

    def encode(self, hidden: str, layer: str, last: bool) -> str:
        # Only the first token is scored, so the last layer works out no other.
        asking = self.op("Gather", hidden, np.array([0]), axis=1) if last else hidden
        attended = self.op(
            "MultiHeadAttention",
            self.dense(asking, f"{layer}.attention.self.query"),
            self.dense(hidden, f"{layer}.attention.self.key"),
            self.dense(hidden, f"{layer}.attention.self.value"),
            num_heads=self.config["num_attention_heads"],
            domain=RUNTIME,
        )
        mixed = self.dense(attended, f"{layer}.attention.output.dense")
        hidden = self.add_and_norm(mixed, asking, f"{layer}.attention.output")
        wide = self.op("Gelu", self.dense(hidden, f"{layer}.intermediate.dense"), domain=RUNTIME)
        return self.add_and_norm(self.dense(wide, f"{layer}.output.dense"), hidden, f"{layer}.output")


def convert(folder: Path, target: Path) -> None:
    graph = _Graph(folder)
    tokens = graph.op("Add", graph.look_up("word", "ids"), graph.look_up("token_type", "types"))
    hidden = graph.add_and_norm(tokens, graph.look_up("position", "positions"), "bert.embeddings")
    layers = graph.config["num_hidden_layers"]
    for number in range(layers):
        hidden = graph.encode(hidden, f"bert.encoder.layer.{number}", last=number == layers - 1)
    score = graph.dense(graph.op("Tanh", graph.dense(hidden, "bert.pooler.dense")), "classifier")
    inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, [1, "tokens"]) for n in ("ids", "types", "positions")]
    output = helper.make_tensor_value_info(score, TensorProto.FLOAT, [1, 1, 1])
    network = helper.make_model(
        helper.make_graph(graph.nodes, "cross-encoder", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)],
        ir_version=8,
    )
    write_private(target, network.SerializeToString())


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
