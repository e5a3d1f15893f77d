"""Who may use the app: anyone on this machine, whoever knows the password, or listed accounts."""

import os
import tomllib
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from graphdb.errors import InputError
from graphdb.settings import Home
from ui.app.serving.listening import is_loopback

PASSWORD_VARIABLE = "NORMGRAPH_APP_PASSWORD"
OIDC_KEYS = ("redirect_uri", "cookie_secret", "client_id", "client_secret", "server_metadata_url")


@dataclass(frozen=True, slots=True)
class Access:
    """What a visitor must show. With neither a password nor accounts, the app is local."""

    password: str = field(default="", repr=False)
    accounts: tuple[str, ...] = ()  # addresses, @domains or *, as an OIDC provider vouches for them

    @property
    def is_local(self) -> bool:
        """Whether nobody signs in."""
        return not self.password and not self.accounts

    def admits(self, email: str) -> bool:
        """Whether an account is listed."""
        _, at, domain = email.lower().rpartition("@")
        return not {"*", email.lower(), at + domain}.isdisjoint(self.accounts)


def secrets_file(home: Home) -> Path:
    """Where Streamlit's OIDC login is set up."""
    return home.path / "secrets.toml"


def access_for(home: Home, host: str) -> Access:
    """The sign-in that is set up. Beyond loopback, having none is an error."""
    password = os.environ.get(PASSWORD_VARIABLE, "")
    access = Access(password if password.strip() else "", _accounts(secrets_file(home)))
    if access.is_local and not is_loopback(host):
        raise InputError(
            f"Other machines could reach {host or 'every address'}, so the app needs a sign-in. "
            f"Set {PASSWORD_VARIABLE}, or set up OIDC in {secrets_file(home)}."
        )
    return access


def _accounts(path: Path) -> tuple[str, ...]:
    if not path.exists():
        return ()
    try:
        secrets = tomllib.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML ({error}). Correct it.") from error
    login = secrets.get("auth")
    if missing := [key for key in OIDC_KEYS if not isinstance(login, dict) or not login.get(key)]:
        raise InputError(f"{path} lacks {', '.join(missing)} under [auth]. Add that.")
    # A public provider signs in the whole world, so being signed in is not enough.
    allow = secrets.get("allow")
    if not (isinstance(allow, list) and allow and all(isinstance(a, str) and a for a in allow)):
        raise InputError(
            f'{path} does not say who may enter. Begin it with allow = ["@your-company.com"].'
        )
    if find_spec("authlib") is None:
        raise InputError('OIDC needs an extra. Add it with `pip install ".[oidc]"` in the clone.')
    return tuple(account.lower() for account in allow)
