"""Moves a script into a network namespace, where no other computer can come in."""

import os
import sys
from pathlib import Path


def enter() -> str:
    """Starts the script anew in there, and returns the path to huset."""
    default = os.environ.get("HUSET", "target/debug/huset")
    huset = str(Path(sys.argv[1] if sys.argv[1:] else default).resolve())
    if sys.argv[2:] != ["--inside"]:
        again = [sys.executable, sys.argv[0], huset, "--inside"]
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", *again])
    return huset
