"""Restoring and saving a large backup: python -m benchmarks.backup [--games 500 5000] [--travel]

The games are two-player `classic`, and each size goes to a new, empty family. Memory is the most
that the server and its workers, or the browser, held above what they held before.
"""

import argparse
import json
import random
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.crowd import databases, server_for, show
from tests import browsing, hosting
from tests.servers import Device
from trouble import Dice, Game

DIFFERENT_GAMES = 50


def played(seed: int) -> list[dict]:
    """A whole game's log, as a backup of version 1 holds it."""
    seats = [{"colour": c, "name": c.title() + "die", "holder": "travel"} for c in ("red", "blue")]
    log = [{"kind": "create", "creator": "travel", "options": {}, "seats": seats, "first": "red"}]
    game, dice, choices = Game(first="red"), Dice.seeded(seed), random.Random(seed)
    while not game.is_over:
        if moves := game.position.moves:
            log.append({"kind": "move", "source": str(choices.choice(moves))})
            game.play(log[-1]["source"])
        else:
            log.append({"kind": "pop", "die": dice.roll()})
            game.pop(log[-1]["die"])
    return log


def old_backup(count: int) -> bytes:
    """Version 1, which takes far more bytes for a game than today's."""
    logs = [played(seed) for seed in range(DIFFERENT_GAMES)]
    games = [{"id": f"{n:012}", "at": n, "log": logs[n % DIFFERENT_GAMES]} for n in range(count)]
    card = {
        "key": "name:reddie",
        "name": "Reddie",
        "animal": None,
        "colour": "red",
        "little": False,
    }
    shelf = [
        {"game": each["id"], "version": len(each["log"]), "at": each["at"], "cards": [card]}
        for each in games
    ]
    return json.dumps(
        {"format": "trouble-backup", "version": 1, "games": games, "shelf": shelf}
    ).encode()


def measured(processes: Callable[[], list[psutil.Process]], work: Callable[[], object]) -> dict:
    def megabytes() -> float:
        total = 0
        for process in processes():
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
        return total / 1e6

    def watch() -> None:
        while not done.wait(0.1):
            sizes.append(megabytes())

    sizes, done, began = [megabytes()], threading.Event(), time.perf_counter()
    (watcher := threading.Thread(target=watch)).start()
    try:
        work()
    finally:
        done.set()
        watcher.join()
    return {"s": time.perf_counter() - began, "MB more": max(sizes) - sizes[0]}


def on_a_server(database: str, label: str, count: int, file: bytes) -> bytes:
    def restore() -> None:
        answer = device.request("POST", "/api/family/backup", content=file, timeout=None)
        assert answer.json()["games"] == count, answer.text

    def save() -> None:
        saved.append(device.get("/api/family/backup", timeout=None).content)

    def processes() -> list[psutil.Process]:
        return [own := psutil.Process(server.process.pid), *own.children()]

    with server_for(database) as server:
        device, saved = Device(server.url), []
        show(f"Server, restoring {label}, {len(file) / 1e6:.1f} MB", measured(processes, restore))
        show(f"Server, saving {count} games", measured(processes, save))
    return saved[0]


def in_the_travel_edition(site: Path, label: str, count: int, file: bytes) -> None:
    def processes() -> list[psutil.Process]:
        return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]

    def restore() -> None:
        page.locator("#upload").set_input_files(path)
        page.get_by_text(f"{count} games are restored").wait_for(timeout=0)

    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        hosting.Hosted(site) as host,
    ):
        (path := Path(folder, "backup.json")).write_bytes(file)
        browser = browsing.launch(playwright, Path(folder, "profile"), light=True)
        browser.add_init_script(hosting.NO_SERVICE_WORKER)
        page = hosting.framed(browser.new_page(), host)
        page.goto(f"{host.url}/")
        hosting.back_end(page, "sketch", {"position": ""})  # Python has started.
        show(f"Travel edition, restoring {label}", measured(processes, restore))
        browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="*", default=[500, 5000])
    parser.add_argument("--travel", action="store_true", help="also in the site of `make site`")
    flags = parser.parse_args()
    with databases(postgres=False) as new_database:
        for count in flags.games:
            old = old_backup(count)
            new = on_a_server(new_database(), f"{count} games of version 1", count, old)
            on_a_server(new_database(), f"{count} games", count, new)
            if flags.travel:
                in_the_travel_edition(Path("site"), f"{count} games", count, new)


if __name__ == "__main__":
    main()
