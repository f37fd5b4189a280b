"""No family can read or change another's, by any operation."""

import itertools
import json
import re
from dataclasses import MISSING, fields, is_dataclass
from typing import get_origin

import pytest

from tests.families import Home
from tests.servers import PERSON, Running, table_request
from trouble.app.operation import Upload, is_body
from trouble.app.operations.together import NewCup
from trouble.server.http.operations import OPERATIONS
from trouble.server.limits import Limits
from trouble.server.site import hashed
from trouble.table.commands import NewTable

pytestmark = pytest.mark.slow
# Whoever has a game's link may watch it, and see the names at its table.
SHOWN_AT_THE_TABLE = "Tabitha"


class Victim(Home):
    """A family with one of everything."""

    def __init__(self, server):
        super().__init__(server)
        self.won("Secretia", "Hiddeon")
        self.game = self.won(SHOWN_AT_THE_TABLE, "Cy")
        self.rules = self.save_rules("Privata", pegs="2")["id"]
        self.post("/app/family/set-up", json=table_request(red=PERSON | {"name": "Secretia"}))
        self.phone, self.card = self.with_new_device(), self.post("/app/family/card")["text"]
        self.people = [person["id"] for person in self.family()["people"]]
        self.post("/app/family/cups", json={"people": self.people[:2], "length": 3})
        self.cup = self.get("/app/family/together").json()["cups"][0]["id"]
        self.devices = [each["id"] for each in self.get("/app/family/devices").json()["devices"]]
        code = Home(server).post("/app/family/code")["text"]
        self.family_id = self.get(f"/app/family/codes/{code}").json()["choices"][0]["id"]

    def everything(self):
        paths = ("/api/family/backup", "/api/family", "/app/games", "/app/family/devices")
        found = [self.get(path).text for path in paths] + [self.phone.get("/api/family").text]
        return [re.sub(r'"seen":[\d.]+', "", text) for text in found[:3] + found[4:]], sorted(
            each["id"] for each in json.loads(found[3])["devices"]
        )

    def secrets(self):
        hashes = [hashed(each.token)[:16] for each in (self, self.phone)]
        return ["Secretia", "Hiddeon", "Privata", self.token, *hashes, *self.devices]


@pytest.fixture(scope="module")
def victim(tmp_path_factory):
    limits = Limits(code_guesses_per_minute=9999, games_per_hour=9999)
    with Running(tmp_path_factory.mktemp("privacy") / "games.db", limits=limits) as server:
        yield Victim(server)


def candidates(parameter, victim, intruder):
    """Values for a parameter, which name the victim's things wherever they can."""
    ids = [victim.people[-1], victim.rules, victim.family_id, *victim.devices, hashed(victim.token)]
    kind = parameter.annotation
    if kind is Upload:
        return [
            forged_backup(victim, intruder),
            victim.get(f"/api/games/{victim.game}/record").content,
        ]
    if kind is NewTable:
        return [table_request(red=PERSON | {"name": "Mallory", "person": victim.people[-1]})]
    if kind is NewCup:
        return [{"people": victim.people[:2], "length": 3}]
    if get_origin(kind) is dict:
        return [{"ticket": victim.family_id, victim.game: ""}]
    if is_dataclass(kind):
        plain = {"name": "Mallory", "edition": "classic", "options": {}, "position": ""}
        plain |= {"rules": {}, "players": 2, "topics": ["luck"], "seed": 1}
        plain |= {arm: {"rules": {"pegs": "1"}} for arm in "ab"}
        named = [
            f.name
            for f in fields(kind)
            if f.name in plain or f.default is f.default_factory is MISSING
        ]
        return [{name: plain.get(name, each) for name in named} for each in ids]
    own_code = Home(victim.server).post("/app/family/code")["text"]
    special = {"game": [victim.game], "code": [own_code], "note": ["backup", "damage"]}
    special |= {name: [1] for name in ("round", "since", "ladder", "replacing", "solved")}
    special |= {"colour": ["red"], "skip": [0], "question": ["bump"], "edition": ["classic"]}
    special |= {"step": [1], "day": ["2030-01-02"], "theme": ["bump"]}
    special |= {"cup": [victim.cup], "kind": ["animal"], "key": ["owl", *ids]}
    return special.get(parameter.name, ids)


def forged_backup(victim, intruder):
    """It has the victim's ids, claims their device's seats, and adds moves to their game."""
    seats = [
        {"colour": "red", "name": "Mallory", "holder": "family", "person": victim.people[-1]},
        {"colour": "blue", "name": "Eve", "holder": hashed(victim.token)},
    ]
    log = [{"kind": "create", "creator": hashed(victim.token), "options": {}, "seats": seats}, "6"]
    removal = {"changed": 10**13, "removed": True}
    return json.dumps(
        json.loads(intruder.backup())
        | {"games": [{"id": victim.game, "at": 1, "log": log}]}
        | {"people": [{"id": each, **removal} for each in victim.people]}
        | {"rule_sets": [{"id": victim.rules, **removal}]}
        | {"progress": [{"id": victim.game, **removal}]}
    ).encode()


@pytest.mark.parametrize("name", sorted(OPERATIONS))
def test_an_operation_neither_reads_nor_changes_another_family(victim, name):
    operation, intruder = OPERATIONS[name], Home(victim.server)
    intruder.won("Mallory", "Eve")
    before, answers = victim.everything(), []
    options = [candidates(each, victim, intruder) for each in operation.parameters]
    for values in itertools.product(*options):
        path, request = operation.path, {"params": {}}
        for parameter, value in zip(operation.parameters, values, strict=True):
            if is_body(parameter):
                request["content" if isinstance(value, bytes) else "json"] = value
            elif f"{{{parameter.name}}}" in path:
                path = path.replace(f"{{{parameter.name}}}", str(value))
            else:
                request["params"][parameter.name] = value
        answers.append(intruder.request(operation.method, path, **request))
    assert [answer.text for answer in answers if answer.status_code >= 500] == []
    assert any('"malformed"' not in answer.text for answer in answers), "It was never reached."
    seen = "".join(answer.text for answer in answers)
    seen += intruder.get("/api/family").text + intruder.get("/app/games").text
    assert [
        secret for secret in victim.secrets() if secret in seen + intruder.backup().decode()
    ] == []
    if "{game}" in operation.path and operation.method == "GET":
        assert [person for person in victim.people if person in seen] == []
    assert victim.everything() == before
    assert victim.game not in [line["id"] for line in intruder.get("/app/games").json()]
