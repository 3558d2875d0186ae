"""Times NSQ publishing and intake beside nsqjs, and PDF printing. Exits 1 if a goal is missed."""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from workspace import PEERS_SCRIPTS, Report, Workspace

MESSAGES = 1_000_000
PDFS = 100
ROUNDS = 3
SUBSCRIPTION = "[subscriptions.q]\ntopic = 'bench'\nqueue = 'q'\n"
STORED = SUBSCRIPTION + "ack = 'stored'\n[queues.q]"
WORKED = SUBSCRIPTION + "[queues.q]\nworker = ['node', 'worker']\nconcurrency = 2500"
WORKER = """
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => process.stdout.write(`{"id":${JSON.parse(line).id}}\\n`));
"""


@contextmanager
def nsqd():
    """Yields the [nsq] table for a fresh server, with the options that the peer's script gives its own."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "log"
        options = ["--tcp-address=127.0.0.1:0", "--http-address=127.0.0.1:0", "--https-address="]
        options += [f"--data-path={folder}", f"--mem-queue-size={MESSAGES}"]
        with log.open("w") as errors, subprocess.Popen(["nsqd", *options], stderr=errors) as server:
            try:
                while len(found := dict(re.findall(r"(TCP|HTTP): listening on (\S+)\n", log.read_text()))) < 2:
                    if server.poll() is not None:
                        sys.exit(f"nsqd did not start:\n{log.read_text()}")
                    time.sleep(0.01)
                yield f"[nsq]\nnsqd = '{found['TCP']}'\nnsqd_http = '{found['HTTP']}'\n"
            finally:
                server.kill()


def nsqjs_rates():
    lines = subprocess.check_output(["node", PEERS_SCRIPTS / "nsq.js", str(MESSAGES)]).splitlines()
    rates = {record["work"]: record["per_second"] for record in map(json.loads, lines)}
    return rates["publish"], rates["consume"]


def publish_and_consume(settings, end_state, measure=Workspace.time):
    """The seconds for publishing the peer's messages, and what `measure` says of consuming them."""
    lines = "".join(f'{{"id":"{n:09}","note":"{"x" * 72}"}}\n' for n in range(MESSAGES))
    with nsqd() as cluster:
        shop = Workspace(cluster + settings, lines=lines, worker=WORKER)
        results = shop.time("publish", "bench", stdin=shop.path / "lines"), measure(shop, "run", "--until-idle")
        assert shop.counts("q")[end_state] == MESSAGES
        return results


def against_nsqjs(report):
    rounds = [(*nsqjs_rates(), *publish_and_consume(STORED, "waiting")) for _ in range(ROUNDS)]
    medians = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for work, theirs, seconds in zip(
        ("`publish`", 'Consume with `ack = "stored"`'), medians[:2], medians[2:], strict=True
    ):
        rate = MESSAGES / seconds
        report.add(work, f"{rate:,.0f}/s, {rate / theirs:.1f}x nsqjs's {theirs:,}/s", "2x", rate >= 2 * theirs)


def other_work(report):
    syncs = publish_and_consume(STORED, "waiting", Workspace.syncs)[1]
    report.add(f"Syncs to store {MESSAGES:,} messages", f"{syncs:,}")
    seconds = publish_and_consume(WORKED, "done")[1]
    report.add('Consume with `ack = "done"`, through a no-op Node.js `worker`', f"{MESSAGES / seconds:,.0f}/s")

    rows = "".join(f"| Article {n} | {n % 5 + 1} | {n * 3}.90 |\n" for n in range(20))
    invoice = json.dumps({"markdown": f"# Invoice\n\n| Item | Count | Price |\n|---|--:|--:|\n{rows}"})
    shop = Workspace("[queues.q]\npdf = 'out'\nconcurrency = 2", invoices=f"{invoice}\n" * PDFS)
    shop.time("push", "q", stdin=shop.path / "invoices")
    seconds = shop.time("run", "--until-idle")
    assert len(list(shop.path.glob("out/*.pdf"))) == PDFS
    report.add("`pdf`, one-page invoices from Markdown, 2 at once", f"{PDFS / seconds * 60:,.0f} a minute")


results = Report()
against_nsqjs(results)
other_work(results)
sys.exit(results.missed)
