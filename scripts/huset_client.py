"""A client for huset's JSON lines. It needs nothing but Python 3.9.

with Client("Anna") as anna:
    reply = anna.send("gå N")
    print(reply["code"], reply["room"]["name"])
"""

from __future__ import annotations

import json
import os
import re
import socket
import subprocess
import time
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing import Self

Message = dict[str, Any]
"""A reply or an event, with the fields that docs/programmers/protocol.md lists."""


class Client:
    """One player. Every method raises OSError if the server is gone or silent."""

    def __init__(
        self,
        name: str,
        host: str = "localhost",
        port: int = 4000,
        timeout: float | None = 30,
        **proofs: str,
    ) -> None:
        """Logs in. The proofs are `code`, `password` or `token`, where needed."""
        self._socket = socket.create_connection((host, port), timeout)
        self._lines = self._socket.makefile("rb")
        self._events: list[Message] = []
        try:
            self._write({"name": name, **proofs})
            self.login = self._reply()
            if not self.login["ok"]:
                raise _refusal(self.login)
        except OSError:
            self.close()
            raise

    def send(self, command: str, **fields: object) -> Message:
        """Runs a command and returns its reply, whose `ok` is false if refused."""
        self._write({"cmd": command, **fields})
        return self._reply()

    def events(self) -> list[Message]:
        """Takes every event up to this moment, without waiting for more."""
        self.send("")  # The reply to an empty line follows every earlier event.
        events, self._events = self._events, []
        return events

    def next_event(self) -> Message:
        """Takes the oldest event, and waits for one if there is none."""
        return self._events.pop(0) if self._events else self._read()

    def wait_for(self, code: str) -> Message:
        """Waits for an event with the code. Events before it are dropped."""
        timeout, start = self._socket.gettimeout(), time.monotonic()
        while (event := self.next_event())["code"] != code:
            # Other events keep the socket's own timeout from running out.
            if timeout is not None and time.monotonic() - start > timeout:
                raise TimeoutError(f"no {code} came in time")
        return event

    def join_team(self, team: str, world: str = "") -> None:
        """Goes to a team's house, and founds the team if it is new."""
        reply = self.send(f"lag {team} {world}")
        if not reply["ok"] and reply["code"] != "already_in_team":
            raise _refusal(reply)

    def fresh_house(self, team: str, world: str = "") -> None:
        """Goes to a team's house and starts it anew, before other players log in."""
        self.join_team(team, world)
        reply = self.send("börja_om ja")
        if not reply["ok"]:
            raise _refusal(reply)

    def close(self) -> None:
        """Hangs up without `sluta`. The token in `login` takes the player back."""
        self._lines.close()
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Leaves with `sluta`, so that others get at what the player held."""
        try:
            self.send("sluta")
        except (OSError, ValueError):
            pass  # The connection is closed already.
        self.close()

    def _write(self, request: Message) -> None:
        self._socket.sendall(json.dumps(request, ensure_ascii=False).encode() + b"\n")

    def _reply(self) -> Message:
        while (message := self._read())["type"] != "reply":
            self._events.append(message)
        return message

    def _read(self) -> Message:
        text = ""  # The greeting is plain text, and so is a full server's refusal.
        for line in self._lines:
            if line.startswith(b"{"):
                message: Message = json.loads(line)
                return message
            text = line.decode(errors="replace").strip()
        raise ConnectionError(f"the server closed the connection. {text}".strip())


class Server:
    """A server of your own, with a fresh house, on a free port. It saves nothing.

    The variable HUSET names the program, if it is not on the PATH.
    """

    def __init__(self, world: str) -> None:
        """Serves a world file or a built-in world, and returns once it listens."""
        program = os.environ.get("HUSET", "huset")
        flags = ["--port=0", "--no-save", "--no-web"]
        # These make a test quick, and the same at every run.
        flags += ["--no-limits", "--pace=0", "--seed=0"]
        self._process = subprocess.Popen(
            [program, "serve", world, *flags], stdout=subprocess.PIPE, encoding="utf-8"
        )
        first_line = self._process.stdout.readline() if self._process.stdout else ""
        ready = re.match(r"ready telnet=(\S+):(\d+)", first_line)
        if not ready:
            self.close()
            raise OSError("the server did not start; its own message says why")
        self.host, self.port = ready[1], int(ready[2])

    def close(self) -> None:
        """Stops the server."""
        self._process.terminate()
        self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _refusal(reply: Message) -> OSError:
    return ConnectionRefusedError(f"{reply['code']}: {reply['text']}")
