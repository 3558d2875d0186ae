"""Times the real window under Xvfb while its engine drains a queue at full speed. Exits 1 if a goal is missed."""

import json
import subprocess
import sys

from workspace import CLI, NO_OP_WORKER, Report, Workspace, jobs

SETTINGS = """
[queues.old]
worker = ['node', 'worker']
concurrency = 1000
[queues.broken]
worker = ['node', 'failing']
concurrency = 1000
attempts = 1
[queues.load]
worker = ['node', 'worker']
concurrency = 1000
"""
GOALS = [
    ("start", "Start to first rows", 500, "ms"),
    ("page", "Change of page", 50, "ms"),
    ("filter", "Change of state filter", 50, "ms"),
    ("jump", "Jump to the end", 50, "ms"),
    ("stall", "Longest stall of the GUI thread", 32, "ms"),
    ("search", "A word that is in no payload", 3000, "ms"),
    ("retry", "Retry of all failed jobs, a fifth of the store", 5000, "ms"),
    ("memory", "Peak memory", 200, "MiB"),
]
LOAD = 3_800_000


def timings(size):
    """The load of the small store is pushed as it goes, so that the store starts small."""
    shop = Workspace(
        SETTINGS,
        worker=NO_OP_WORKER,
        failing=NO_OP_WORKER.replace(".id}}", '.id},"error":"Order ${line.length} is late"}'),
    )
    is_large = size > LOAD
    shop.time("push", "old", stdin=jobs(size * 4 // 5 - is_large * LOAD))
    shop.time("push", "broken", stdin=jobs(size // 5))
    subprocess.run(shop.command("run", "--until-idle"), capture_output=True)
    assert shop.counts("broken")["failed"] == size // 5
    shop.time("pause", "broken")
    shop.time("push", "load", stdin=jobs(LOAD if is_large else 1000))

    feed = 'while "$0" -w "$1" push load <"$2" 2>/dev/null; do sleep 0.1; done'
    feeder = None if is_large else subprocess.Popen(["sh", "-c", feed, CLI, shop.path, jobs(20_000)])
    launch = '/usr/bin/time -f %M -o "$1/peak" "$0" "$1" $(date +%s%3N)'
    try:
        timer = CLI.parent.parent / "tests/console_timer"
        found = json.loads(
            subprocess.check_output(
                ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", "sh", "-c", launch, timer, shop.path]
            )
        )
    finally:
        if feeder:
            feeder.terminate()
    assert feeder or found["busy"], "The engine ran out of work."
    return found | {"memory": int((shop.path / "peak").read_text()) / 1024}


small, large = timings(5000), timings(5_000_000)
report = Report()
for key, work, goal, unit in GOALS:
    result = f"{small[key]:,.0f} {unit} from 5,000 jobs, {large[key]:,.0f} {unit} at 5 million"
    report.add(work, result, f"{goal:,} {unit}", max(small[key], large[key]) <= goal)
sys.exit(report.missed)
