"""A device that plays short games, and asks about its family."""

from tests.servers import PERSON, Device


def win(server, screen, dice=(6,) * 5):
    """Red wins a `race`."""
    server.dice.next = list(dice)
    while screen.table["phase"] != "over":
        screen.take_turn()


class Home(Device):
    def __init__(self, server, token=None):
        super().__init__(server.url)
        self.server, self.token = server, token or self.token
        self.headers = {"authorization": f"Bearer {self.token}"}

    def post(self, path, **options):
        response = self.request("POST", path, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def race(self, red, blue):
        """A game of one peg each, in which red begins. A seat is a name, or its fields."""
        red, blue = (PERSON | {"name": s} if isinstance(s, str) else s for s in (red, blue))
        return self.create(edition="junior", options={"pegs": 1}, first="red", red=red, blue=blue)

    def won(self, red, blue):
        with self.at(game := self.race(red, blue)) as screen:
            win(self.server, screen)
        return game

    def family(self):
        return self.get("/api/family").json()

    def wins(self):
        return {person["name"]: person["wins"] for person in self.family()["people"]}

    def id_of(self, name):
        return next(person["id"] for person in self.family()["people"] if person["name"] == name)

    def save_rules(self, name, **options):
        rules = {"id": "", "name": name, "edition": "classic", "options": options}
        return self.post("/app/family/rules", json=rules)

    def with_new_device(self):
        new = Home(self.server)
        path = f"/app/family/codes/{new.post('/app/family/code')['text']}"
        self.post(f"{path}?family={self.get(path).json()['choices'][0]['id']}")
        return new

    def backup(self):
        return self.get("/api/family/backup").content

    def restore(self, file):
        return self.post("/api/family/backup", content=file)

    def sync_with(self, other):
        """As the travel edition does with its server."""
        for source, target in ((self, other), (other, self)):
            changes = source.post(
                "/app/sync/changes", json=target.get("/app/sync/inventory").json()
            )
            target.post("/app/sync", content=changes)
