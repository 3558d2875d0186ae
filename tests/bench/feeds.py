"""Times the brand pipeline over vsftpd beside a plain script. Exits 1 if a goal is missed."""

import csv
import ftplib
import io
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from workspace import Report, Workspace

BRANDS = [f"brand{n}" for n in range(200)]
FILES = 5
AT_ONCE = 4
FOLDERS = ["upload", "enqueued", "processing", "processed", "backup", "error", "ignore"]
HEADER = "sku;name;price\n"
ROWS = "".join(f"{n:07};Product number {n};{n},90\n" for n in range(50))


@contextmanager
def ftp_server(root):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    switches = "listen run_as_launching_user anonymous_enable write_enable"
    switches += " anon_upload_enable anon_mkdir_write_enable anon_other_write_enable"
    settings = [f"{name}=YES" for name in switches.split()] + ["seccomp_sandbox=NO", "anon_world_readable_only=NO"]
    settings += ["listen_address=127.0.0.1", f"listen_port={port}", f"anon_root={root}", ""]
    (root / "vsftpd.conf").write_text("\n".join(settings))
    server = subprocess.Popen(["/usr/sbin/vsftpd", root / "vsftpd.conf"])
    try:
        time.sleep(0.5)
        yield port
    finally:
        server.terminate()
        server.wait()


def stock(root):
    for brand in BRANDS:
        shutil.rmtree(root / brand, ignore_errors=True)
        for folder in FOLDERS:
            (root / brand / folder).mkdir(parents=True)
        for n in range(FILES):
            (root / brand / f"upload/stock{n}.csv").write_text(HEADER + ROWS)


def plain_script(port, scratch):
    """The same steps with a connection for each, and no record of anything."""

    def step(method, *arguments):
        with ftplib.FTP() as ftp:
            ftp.connect("127.0.0.1", port)
            ftp.login()
            return getattr(ftp, method)(*arguments)

    def import_files(brand, names):
        for name in names:
            step("rename", f"{brand}/enqueued/{name}", f"{brand}/processing/{name}")
            original, clean = io.BytesIO(), scratch / f"{brand}.csv"
            step("retrbinary", f"RETR {brand}/processing/{name}", original.write)
            with clean.open("w", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(
                    csv.reader(io.StringIO(original.getvalue().decode()), delimiter=";")
                )
            subprocess.run(["true", clean], check=True)
            step("storbinary", f"STOR {brand}/processed/{name}", io.BytesIO(clean.read_bytes()))
            step("rename", f"{brand}/processing/{name}", f"{brand}/backup/{name}")

    def poll(brand):
        names = [Path(path).name for path in step("nlst", f"{brand}/upload")]
        for name in names:
            step("rename", f"{brand}/upload/{name}", f"{brand}/enqueued/{name}")
        return importers.submit(import_files, brand, names)

    start = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as importers, ThreadPoolExecutor(AT_ONCE) as pollers:
        for imported in list(pollers.map(poll, BRANDS)):
            imported.result()
    return time.perf_counter() - start


def shop_for(port, brands):
    settings = "[feeds]\ncommand = ['true']\nsettle = '0s'\n"
    settings += f"pollers = {AT_ONCE}\nimporters = {AT_ONCE}\nconnections = {2 * AT_ONCE}\n"
    return Workspace(
        settings + "".join(f"[brands.{brand}]\nurl = 'ftp://127.0.0.1:{port}/{brand}'\n" for brand in brands)
    )


def median_seconds(root, run):
    times = []
    for _ in range(3):
        stock(root)
        times.append(run())
        assert len(list(root.glob("*/backup/*"))) == len(list(root.glob("*/processed/*"))) == len(BRANDS) * FILES
    return statistics.median(times)


def peak_mib(root, port, mib):
    (root / "large/upload").mkdir(parents=True)
    block = ROWS * (2**20 // len(ROWS) + 1)
    with (root / "large/upload/stock.csv").open("w") as file:
        file.writelines([HEADER] + [block] * mib)
    shop = shop_for(port, ["large"])
    kib, seconds = shop.measure(["/usr/bin/time", "-f", "%M %e"], "run", "--until-idle").split()
    assert shop.counts("imports")["done"] == 1
    shutil.rmtree(root / "large")
    return int(kib) / 1024, seconds


report = Report()
with tempfile.TemporaryDirectory() as folder, ftp_server(served := Path(folder)) as ftp_port:
    theirs = median_seconds(served, lambda: plain_script(ftp_port, served))
    ours = median_seconds(served, lambda: shop_for(ftp_port, BRANDS).time("run", "--until-idle"))
    report.add(
        f"{len(BRANDS)} brands with {FILES} small files each",
        f"{ours:.2f} s, {theirs / ours:.1f}x a plain script's {theirs:.2f} s",
        "2x",
        theirs / ours >= 2,
    )
    stock(served)
    report.add(
        "Syncs for each of those files",
        f"{shop_for(ftp_port, BRANDS).syncs('run', '--until-idle') / len(BRANDS) / FILES:.1f}",
    )
    (small, _), (large, large_seconds) = peak_mib(served, ftp_port, 100), peak_mib(served, ftp_port, 1024)
    report.add(
        "A file of 1 GiB",
        f"{large_seconds} s in {large:.0f} MiB; one of 100 MiB takes {small:.0f} MiB",
        "flat memory",
        large < small * 1.25,
    )
sys.exit(report.missed)
