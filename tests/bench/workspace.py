"""What the benchmarks share."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
CLI = PROJECT / "build/bin/quayside-cli"
PEERS_HOME = PROJECT / "build/peers"
PEERS_SCRIPTS = PROJECT / "tests/bench/peers"
NO_OP_WORKER = """
let rest = "";
process.stdin.setEncoding("utf8").on("data", (text) => {
  const lines = (rest + text).split("\\n");
  rest = lines.pop();
  process.stdout.write(lines.map((line) => `{"id":${JSON.parse(line).id}}\\n`).join(""));
});
"""
inputs = tempfile.TemporaryDirectory()


def jobs(count):
    """A file of payloads like the peers', of 100 bytes each."""
    path = Path(inputs.name) / str(count)
    if not path.exists():
        with path.open("w") as file:
            for n in range(count):
                file.write(
                    f'{{"id":"{n:09}","to":"someone@example.com","template":"welcome","tries":3,"note":"{"x" * 14}"}}\n'
                )
    return path


class Workspace:
    def __init__(self, settings, **files):
        self._folder = tempfile.TemporaryDirectory()
        self.path = Path(self._folder.name)
        (self.path / "quayside.toml").write_text(settings)
        for name, text in files.items():
            (self.path / name).write_text(text)
        self.counts()

    def command(self, *arguments):
        return [CLI, "-w", self.path, *map(str, arguments)]

    def time(self, *arguments, stdin=None, under=()):
        """The seconds that the whole command takes."""
        with open(stdin or "/dev/null") as source:
            start = time.perf_counter()
            run = subprocess.run([*under, *self.command(*arguments)], stdin=source, capture_output=True, text=True)
        if run.returncode != 0:
            sys.exit(run.stderr)
        return time.perf_counter() - start

    def measure(self, tool, *arguments, stdin=None):
        """What a tool such as strace has to say about the command."""
        self.time(*arguments, stdin=stdin, under=[*tool, "-o", self.path / "measured"])
        return (self.path / "measured").read_text()

    def syncs(self, *arguments, stdin=None):
        tool = ["strace", "-f", "--seccomp-bpf", "-e", "trace=fsync,fdatasync"]
        return self.measure(tool, *arguments, stdin=stdin).count("sync(")

    def counts(self, queue=None):
        return json.loads(subprocess.check_output(self.command("stats", "--json")))["queues"].get(queue)


class Report:
    def __init__(self):
        self.missed = False
        print("| Work | Result | Goal |\n|---|---|---|", flush=True)

    def add(self, work, result, goal="", met=True):
        self.missed |= not met
        print(f"| {work} | {result} | {goal}{'' if met else ' (missed)'} |", flush=True)
