"""Import no more of a library than we use. The rest would take longer than most commands."""

import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from itertools import accumulate
from types import ModuleType


class _Refusal:
    def __init__(self, packages: Collection[str]) -> None:
        self._packages, self._thread = packages, threading.get_ident()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._packages and threading.get_ident() == self._thread:
            raise ModuleNotFoundError(name, name=name)


@contextmanager
def hidden(*packages: str) -> Iterator[None]:
    """Within the block, this thread's first import of one of these packages fails at once."""
    refusal = _Refusal(packages)
    sys.meta_path = [refusal, *sys.meta_path]  # a new list, as other threads may be in the old
    try:
        yield
    finally:
        sys.meta_path = [finder for finder in sys.meta_path if finder is not refusal]


class _Hollow(ModuleType):
    def __getattr__(self, name: str) -> None:
        if name.startswith("__"):
            raise AttributeError(name)


def import_alone(name: str, unneeded: Collection[str] = ()) -> ModuleType:
    """A module, without running the ``__init__`` of the packages around it.

    Whatever it imports from their ``unneeded`` modules is None. The packages are not left in
    ``sys.modules``, so a later import runs them.
    """
    top = name.partition(".")[0]
    if top in sys.modules:
        return import_module(name)
    try:
        for package in accumulate(name.split(".")[:-1], "{}.{}".format):
            if spec := find_spec(package):
                sys.modules[package] = module_from_spec(spec)
        sys.modules.update((module, _Hollow(module)) for module in unneeded)
        return import_module(name)
    finally:
        for loaded in [each for each in sys.modules.copy() if each.partition(".")[0] == top]:
            del sys.modules[loaded]
