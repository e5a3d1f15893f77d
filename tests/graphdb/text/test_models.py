import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

from graphdb.text.bert import MODEL
from tests.loopback import serving


def test_a_download_asks_the_hub_for_the_file_and_tells_it_nothing(tmp_path):
    asked = set()

    class EmptyHub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.add((self.path, "torch" in self.headers["User-Agent"]))
            self.send_error(404)

        def do_HEAD(self):
            self.do_GET()

    with serving(EmptyHub) as hub:
        bare = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        places = {"NORMGRAPH_CACHE": str(tmp_path), "HF_HOME": str(tmp_path)}
        result = subprocess.run(
            [sys.executable, "-c", "from graphdb.text.bert import load_bert; load_bert()"],
            env=bare | places | {"HF_ENDPOINT": hub.url},
            capture_output=True,
            text=True,
            check=False,
        )
    assert "Cannot download the Chinese BERT" in result.stderr
    assert asked == {(f"/{MODEL.name}/resolve/{MODEL.revision}/tokenizer.json", False)}
