"""What a family stored with an earlier release, or with this one, is all still there."""

import pytest

from tests.databases import as_it_is, copied, sql, zero_page
from tests.families import Home
from tests.samples import DATA, assert_still_holds, from_sample, progress_of, sample
from tests.servers import Running

pytestmark = pytest.mark.slow


def home_of(server, expected):
    home = Home(server)
    home.headers = expected["headers"]
    return home


def assert_whole(home, expected):
    family = home.family()
    assert progress_of(family["people"]) == progress_of(expected["players"])
    assert (family["is_damaged"], len(home.get("/app/games").json())) == (False, expected["games"])


@pytest.mark.parametrize("is_copied", [False, True])
def test_old_shelves_count_once_also_after_a_backup_of_them(tmp_path, is_copied):
    expected = from_sample(old := tmp_path / "old.db", "3-shelves")
    before, database = old.read_bytes(), tmp_path / "new.db" if is_copied else old
    for _ in range(2):
        if is_copied:
            assert copied(old, database)[3:] == (3, [], {}, set())
            assert old.read_bytes() == before
        with Running(database) as server:
            assert_whole(home_of(server, expected["computer"]), expected["computer"])
            assert_whole(tablet := home_of(server, expected["tablet"]), expected["tablet"])
            assert tablet.restore((DATA / "backup-v1-shelves.json").read_bytes())["games"] == 0
            assert_whole(tablet, expected["tablet"])


def test_a_copy_that_was_opened_before_its_source_was_has_each_person_once(tmp_path):
    expected = from_sample(old := tmp_path / "old.db", "3-shelves")["tablet"]
    for database in (tmp_path / "new.db", old, tmp_path / "new.db"):
        copied(old, tmp_path / "new.db")
        with Running(database) as server:
            assert_whole(home_of(server, expected), expected)


@pytest.mark.parametrize("name", ["sqlite_autoindex_shelves_1", "glances"])
def test_an_upgrade_loses_nothing_to_a_page_that_it_can_do_without(tmp_path, name):
    expected = from_sample(old := tmp_path / "old.db", "3-shelves")["tablet"]
    zero_page(old, name)
    with Running(old) as server:
        assert_whole(home_of(server, expected), expected)


@pytest.mark.parametrize(("page", "index_too"), [(0, False), (1, True), (-1, False), (-1, True)])
def test_a_copy_and_an_upgrade_keep_every_shelf_beside_a_zeroed_page(tmp_path, page, index_too):
    from_sample(old := tmp_path / "old.db", "3-shelves")
    for number in range(40):  # With gaps between their rowids.
        like = f"SELECT {1000 + number * 37}, 'd{number}', game, version, cards, at FROM shelves"
        as_it_is(
            old, f"INSERT INTO shelves (rowid, device, game, version, cards, at) {like} LIMIT 1"
        )
    ((total,),) = as_it_is(old, "SELECT count(*) FROM shelves")
    lost = zero_page(old, "shelves", page)
    if index_too:
        zero_page(old, "sqlite_autoindex_shelves_1")
    result = copied(old, tmp_path / "new.db")
    assert (result.lost, result.unreadable) == (
        ({}, {"shelves"}) if index_too else ({"shelves": lost}, set())
    )
    for database in (tmp_path / "new.db", old):
        texts = [text for (text,) in sql(str(database), "SELECT text FROM records")]
        assert sum('"cards": [' in text for text in texts) == total - lost > 20
        assert len(texts) == total - lost * index_too


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"Oliv", b"Ol\xffv"), (b"Oliv", b"Oljv"), (b"[{", b"[["), (b"sixes", b"sixez")],
)
def test_a_changed_byte_in_an_old_shelf_is_rebuilt_or_told_and_never_copied_over(
    tmp_path, old, new
):
    expected = from_sample(database := tmp_path / "old.db", "3-shelves")["tablet"]
    copied(database, backup := tmp_path / "backup.db")
    spoil = "UPDATE shelves SET cards = CAST(replace(cards, ?, ?) AS TEXT)"
    as_it_is(database, f"{spoil} WHERE cards LIKE '%Oliv%'", old, new)
    assert len(copied(database, backup).damaged_records) == 3
    with Running(backup) as server:
        assert_whole(home_of(server, expected), expected)
    with Running(database) as server:
        family = home_of(server, expected).family()
    rebuilt = [player for player in expected["players"] if player["name"] != "Olivai"]
    assert (progress_of(family["people"]), family["is_damaged"]) == (progress_of(rebuilt), True)


def test_the_version_5_sample_keeps_its_family_and_its_ways_in(tmp_path, database):
    expected = from_sample(tmp_path / "old.db", 5)
    copied(tmp_path / "old.db", database)
    with Running(database) as server:
        (new := Home(server)).post("/app/family/use-card", json={"key": expected["card"]})
        for home in (new, Home(server, expected["token"]), Home(server, expected["second_token"])):
            assert_still_holds(home.family(), expected["family"])
            assert len(home.get("/app/games").json()) == expected["games"]
        assert Home(server, expected["removed_token"]).get("/api/family").status_code == 403


def test_the_version_2_backup_holds_the_same_family(server):
    ann, file = Home(server), (DATA / "backup-v2.json").read_bytes()
    assert [ann.restore(file)["games"] for _ in range(2)] == [2, 0]
    assert_still_holds(ann.family(), sample("database-v5")["family"])
