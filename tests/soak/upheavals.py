"""What operators do to a workspace that is at work. Like the other faults, each is a generator."""

import re
import shutil

TABLES = {
    "office": ["brands.ftp", "brands.local", "campaigns.welcome", "queues.clicks", "queues.remote"],
    "outpost": ["campaigns.welcome"],
}
QUEUES = {"office": ["worked", "receipts", "commands", "views", "remote", "purchases"], "outpost": ["remote"]}


def edit_by_hand(engine, edit):
    engine.disk.set_full(False)
    settings = engine.workspace / "quayside.toml"
    draft = settings.with_suffix(".draft")
    draft.write_text(edit(settings.read_text()))
    draft.replace(settings)


def rename(engine, random):
    tables = [table.split(".") for table in TABLES[engine.name]]
    kind, name = random.choice(tables + [("queues", queue) for queue in QUEUES[engine.name]])
    engine.disk.set_full(False)
    engine.cli("rename", kind, name, f"{name}-renamed", check=True)
    yield
    engine.disk.set_full(False)
    engine.cli("rename", kind, f"{name}-renamed", name, check=True)


def rename_by_hand(engine, random):
    table = random.choice([table for table in TABLES[engine.name] if not table.startswith("queues")])
    edit_by_hand(engine, lambda text: text.replace(f"[{table}]", f"[{table}-renamed]"))
    yield
    edit_by_hand(engine, lambda text: text.replace(f"[{table}-renamed]", f"[{table}]"))


def comment_out(engine, random):
    lines = rf"(?m)^\[{re.escape(random.choice(TABLES[engine.name]))}\]\n(.+\n)*"
    edit_by_hand(engine, lambda text: re.sub(lines, lambda table: re.sub("(?m)^(?=.)", "#out ", table[0]), text))
    yield
    edit_by_hand(engine, lambda text: text.replace("#out ", ""))


def move(engine, _):
    engine.kill(with_descendants=False)
    with engine.relocating() as target:
        engine.workspace.rename(target)
    yield
    engine.start()


def restore(engine, _):
    """Nothing happens between the backup and the restore, so the accounts still hold."""
    engine.terminate()
    engine.disk.set_full(False)
    archive = engine.folder / "moving.tar.gz"
    with engine.relocating() as target:
        engine.cli("backup", archive, check=True)
        engine.cli("-w", target, "restore", archive, check=True)
        archive.unlink()
        for entry in engine.workspace.iterdir():  # What no backup holds, such as the shop's database.
            if not (target / entry.name).exists() and not entry.name.startswith("quayside.db"):
                entry.rename(target / entry.name)
        shutil.rmtree(engine.workspace)
    engine.start()
    yield
    engine.disk.set_full(False)
    engine.cli("resume", "--all", check=True)
