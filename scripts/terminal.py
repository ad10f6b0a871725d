"""Runs a real program on a pseudo-terminal, types in it and reads what it shows."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import termios
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

PATIENCE_SECONDS = 60
ROWS, COLUMNS = 40, 80
COLOUR = re.compile(rb"\x1b\[[\d;]*m")


class Failure(Exception):
    """A program did not show what it should."""


class Terminal:
    """A program on a terminal of its own, and all that it has shown."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path = Path(),
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.command = " ".join(command)
        self.shown = b""
        self._seen = 0
        self._status: int | None = None
        self.pid, self._fd = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
            signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Also under nohup.
            os.chdir(folder)
            os.environ.update(
                {"TERM": "xterm", "LC_ALL": "C.UTF-8", **(environment or {})}
            )
            os.execvp(command[0], list(command))

    def check(self, holds: bool, fault: str) -> None:
        if not holds:
            shown = self.shown.decode(errors="backslashreplace")
            raise Failure(f"{self.command}: {fault}. It showed {shown!r}")

    def press(self, keys: str) -> None:
        os.write(self._fd, keys.encode())

    def type(self, line: str) -> None:
        self.press(f"{line}\r")

    def expect(self, text: str) -> str:
        """Waits for the text, in any colour. Returns what came since the last wait."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (at := COLOUR.sub(b"", self.shown).find(text.encode(), self._seen)) < 0:
            self.check(self._read(deadline, repr(text)), f"it ended before {text!r}")
        start, self._seen = self._seen, at + len(text.encode())
        return COLOUR.sub(b"", self.shown)[start : self._seen].decode(errors="replace")

    def wait(self) -> int:
        """Waits for the program to end, and returns its exit status."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._read(deadline, "end"):
            pass
        self._status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self._status

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Closes the window, which tells the program and its jobs to end."""
        os.close(self._fd)
        if self._status is None:
            os.killpg(self.pid, signal.SIGHUP)
            os.waitpid(self.pid, 0)

    def _read(self, deadline: float, awaited: str) -> bool:
        """False once the program has ended."""
        left = max(0, deadline - time.monotonic())
        self.check(bool(select.select([self._fd], [], [], left)[0]), f"no {awaited}")
        try:
            more = os.read(self._fd, 4096)
        except OSError:
            return False
        self.shown += more
        return bool(more)
