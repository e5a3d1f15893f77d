import numpy as np
import torch

from graphdb.text.bert import LAYERS, POOLS, chinese_states
from graphdb.text.bert_graph import EPSILON, bert_graph
from graphdb.text.models import start_session

WIDTH, HEADS = 32, 4
TEXTS = ["栏杆高度不应小于1.05m。", "女儿墙：高出屋面的矮墙。"]


def named_as_by_google(layer, prefix):
    attention = layer.self_attn
    parts = {
        "attention.output.dense": attention.out_proj,
        "intermediate.dense": layer.linear1,
        "output.dense": layer.linear2,
    }
    pairs = {name: (part.weight, part.bias) for name, part in parts.items()}
    thirds = zip(attention.in_proj_weight.chunk(3), attention.in_proj_bias.chunk(3), strict=True)
    pairs |= zip((f"attention.self.{v}" for v in ("query", "key", "value")), thirds, strict=True)
    for name, (weight, bias) in pairs.items():
        yield from {f"{prefix}.{name}.weight": weight, f"{prefix}.{name}.bias": bias}.items()
    yield from norm_named(layer.norm1, f"{prefix}.attention.output")
    yield from norm_named(layer.norm2, f"{prefix}.output")


def norm_named(norm, prefix):
    return [(f"{prefix}.LayerNorm.gamma", norm.weight), (f"{prefix}.LayerNorm.beta", norm.bias)]


@torch.no_grad()
def test_the_graph_computes_what_torchs_layers_do(tmp_path):
    torch.manual_seed(0)
    norm = torch.nn.LayerNorm(WIDTH, EPSILON)
    layers = [
        torch.nn.TransformerEncoderLayer(WIDTH, HEADS, 64, 0, "gelu", EPSILON) for _ in range(2)
    ]
    for parameter in torch.nn.ModuleList([norm, *layers]).parameters():
        parameter += torch.randn_like(parameter) / 10
    words, positions, segments = tables = torch.randn(3, 9, WIDTH)
    kinds = (f"bert.embeddings.{k}_embeddings.weight" for k in ("word", "position", "token_type"))
    weights = dict([*zip(kinds, tables, strict=True), *norm_named(norm, "bert.embeddings")])
    for number, layer in enumerate(layers):
        weights.update(named_as_by_google(layer, f"bert.encoder.layer.{number}"))
    graph = bert_graph({name: w.detach().numpy() for name, w in weights.items()}, HEADS, (1, 2))
    (tmp_path / "bert.onnx").write_bytes(graph.SerializeToString())

    ids = [3, 1, 4, 1, 5]
    inputs = {"ids": np.array([ids]), "positions": np.arange(len(ids))[None]}
    found = start_session(tmp_path / "bert.onnx").run(None, inputs)
    expected = norm(words[ids] + positions[: len(ids)] + segments[0])
    for layer, states in zip(layers, found, strict=True):
        expected = layer(expected)
        assert np.abs(states[0] - expected.numpy()).mean() < 0.02


def test_the_states_are_those_of_the_published_model():
    # What the transformers library gives in 32 bits: the means of the first ten units.
    expected = {
        6: [0.69, 0.23, -0.36, 0.25, 0.15, -0.3, -0.04, -0.24, 0.12, 0.3],
        8: [0.54, 0.28, -0.17, 0.27, -0.18, -0.09, -0.26, -0.38, -0.01, 0.06],
    }
    layers = chinese_states(TEXTS[:1]).reshape(len(LAYERS), len(POOLS), -1)
    for layer, (means, *_) in zip(LAYERS, layers, strict=True):
        assert np.abs(means[:10] - expected[layer]).mean() < 0.06


def test_only_chinese_gets_states_and_they_depend_on_no_other_text():
    states = chinese_states(["Tighten the bolts.", "", *TEXTS, "墙" * 5000])
    assert list(states.any(axis=1)) == [False, False, True, True, True]
    assert np.array_equal(states[3], chinese_states(TEXTS[1:])[0])
