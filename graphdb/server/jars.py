"""Fetch Neo4j Community. It is GPL, so it is downloaded on first use and never shipped."""

import logging
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from graphdb.errors import ServerError
from graphdb.settings import download_cache

log = logging.getLogger(__name__)

LISTING = Path(__file__).with_name("jars.sha256")
PARALLEL_DOWNLOADS = 8  # most jars are small, so waiting dominates


def class_path(listing: Path = LISTING) -> list[Path]:
    """The server's jars. Those that the cache lacks are downloaded and checked first."""
    folder = download_cache() / "jars"
    digests = {name: digest for digest, name in map(str.split, listing.read_text().splitlines())}
    missing = {name: digest for name, digest in digests.items() if not (folder / name).exists()}
    if missing:
        log.info(
            "Downloading Neo4j Community (%d files) to %s. This happens once.", len(missing), folder
        )
        _download(missing, folder)
    return [folder / name for name in digests]


def _download(digests: dict[str, str], folder: Path) -> None:
    import pooch
    from jgo.constants import MAVEN_CENTRAL_URL

    repository = os.environ.get("NORMGRAPH_MAVEN_MIRROR") or MAVEN_CENTRAL_URL
    pooch.get_logger().setLevel(logging.WARNING)
    jars = pooch.create(folder, repository.rstrip("/") + "/", registry=digests, retry_if_failed=1)
    for name in digests:  # pooch's own making of folders is not safe in threads
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    try:
        with ThreadPoolExecutor(PARALLEL_DOWNLOADS) as pool:
            list(pool.map(jars.fetch, digests))
    except ValueError as error:
        raise ServerError(
            "A file of Neo4j arrived with the wrong checksum and was discarded. "
            "Check NORMGRAPH_MAVEN_MIRROR and your proxy, then try again."
        ) from error
    except OSError as error:
        raise ServerError(
            f"Cannot download Neo4j ({type(error).__name__}). The first start needs a network, "
            f"a mirror in NORMGRAPH_MAVEN_MIRROR, or a copy of another machine's {folder.parent}."
        ) from error
