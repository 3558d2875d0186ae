"""Times pushing and draining beside plainjob and graphile-worker. Exits 1 if a goal is missed."""

import json
import os
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from workspace import NO_OP_WORKER, PEERS_SCRIPTS, Report, Workspace, jobs

JOBS = 500_000
RUNS = 3
DRAINED = "[queues.q]\nworker = ['node', 'worker']\nconcurrency = 1000\n"


def peer(name, count):
    lines = subprocess.check_output(["node", PEERS_SCRIPTS / "queue.js", name, str(count)]).splitlines()
    return {record["work"]: record["per_second"] for record in map(json.loads, lines)}


def push_and_drain(shop, count=JOBS, *options):
    """Jobs a second, for each."""
    done = shop.counts("q")["done"]
    rates = count / shop.time("push", "q", *options, stdin=jobs(count)), count / shop.time("run", "--until-idle")
    assert shop.counts("q")["done"] == done + count
    return rates


def median_rates(make_shop):
    return [statistics.median(rates) for rates in zip(*(push_and_drain(make_shop()) for _ in range(RUNS)), strict=True)]


def fresh():
    return Workspace(DRAINED, worker=NO_OP_WORKER)


def against_peers(report):
    plainjob, graphile = peer("plainjob", 50_000), peer("graphile", 20_000)
    push, drain = median_rates(fresh)
    ratio = push / plainjob["enqueue-bulk"]
    report.add("`push`", f"{push:,.0f}/s, {ratio:.1f}x plainjob's {plainjob['enqueue-bulk']:,}/s", "2x", ratio >= 2)
    ratio = drain / graphile["drain"]
    report.add(
        "Drain through a no-op Node.js `worker`",
        f"{drain:,.0f}/s, {ratio:.1f}x graphile-worker's {graphile['drain']:,}/s",
        "5x",
        ratio >= 5,
    )

    full, blocked = fresh(), fresh()
    push_and_drain(full, 5_000_000)
    blocked.time("push", "q", "--lane", "template", "--delay", "1d", stdin=jobs(1))
    blocked.time("push", "q", "--lane", "template", stdin=jobs(1_000_000))
    for name, shop in (("5 million jobs stored", full), ("1 million waiting in one lane", blocked)):
        slowed = [empty / rate for empty, rate in zip((push, drain), median_rates(lambda shop=shop: shop), strict=True)]
        report.add(
            f"With {name}", f"push {slowed[0]:.2f}x and drain {slowed[1]:.2f}x the time", "1.5x", max(slowed) <= 1.5
        )

    shop = fresh()
    syncs = shop.syncs("push", "q", stdin=jobs(JOBS)), shop.syncs("run", "--until-idle")
    report.add(f"Syncs for {JOBS:,} jobs", f"{syncs[0]} to push, {syncs[1]:,} to drain: {sum(syncs) / JOBS:.4f} a job")
    return plainjob


@contextmanager
def engine(shop):
    process = subprocess.Popen(shop.command("run"), stderr=subprocess.DEVNULL)
    try:
        time.sleep(1)
        yield Path(f"/proc/{process.pid}")
    finally:
        process.terminate()
        process.wait()


def connect(shop):
    db = sqlite3.connect(shop.path / "quayside.db", timeout=30, isolation_level=None)
    db.execute("PRAGMA synchronous = FULL")
    return db


def idle_engine(report):
    stamping = NO_OP_WORKER.replace(".id}}", '.id},"result":${performance.timeOrigin + performance.now()}}')
    shop = Workspace(DRAINED, worker=stamping)
    with engine(shop) as process:

        def busy_seconds():
            return sum(int(path.read_text().split()[0]) for path in process.glob("task/*/schedstat")) / 1e9

        before = busy_seconds()
        time.sleep(20)
        load = (busy_seconds() - before) / 20 * 100
        mib = int((process / "statm").read_text().split()[1]) / 256
        report.add("Idle engine", f"{load:.2f}% of a core, {mib:.0f} MiB", "0.5%, 40 MiB", load < 0.5 and mib < 40)

        db = connect(shop)
        for n in range(100):
            db.execute("INSERT INTO new_jobs (queue, payload) VALUES ('q', ?)", [str(time.time() * 1000)])
            time.sleep(0.1 + n % 17 / 1000)
        delay = statistics.median(row[0] for row in db.execute("SELECT result - payload FROM jobs"))
        report.add("From another process's push to the worker, median", f"{delay:.1f} ms", "20 ms", delay < 20)


def other_work(report, plainjob):
    shop = Workspace("[queues.q]")
    seconds = statistics.median(shop.time("push", "q", stdin=jobs(1)) for _ in range(50))
    report.add("One job a `push` command", f"{seconds * 1000:.0f} ms, {shop.syncs('push', 'q', stdin=jobs(1))} syncs")
    db, start = connect(shop), time.perf_counter()
    for line in jobs(5000).read_text().splitlines():
        db.execute("INSERT INTO new_jobs (queue, payload) VALUES ('q', ?)", [line])
    report.add(
        "One job a commit through `new_jobs`, from Python",
        f"{5000 / (time.perf_counter() - start):,.0f}/s; plainjob {plainjob['enqueue']:,}/s",
    )
    db.close()
    report.add("`push --key`", f"{JOBS / shop.time('push', 'q', '--key', 'id', stdin=jobs(JOBS)):,.0f}/s")
    seconds = sum(shop.time("pop", "q", "--count", 5000, "--", "wc", "-l") for _ in range(20))
    report.add("`pop --count 5000`", f"{100_000 / seconds:,.0f}/s")

    report.add("Drain of one lane", f"{push_and_drain(fresh(), 5000, '--lane', 'template')[1]:,.0f}/s")
    shop = Workspace("[queues.q]\ncommand = ['true']\nconcurrency = 4")
    report.add("`command`, a process a job, 4 at once", f"{push_and_drain(shop, 3000)[1]:,.0f}/s")
    shop = Workspace(
        "[queues.q]\nbatch = 500\nsql = { database = 'sqlite:shop.db', statement = 'INSERT INTO t VALUES (:id, :to)' }"
    )
    sqlite3.connect(shop.path / "shop.db").execute("CREATE TABLE t (id, address)")
    report.add("`sql` into SQLite, 500 a batch", f"{push_and_drain(shop)[1]:,.0f}/s")


def exports(report):
    shop = fresh()
    push_and_drain(shop, 2_000_000)
    for option in ("--csv", "--json"):
        seconds = shop.time("jobs", option, under=["sh", "-c", '"$@" >/dev/null', "sh"])
        report.add(f"`jobs {option}` of 2 million", f"{seconds:.1f} s")


def growth(report):
    def seconds_for(count, more_settings):
        shop = Workspace("[queues.q]\nworker = ['node', 'worker']\n" + more_settings, worker=NO_OP_WORKER)
        return count / push_and_drain(shop, count)[1]

    few, many = (seconds_for(count, "rate = '100000/24h'") for count in (2000, 20_000))
    report.add("Ten times the jobs under a long `rate`", f"{many / few:.1f}x the time", "12x", many <= 12 * few)
    idle = "".join(f"[queues.idle{n}]\ncommand = ['true']\n" for n in range(1000))
    ratio = seconds_for(20_000, idle) / seconds_for(20_000, "")
    report.add("Jobs one by one, beside 1,000 idle queues", f"{ratio:.2f}x the time", "1.3x", ratio <= 1.3)

    def seconds_to_restore(files):
        shop = Workspace("")
        for n in range(files):
            (folder := shop.path / f"files/imports/{n}").mkdir(parents=True)
            (folder / "changes.csv").write_text(f"change,sku\nadded,{n}\n" * 50)
        shop.time("backup", shop.path / "backup.tar.gz")
        os.sync()
        return shop.time("-w", shop.path / "copy", "restore", shop.path / "backup.tar.gz")

    few, many = seconds_to_restore(2000), seconds_to_restore(20_000)
    report.add("`restore` of 2,000 and 20,000 files", f"{few:.2f} s and {many:.2f} s", "15x", many <= 15 * few)


results = Report()
single_pushes = against_peers(results)
idle_engine(results)
other_work(results, single_pushes)
exports(results)
growth(results)
sys.exit(results.missed)
