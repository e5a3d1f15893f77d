"""The lower layers of a BERT as an 8-bit ONNX graph, six times as fast as its 32-bit weights."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]

FUSED = "com.microsoft"  # the domain of ONNX Runtime's own operators
LARGEST = 63  # 7 bits: on a processor without VNNI, sums of 8-bit products can overflow
EPSILON = 1e-12


def bert_graph(weights: Weights, heads: int, layers: Sequence[int]) -> ModelProto:
    """A model from one text's ``ids`` and ``positions`` to its tokens' states after these layers.

    The weights have the names of Google's checkpoints. Layers count from 1.
    """
    graph = _Graph(weights)
    states = [graph.embeddings("bert.embeddings")]
    for layer in range(max(layers)):
        states.append(graph.layer(f"bert.encoder.layer.{layer}", states[-1], heads))
    described = helper.make_tensor_value_info
    inputs = [described(name, TensorProto.INT64, [1, "tokens"]) for name in ("ids", "positions")]
    outputs = [described(states[layer], TensorProto.FLOAT, None) for layer in layers]
    return helper.make_model(
        helper.make_graph(graph.nodes, "bert", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=9,  # the newest that onnx writes may be ahead of ONNX Runtime
    )


class _Graph:
    """Each method adds nodes, and gives the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def embeddings(self, name: str) -> str:
        words, positions, segments = (
            self._weights[f"{name}.{kind}_embeddings.weight"]
            for kind in ("word", "position", "token_type")
        )
        halves = self._node("Gather", self._constant(words.astype(np.float16)), "ids", domain="")
        placed = self._node(
            "Gather", self._constant(positions + segments[0]), "positions", domain=""
        )
        return self._norm(name, self._node("Cast", halves, domain="", to=TensorProto.FLOAT), placed)

    def layer(self, name: str, states: str, heads: int) -> str:
        views = (
            self._dense(f"{name}.attention.self.{v}", states) for v in ("query", "key", "value")
        )
        attended = self._node("MultiHeadAttention", *views, num_heads=heads)
        states = self._added(f"{name}.attention.output", attended, states)
        wide = self._node("Gelu", self._dense(f"{name}.intermediate.dense", states))
        return self._added(f"{name}.output", wide, states)

    def _added(self, name: str, change: str, states: str) -> str:
        return self._norm(name, self._dense(f"{name}.dense", change), states)

    def _norm(self, name: str, one: str, other: str) -> str:
        factors = (
            self._constant(self._weights[f"{name}.LayerNorm.{p}"]) for p in ("gamma", "beta")
        )
        return self._node("SkipLayerNormalization", one, other, *factors, epsilon=EPSILON)

    def _dense(self, name: str, states: str) -> str:
        matrix = self._weights[f"{name}.weight"].T
        scales = np.abs(matrix).max(axis=0) / LARGEST  # one for all columns would be far coarser
        codes, zeros = np.rint(matrix / scales).astype(np.int8), np.zeros(len(scales), np.int8)
        constants = map(self._constant, (codes, scales, zeros, self._weights[f"{name}.bias"]))
        return self._node("DynamicQuantizeMatMul", states, *constants)

    def _constant(self, values: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(values, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def _node(self, operator: str, *inputs: str, domain: str = FUSED, **attributes: Any) -> str:
        result = f"result{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [result], domain=domain, **attributes))
        return result
