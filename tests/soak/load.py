"""A steady trickle of work of each kind, with a record of what was accepted."""

import itertools
import json
import sqlite3
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from functools import partial

import pymongo.errors


def lines_of(payloads):
    return "".join(json.dumps(payload) + "\n" for payload in payloads)


def catalog(number):
    """A brand's file, which is clean CSV as it stands."""
    return "sku,stock\n" + "".join(f"A{number}-{row},{row}\n" for row in range(2000))


class Load:
    def __init__(self, shop):
        # The numbers of the pieces of work, by kind. One that was refused may still have been taken.
        self.accepted = defaultdict(set)
        self._shop = shop
        self._numbers = itertools.count(1)

    @contextmanager
    def running(self):
        every = [
            (1, partial(self._push, "commands", 3, "--lane", "lane")),
            (1, partial(self._push, "hooks", 3)),
            (1, partial(self._push, "clicks", 50)),
            (1, partial(self._push, "popped", 10, "--delay", "1s")),
            (1, partial(self._push, "remote", 3)),
            (10, partial(self._push, "invoices", 1)),
            (1, partial(self._publish, "orders")),
            (1, partial(self._publish, "views")),
            (0.2, self._insert),
            (2, self.pop),
            (3, partial(self._upload, "ftp")),
            (3, partial(self._upload, "sftp")),
            (3, partial(self._upload, "local")),
            (1, self._add_sqlite_user),
            (1, self._add_mongo_user),
        ]
        is_over = threading.Event()
        threads = [threading.Thread(target=self._repeat, args=[*step, is_over], daemon=True) for step in every]
        for thread in threads:
            thread.start()
        yield
        is_over.set()
        for thread in threads:
            thread.join()

    def pop(self):
        self._shop.office.cli("pop", "popped", "--count", 200, "--", "./record.sh", "popped")

    @staticmethod
    def _repeat(seconds, step, is_over):
        while not is_over.wait(seconds):
            with suppress(sqlite3.OperationalError, pymongo.errors.ConnectionFailure, pymongo.errors.OperationFailure):
                step()

    def _hand_over(self, kind, count, *command, **fields):
        numbers = [next(self._numbers) for _ in range(count)]
        text = lines_of({"n": n, "lane": n % 2, "markdown": f"# {n}", "name": f"{n}.pdf", **fields} for n in numbers)
        if self._shop.office.cli(*command, text=text).returncode == 0:
            self.accepted[kind].update(numbers)

    def _push(self, queue, count, *options):
        self._hand_over(queue, count, "push", queue, *options)

    def _publish(self, topic):
        self._hand_over(topic, 5, "publish", topic)

    def _insert(self):
        n = next(self._numbers)
        self._shop.office.query("INSERT INTO new_jobs (queue, payload) VALUES ('worked', ?)", json.dumps({"n": n}))
        self.accepted["worked"].add(n)

    def _upload(self, brand):
        n = next(self._numbers)
        with self._shop.office.in_use():
            unfinished = self._shop.brands()[brand] / f"upload/{n}.part"
            try:
                unfinished.write_text(catalog(n))
                unfinished.rename(unfinished.with_suffix(".csv"))
            except OSError:  # The disk is full.
                unfinished.unlink(missing_ok=True)
                return
        self.accepted[brand].add(n)

    def _add_sqlite_user(self):
        n = next(self._numbers)
        self._shop.sqlite("INSERT INTO users VALUES (?, ?, '{}')", n, f"user{n}@shop.example")
        self.accepted["sqlite users"].add(n)
        self._hand_over("purchases", 1, "push", "purchases", user_id=n)

    def _add_mongo_user(self):
        n = next(self._numbers)
        self._shop.mongo.users.insert_one({"_id": n})
        self.accepted["mongo users"].add(n)
