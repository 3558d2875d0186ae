"""convert.py polars|fastexcel SOURCE TARGET: CSV or XLSX to clean CSV."""

import sys

import polars

peer, source, target = sys.argv[1:]
if peer == "polars":
    polars.scan_csv(source, separator=";", infer_schema=False).sink_csv(target)
else:
    polars.read_excel(source, engine="calamine").write_csv(target)
