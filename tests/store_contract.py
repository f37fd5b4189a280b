"""What `app/store.py` promises. A subclass gives `store`, whose methods return without `await`."""

import time

import pytest

from trouble.app.store import Commit, RestoredLog, SavedCheckpoint
from trouble.family.family import KINDS, Record
from trouble.table.log.replay import Row


def commit(game, version, key=None, **more):
    return Commit(game, Row(version, f"é{version}", key), "pop", f"after {version}", **more)


def restored(game, had, last, member="bo"):
    rows = [Row(version, f"ü{version}") for version in range(had + 1, last + 1)]
    checkpoints = [SavedCheckpoint(2, last, "second")] if rows else []
    return RestoredLog(game, had, rows, ["pop"] * len(rows), 1.5, "restored", checkpoints, member)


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

    @pytest.mark.parametrize(("name", "had"), [("one", 3), ("new", 0)])
    def test_a_restore_lengthens_or_starts_a_log_and_keeps_its_time(self, store, game, name, had):
        before, log = store.read(name, 1), restored(name, had, 5)
        assert store.restore(log)
        assert (store.read(name, 1), store.heads([name])) == (before + log.rows, [(name, 5, 1.5)])
        assert (store.summary(name), store.checkpoints(name)) == ("restored", log.checkpoints)
        assert (store.games_of(["bo"]), store.games_of(["ann"])) == ([name], [game])
        assert store.append(commit(name, 6))

    @pytest.mark.parametrize(("name", "had"), [("one", 0), ("one", 2), ("one", 4), ("no", 2)])
    def test_a_restore_onto_another_length_writes_nothing(self, store, game, name, had):
        assert not store.restore(restored(name, had, 5))
        assert (len(store.read(game, 1)), store.summary(game)) == (3, "after 3")
        assert store.games_of(["bo"]) == store.heads(["no"]) == store.checkpoints(game) == []

    def test_a_restore_of_no_entries_only_lists_the_game(self, store, game):
        before = store.heads([game]), store.summary(game)
        assert store.restore(restored(game, 3, 3))
        assert (store.heads([game]), store.summary(game)) == before
        assert store.games_of(["bo"]) == [game]

    def test_records_change_only_at_the_revision_that_was_read_and_outlive_games(self, store, game):
        sam, table = Record("person", "a", "Sam\né"), Record("table", game, "1")
        second, late = [sam._replace(text=None), table._replace(text="2")], [sam]
        tries = [(1, late), (0, [sam, table]), (0, late), (1, second), (1, late)]
        outcomes = [store.write_records("ann", *each) for each in tries]
        assert outcomes == [False, True, False, True, False]
        store.leave(game, ["ann"])
        assert store.records("ann", None) == (2, second[1:])
        assert store.records("an", None) == store.records("anne", None) == (0, [])

    def test_only_the_records_of_tables_that_are_asked_for_are_read(self, store):
        others = [Record(kind, "", kind) for kind in sorted(KINDS) if kind != "table"]
        one, two = (Record("table", game, game) for game in ("one", "two"))
        assert store.write_records("ann", 0, [one, two, *others])
        for tables, expected in ((None, [one, two]), ([], []), (["two", "no"], [two])):
            assert sorted(store.records("ann", tables)[1]) == others + expected

    def test_a_probe_changes_no_game(self, store, game):
        before = store.heads([game])
        store.probe()
        assert store.heads([game]) == before
