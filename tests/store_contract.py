"""What `app/store.py` promises. A subclass gives `store`, whose methods return without `await`."""

import time

import pytest

from trouble.app.store import Commit, SavedCheckpoint, ShelfRow
from trouble.table.log.replay import Row


def commit(game, version, key=None, **more):
    return Commit(game, Row(version, f"é{version}", key), "pop", f"after {version}", **more)


class StoreContract:
    @pytest.fixture
    def game(self, store):
        """Ann's game, with three entries."""
        assert store.append(commit("one", 1, members=("ann",)))
        assert store.append(commit("one", 2, "a")) and store.append(commit("one", 3, "b"))
        return "one"

    def test_a_log_is_read_back_in_whole_or_in_part(self, store, game):
        rows = [(1, "é1", None), (2, "é2", "a"), (3, "é3", "b")]
        assert store.read(game, 1) == rows
        assert (store.read(game, 2), store.read(game, 2, 2)) == (rows[1:], rows[1:2])
        assert store.read(game, 4) == store.read("other", 1) == []
        assert [store.find(game, "b", after) for after in (0, 2, 3)] == [3, 3, None]

    @pytest.mark.parametrize(("name", "version"), [("one", 1), ("one", 3), ("one", 5), ("no", 2)])
    def test_an_entry_that_is_not_the_next_writes_nothing(self, store, game, name, version):
        late = Commit(name, Row(version, "?"), "pop", "?", SavedCheckpoint(2, 3, "?"), ("bo",))
        assert not store.append(late)
        assert [row.text for row in store.read(game, 1)] == ["é1", "é2", "é3"]
        assert (store.summary(game), store.checkpoints(game)) == ("after 3", [])
        assert store.games_of(["bo"]) == store.heads(["no"]) == []

    def test_a_commit_writes_its_summary_checkpoint_and_members(self, store, game):
        began, checkpoint = time.time(), SavedCheckpoint(2, 4, "second")
        assert store.append(commit(game, 4, checkpoint=checkpoint, members=("bo", "ann")))
        assert (store.summary(game), store.checkpoints(game)) == ("after 4", [checkpoint])
        assert store.games_of(["bo"]) == store.games_of(["ann", "bo"]) == [game]
        ((name, version, at),) = store.heads(["other", game])
        assert (name, version) == (game, 4)
        assert began - 1 < at < time.time() + 1

    def test_a_summary_and_checkpoints_can_be_replaced_while_the_game_exists(self, store, game):
        second, tenth = SavedCheckpoint(2, 2, "second"), SavedCheckpoint(10, 3, "tenth")
        store.save_summary(game, "old", [tenth, second._replace(text="old")])
        for each in (game, "other"):
            store.save_summary(each, "new", [second])
        assert (store.summary(game), store.checkpoints(game)) == ("new", [second, tenth])
        assert (store.summary("other"), store.checkpoints("other")) == (None, [])

    def test_a_game_is_deleted_whole_when_it_has_left_every_list(self, store, game):
        store.append(commit(game, 4, checkpoint=SavedCheckpoint(2, 4, "second"), members=("bo",)))
        store.append(commit("two", 1, members=("ann",)))
        outcomes = [store.leave(game, [device]) for device in ("cy", "ann", "ann", "bo", "bo")]
        assert outcomes == [None, "kept", None, "deleted", None]
        assert store.read(game, 1) == store.heads([game]) == store.checkpoints(game) == []
        assert (store.summary(game), store.games_of(["ann", "bo"])) == (None, ["two"])
        assert not store.append(commit(game, 5))

    def test_a_shelf_row_replaces_only_the_one_that_was_read_and_outlives_its_game(
        self, store, game
    ):
        first = ShelfRow("ann", game, 2, 1.5, '[{"wins":1}]')
        second, third = first._replace(cards="[]"), first._replace(version=3)
        tries = [(first, None), (third, None), (second, first), (third, first)]
        assert [store.save_shelf_row(*each) for each in tries] == [True, False, True, False]
        store.leave(game, ["ann"])
        assert (store.shelf(["ann"]), store.shelf(["bo"])) == ([second], [])

    def test_a_probe_changes_no_game(self, store, game):
        before = store.heads([game])
        store.probe()
        assert store.heads([game]) == before
