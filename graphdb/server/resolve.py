"""Print the list of a Neo4j release's jars: ``python -m graphdb.server.resolve VERSION``.

The output for the release that we run is kept as ``jars.sha256``.
"""

import hashlib
import sys
from collections.abc import Iterator

from jgo.maven import MavenContext


def resolve(version: str) -> Iterator[str]:
    """A line for each jar, in class path order: its SHA-256 and its path in a repository."""
    maven = MavenContext()
    server = maven.create_dependency(f"org.neo4j:neo4j:{version}")
    roots, dependencies = maven.resolver.resolve([server])
    for dependency in (*roots, *dependencies):
        artifact = dependency.artifact
        if artifact.packaging == "jar" and dependency.scope in (None, "compile", "runtime"):
            digest = hashlib.sha256(artifact.resolve().read_bytes()).hexdigest()
            yield f"{digest}  {artifact.component.path_prefix.as_posix()}/{artifact.filename}"


if __name__ == "__main__":
    print(*resolve(sys.argv[1]), sep="\n")
