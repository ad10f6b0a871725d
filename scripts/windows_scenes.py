#!/usr/bin/env python3
"""Plays the scenes that depend most on the system: sockets, files, locks and signals.

Usage: windows_scenes.py wine PATH-TO-HUSET.EXE

check_windows.sh runs this, once it has built the program and made wine ready.
"""

import json
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

from huset_client import Client, Message
from one_house import make_certificate
from terminal import Failure

WORLD = """\
room Hall
room Kök
room Vind
door N-S open Hall Kök
door upp-ner locked Kök Vind
thing nyckel Hall USE lås_upp
start Hall
"""
WORLD_FILE = r"mina världar\på vinden.txt"
DATA = r"klass 7å\sparat här"
HOST = "127.0.0.1"
PATIENCE_SECONDS = 60


def check(holds: bool, fault: str) -> None:
    if not holds:
        raise Failure(fault)


def same(found: object, wanted: object) -> None:
    check(found == wanted, f"wanted {wanted!r}, but got {found!r}")


@dataclass(frozen=True)
class Server:
    process: "subprocess.Popen[bytes]"
    ports: dict[str, int]
    """By their names in the ready line, such as `telnet` and `web`."""

    def login(self, name: str) -> "closing[Client]":
        """It ends without `sluta`, so the player keeps their things."""
        return closing(Client(name, HOST, self.ports["telnet"], PATIENCE_SECONDS))

    def press_ctrl_c(self) -> None:
        self.process.send_signal(signal.SIGINT)
        same(self.process.wait(PATIENCE_SECONDS), 0)


@dataclass(frozen=True)
class Teacher:
    """Runs the program in a folder, with paths as they are written on Windows."""

    huset: list[str]
    folder: Path

    def path(self, name: str) -> Path:
        return self.folder / name.replace("\\", "/")

    def save(self, name: str, text: str) -> None:
        """As an old Notepad does it."""
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text, encoding="cp1252", newline="\r\n")

    def run(self, *args: str, typed: str = "", status: int = 0) -> str:
        """All that the program writes."""
        done = subprocess.run(
            [*self.huset, *args],
            cwd=self.folder,
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        check(done.returncode == status, f"{done}, and not {status}")
        return done.stdout

    @contextmanager
    def serve(self, *args: str, data: str = DATA) -> Iterator[Server]:
        """A server that is still running at the end is killed without warning."""
        with subprocess.Popen(
            [*self.huset, "serve", WORLD_FILE, "--port=0", "--data", data, *args],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
        ) as process:
            try:
                ready = process.stdout.readline().decode() if process.stdout else ""
                check(ready.startswith("ready "), f"the first line is {ready!r}")
                fields = (field.split("=") for field in ready.split()[1:])
                ports = {name: int(at.rpartition(":")[2]) for name, at in fields}
                yield Server(process, ports)
            finally:
                process.kill()


class Connection:
    """A socket whose bytes are read up to a mark."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection((HOST, port), PATIENCE_SECONDS)
        self.incoming = self.socket.makefile("rb")

    def close(self) -> None:
        self.incoming.close()
        self.socket.close()

    def send(self, text: str) -> None:
        self.socket.sendall(text.encode())

    def expect(self, text: str) -> None:
        received = b""
        while not received.endswith(text.encode()):
            byte = self.incoming.read(1)
            check(bool(byte), f"closed before {text!r}, after {received!r}")
            received += byte


class PageSocket(Connection):
    """Enough of a WebSocket for short requests and their replies."""

    TEXT, MASKED = 0x81, 0x80

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.send(
            f"GET /ws HTTP/1.1\r\nHost: {HOST}:{port}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
        )
        self.expect("HTTP/1.1 101")
        self.expect("\r\n\r\n")

    def request(self, **fields: str) -> Message:
        text = json.dumps(fields).encode()
        # A mask of four zeros leaves the text as it is.
        head = bytes([self.TEXT, self.MASKED | len(text), 0, 0, 0, 0])
        self.socket.sendall(head + text)
        while True:
            kind, length = self.incoming.read(2)
            if length_bytes := {126: 2, 127: 8}.get(length):
                length = int.from_bytes(self.incoming.read(length_bytes), "big")
            content = self.incoming.read(length)
            message: Message = json.loads(content) if kind == self.TEXT else {}
            if message.get("type") == "reply":
                return message


def play(client: Client, *commands: str) -> None:
    for command in commands:
        reply = client.send(command)
        check(reply["ok"], f"{command} was refused: {reply}")


def check_anna(server: Server, room: str, holding: list[str]) -> None:
    with server.login("Anna") as anna:
        same((anna.login["room"]["name"], anna.login["holding"]), (room, holding))


def all_kinds_of_client_share_a_house(teacher: Teacher) -> None:
    with (
        teacher.serve() as server,
        server.login("Anna") as anna,
        server.login("Bo") as bo,
        closing(Connection(server.ports["telnet"])) as asa,
        closing(Connection(server.ports["telnet"])) as orjan,
        closing(HTTPConnection(HOST, server.ports["web"], PATIENCE_SECONDS)) as browser,
        closing(PageSocket(server.ports["web"])) as cia,
    ):
        typists = {"Åsa\n": asa, "Örjan\r\n": orjan}
        for name, typist in typists.items():
            typist.send(name)
            typist.expect("Saker: nyckel")
        browser.request("GET", "/")
        page = browser.getresponse()
        same((page.status, b"<html" in page.read()), (200, True))
        same(cia.request(name="Cia")["code"], "logged_in")
        same(anna.send("visa")["room"]["players"], ["Bo", "Åsa", "Örjan", "Cia"])

        check(cia.request(cmd="säg smörgås")["ok"], "the page could not speak")
        for bot in (anna, bo):
            check("smörgås" in bot.wait_for("speech")["text"], "the word was lost")
        for typist in typists.values():
            typist.expect("smörgås")
        asa.send("ta nyckel\n")
        asa.expect("Du tar nyckeln")
        same(cia.request(cmd="visa")["room"]["things"], [])

        # A script that has sent all its lines still gets the replies.
        orjan.send("gå N\r\n")
        orjan.socket.shutdown(socket.SHUT_WR)
        orjan.expect("upp (låst)")

        server.press_ctrl_c()
        bo.wait_for("server_stopping")
        asa.expect("Servern stäng")


def ssh_and_tls_lead_to_the_same_house(teacher: Teacher) -> None:
    make_certificate(teacher.folder)
    flags = ["--tls-cert=cert.pem", "--tls-key=key.pem", "--tls-port=0", "--ssh-port=0"]
    trust = ssl.create_default_context(cafile=teacher.path("cert.pem"))
    # The second round is let in only if the host key is the same.
    for checking, name in [("accept-new", "Åsa"), ("yes", "Örjan")]:
        with teacher.serve(*flags) as server, server.login("Anna") as anna:
            options = f"-F none -o UserKnownHostsFile=known -o StrictHostKeyChecking={checking}"
            known_as = f"-o HostKeyAlias=huset -p {server.ports['ssh']} {HOST}"
            subprocess.run(
                f"ssh -q -T {options} {known_as}".split(),
                cwd=teacher.folder,
                input=f"{name}\nsäg över SSH\nsluta\n".encode(),
                stdout=subprocess.DEVNULL,
                timeout=PATIENCE_SECONDS,
                check=True,
            )
            same(anna.wait_for("speech")["message"], "över SSH")

            plain = socket.create_connection(
                (HOST, server.ports["tls"]), PATIENCE_SECONDS
            )
            with trust.wrap_socket(plain, server_hostname="localhost") as encrypted:
                encrypted.sendall(f"{name}\nsäg över TLS\n".encode())
                same(anna.wait_for("speech")["message"], "över TLS")
            page = f"https://localhost:{server.ports['web']}"
            direct = build_opener(ProxyHandler({}), HTTPSHandler(context=trust))
            with direct.open(page, timeout=PATIENCE_SECONDS) as response:
                same(response.status, 200)


def the_game_outlasts_a_stop_and_a_kill(teacher: Teacher) -> None:
    log = teacher.path(DATA) / "huset.db-wal"
    with teacher.serve() as server, server.login("Anna") as anna:
        play(anna, "ta nyckel")
        server.press_ctrl_c()
    check(not log.exists(), "the log was not gathered into the database")

    with teacher.serve() as server, server.login("Anna") as anna:
        play(anna, "gå N", "lås_upp upp", "öppna upp", "gå upp")
        server.process.kill()
    check(log.exists(), "the server got time to stop")

    with teacher.serve() as server:
        check_anna(server, "Vind", ["nyckel"])


def served_data_can_be_copied_but_not_served_twice(teacher: Teacher) -> None:
    code = teacher.run("teacher-code", "--data", DATA).split()[-1]
    teacher.path("på nytt").mkdir()
    backup = ["backup", r"på nytt\huset.db", "--data", DATA]
    with teacher.serve() as server, server.login("Anna") as anna:
        play(anna, f"lärare {code}", "ta nyckel", "gå N")
        same(teacher.run("teacher-code", "--data", DATA).strip(), code)
        teacher.run(*backup)
        refusal = teacher.run(*backup, status=1)
        check("finns redan" in refusal, refusal)
        refusal = teacher.run("serve", "--port=0", "--data", DATA.upper(), status=1)
        check("används av ett annat huset" in refusal, refusal)
        play(anna, "släpp nyckel")
    with teacher.serve(data="på nytt") as server:
        check_anna(server, "Kök", ["nyckel"])


def an_edited_world_is_followed(teacher: Teacher) -> None:
    with teacher.serve() as server, server.login("Anna") as anna:
        play(anna, "ta nyckel", "gå N")
        teacher.save(WORLD_FILE, WORLD + "thing äpple Kök MOVE")
        same(anna.wait_for("world_changed")["room"]["things"], ["äpple"])
        # Other editors write a new file, and then give it the old one's name.
        teacher.save("utkast", WORLD + "thing päron Kök MOVE")
        teacher.path("utkast").replace(teacher.path(WORLD_FILE))
        same(anna.wait_for("world_changed")["room"]["things"], ["päron"])
    with teacher.serve() as server:
        check_anna(server, "Kök", ["nyckel"])


def a_game_alone_is_saved_and_recorded(teacher: Teacher) -> None:
    game = ["play", WORLD_FILE, "--data", DATA]
    teacher.run(*game, "--record", "första.test", typed="gå N\r\nspara\r\n")
    screen = teacher.run(*game, typed="ladda\r\n")
    check("upp (låst)" in screen, screen)
    teacher.run("test", "första.test")


SCENES: list[Callable[[Teacher], None]] = [
    all_kinds_of_client_share_a_house,
    ssh_and_tls_lead_to_the_same_house,
    the_game_outlasts_a_stop_and_a_kill,
    served_data_can_be_copied_but_not_served_twice,
    an_edited_world_is_followed,
    a_game_alone_is_saved_and_recorded,
]


def main() -> int:
    if not (huset := sys.argv[1:]):
        print(__doc__, file=sys.stderr)
        return 2
    for scene in SCENES:
        with tempfile.TemporaryDirectory(prefix="Lärarens mapp ") as folder:
            teacher = Teacher(huset, Path(folder))
            teacher.save(WORLD_FILE, WORLD)
            scene(teacher)
        print("ok", scene.__name__.replace("_", " "), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
