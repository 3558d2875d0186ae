"""run.py [NAME...]: runs the benchmarks in this folder, each of which prints a Markdown table.

The peers' scripts are in PEERS_SCRIPTS (else ../shared/peers), and are installed in PEERS_HOME.
"""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
SCRIPTS = Path(os.environ.get("PEERS_SCRIPTS", PROJECT.parent / "shared/peers"))
HOME = Path(os.environ.setdefault("PEERS_HOME", str(Path.home() / ".cache/quayside-peers")))
KNOWN = sorted({path.stem for path in HERE.glob("*.py")} - {"run", "workspace"})

names = sys.argv[1:] or KNOWN
if unknown := set(names) - set(KNOWN):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(KNOWN)}")
if not SCRIPTS.is_dir():
    sys.exit(f"The peers' scripts are not in {SCRIPTS}. Name their folder in PEERS_SCRIPTS.")
if not (HOME / "node_modules").is_dir():
    subprocess.run([SCRIPTS / "install"], check=True, stdout=sys.stderr)

missed = False
for name in names:
    print(f"\n## {name}\n", flush=True)
    command = [sys.executable, HERE / f"{name}.py", PROJECT / "build/bin/quayside-cli", HOME, SCRIPTS]
    missed |= subprocess.run(command).returncode != 0
sys.exit(missed)
