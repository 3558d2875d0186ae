"""Under Wine: runs the portable tests, then installs, uses, upgrades and removes the package."""

import argparse
import hashlib
import json
import os
import socket
import ssl
import struct
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from wine import Wine

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/windows"
RUN_KEY = "Windows\\CurrentVersion\\Run"
UNINSTALL_KEY = "Windows\\CurrentVersion\\Uninstall\\Quayside"


def check(claim, holds):
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return holds


@contextmanager
def ftp_server(root):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, ROOT / "tests/servers/ftp_server.py", str(port), root, "secret"]
    server = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    try:
        server.stderr.readline()  # It has begun to listen.
        yield port
    finally:
        server.kill()


@contextmanager
def https_server(folder):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response_only(204)
            self.end_headers()

    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=127.0.0.1"
    subprocess.run([*request.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=folder, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port, ssl.PEM_cert_to_DER_cert((folder / "cert.pem").read_text())
        server.shutdown()


class Trial:
    def __init__(self, wine, scratch):
        self.wine, self.scratch = wine, scratch
        self.installer = max((ROOT / "build/packages").glob("*-setup.exe"), key=os.path.getmtime)
        self.programs = wine.home / "AppData/Local/Programs/Quayside"
        self.shortcut = wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Quayside.lnk"
        self.workspace = wine.home / "AppData/Local/quayside"

    def cli(self, *arguments, **options):
        return self.wine.run(self.programs / "bin/quayside-cli.exe", *arguments, **options)

    def jobs(self, *options):
        return [json.loads(line) for line in self.cli("jobs", "--json", *options).splitlines()]

    def configure(self, text):
        with (self.workspace / "quayside.toml").open("a") as settings:
            settings.write(text)

    def install(self):
        self.wine.run(self.installer, "/S")
        check("a silent install makes a Start menu entry", self.shortcut.exists())
        check("it is listed for removal", "DisplayVersion" in self.wine.registry(UNINSTALL_KEY))
        check("it does not start at login unasked", "quayside.exe" not in self.wine.registry(RUN_KEY))
        self.cli("init", "--demo")

    def import_from_ftp(self):
        (self.scratch / "upload").mkdir()
        (self.scratch / "upload/Größe & more.csv").write_bytes("sku;price\r\n1;9 €\r\n".encode("cp1252"))
        with ftp_server(self.scratch) as port:
            self.configure(f"[brands.far]\nurl = 'ftp://brand@127.0.0.1:{port}'\npassword = 'secret'\n")
            self.configure("encoding = 'windows-1252'\n")
            self.cli("run", "--until-idle", code=1)  # Some of the demo's files are meant to fail.
        catalog = self.workspace / "catalog/far.csv"
        check("a file goes from FTP to import.cmd", catalog.read_bytes() == "sku,price\n1,9 €\n".encode())
        check("and is put away", (self.scratch / "backup/Größe & more.csv").exists())

    def trust_the_systems_certificates(self):
        def post():
            self.cli("push", "hooks", stdin="{}")
            self.cli("run", "--until-idle", code=None)
            return self.jobs("--queue", "hooks")[0]

        with https_server(self.scratch) as (port, certificate):
            self.configure(f"[queues.hooks]\nhttp = 'https://127.0.0.1:{port}/'\nattempts = 1\n")
            check("an unknown certificate is refused", "certificate" in post()["error"])
            key = "HKCU\\Software\\Microsoft\\SystemCertificates\\Root\\Certificates\\"
            key += hashlib.sha1(certificate).hexdigest().upper()
            blob = struct.pack("<3I", 32, 1, len(certificate)) + certificate
            self.wine.run("reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex())
            check("one in the system's store is accepted", post()["state"] == "done")

    def open_the_window(self):
        console = self.wine.start(self.programs / "bin/quayside.exe", log=(log := self.scratch / "console.log"))
        search = ["xdotool", "search", "--onlyvisible", "--name", "Quayside"]
        check("the window opens", eventually(lambda: subprocess.run(search, capture_output=True).returncode == 0))
        self.cli("push", "thumbnails", stdin='{"image":"last.png"}')
        check("its engine runs a job", eventually(lambda: self.jobs("--search", "last.png")[0]["state"] == "done"))
        subprocess.run(["import", "-window", "root", BUILD / "window.png"], check=True)
        self.wine.run(self.programs / "bin/quayside.exe")
        check("a second launch hands over to the first", console.poll() is None)
        self.wine.run(self.installer, "/S", code=3)
        check("the installer leaves a running console alone", console.poll() is None and self.shortcut.exists())
        time.sleep(35)  # Idle threads end after 30 seconds.

        def quit_console():
            subprocess.run(["xdotool", "mousemove", "700", "45", "click", "1", "key", "ctrl+q"], check=True)
            time.sleep(1)
            return console.poll() is not None

        check("it quits when asked", eventually(quit_console) and console.returncode == 0)
        check("and has had no access violation", "c0000005" not in log.read_text())

    def upgrade_and_remove(self):
        jobs = self.jobs()
        (self.programs / "bin/mine.txt").write_text("mine")
        (self.programs / "LICENSE").write_text("old")
        self.wine.run(self.installer, "/S", "/LOGIN")
        self.wine.run(self.installer, "/S", "/D=C:\\Elsewhere")
        check("an upgrade replaces the files in place", (self.programs / "LICENSE").read_text() != "old")
        check("it keeps the start at login", "--tray" in self.wine.registry(RUN_KEY))
        check("and the workspace", self.jobs() == jobs)

        stored = {path: path.read_bytes() for path in self.workspace.rglob("*") if path.is_file()}
        self.wine.run(self.programs / "uninstall.exe", "/S")
        check("removal unlists it", eventually(lambda: "DisplayVersion" not in self.wine.registry(UNINSTALL_KEY)))
        check("it leaves only the user's file", {path.name for path in self.programs.rglob("*")} == {"bin", "mine.txt"})
        check("no start at login", "quayside.exe" not in self.wine.registry(RUN_KEY) and not self.shortcut.exists())
        check("and the workspace as it was", all(path.read_bytes() == data for path, data in stored.items()))


def run_portable_tests(wine):
    libraries = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "quayside/ucrt64/bin"
    command = ["ctest", "--test-dir", BUILD, "-L", "portable", "--output-on-failure", "--no-tests=error"]
    run = subprocess.run([*command, "--parallel", "2"], env=wine.environment | {"WINEPATH": f"Z:{libraries}"})
    check("the portable tests pass", run.returncode == 0)


parser = argparse.ArgumentParser(prog="./dev wine", description=__doc__)
parser.add_argument("--only", choices=["tests", "package"])
only = parser.parse_args().only
with tempfile.TemporaryDirectory() as folder, Wine(Path(folder) / "wine") as user:
    if only != "package":
        run_portable_tests(user)
    if only != "tests":
        trial = Trial(user, Path(folder))
        trial.install()
        trial.import_from_ftp()
        trial.trust_the_systems_certificates()
        trial.open_the_window()
        trial.upgrade_and_remove()
