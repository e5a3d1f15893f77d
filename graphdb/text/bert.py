"""The states of a Chinese BERT, which show how a clause is put. They are not sentence vectors."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from safetensors.numpy import load_file

from graphdb.errors import ModelError
from graphdb.text.models import HubModel, start_session
from graphdb.text.scripts import is_chinese
from graphdb.text.tokens import folded

if TYPE_CHECKING:
    from tokenizers import Tokenizer

MODEL = HubModel(
    "google-bert/bert-base-chinese",
    "8f23c25b06e129b6c986331a13d8d025a92cf0ea",
    "the Chinese BERT (412 MB)",
)
HEADS, WIDTH = 12, 768
LAYERS = (6, 8)  # higher ones cost time and add nothing
POOLS = (np.mean, np.max, np.min)  # over the tokens: the whole, and what one word stands out for
DIMENSIONS = len(LAYERS) * len(POOLS) * WIDTH
MAX_TOKENS = 128  # about as many characters, by which a rule has shown its kind

_LOADING = threading.Lock()  # threads that begin together load, and download, the model once


def chinese_states(texts: Sequence[str]) -> NDArray[np.float32]:
    """A row for each text, whatever the others are. Only Chinese has more than zeros."""
    rows = np.zeros((len(texts), DIMENSIONS), np.float32)
    for row, text in enumerate(texts):
        if is_chinese(text):
            tokenizer, session = load_bert()
            ids = np.array([tokenizer.encode(folded(text)).ids], np.int64)
            positions = np.arange(ids.size, dtype=np.int64)[None]
            layers = session.run(None, {"ids": ids, "positions": positions})
            rows[row] = np.hstack([pool(layer[0], axis=0) for layer in layers for pool in POOLS])
    return rows


def load_bert() -> tuple["Tokenizer", Any]:
    """Its tokenizer and its session. The first call on a machine downloads them."""
    try:
        with _LOADING:
            return _loaded()
    except ModelError as error:
        raise ModelError(f"{error} `normgraph topics update --bert off` does without.") from error


@cache
def _loaded() -> tuple["Tokenizer", Any]:
    with MODEL.loading():
        return MODEL.tokenizer(MAX_TOKENS), start_session(_converted())


def _converted() -> Path:
    """The model as ONNX. Its makers publish none, so it is made here and replaces the download."""
    path = MODEL.folder / f"layers-{'-'.join(map(str, LAYERS))}.onnx"
    if not path.exists():
        from graphdb.text.bert_graph import bert_graph

        with FileLock(MODEL.folder / "converting.lock"):
            if not path.exists():  # or else another process has made it meanwhile
                download, draft = MODEL.file("model.safetensors"), path.with_suffix(".new")
                graph = bert_graph(load_file(download), HEADS, LAYERS)
                draft.write_bytes(graph.SerializeToString())
                draft.replace(path)
                download.unlink()
    return path
