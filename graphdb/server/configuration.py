"""The managed server's settings and its Java command line."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import psutil

HOST = "127.0.0.1"
PAGE_CACHE = min(max(psutil.virtual_memory().total // 8, 512 << 20), 8 << 30)

# Unless told otherwise, Neo4j reports its usage, broadcasts on the LAN and reads files and URLs.
PRIVACY = {
    "server.default_listen_address": HOST,
    "server.http.enabled": "false",
    "dbms.usage_report.enabled": "false",
    "server.bolt.telemetry.enabled": "false",
    "dbms.fleet_manager.enabled": "false",
    "server.fleet_discovery.enabled": "false",
    "dbms.security.allow_csv_import_from_file_urls": "false",
    "internal.dbms.cypher_ip_blocklist": "0.0.0.0/0,::/0",
}

RESOURCES = {
    # It fills only as far as the store is read. The 2,600 RFCs need 1 GiB.
    "server.memory.pagecache.size": f"{PAGE_CACHE >> 20}m",
    "db.memory.transaction.max": "768m",
    "db.tx_log.preallocate": "false",
    "db.tx_log.rotation.size": "64m",
    "db.tx_log.rotation.retention_policy": "keep_none",
    # Without this, stopping takes 10 s.
    "internal.dbms.bolt.netty_server_shutdown_quiet_period_duration": "0s",
}

SETTINGS = PRIVACY | RESOURCES

JAVA_OPTIONS = (
    "-Xmx1536m",
    # Twenty times the usual: optimising the query planner took a core from the first commands.
    "-XX:Tier4InvocationThreshold=100000",
    "-XX:Tier4MinInvocationThreshold=12000",
    "-XX:Tier4CompileThreshold=300000",
    "--enable-native-access=ALL-UNNAMED",
    *(
        f"--add-opens=java.base/{package}=ALL-UNNAMED"
        for package in ("java.nio", "java.io", "sun.nio.ch", "java.util.concurrent")
    ),
)


def neo4j_conf(port: int, settings: Mapping[str, str] = SETTINGS) -> str:
    """The text of ``neo4j.conf``."""
    address = f"{HOST}:{port}"
    bolt = {"server.bolt.listen_address": address, "server.bolt.advertised_address": address}
    return "".join(f"{name}={value}\n" for name, value in {**settings, **bolt}.items())


def write_argfile(path: Path, arguments: Iterable[str]) -> str:
    """Keep Java's arguments off the command line, where anyone could read them."""
    escaped = (argument.replace("\\", "\\\\").replace('"', '\\"') for argument in arguments)
    path.write_text("".join(f'"{argument}"\n' for argument in escaped), encoding="utf-8")
    return f"@{path}"
