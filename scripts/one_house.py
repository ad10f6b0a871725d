#!/usr/bin/env python3
"""Plays one house with OpenSSH, OpenSSL, TinTin++ and Chromium over HTTPS at once.

Åsa fetches the key over SSH and unlocks the pantry. Örjan opens it over TLS, Tina's
TinTin++ follows it all through GMCP, and Ebba walks in from the page.

Usage: one_house.py [PATH-TO-HUSET]     (default: $HUSET, or target/debug/huset)

Needs Debian's openssh-client, openssl, tintin++ and chromium, and `npm ci` in
scripts/browser.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from real_clients import serving
from terminal import COLOUR, Failure, Terminal

SCRIPTS = Path(__file__).resolve().parent
UP, LEFT, ERASE_ROW = "\x1b[A", "\x1b[D", "\r\x1b[K"


def make_certificate(folder: Path) -> list[str]:
    """Returns the flags that serve with it."""
    request = "openssl req -x509 -newkey rsa:2048 -noenc -days 90 -subj /CN=localhost"
    files = "-addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem"
    command = f"{request} {files}".split()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return [f"--tls-cert={folder}/cert.pem", f"--tls-key={folder}/key.pem"]


def ssh(port: int) -> list[str]:
    options = "-F none -o UserKnownHostsFile=known_hosts -o GlobalKnownHostsFile=none"
    return f"ssh {options} -p {port} 127.0.0.1".split()


def openssl(port: int) -> list[str]:
    checks = "-CAfile cert.pem -verify_hostname localhost -verify_return_error"
    return f"openssl s_client -quiet {checks} -connect 127.0.0.1:{port}".split()


def log_in(player: Terminal, name: str) -> None:
    player.expect("Vad heter du? ")
    player.type(name)
    player.expect(f"Välkommen, {name}")


def scene(asa: Terminal, orjan: Terminal, tina: Terminal, ebba: Terminal) -> None:
    ebba.expect("Hall")
    asa.expect("ED25519 key fingerprint is")
    asa.expect("continue connecting")
    asa.type("yes")
    log_in(asa, "Åsa")
    log_in(orjan, "Örjan")
    log_in(tina, "Tina")
    tina.type("visa")
    tina.expect("GMCP: room Hall, exits {e}{n}")

    asa.type("gå N. gå upp")
    asa.expect("Vind")
    asa.press("ta ny\t\r")
    asa.expect("Du tar nyckeln")
    asa.type("gå till hallen")
    asa.expect("Här finns")

    # Åsa is in the middle of a line when Ebba speaks.
    asa.press(f"lås_p Ö{LEFT}{LEFT}{LEFT}")
    asa.expect("\x1b[3D")
    ebba.type("säg hej från sidan")
    asa.expect(f"{ERASE_ROW}Ebba säger: hej från sidan\r\n")
    asa.expect("> lås_p Ö\x1b[3D")
    tina.expect("GMCP: say from Ebba")
    asa.type("up")
    asa.expect("Du låser upp")

    orjan.expect("Åsa låser upp dörren åt Ö")
    orjan.type("öppna Ö")
    ebba.expect("Örjan öppnar dörren åt Ö")
    asa.type("ge nyckel till Tina")
    tina.expect("GMCP: inv has [ nyckel ]")
    tina.type("e")
    tina.expect("GMCP: room Skafferi, exits {n}{w}")
    ebba.type("gå Ö")
    ebba.expect("Här finns: Tina")
    asa.press(UP)
    asa.expect("ge nyckel till Tina")

    asa.check(COLOUR.search(asa.shown) is not None, "there is no colour")
    orjan.check(b"\x1b" not in orjan.shown, "a plain client got escape codes")
    asa.press("\x03")
    ebba.press("\x04")
    for player in (asa, orjan):
        player.type("sluta")
        player.expect("Hej då")
    for player in (asa, orjan, ebba):
        player.check(player.wait() == 0, "it ended in failure")


def only_the_game(port: int, folder: Path) -> None:
    """A pipe gets plain JSON, and a command gets nothing run."""

    def run(*more: str, lines: str = "") -> subprocess.CompletedProcess[str]:
        command = [*ssh(port), *more]
        return subprocess.run(
            command,
            cwd=folder,
            input=lines,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    piped = run(lines='{"name":"Bot"}\n{"cmd":"gå N"}\n')
    if piped.returncode != 0 or '"code":"moved"' not in piped.stdout:
        raise Failure(f"JSON through ssh gave {piped}")
    refused = run("echo hej")
    if (refused.returncode, refused.stdout) != (
        1,
        "",
    ) or "bara spelet" not in refused.stderr:
        raise Failure(f"a command through ssh gave {refused}")


def the_wrong_port_is_explained(port: int, folder: Path) -> None:
    with Terminal(ssh(port), folder) as lost:
        lost.expect("Denna port talar telnet, inte SSH")


def play(huset: str, folder: Path) -> None:
    flags = [*make_certificate(folder), "--tls-port=0", "--ssh-port=0"]
    with serving(huset, *flags) as ports, ExitStack() as started:
        connect = f"#session huset 127.0.0.1 {ports['telnet']}"
        page = f"https://localhost:{ports['web']}"
        commands = [
            ssh(ports["ssh"]),
            openssl(ports["tls"]),
            ["tt++", "-G", "-r", f"{SCRIPTS}/huset.tin", "-e", connect],
            ["node", f"{SCRIPTS}/browser/visit.js", page, "Ebba"],
        ]
        home = {"HOME": str(folder)}
        scene(*(started.enter_context(Terminal(it, folder, home)) for it in commands))
        only_the_game(ports["ssh"], folder)
        the_wrong_port_is_explained(ports["telnet"], folder)


def main() -> int:
    default = os.environ.get("HUSET", "target/debug/huset")
    huset = sys.argv[1] if len(sys.argv) > 1 else default
    os.environ["PATH"] += ":/usr/games"
    needed = [huset, "ssh", "openssl", "tt++", "node"]
    if missing := [name for name in needed if not shutil.which(name)]:
        print(f"cannot find {', '.join(missing)}\n\n{__doc__}", file=sys.stderr)
        return 1
    with tempfile.TemporaryDirectory() as folder:
        try:
            play(huset, Path(folder))
        except Failure as failure:
            print(f"FAILED {failure}", file=sys.stderr)
            return 1
    print("ok OpenSSH, OpenSSL, TinTin++ and Chromium in one house")
    return 0


if __name__ == "__main__":
    sys.exit(main())
