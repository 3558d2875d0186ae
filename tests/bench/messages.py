"""Times campaigns beside a batched Node script on MongoDB. Exits 1 if a goal is missed."""

import json
import os
import shutil
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from workspace import PEERS_HOME, PEERS_SCRIPTS, Report, Workspace

USERS = 200_000
MAILS = 1000
RUNS = 3
BODY = "If you have a question, or if something does not work, please [tell us](https://app.example/contact). " * 5
NAME = '{% assign name = user.name | split: " " | first %}{% if name %} {{ name }},{% else %}!{% endif %}'
TEMPLATES = {
    "a.md": f"---\nsubject: Welcome!\n---\nHello{NAME}\n\n## Thank you for signing up!\n\n{BODY}\n\n"
    "### From everyone in the team",
    "b.md": f"---\nsubject: Getting started\n---\nHi{NAME}\n\n## First steps\n\n- Add a **photo**\n"
    f"- Invite a *friend*\n\n{BODY}\n\n### Enjoy",
}
SQL_CAMPAIGN = "audience = 'SELECT id, name, email FROM users'\nmark = 'meta.sentWelcome'"
MONGO_CAMPAIGN = """audience = '{"meta.sentWelcome": {"$exists": false}}'\nmark = 'meta.sentWelcome'"""
SQL_USERS = """
CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT, email TEXT, meta JSON);
WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
INSERT INTO users SELECT n, 'User' || n || ' Example', 'user' || n || '@example.com', '{}' FROM numbers;
"""
MONGO_USERS = """
const [url, count] = process.argv.slice(1);
require("mongodb").MongoClient.connect(url).then(async (client) => {
  const user = (_, n) => ({ name: `User${n} Example`, email: `user${n}@example.com`, meta: {} });
  await client.db().collection("users").insertMany(Array.from({ length: count }, user));
  await client.close();
});
"""


@contextmanager
def serving(command, user=None):
    """Runs `command(port, folder)` as a server, and gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        arguments = [str(word) for word in command(port, folder)]
        server = subprocess.Popen(arguments, cwd=folder, user=user, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT)
        try:
            while server.poll() is None:
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield port
        finally:
            server.terminate()
            server.wait()


def shop_for(database, campaign):
    shop = Workspace(f"[messages]\ndatabase = '{database}'\n[campaigns.c]\ntemplates = {list(TEMPLATES)}\n{campaign}")
    (shop.path / "templates").mkdir()
    for name, text in TEMPLATES.items():
        (shop.path / "templates" / name).write_text(text)
    return shop


def sqlite_shop(users, campaign=SQL_CAMPAIGN):
    shop = shop_for("sqlite:shop.db", campaign)
    with closing(sqlite3.connect(shop.path / "shop.db")) as database:
        database.executescript(SQL_USERS % users)
    return shop


def require_sent(shop, messages):
    with closing(sqlite3.connect(shop.path / "quayside.db")) as store:
        (sent,) = store.execute("SELECT sent FROM campaigns").fetchone()
    if sent != messages:
        sys.exit(f"{sent} messages were sent, not {messages}.")


def send(shop, users=USERS):
    """Messages a second, from the start of `send` to the end of the engine."""
    seconds = shop.time("send", "c") + shop.time("run", "--until-idle")
    require_sent(shop, 2 * users)
    return 2 * users / seconds


def peer():
    output = subprocess.check_output(["node", PEERS_SCRIPTS / "messages.js", str(USERS)])
    return {record["peer"]: record["per_second"] for record in map(json.loads, output.splitlines())}


def on_mongodb():
    options = ["--bind_ip", "127.0.0.1", "--nounixsocket"]
    with serving(lambda port, folder: ["mongod", *options, "--port", port, "--dbpath", folder]) as port:
        url = f"mongodb://127.0.0.1:{port}/app"
        subprocess.run(["node", "-e", MONGO_USERS, url, str(USERS)], cwd=PEERS_HOME, check=True)
        return send(shop_for(url, MONGO_CAMPAIGN))


def on_postgres():
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    start = (
        f"{programs}/initdb --auth=trust --username=shop data && exec {programs}/postgres -D data -k '' -h 127.0.0.1"
    )
    user = "postgres" if os.getuid() == 0 else None
    with serving(lambda port, _: ["sh", "-c", f"{start} -p {port}"], user) as port:
        url = f"postgresql://shop@127.0.0.1:{port}/postgres"
        while subprocess.run([programs / "pg_isready", "--quiet", "--dbname", url]).returncode == 1:
            time.sleep(0.1)
        subprocess.run([programs / "psql", "--quiet", url, "--command", SQL_USERS % USERS], check=True)
        return send(shop_for(url, SQL_CAMPAIGN))


def by_mail():
    sink = [sys.executable, "-m", "aiosmtpd", "--nosetuid", "--class", "aiosmtpd.handlers.Sink", "--listen"]
    with serving(lambda port, _: [*sink, f"127.0.0.1:{port}"]) as port:
        mail = f"[mail]\nurl = 'smtp://127.0.0.1:{port}'\nfrom = 'shop@shop.example'"
        return send(sqlite_shop(MAILS // 2, f"{SQL_CAMPAIGN}\nchannels = ['email']\n{mail}"), MAILS // 2)


def main():
    report = Report()
    rounds = [peer() | {"sqlite": send(sqlite_shop(USERS)), "ours": on_mongodb()} for _ in range(RUNS)]
    rate = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    script = rate["mongodb"]
    report.add("Batched script, MongoDB", f"{script:,.0f} messages/s; {rate['mongodb-fsync']:,.0f} with the journal")
    for work, ours, goal in (("Inbox, SQLite", rate["sqlite"], 2), ("Inbox, MongoDB", rate["ours"], 1)):
        report.add(work, f"{ours:,.0f} messages/s, {ours / script:.2f}x", f"{goal}x", ours >= goal * script)
    report.add("Inbox, PostgreSQL", f"{on_postgres():,.0f} messages/s")
    report.add("Mail, one connection to aiosmtpd", f"{by_mail():,.0f} mails/s")

    shop = sqlite_shop(USERS, SQL_CAMPAIGN + "\nevery = '1h'")
    send(shop)
    report.add(f"A recurring run that finds nobody new among {USERS:,}", f"{shop.time('run', '--until-idle'):.2f} s")

    shop = sqlite_shop(10 * USERS)
    shop.time("send", "c")
    peak = int(shop.measure(["/usr/bin/time", "--format=%M"], "run", "--until-idle")) / 1024
    require_sent(shop, 20 * USERS)
    report.add(f"Peak memory, {10 * USERS:,} users", f"{peak:.0f} MiB", "128 MiB", peak <= 128)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
