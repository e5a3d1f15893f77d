"""The installed command, for whatever runs it in a process of its own."""

import sysconfig
from pathlib import Path

NORMGRAPH = str(Path(sysconfig.get_path("scripts")) / "normgraph")
