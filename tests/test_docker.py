"""What can be checked without a Docker engine."""

import json
import re
import tomllib
from pathlib import Path

import yaml

from graphdb.server.configuration import PRIVACY, RESOURCES
from graphdb.server.jars import LISTING
from ui.app.serving.password import HEALTH
from ui.cli.main import normgraph

ROOT = Path(__file__).parent.parent
DOCKERFILE = (ROOT / "docker" / "Dockerfile").read_text()
SERVICES = yaml.safe_load((ROOT / "docker" / "compose.yaml").read_text())["services"]


def test_neo4j_is_the_managed_release_with_its_privacy_settings():
    settings = {
        re.sub("(?<!_)_(?!_)", ".", name.removeprefix("NEO4J_")).replace("__", "_"): value
        for name, value in SERVICES["neo4j"]["environment"].items()
    }
    # The app reaches it over the containers' network; the published port is a loopback one.
    private = {name: value for name, value in PRIVACY.items() if "listen_address" not in name}
    assert private.items() <= settings.items()
    assert settings.keys() - {*PRIVACY, *RESOURCES} == {"AUTH", "server.memory.heap.max_size"}
    version = SERVICES["neo4j"]["image"].removeprefix("neo4j:").removesuffix("-community")
    assert f"org/neo4j/neo4j/{version}/" in LISTING.read_text()


def test_ports_are_loopback_and_no_password_has_a_default():
    for service in SERVICES.values():
        assert [port.split(":")[0] for port in service["ports"]] == ["127.0.0.1"]
        secrets = [v for k, v in service["environment"].items() if re.search("PASSWORD|AUTH", k)]
        assert {bool(re.fullmatch(r"(neo4j/)?\$\{\w+:\?.*\}", v)) for v in secrets} == {True}


def test_the_image_holds_what_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    copied = {
        w for line in re.findall(r"^COPY (\w.*) \S+$", DOCKERFILE, re.M) for w in line.split()
    }
    admitted = re.findall(
        r"^!(.*)", (ROOT / "docker" / "Dockerfile.dockerignore").read_text(), re.M
    )
    assert copied == set(admitted) == {*packages, "pyproject.toml", "README.md", "LICENSE"}


def test_the_image_runs_a_valid_command_without_root():
    _, name, *words = json.loads(re.search(r"^CMD (.*)", DOCKERFILE, re.M)[1])
    port = normgraph.commands[name].make_context(name, words).params["port"]
    assert f"http://127.0.0.1:{port}{HEALTH}" in DOCKERFILE
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.M) == ["normgraph"]
