"""All that runs: two engines on one small disk, and the servers around them."""

import os
import re
import shutil
import subprocess
import sys
import time

import pymongo
import servers
from disk import Disk
from engine import Engine, query
from gauges import Gauges


class Shop:
    def __init__(self, folder):
        self.folder = folder
        self.effects = folder / "effects"
        self._started_at = time.monotonic()

    def __enter__(self):
        self.effects.mkdir()
        self.disk = Disk(self.folder / "disk")
        os.environ["SOAK_EFFECTS"] = str(self.effects)
        self.servers = servers.start_all(self.folder)
        self.engines = [Engine(name, self.disk, self.folder) for name in ("office", "outpost")]
        self.office, self.outpost = self.engines
        self.gauges = Gauges(self.engines)
        self.mongo = pymongo.MongoClient(port=servers.direct_port("mongod"), journal=True).shop
        self._furnish()
        for engine in self.engines:
            engine.start()
        return self

    def __exit__(self, *_):
        for process in [*self.engines, *self.servers.values()]:
            process.kill()
        self.disk.move_to(self.folder / "workspaces")

    def _furnish(self):
        for brand in self.brands().values():
            (brand / "upload").mkdir(parents=True)
        shutil.copy(self.servers["sftp"].folder / "client", self.office.workspace / "ssh-key")
        key = re.search(r"SHA256:\S+[\w=]|$", self.office.cli("trust", "sftp").stdout)[0]
        self.office.cli("trust", "sftp", key, check=True)
        if self.office.mishaps:
            sys.exit(self.office.mishaps[0])
        self.sqlite("CREATE TABLE users (id INTEGER PRIMARY KEY, email TEXT, meta JSON)")
        self.postgres("CREATE TABLE clicks (n integer)")

    def brands(self):
        remote = {name: self.servers[name].folder / "feeds" for name in ("ftp", "sftp")}
        return remote | {"local": self.office.workspace / "feeds"}

    def sqlite(self, statement, *parameters):
        with self.office.in_use():
            return query(self.office.workspace / "shop.db", statement, *parameters)

    def postgres(self, statement):
        url = f"postgresql://shop@127.0.0.1:{servers.direct_port('postgres')}/postgres"
        while subprocess.run(["pg_isready", "--quiet", "--dbname", url]).returncode == 1:
            time.sleep(0.2)
        return subprocess.check_output(["psql", "-XAtq", url, "--command", statement], text=True).split()

    def retry_killed_imports(self):
        """A script that was killed fails its import, and an operator must ask for another try."""
        self.office.cli("retry", "--queue", "imports", "--state", "failed", "--search", "exited 137.", "--yes")

    def note(self, event):
        with (self.folder / "faults.log").open("a") as log:
            print(f"{time.monotonic() - self._started_at:7.1f} s, {time.strftime('%T')}: {event}", file=log)
