#!/usr/bin/env -S -u LD_PRELOAD python3
"""worker.py NAME: notes each job's payload, and then answers."""

import json
import os
import sys
import time

with open(f"{os.environ['SOAK_EFFECTS']}/{sys.argv[1]}", "ab", buffering=0) as effects:
    for line in sys.stdin:
        job = json.loads(line)
        time.sleep(0.02)
        effects.write(line.encode())
        print(json.dumps({"id": job["id"], "result": job["payload"]["n"]}), flush=True)
