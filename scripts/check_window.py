#!/usr/bin/env python3
"""Starts huset as a teacher does, with no flags on a terminal, and types in its window.

Usage: check_window.py [PATH-TO-HUSET]     (default: $HUSET, or target/debug/huset)

It runs in a network namespace of its own, where the usual ports are free and no other
computer can come in. Needs Linux, bash, and Debian's iproute2 and util-linux.
"""

import re
import shlex
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import own_network
from huset_client import Client
from terminal import PATIENCE_SECONDS, Terminal

CODE = "krita-42"
CLASSROOM = "192.168.1.5"
# Each but the last has a lower address, and would be shown first if it were not known.
NETWORKS = {
    "vmnet8": "10.0.0.1",
    "wg0": "10.0.0.2",
    "unplugged": "10.0.0.3",
    "wlan0": CLASSROOM,
}
CTRL_C, CTRL_D, CTRL_Z = "\x03", "\x04", "\x1a"


@contextmanager
def window(*command: str, is_temporary: bool = False) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as name:
        temporary = name if is_temporary else f"{name}/tmp"
        settings = {"HUSET_TEACHER_CODE": CODE, "TMPDIR": temporary}
        with Terminal(command, Path(name), settings) as opened:
            yield opened
        wait_until(lambda: not is_open("127.0.0.1", 4000))


def wait_until(condition: Callable[[], bool]) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)


def is_open(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def the_class_is_let_in_and_no_one_is_cut(huset: str) -> None:
    with window(huset) as teacher:
        assert "Skriv öppna" in teacher.expect("Skriv kod här")
        with Client("Anna", "127.0.0.1") as anna:
            for line in ["", "öppna N"]:
                teacher.press(f"{line}\n")
                teacher.expect("Här kan du skriva")
            assert not is_open(CLASSROOM, 4000) and not is_open("127.0.0.1", 4022)

            teacher.press(f"{CTRL_D}Öppna\n")
            screen = teacher.expect("Skriv kod här")
            for part in ["█", f"http://{CLASSROOM}:4080", f"ssh -p 4022 {CLASSROOM}"]:
                assert part in screen, screen
            assert "10.0.0." not in screen and CODE not in screen, screen
            assert is_open(CLASSROOM, 4080) and is_open(CLASSROOM, 4022)
            with Client("Bo", CLASSROOM):
                assert anna.send("visa")["room"]["players"] == ["Bo"]
        teacher.press(CTRL_C)
        teacher.expect("Servern är stängd.")


def a_port_that_is_taken_leaves_the_server_as_it_was(huset: str) -> None:
    with window(huset) as teacher:
        teacher.expect("Skriv kod här")
        with socket.create_server((CLASSROOM, 4080)):
            teacher.press("öppna\n")
            teacher.expect("port 4080 är upptagen")
            Client("Anna", "127.0.0.1").close()
            assert not is_open(CLASSROOM, 4000)
        teacher.press("öppna\n")
        teacher.expect(f"http://{CLASSROOM}:4080")


def the_code_is_shown_when_asked_for_and_wiped_again(huset: str) -> None:
    with window(huset, "--lang", "en") as teacher:
        assert CODE not in teacher.expect("Type code here")
        teacher.press("code\n")
        assert CODE in teacher.expect("projector.")
        teacher.press("\n")
        assert teacher.expect("Connect like this").count("\n") > 50


def flags_leave_the_keyboard_alone(huset: str) -> None:
    with window(huset, "--port", "4000") as teacher:
        teacher.press("öppna\n")
        assert "--bind 0.0.0.0" in teacher.expect("huset teacher-code")
        Client("Anna", "127.0.0.1").close()
        assert not is_open(CLASSROOM, 4000)


def it_serves_in_the_background_and_takes_words_again_in_front(huset: str) -> None:
    with window("bash", "--norc", "+o", "history", "-i") as shell:
        shell.press(f"LANG=C {shlex.quote(huset)} &\n")
        shell.expect("Skriv kod här")
        for name in ["Anna", "Bo"]:
            Client(name, "127.0.0.1").close()
            shell.press("jobs\n")
            shell.expect("Running")
            shell.press("fg\n")
            shell.expect(huset + "\r\n")
            shell.press("hej\n")
            shell.expect("Här kan du skriva")
            shell.press(CTRL_Z)
            shell.expect("Stopped")
            shell.press("bg\n")
            shell.expect(" &")


def a_start_from_a_zip_file_tells_what_to_do(huset: str) -> None:
    # Not even root can make a folder in /proc.
    with window("sh", "-c", 'cd /proc && "$0"; read _', huset) as teacher:
        teacher.expect("Packa upp")
    with window(huset, is_temporary=True) as teacher:
        assert "tillfällig mapp" in teacher.expect("Packa upp")


def ipv4_comes_in_where_ipv6_is_bound_whatever_the_system_prefers(huset: str) -> None:
    Path("/proc/sys/net/ipv6/bindv6only").write_text("1")
    with window(huset, "--bind", "::", "--port", "10000") as teacher:
        screen = teacher.expect("huset teacher-code")
        assert re.search(
            rf"web=\[::\]:10081.*http://{CLASSROOM}:10081", screen, re.DOTALL
        )
        for host in [CLASSROOM, "::1"]:
            Client("Anna", host, 10000).send("sluta")


def make_networks() -> None:
    commands = ["link set lo up"]
    for number, (name, address) in enumerate(NETWORKS.items()):
        commands += [
            f"link add {name} type veth peer name far{number}",
            f"address add {address}/32 dev {name}",
            f"link set {name} up",
        ]
        if name != "unplugged":
            commands.append(f"link set far{number} up")
    subprocess.run(
        ["ip", "-batch", "-"], input="\n".join(commands).encode(), check=True
    )


def main() -> None:
    huset = own_network.enter()
    make_networks()
    for scene in [
        the_class_is_let_in_and_no_one_is_cut,
        a_port_that_is_taken_leaves_the_server_as_it_was,
        the_code_is_shown_when_asked_for_and_wiped_again,
        flags_leave_the_keyboard_alone,
        it_serves_in_the_background_and_takes_words_again_in_front,
        a_start_from_a_zip_file_tells_what_to_do,
        ipv4_comes_in_where_ipv6_is_bound_whatever_the_system_prefers,
    ]:
        scene(huset)
        print("ok:", scene.__name__.replace("_", " "))


if __name__ == "__main__":
    main()
