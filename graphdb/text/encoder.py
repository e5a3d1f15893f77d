"""Turn texts into unit vectors with a sentence encoder."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from graphdb.errors import InputError, ServerError
from graphdb.records.recipe import DEFAULT_ENCODER
from graphdb.settings import download_cache
from graphdb.text.models import ON_CPU, HubModel, offers, start_session
from graphdb.text.scripts import is_chinese
from graphdb.threads import chunks

Vectors = NDArray[np.float32]

MODEL = HubModel(
    DEFAULT_ENCODER, "751bff37182d3f1213fa05d7196b954e230abad9", "the sentence encoder"
)
MAX_TOKENS = 256  # what the model was tuned on
MAX_CHARACTERS = 12 * MAX_TOKENS  # spares tokenising text that would be cut anyway

_LOADING = threading.Lock()  # threads that begin together load, and download, a model once


class Encoder(Protocol):
    """A sentence encoder. Threads may share one."""

    name: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text, or zeros where the model cannot read it."""


def load_encoder(name: str = DEFAULT_ENCODER, *, in_bulk: bool = False) -> Encoder:
    """The default encoder, or any sentence-transformers model by its name or folder.

    Only ``in_bulk`` does the default one use a GPU, whose vectors differ in their last digits.
    Words never go there, so that a distance is the same on every machine.
    """
    with _LOADING:
        return _loaded(name, in_bulk and name == DEFAULT_ENCODER and offers(GPU.provider))


@lru_cache(3)
def _loaded(name: str, on_gpu: bool) -> Encoder:
    if name != DEFAULT_ENCODER:
        return SentenceTransformer(name)
    if on_gpu:
        with suppress(ServerError):  # its weights are a download of their own
            return MiniLM(GPU)
    return MiniLM(CPU)


class Runtime(NamedTuple):
    """One of ONNX Runtime's providers, with the weights and the batches that suit it."""

    provider: str
    weights: str
    batch: int


# The 8-bit model scales its activations to each batch, so in a batch a text's vector would depend
# on its companions, and the graph on the order of loading. A GPU has no kernels for it.
CPU = Runtime(ON_CPU, "onnx/model_quantized.onnx", 1)
GPU = Runtime("CUDAExecutionProvider", "onnx/model.onnx", 64)


class MiniLM:
    """all-MiniLM-L6-v2 as ONNX. It reads English and needs no torch."""

    name = DEFAULT_ENCODER
    dimensions = 384

    def __init__(self, runtime: Runtime = CPU) -> None:
        with MODEL.loading():
            self._tokenizer, self._batch = MODEL.tokenizer(MAX_TOKENS), runtime.batch
            self._session = start_session(MODEL.file(runtime.weights), runtime.provider)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """See :meth:`Encoder.encode`."""
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        tokens = {
            row: self._tokenizer.encode(text[:MAX_CHARACTERS]).ids
            for row, text in enumerate(texts)
            if text.strip() and not is_chinese(text)
        }
        for rows in chunks(sorted(tokens, key=lambda row: len(tokens[row])), self._batch):
            vectors[rows] = self._means([tokens[row] for row in rows])
        return vectors

    def _means(self, texts: Sequence[Sequence[int]]) -> list[Vectors]:
        """The direction of each text's mean token. The longest text comes last."""
        ids = np.zeros((len(texts), len(texts[-1])), np.int64)
        mask = np.zeros_like(ids)
        for row, tokens in enumerate(texts):
            ids[row, : len(tokens)], mask[row, : len(tokens)] = tokens, 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, inputs)[0]
        totals = (states[row, : len(tokens)].sum(axis=0) for row, tokens in enumerate(texts))
        return [total / np.sqrt(total @ total) for total in totals]


class SentenceTransformer:
    """A model of the sentence-transformers library, trusted to read whatever it is given."""

    def __init__(self, name: str) -> None:
        try:
            import sentence_transformers
        except ImportError as error:
            raise InputError(
                f'The encoder {name} needs an extra: pip install ".[multilingual]" in the clone.'
            ) from error
        self.name = name
        folder = download_cache() / "models" / name
        local = folder if folder.exists() else name
        try:
            self._model = sentence_transformers.SentenceTransformer(str(local))
        except (OSError, ValueError) as error:
            raise ServerError(
                f"Cannot load the encoder {name}. Check its name and the network."
            ) from error
        if not folder.exists():  # from now on it loads without asking the hub
            draft = folder.with_name(f"{folder.name}.new")
            self._model.save(str(draft), create_model_card=False)
            draft.replace(folder)
        self._lock = threading.Lock()  # its tokenizer is not safe in threads; torch uses every core

    def encode(self, texts: Sequence[str]) -> Vectors:
        """See :meth:`Encoder.encode`."""
        cut = [text[:MAX_CHARACTERS] for text in texts]
        with self._lock:
            vectors = self._model.encode(cut, normalize_embeddings=True, show_progress_bar=False)
        vectors[[not text.strip() for text in cut]] = 0
        return np.asarray(vectors, np.float32)
