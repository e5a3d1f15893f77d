"""Streamlit's settings. They outrank its environment variables and configuration files."""

from contextlib import chdir
from pathlib import Path
from typing import Any

from streamlit.web.bootstrap import load_config_options

from graphdb.settings import Home
from ingest.sources.files import MOST_FILE_BYTES
from ui.app.serving.access import secrets_file

SETTINGS: dict[str, Any] = {
    "browser.gatherUsageStats": False,
    "client.allowedOrigins": [],  # no surrounding page may send commands
    "client.disableDataExport": True,  # its own CSV would let text become formulas
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "viewer",
    "global.developmentMode": False,
    "global.disableWidgetStateDuplicationWarning": True,
    "logger.enableRich": False,
    "logger.level": "warning",
    "runner.postScriptGC": False,  # a full collection after each click outweighs the click
    "server.baseUrlPath": "",
    "server.enableAgentApi": False,
    "server.enableCORS": True,
    "server.enableStaticServing": False,
    "server.enableXsrfProtection": True,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": MOST_FILE_BYTES // 2**20,
    "server.trustedUserHeaders": {},
}

# static/app.css has the colours that the pages' own markup adds to these.
THEME: dict[str, Any] = {
    "theme.font": "sans-serif",
    "theme.baseFontSize": 15,
    "theme.baseRadius": "0.45rem",
    "theme.showWidgetBorder": True,
    "theme.light.primaryColor": "#1d63c4",
    "theme.light.backgroundColor": "#ffffff",
    "theme.light.secondaryBackgroundColor": "#f6f7f9",
    "theme.light.textColor": "#1c2330",
    "theme.light.borderColor": "#dde1e8",
    "theme.dark.primaryColor": "#4c8fea",
    "theme.dark.backgroundColor": "#12161d",
    "theme.dark.secondaryBackgroundColor": "#1b212b",
    "theme.dark.textColor": "#e2e6ed",
    "theme.dark.borderColor": "#303947",
}


def configure(home: Home, port: int) -> None:
    """Settle the settings for this process."""
    own = {"server.port": port, "secrets.files": [str(secrets_file(home))]}
    with chdir(Path(__file__).parent):  # the user's folder may hold another app's .streamlit
        load_config_options(SETTINGS | THEME | own)
