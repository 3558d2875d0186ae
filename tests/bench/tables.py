"""Times `convert` and an import beside the peers, as a Markdown table.

Each time is that of a whole command, the best of a few runs, and counts only if the output is right to the byte.
Exits 1 if a goal is missed. The generated feeds are kept in build/peers; all other files are temporary.
"""

import csv
import gzip
import hashlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from workspace import CLI, PEERS_HOME, PEERS_SCRIPTS

ROWS = 1_000_000
RUNS = 3
PEERS = {"csv": "polars", "xlsx": "fastexcel", "xml": "saxen"}
TYPES = {"sku": "code", "ean": "code", "price": "decimal", "quantity": "integer", "updated": "date"}

Command = list[str | Path]
Rows = Iterable[list[str]]


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    peak_mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.peak_mib:.0f} MiB"


@dataclass(frozen=True)
class Feed:
    path: Path
    sha256: str  # Of its clean CSV.


def run(command: Command, stdout: Path) -> Timing:
    """A child's peak memory is never below that of this process, which therefore holds no file whole."""
    with open(stdout, "wb") as out, tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=out, stderr=messages)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            messages.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{messages.read().decode()}")
    return Timing(seconds, usage.ru_maxrss / 1024)


def checked(timing: Timing, output: Path, sha256: str) -> Timing:
    with open(output, "rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            sys.exit(f"{output.name} is not what it should be")
    output.unlink()
    return timing


def best_of_runs(*attempts: Callable[[], Timing]) -> list[Timing]:
    """The attempts take turns, so that a busy spell of the machine falls on all alike."""
    rounds = [[attempt() for attempt in attempts] for _ in range(RUNS)]
    return [Timing(min(runs).seconds, max(timing.peak_mib for timing in runs)) for runs in zip(*rounds, strict=True)]


def read_rows(path: Path) -> Iterator[list[str]]:
    with open(path, encoding="utf-8", newline="") as file:
        yield from csv.reader(file, delimiter=";")


def clean_digest(rows: Rows) -> str:
    digest = hashlib.sha256()
    csv.writer(SimpleNamespace(write=lambda text: digest.update(text.encode())), lineterminator="\n").writerows(rows)
    return digest.hexdigest()


def write_feed(path: Path, rows: Rows, quoting: int = csv.QUOTE_MINIMAL) -> Feed:
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";", lineterminator="\n", quoting=quoting).writerows(rows)
    return Feed(path, clean_digest(read_rows(path)))


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.missed = False

    def feed(self, kind: str, rows: int = ROWS) -> Feed:
        folder = PEERS_HOME / f"feeds-{rows}"
        if not (folder / "expected.json").exists():
            subprocess.run([sys.executable, PEERS_SCRIPTS / "make_feeds.py", folder, str(rows), "1"], check=True)
        return Feed(folder / f"feed.{kind}", json.loads((folder / "expected.json").read_text())[kind]["sha256"])

    def workspace(self, name: str, brand_settings: str) -> Path:
        """One whose only brand is `acme`, and whose import script keeps the changes file."""
        folder = self.scratch / name
        (folder / "acme/upload").mkdir(parents=True)
        (folder / "quayside.toml").write_text(
            "[feeds]\ncommand = ['sh', '-c', 'ln -f \"$QUAYSIDE_CHANGES\" changes.csv']\nsettle = '0s'\n"
            f"[brands.acme]\nurl = 'acme'\n{brand_settings}\n"
        )
        return folder

    def convert(self, feed: Feed, workspace: Path | None = None) -> Timing:
        output = self.scratch / f"{feed.path.name}-by-quayside.csv"
        command: Command = [CLI, "convert", feed.path]
        if workspace:
            command = [CLI, "-w", workspace, "convert", feed.path, "--brand", "acme"]
        return checked(run(command, output), output, feed.sha256)

    def peer(self, name: str, feed: Feed) -> Timing:
        output = self.scratch / f"{feed.path.name}-by-{name}.csv"
        script = (
            ["node", PEERS_SCRIPTS / "convert.js"]
            if name == "saxen"
            else [sys.executable, PEERS_SCRIPTS / "convert.py", name]
        )
        return checked(run([*script, feed.path, output], Path(os.devnull)), output, feed.sha256)

    def alone(self, feed: Feed, workspace: Path | None = None) -> Timing:
        return best_of_runs(lambda: self.convert(feed, workspace))[0]

    def report(self, work: str, ours: Timing, other: str = "", goal: str = "", met: bool = True) -> None:
        self.missed |= not met
        verdict = goal and f"{goal}: {'met' if met else '**missed**'}"
        print(f"| {work} | {ours} | {other} | {verdict} |", flush=True)

    def beside(self, work: str, feed: Feed, peer: str, goal: tuple[int, int] | None = None) -> Timing:
        """`goal` is the least lead over the peer, and the most memory in MiB."""
        ours, theirs = best_of_runs(lambda: self.convert(feed), lambda: self.peer(peer, feed))
        lead = theirs.seconds / ours.seconds
        other = f"{peer} {theirs} ({lead:.1f}x)"
        if goal:
            self.report(work, ours, other, f"{goal[0]}x, {goal[1]} MiB", lead >= goal[0] and ours.peak_mib <= goal[1])
        else:
            self.report(work, ours, other)
        return ours

    def formats(self) -> None:
        for kind, rows, goal in (("csv", ROWS, (2, 64)), ("xlsx", 200_000, (3, 128)), ("xml", ROWS, (3, 64))):
            whole = self.beside(f"{kind.upper()}, {rows:,} rows", self.feed(kind), PEERS[kind], goal)
            tenth = self.alone(self.feed(kind, rows // 10))
            growth = whole.seconds / tenth.seconds
            other = f"ten times the rows take {growth:.1f}x"
            self.report(f"{kind.upper()}, {rows // 10:,} rows", tenth, other, "at most 12x", growth <= 12)

    def typed_columns(self) -> None:
        feed = self.feed("csv")
        names = next(read_rows(feed.path))
        columns = ", ".join(f"{{ name = '{name}', type = '{TYPES.get(name, 'text')}' }}" for name in names)
        self.report("CSV, typed columns", self.alone(feed, self.workspace("typed", f"columns = [{columns}]")))

    def wrappings(self) -> None:
        feed = self.feed("csv")
        packed, wide_text = self.scratch / "feed.csv.gz", self.scratch / "utf-16.csv"
        with open(feed.path, "rb") as source, gzip.open(packed, "wb", compresslevel=6) as target:
            shutil.copyfileobj(source, target)
        self.beside("CSV, gzip", Feed(packed, feed.sha256), "polars")
        with open(feed.path, encoding="utf-8") as source, open(wide_text, "w", encoding="utf-16") as target:
            shutil.copyfileobj(source, target)
        self.report("CSV, UTF-16", self.alone(Feed(wide_text, feed.sha256)))

    def shapes(self) -> None:
        source = self.feed("csv").path
        rows = read_rows(source)
        header = [f"{name}_{copy}" for name in next(rows) for copy in range(100)]
        joined = (list(itertools.chain(*hundred)) for hundred in zip(*[rows] * 100, strict=True))
        wide = write_feed(self.scratch / "wide.csv", itertools.chain([header], joined))
        self.beside(f"CSV, {len(header):,} columns, {ROWS // 100:,} rows", wide, "polars")

        with_quotes = ([cell.replace(" ", '"') for cell in row] for row in read_rows(source))
        quoted = write_feed(self.scratch / "quoted.csv", with_quotes, csv.QUOTE_ALL)
        self.beside("CSV, all cells quoted, a quote for each space", quoted, "polars")

        short = write_feed(self.scratch / "short.csv", itertools.islice(read_rows(source), 11))
        self.beside("CSV, 10 rows", short, "polars")

    def changes(self) -> None:
        """Imports two full uploads in turn, which differ in the quantity of every hundredth row."""
        first = self.feed("csv").path
        header = next(read_rows(first))
        quantity = header.index("quantity")

        def is_changed(row: list[str]) -> bool:
            return row[0].endswith("00")

        def sold_out(row: list[str]) -> list[str]:
            return [*row[:quantity], "-1", *row[quantity + 1 :]] if is_changed(row) else row

        second = write_feed(self.scratch / "second.csv", map(sold_out, read_rows(first))).path
        changed = (["changed", *row] for row in read_rows(second) if is_changed(row))
        expected = clean_digest(itertools.chain([["change", *header]], changed))
        workspace = self.workspace("changes", "key = 'sku'")

        def upload(feed: Path) -> Timing:
            shutil.copyfile(feed, workspace / "acme/upload/full.csv")
            os.sync()  # Or the import's own syncs would wait for this copy.
            return run([CLI, "-w", workspace, "run", "--until-idle"], Path(os.devnull))

        def upload_both() -> Timing:
            upload(first)
            return checked(upload(second), workspace / "changes.csv", expected)

        [ours] = best_of_runs(upload_both)
        met = ours.seconds < 3 and ours.peak_mib < 256
        self.report("A whole import with `key`, 1% changed", ours, "", "3 s, 256 MiB", met)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        print(f"| Work ({ROWS:,} rows unless stated) | Quayside | Beside it | Goal |\n|---|---|---|---|")
        for part in (bench.formats, bench.typed_columns, bench.wrappings, bench.shapes, bench.changes):
            part()
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
