"""Files that go to the browser, and small ones that come from it."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from graphdb.errors import NormgraphError
from ingest.jobs.uploads import Upload, stage
from ui.reports.spreadsheet import FORMATS, Sheet


def download(label: str, name: str, content: Callable[[], bytes]) -> None:
    """A button for a file that is only made when it is asked for."""
    st.download_button(
        label,
        content,
        re.sub(r"[^\w.+~ -]+", "_", name),
        "application/octet-stream",  # a browser must never render users' HTML as our page
        on_click="ignore",
        icon=":material/download:",
    )


def download_sheet(name: str, sheet: Callable[[], Sheet]) -> None:
    """A button for each format of a table."""
    for suffix, write in FORMATS.items():
        download(suffix[1:].upper(), name + suffix, partial(lambda w: w(sheet()), write))


def as_uploads(files: Sequence[UploadedFile]) -> list[Upload]:
    """What a file chooser holds."""
    return [Upload(file.name, file.getvalue()) for file in files]


@contextmanager
def on_disk(files: Sequence[UploadedFile], folders: Sequence[Path] = ()) -> Iterator[list[Path]]:
    """Uploaded files as paths: in a folder that lasts as long as the block, or each in its own."""
    with TemporaryDirectory() as passing:
        uploads: dict[Path, list[Upload]] = {}
        places = folders or repeat(Path(passing).resolve())
        for folder, upload in zip(places, as_uploads(files), strict=False):
            uploads.setdefault(folder, []).append(upload)
        try:
            yield [path for folder, some in uploads.items() for path in stage(folder, some)]
        except NormgraphError as error:  # the user knows the file by its name alone
            message = str(error)
            for folder in uploads:
                message = message.replace(f"{folder}{os.sep}", "")
            raise type(error)(message) from error
