"""Turn texts into unit vectors with a sentence encoder."""

import logging
import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from graphdb.errors import InputError, ServerError
from graphdb.records.recipe import DEFAULT_ENCODER
from graphdb.settings import download_cache
from graphdb.text.scripts import is_chinese

log = logging.getLogger(__name__)

Vectors = NDArray[np.float32]

REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # stored vectors depend on these weights
MAX_TOKENS = 256  # what the model was tuned on
MAX_CHARACTERS = 12 * MAX_TOKENS  # spares tokenising text that would be cut anyway


class Encoder(Protocol):
    """A sentence encoder. Threads may share one."""

    name: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text, or zeros where the model cannot read it."""


def load_encoder(name: str = DEFAULT_ENCODER) -> Encoder:
    """The default encoder, or any sentence-transformers model by its name or folder."""
    return MiniLM() if name == DEFAULT_ENCODER else SentenceTransformer(name)


class MiniLM:
    """all-MiniLM-L6-v2 as quantised ONNX. It reads English and needs no torch."""

    name = DEFAULT_ENCODER
    dimensions = 384

    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        self._tokenizer = Tokenizer.from_file(str(self._fetch("tokenizer.json")))
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # callers spread texts over the cores, which scales better
        self._session = onnxruntime.InferenceSession(
            self._fetch("onnx/model_quantized.onnx"), options, ["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str]) -> Vectors:
        """See :meth:`Encoder.encode`.

        Texts go one at a time. The model scales its activations to each batch, so in a batch a
        text's vector would depend on its companions, and the graph on the order of loading.
        """
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            if text.strip() and not is_chinese(text):
                vector[:] = self._mean_of_tokens(text[:MAX_CHARACTERS])
        return vectors

    def _mean_of_tokens(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        total = self._session.run(None, inputs)[0][0].sum(axis=0)
        unit: Vectors = total / np.sqrt(total @ total)
        return unit

    def _fetch(self, file: str) -> Path:
        folder = download_cache() / "models" / self.name
        if not (folder / file).exists():
            from huggingface_hub import hf_hub_download

            log.info("Downloading %s of the sentence encoder. This happens once.", file)
            logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
            try:
                hf_hub_download(self.name, file, revision=REVISION, local_dir=folder)
            except Exception as error:  # the hub's errors share no base class
                raise ServerError(
                    f"Cannot download the sentence encoder ({type(error).__name__}). The first use "
                    "needs a network, a mirror in HF_ENDPOINT, or a copy of another machine's "
                    f"{download_cache()}."
                ) from error
        return folder / file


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
