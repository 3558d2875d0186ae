#!/usr/bin/env python3
"""Times NSQ publishing and intake, and PDF printing, as whole quayside-cli commands. Prints JSON lines."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORKER = """
require('readline').createInterface({ input: process.stdin })
  .on('line', (line) => process.stdout.write(`{"id":${JSON.parse(line).id}}\\n`));
"""
SUBSCRIPTION = '[subscriptions.bench]\ntopic = "bench"\nqueue = "bench"\n'


@contextmanager
def nsqd(folder, messages):
    """Yields the [nsq] table for a server with the options that the peer's script gives its own."""
    log = folder / "nsqd.log"
    options = ["--tcp-address=127.0.0.1:0", "--http-address=127.0.0.1:0", "--https-address="]
    options += [f"--data-path={folder}", f"--mem-queue-size={messages}"]
    with log.open("w") as errors, subprocess.Popen(["nsqd", *options], stderr=errors) as server:
        try:
            while len(found := dict(re.findall(r"(TCP|HTTP): listening on (\S+)\n", log.read_text()))) < 2:
                if server.poll() is not None:
                    sys.exit(f"nsqd did not start:\n{log.read_text()}")
                time.sleep(0.01)
            yield f'[nsq]\nnsqd = ["{found["TCP"]}"]\nnsqd_http = ["{found["HTTP"]}"]\n'
        finally:
            server.kill()


class Workspace:
    """One queue, "bench", in a scratch folder."""

    def __init__(self, cli, folder, settings):
        self.command = [cli, "-w", folder]
        self.input = folder / "input.jsonl"
        self.input.touch()
        (folder / "quayside.toml").write_text(settings)

    def time(self, *arguments):
        with self.input.open("rb") as lines:
            start = time.perf_counter()
            ended = subprocess.run([*self.command, *arguments], stdin=lines, capture_output=True, text=True, check=False)
            seconds = time.perf_counter() - start
        if ended.returncode != 0:
            sys.exit(f"{arguments[0]} failed: {ended.stderr}")
        return seconds

    def expect(self, state, count):
        counts = json.loads(subprocess.check_output([*self.command, "stats", "--json"]))["queues"]["bench"]
        if counts[state] != count:
            sys.exit(f"Expected {count} jobs {state}, and found {counts}.")


def report(work, count, seconds, peer=None):
    line = {"peer": "quayside", "work": work, "count": count, "seconds": round(seconds, 3)}
    line["per_second"] = round(count / seconds, 1)
    if peer:
        line["times_nsqjs"] = round(count / seconds / peer["per_second"], 2)
    print(json.dumps(line), flush=True)


def time_peer(script, messages):
    """Returns its results by the kind of work."""
    if not script.exists():
        print(f"{script} is missing, so there is no comparison with nsqjs.", file=sys.stderr)
        return {}
    output = subprocess.check_output(["node", script, str(messages)], text=True)
    print(output, end="", flush=True)
    return {result["work"]: result for result in map(json.loads, output.splitlines())}


def time_messages(cli, messages, settings, end_state):
    """Returns the seconds for publishing and for consuming."""
    with tempfile.TemporaryDirectory() as scratch, nsqd(Path(scratch), messages) as cluster:
        workspace = Workspace(cli, Path(scratch), cluster + settings)
        workspace.input.write_text("".join(f'{{"id":"{n:09}","note":"{"x" * 72}"}}\n' for n in range(messages)))
        seconds = workspace.time("publish", "bench"), workspace.time("run", "--until-idle")
        workspace.expect(end_state, messages)
        return seconds


def time_pdfs(cli, count):
    rows = "".join(f"| Article {n} | {n % 5 + 1} | {n * 3}.90 |\n" for n in range(20))
    invoice = json.dumps({"markdown": f"# Invoice\n\n| Item | Count | Price |\n|---|--:|--:|\n{rows}"})
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(cli, Path(scratch), '[queues.bench]\npdf = "out"\nconcurrency = 2\n')
        workspace.input.write_text(f"{invoice}\n" * count)
        workspace.time("push", "bench")
        seconds = workspace.time("run", "--until-idle")
        workspace.expect("done", count)
        return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/quayside-cli")
    parser.add_argument("--peers", type=Path, default=ROOT.parent / "shared/peers", help="the folder of nsq.js")
    parser.add_argument("--messages", type=int, default=1_000_000)
    parser.add_argument("--pdfs", type=int, default=100)
    options = parser.parse_args()
    if missing := [program for program in ("nsqd", "node", "chromium") if not shutil.which(program)]:
        sys.exit(f"Not on PATH: {', '.join(missing)}.")

    count = options.messages
    peer = time_peer(options.peers / "nsq.js", count)
    publishing, storing = time_messages(options.cli, count, f'{SUBSCRIPTION}ack = "stored"\n[queues.bench]', "waiting")
    report("publish", count, publishing, peer.get("publish"))
    report("consume, ack stored", count, storing, peer.get("consume"))
    worker = f"[queues.bench]\nworker = {json.dumps(['node', '-e', WORKER])}\nconcurrency = 2500\n"
    report("consume, ack done", count, time_messages(options.cli, count, SUBSCRIPTION + worker, "done")[1])
    report("pdf", options.pdfs, time_pdfs(options.cli, options.pdfs))


if __name__ == "__main__":
    main()
