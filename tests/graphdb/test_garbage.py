import subprocess
import sys
from importlib.util import find_spec

import pytest


@pytest.mark.skipif(not find_spec("triton"), reason="torch was installed without CUDA")
def test_a_process_that_has_trained_ends_without_a_report_of_leaks():
    code = "from graphdb.garbage import collect_rarely; collect_rarely(); import triton"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
