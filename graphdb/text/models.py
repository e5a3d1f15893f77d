"""Fetch pretrained models once, and run them with ONNX Runtime."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from graphdb.errors import ModelError
from graphdb.settings import download_cache

if TYPE_CHECKING:
    from tokenizers import Tokenizer

log = logging.getLogger(__name__)

ON_CPU = "CPUExecutionProvider"

# Both libraries read these when they are imported.
os.environ |= {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}


class HubModel(NamedTuple):
    """A model on the hub. What is stored depends on its weights, so the revision is fixed."""

    name: str
    revision: str
    title: str  # what messages call it

    @property
    def folder(self) -> Path:
        """Where its files are kept."""
        return download_cache() / "models" / self.name

    def file(self, name: str) -> Path:
        """One of its files, downloaded if need be."""
        if not (self.folder / name).exists():
            from huggingface_hub import hf_hub_download

            log.info("Downloading %s of %s. This happens once.", name, self.title)
            logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
            try:
                hf_hub_download(self.name, name, revision=self.revision, local_dir=self.folder)
            except Exception as error:  # the hub's errors share no base class
                raise ModelError(
                    f"Cannot download {self.title} ({type(error).__name__}). The first use "
                    "needs a network, a mirror in HF_ENDPOINT, or a copy of another machine's "
                    f"{download_cache()}."
                ) from error
        return self.folder / name

    @contextmanager
    def loading(self) -> Iterator[None]:
        """Whatever goes wrong with its files in this block is an error that names the remedy."""
        try:
            yield
        except ModelError:
            raise
        except Exception as error:  # the libraries' errors share no base class
            raise ModelError(
                f"Cannot load {self.title} ({type(error).__name__}). Check that {self.folder} "
                "can be written and has room, or delete it to have it fetched again."
            ) from error

    def tokenizer(self, most_tokens: int) -> "Tokenizer":
        """Its tokenizer, which cuts longer texts and pads none."""
        from tokenizers import Tokenizer

        tokenizer: Tokenizer = Tokenizer.from_file(str(self.file("tokenizer.json")))
        tokenizer.enable_truncation(most_tokens)
        tokenizer.no_padding()
        return tokenizer


def offers(provider: str) -> bool:
    """Whether this build of ONNX Runtime has the provider."""
    return provider in _onnxruntime().get_available_providers()


def start_session(model: Path, provider: str = ON_CPU) -> Any:
    """An inference session, which threads may share."""
    onnxruntime = _onnxruntime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # callers spread texts over the cores, which scales better
    session = onnxruntime.InferenceSession(model, options, [provider])
    if provider not in session.get_providers():  # its build offers an absent GPU
        raise ModelError(f"ONNX Runtime cannot start its {provider}.")
    return session


def _onnxruntime() -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime
