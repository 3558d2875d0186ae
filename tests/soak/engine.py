"""A workspace and its `quayside-cli run`, whose clock the soak can set."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing, contextmanager
from pathlib import Path

from process import Process

HERE = Path(__file__).resolve().parent
CLI = Path(os.environ.get("QUAYSIDE_CLI", HERE.parent.parent / "build/bin/quayside-cli"))


def query(path, statement, *parameters):
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
        database.execute("PRAGMA wal_autocheckpoint = 0")
        return database.execute(statement, parameters).fetchall()


class Engine(Process):
    def __init__(self, name, disk, folder):
        self.disk = disk
        self.workspace = disk.path / name
        self._users = 0
        self._turn = threading.Condition()
        shutil.copytree(HERE / "workspace", self.workspace)
        shutil.copy(self.workspace / f"{name}.toml", self.workspace / "quayside.toml")
        self._clock = folder / f"{name}.clock"
        self.set_clock(0)
        environment = os.environ | {
            "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
            "FAKETIME_TIMESTAMP_FILE": str(self._clock),
            "FAKETIME_CACHE_DURATION": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "FAKETIME_ONLY_CMDS": CLI.name,
            "NO_FAKE_STAT": "1",
            "TMPDIR": str(folder),
        }
        super().__init__(name, [CLI, "-w", self.workspace, "run"], folder, env=environment)

    @contextmanager
    def in_use(self):
        """Keeps the workspace where it is."""
        with self._turn:
            self._users += 1
        try:
            yield
        finally:
            with self._turn:
                self._users -= 1
                self._turn.notify_all()

    @contextmanager
    def relocating(self):
        """Gives a new place for the workspace, which nobody uses meanwhile. The engine must not be running."""
        with self._turn:
            self._turn.wait_for(lambda: self._users == 0)
            target = self.workspace.with_name(self.workspace.name + "'")
            yield target
            self.workspace = target
            self._command[2] = str(target)

    def set_clock(self, seconds_ahead):
        unfinished = self._clock.with_suffix(".new")
        unfinished.write_text(f"{seconds_ahead:+}\n")
        unfinished.replace(self._clock)

    def revive(self):
        """Starts it if it has ended by itself, which is right only if it could not start on a full disk."""
        if (code := self.exit_code()) is not None:
            last_words = self.log.read_text().splitlines()[-1:]
            if code != 1 or not re.search("disk is full|No space left", str(last_words)):
                self.mishaps.append(f"{self.name} ended by itself with {code}: {last_words}")
            self.start()

    def cli(self, *arguments, text="", check=False):
        with self.in_use():
            command = [CLI, "-w", self.workspace, *map(str, arguments)]
            run = subprocess.run(command, input=text, text=True, capture_output=True, cwd=self.workspace)
        if run.returncode < 0 or (check and run.returncode != 0):
            self.mishaps.append(f"`{arguments[0]}` ended with {run.returncode}: {run.stderr}")
        return run

    def query(self, statement, *parameters):
        with self.in_use():
            return query(self.workspace / "quayside.db", statement, *parameters)

    def jobs(self, *filters):
        return [json.loads(line) for line in self.cli("jobs", "--json", *filters, check=True).stdout.splitlines()]
