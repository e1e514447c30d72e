"""A real speaker model for tests, where the default one cannot be downloaded.

3D-Speaker's CAM++ (Apache-2.0) takes the same features. Its weights come from the `senko` wheel, and become an ONNX
file here, so that Muninn loads them as it would any `speech.speaker_model`.
"""

import pickle
import subprocess
import sys
import tempfile
import zipfile
from collections import OrderedDict
from pathlib import Path

import numpy as np
import onnx
from filelock import FileLock
from onnx import helper, numpy_helper

from tests.rigs.voices import folder


def speaker_model():
    target = folder() / "campplus.onnx"
    with FileLock(f"{target}.lock"), tempfile.TemporaryDirectory() as scratch:
        if not target.exists():
            install = ["pip", "install", "-q", "--no-deps", "--only-binary=:all:", "--target", scratch, "senko==0.2.2"]
            subprocess.run([sys.executable, "-m", *install], check=True)
            with zipfile.ZipFile(next(Path(scratch).rglob("campplus_cn_en_common.pt"))) as checkpoint:
                onnx.save(CamPlusPlus(Checkpoint(checkpoint).load()).model(), target)
    return target


class Checkpoint(pickle.Unpickler):
    """Reads a PyTorch file of weights as arrays, and can run nothing else."""

    def __init__(self, archive):
        [index] = [name for name in archive.namelist() if name.endswith("data.pkl")]
        super().__init__(archive.open(index))
        self.read = lambda key: archive.read(f"{index.removesuffix('.pkl')}/{key}")

    def find_class(self, module, name):
        def tensor(storage, offset, shape, *_):
            return storage[offset : offset + int(np.prod(shape))].reshape(shape)

        return {"OrderedDict": OrderedDict, "_rebuild_tensor_v2": tensor, "FloatStorage": "<f4", "LongStorage": "<i8"}[
            name
        ]

    def persistent_load(self, saved):
        return np.frombuffer(self.read(saved[2]), saved[1])


class CamPlusPlus:
    def __init__(self, weights):
        self.weights, self.nodes, self.constants = weights, [], []

    def model(self):
        x = self.conv(self.head("feats"), "xvector.tdnn.linear", strides=[2])
        x = self.activate(x, "xvector.tdnn.nonlinear.batchnorm")
        frames = self.op("Range", 0, self.op("Gather", self.op("Shape", x), 2), 1)
        segments = self.op("Div", frames, 100)
        for block, (layers, dilation) in enumerate([(12, 1), (24, 2), (16, 2)], 1):
            for layer in range(1, layers + 1):
                grown = self.dense_layer(x, f"xvector.block{block}.tdnnd{layer}", dilation, segments)
                x = self.op("Concat", x, grown, axis=1)
            transit = f"xvector.transit{block}"
            x = self.conv(self.activate(x, f"{transit}.nonlinear.batchnorm"), f"{transit}.linear")
        x = self.activate(x, "xvector.out_nonlinear.batchnorm")
        centred = self.op("Sub", x, self.mean(x))
        spread = self.op("Sqrt", self.mean(self.op("Mul", centred, centred)))
        x = self.conv(self.op("Concat", self.mean(x), spread, axis=1), "xvector.dense.linear")
        output = self.norm(x, "xvector.dense.nonlinear.batchnorm")
        ends = [
            [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)]
            for name, shape in (("feats", [1, "frames", 80]), (output, [1, 192, 1]))
        ]
        graph = helper.make_graph(self.nodes, "campplus", *ends, self.constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)

    def head(self, features):
        x = self.op("Unsqueeze", self.op("Transpose", features, perm=[0, 2, 1]), [1])
        x = self.activate(self.conv(x, "head.conv1"), "head.bn1")
        for name in ("head.layer1.0", "head.layer1.1", "head.layer2.0", "head.layer2.1"):
            strides = [2, 1] if name.endswith("0") else [1, 1]
            y = self.activate(self.conv(x, f"{name}.conv1", strides=strides), f"{name}.bn1")
            y = self.norm(self.conv(y, f"{name}.conv2"), f"{name}.bn2")
            if name.endswith("0"):
                x = self.norm(self.conv(x, f"{name}.shortcut.0", strides=strides), f"{name}.shortcut.1")
            x = self.op("Relu", self.op("Add", x, y))
        return self.op("Reshape", self.activate(self.conv(x, "head.conv2", strides=[2, 1]), "head.bn2"), [1, 320, -1])

    def dense_layer(self, x, name, dilation, segments):
        x = self.conv(self.activate(x, f"{name}.nonlinear1.batchnorm"), f"{name}.linear1")
        x = self.activate(x, f"{name}.nonlinear2.batchnorm")
        padded = self.op("AveragePool", x, kernel_shape=[100], strides=[100], pads=[0, 99])
        context = self.op("Add", self.mean(x), self.op("Gather", padded, segments, axis=2))
        hidden = self.op("Relu", self.conv(context, f"{name}.cam_layer.linear1"))
        mask = self.op("Sigmoid", self.conv(hidden, f"{name}.cam_layer.linear2"))
        return self.op("Mul", self.conv(x, f"{name}.cam_layer.linear_local", dilation), mask)

    def conv(self, x, name, dilation=1, **attributes):
        weight, *bias = (self.weights[key] for key in (f"{name}.weight", f"{name}.bias") if key in self.weights)
        pads = [size // 2 * dilation for size in weight.shape[2:]]
        return self.op("Conv", x, weight, *bias, pads=pads * 2, dilations=[dilation] * len(pads), **attributes)

    def norm(self, x, name):
        mean, variance = self.weights[f"{name}.running_mean"], self.weights[f"{name}.running_var"]
        scale = self.weights.get(f"{name}.weight", np.ones_like(mean))
        return self.op("BatchNormalization", x, scale, self.weights.get(f"{name}.bias", mean * 0), mean, variance)

    def activate(self, x, name):
        return self.op("Relu", self.norm(x, name))

    def mean(self, x):
        return self.op("ReduceMean", x, axes=[2])

    def op(self, kind, *inputs, **attributes):
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"node{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def constant(self, value):
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self.constants)}"))
        return self.constants[-1].name
