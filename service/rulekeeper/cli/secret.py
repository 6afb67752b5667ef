"""Secrets come from the environment or a file, never from a flag that `ps` would show."""

import os
import secrets
import tempfile
from pathlib import Path

from rulekeeper.cli.failure import Failure
from rulekeeper.cli.settings import split_list


def read_secrets(variable: str) -> list[str]:
    """The list in a variable, or in the file that `<variable>_FILE` names."""
    given, path = os.environ.get(variable, ""), os.environ.get(f"{variable}_FILE")
    if given and path:
        raise Failure(f"set {variable} or {variable}_FILE, not both")
    return _read_file(Path(path)) if path else split_list(given)


def signing_secrets(data_dir: Path) -> list[str]:
    """The first signs. With none configured, one is made and kept in the data folder."""
    if configured := read_secrets("RULEKEEPER_SECRET"):
        return configured
    path = data_dir / "secret"
    try:
        if not path.exists():
            _make_secret(path)
    except OSError as error:
        raise Failure(
            f"cannot keep a secret in {data_dir}: {error.strerror}; "
            "choose another --data-dir, or set RULEKEEPER_SECRET"
        ) from None
    return _read_file(path)


def _read_file(path: Path) -> list[str]:
    try:
        found = split_list(path.read_text("utf-8-sig"))
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise Failure(f"cannot read {path}: it must be UTF-8 text") from None
    if not found:
        raise Failure(f"{path} is empty; it must hold a secret")
    return found


def _make_secret(path: Path) -> None:
    """The file appears whole and private. Of two servers that start at once, the first wins."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "w") as file:
            print(secrets.token_urlsafe(32), file=file, flush=True)
            os.fsync(handle)
        path.hardlink_to(draft)
    except FileExistsError:
        pass
    except OSError:
        if not draft.stat().st_size:
            raise
        draft.replace(path)  # This file system has no hard links.
    finally:
        draft.unlink(missing_ok=True)
