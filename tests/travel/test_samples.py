"""Today's travel edition opens the database that each release left in a browser."""

import pytest

from tests.hosting import NO_SERVICE_WORKER, SUBPATH, back_end
from tests.samples import DATA, progress_of, sample

pytestmark = pytest.mark.slow
_LOGS = {"heads": "id", "entries": ["game", "version"], "notes": "name"}
KEYS = {
    1: _LOGS | {"shelf": "game"},
    2: _LOGS
    | {"rounds": ["game", "round"], "records": ["family", "kind", "key"], "families": "id"},
}
FILL = """([name, version, keys, stores]) => new Promise((done, failed) => {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [store, keyPath] of Object.entries(keys)) {
      const made = opening.result.createObjectStore(store, { keyPath });
      for (const row of stores[store]) made.add(row);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
  opening.onerror = () => failed(opening.error);
})"""
RESTORE = """async (text) => {
  const script = document.querySelector("script[type=module]").src;
  const { api } = await import(new URL("../api/index.js", script));
  return api.restoreBackup(new Blob([text]));
}"""


@pytest.mark.parametrize("version", KEYS)
def test_all_that_was_earned_counts_once_also_after_a_backup_of_it(phone, host, version):
    blank = phone.context.new_page()
    blank.goto(host.url + "/service-worker.js")  # Any file of the site that runs no script.
    blank.evaluate(
        FILL, [f"trouble:{SUBPATH}/", version, KEYS[version], sample(f"travel-v{version}")]
    )
    page, expected = phone.tab("/dome", NO_SERVICE_WORKER), sample("database-v3-shelves")["tablet"]
    file = (DATA / "backup-v1-shelves.json").read_text("utf-8")
    for restores in (0, 2):
        assert [page.evaluate(RESTORE, file)["games"] for _ in range(restores)] == [0] * restores
        games = back_end(page, "listGames", 0)
        assert [game["damaged"] for game in games] == [False] * expected["games"]
        family = back_end(page, "family")
        assert progress_of(family["people"]) == progress_of(expected["players"])
        assert not family["is_damaged"]
