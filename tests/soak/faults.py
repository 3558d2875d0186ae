"""What goes wrong. Each fault is a generator: it strikes, yields while the harm lasts, and then mends it."""

import signal
import sys
import time
from collections import Counter
from contextlib import suppress

import psutil
import upheavals

HOUR = 3600


def kill(process, _):
    # nsqd keeps messages in memory, and a kill would lose them through no fault of Quayside's.
    process.terminate() if process.name == "nsqd" else process.kill()
    yield
    process.start()
    process.await_port()


def kill_engine(engine, _):
    engine.kill(with_descendants=False)
    yield
    engine.start()


def restart_engine(engine, _):
    engine.terminate()
    yield
    engine.start()


def freeze(process, _):
    process.signal(signal.SIGSTOP, with_descendants=True)
    yield
    process.signal(signal.SIGCONT, with_descendants=True)


def cut_connections(server, _):
    server.proxy.is_cutting = True
    yield
    server.proxy.is_cutting = False


def kill_child(engine, random):
    choice = random.random()
    if children := engine.descendants():
        with suppress(psutil.NoSuchProcess):
            children[int(choice * len(children))].kill()
    yield


def jump_clock(engine, random):
    engine.set_clock(random.randint(-30 * HOUR, 30 * HOUR))
    yield


def edit_settings(engine, random):
    engine.cli("set", "queues.remote", "concurrency", random.randint(5, 50))
    if "[subscriptions" not in (engine.workspace / "quayside.toml").read_text():
        sys.exit(f"An edit has destroyed the settings of {engine.name}.")
    yield


def back_up(engine, _):
    archive = engine.folder / "backup.tar.gz"
    engine.cli("backup", archive)
    archive.unlink(missing_ok=True)
    yield


def fill_disk(disk, _):
    disk.set_full(True)
    yield
    disk.set_full(False)


class Faults:
    def __init__(self, shop, random):
        self.counts = Counter()
        self._shop = shop
        self._random = random
        self._lasting = {}  # For each victim, when its fault ends and the rest of that fault.

    def strike_for(self, seconds, spare_engines):
        shop = self._shop
        servers = list(shop.servers.values())
        deck = [(fault, server) for fault in (kill, freeze, cut_connections) for server in servers]
        deck += [(fill_disk, shop.disk)] * 3
        of_engines = [freeze, kill_child, kill_child, jump_clock, jump_clock, edit_settings, back_up]
        of_engines += [upheavals.rename, upheavals.rename, upheavals.rename_by_hand, upheavals.comment_out]
        if not spare_engines:
            of_engines += [kill_engine] * 4 + [restart_engine] * 2 + [upheavals.move, upheavals.restore]
        deck += [(fault, engine) for fault in of_engines for engine in shop.engines]

        # The seed alone decides the faults and their times, which is why this clock is counted and not read.
        start, now, cards = time.monotonic(), 0, []
        while now < seconds:
            cards = cards or self._random.sample(deck, len(deck))
            self._mend(until=now)
            self._strike(*cards.pop(), ends_at=now + self._random.uniform(0.5, 6))
            now += self._random.uniform(0.3, 2)
            time.sleep(max(0, start + now - time.monotonic()))
        self._mend(until=float("inf"))
        for engine in shop.engines:
            engine.set_clock(0)

    def _strike(self, fault, victim, ends_at):
        self._end(victim)
        self._shop.note(f"{fault.__name__}: {victim.name}")
        self.counts[fault.__name__] += 1
        rest = fault(victim, self._random)
        next(rest)
        self._lasting[victim] = ends_at, rest

    def _end(self, victim):
        if victim in self._lasting:
            next(self._lasting.pop(victim)[1], None)
            self._shop.note(f"over: {victim.name}")

    def _mend(self, until):
        for victim in [victim for victim, (ends_at, _) in self._lasting.items() if ends_at <= until]:
            self._end(victim)
        for engine in self._shop.engines:
            if engine not in self._lasting:
                engine.revive()
