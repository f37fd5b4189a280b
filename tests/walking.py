"""A walk through every screen and dialog. It reads no words, so it serves any language."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from tests.browsing import axe_faults, choose_rule, open_table, ready, show_at
from tests.learning import backup_after
from tests.servers import BOT, OPEN, PERSON, table_request, until
from trouble.learn.puzzles import shipped
from trouble.server.sharing import programs

FAULTS = (Path(__file__).parent / "browser/reading.js").read_text("utf-8")


def layout_faults(page):
    """What is cut, broken or out of sight, on a page in a real language."""
    return [fault for fault in page.evaluate(FAULTS) if not fault.startswith("untranslated")]


def faults_of(page):
    """Each fault of the screen that a phone shows, with the way of looking that brought it out."""
    size = page.viewport_size
    found = [(fault, "upright") for fault in page.evaluate(FAULTS) + axe_faults(page)]
    if page.evaluate("matchMedia('print').matches"):
        return found
    show_at(page, **size, text="200%")
    found += [(fault, "200% text") for fault in page.evaluate(FAULTS)]
    page.emulate_media(color_scheme="dark"), show_at(page, 568, 320)
    faults = page.evaluate(FAULTS) + axe_faults(page, "color-contrast")
    found += [(fault, "dark, on its side") for fault in faults]
    page.emulate_media(color_scheme="light"), show_at(page, **size)
    return found


def _needs_decimals(puzzle):
    return len(puzzle.odds) == 4 > len({round(100 * each) for each in puzzle.odds})


class Walk:
    """Calls `look(name)` at each screen, once `page` shows it. `other` is a second device."""

    def __init__(self, server, database, page, other, look):
        self.server, self.database, self.look = server, database, look
        self.page, self.other = page, other

    def see(self, name, *waits):
        for selector in waits:
            self.page.wait_for_selector(selector, state="attached", timeout=180_000)
        self.look(name)

    def visit(self, name, path, *waits):
        self.page.goto(path if "://" in path else self.server.url + path)
        self.see(name, *waits)

    def peek(self, name, *taps, wait="dialog[open]"):
        """Open a dialog, and close it again."""
        for selector in taps:
            self.page.locator(selector).locator("visible=true").first.tap()
        self.see(name, wait)
        self.page.keyboard.press("Escape")

    def everywhere(self):
        self.setting_up()
        self.as_a_guest()
        self.as_the_host()
        self.afterwards()
        self.after_a_mistake()
        self.for_a_cup()
        self.as_a_family()
        self.exercising()
        self.learning()
        self.sharing()
        self.refereeing()

    def setting_up(self):
        page = self.page
        self.visit("home", "/", "#starts:not(.waiting)")
        self.peek("languages", "[data-globe]")
        self.peek("played before", "#returning", "#have-card summary", wait="#own-qr svg")
        self.visit("empty family", "/family", "#devices li")
        self.visit("empty shelf", "/shelf", "#ladder li")
        self.visit("set-up", "/new", "#setup:not(.waiting)")
        page.tap("#little"), self.see("little player", "#offers:not([hidden])")
        self.peek("head start", "#ahead", "#even", wait="#evening[hidden] ~ #worth:not(:empty)")
        self.peek("pace", "#open-pace")
        self.peek("match my box", "#match-box")
        page.tap("#open-house"), choose_rule(page, "pegs", "3")
        page.fill("#rules-name", "Наші"), page.tap("#keep"), self.see("house rules")
        page.keyboard.press("Escape")
        page.tap("#teams"), self.see("teams")
        page.locator("#places button").nth(2).tap(), self.see("a bot's seat")

    def as_a_guest(self):
        page, host = self.page, self.other
        self.server.dice.next = [3, 6]
        start = "red=4,26 green=F1 blue=9,20 turn=blue"
        open_table(host, self.server.url, red=PERSON, green=BOT, blue=OPEN, position=start)
        self.visit("invitation", host.url, "#seat-list li", "#reach:not(:empty)")
        page.fill("#join [name=name]", "Оля"), page.tap("#join-buttons button")
        ready(page, "pop"), self.see("turn")
        page.tap("#pop"), ready(page, "move"), self.see("choices")
        page.tap("#hint"), self.see("hint", "#choices .best")
        page.keyboard.press("b"), self.see("board read out", "#notice:not(:empty)")
        self.peek("rules in force", "#open-rules", wait="#reading[open] li")
        self.peek("own link", "#open-menu", "#open-invitation", wait="#own-link-list li")
        self.peek("reactions", "#open-reactions")
        ready(page, "move"), page.tap("#choices button:not(.best)"), ready(host, "pop")
        host.tap("#open-reactions"), host.tap("[value=one_moment]")
        self.see("waiting", ".bubble-of")
        self.peek("log", "#open-menu", "#more summary", "#open-log", wait="#reading[open] p")
        host.tap("#open-menu"), host.tap("#end"), host.tap("#question [value=end]")
        page.tap("#review-fold summary"), page.tap("#results details:not([id]) summary")
        self.see("results", "#review svg", "#dice-charts .chart")
        host.tap("#rematch"), self.see("asked to play again", "#asking p")
        page.tap("#not-now"), page.wait_for_selector("#not-now", state="hidden")
        page.tap("#rematch")
        self.see("waiting for an answer", "#leave-out:not([hidden])")
        self.peek("going on without", "#leave-out")
        self.visit("replay", f"{host.url}/replay#2", "#log li")

    def as_the_host(self):
        page, url = self.page, self.server.url
        little = PERSON | {"animal": "rabbit", "little": True}
        start = "red=2,9,16,27 green=5 blue=12 yellow= turn=red"
        seats = {"red": little, "green": BOT, "blue": OPEN, "yellow": PERSON}
        game = open_table(page, url, **seats, edition="warp", position=start)
        self.see("lobby", "#seat-list li", "#reach:not(:empty)")
        self.peek("closing", "#close-table")
        self.peek("renaming", "#red-rename")
        self.peek("someone else", "#red-other")
        page.tap("#blue-lend"), self.see("which bot", "#question[open]")
        self.server.dice.next = [3]
        page.tap("#question [value=gentle]"), ready(page, "pop"), self.see("four seats")
        page.tap("#pop"), ready(page, "move"), self.see("four choices")
        self.peek("menu", "#open-menu")
        self.peek("more", "#open-menu", "#more summary")
        self.peek("inviting", "#open-menu", "#open-invitation")
        self.peek("ending", "#open-menu", "#end")
        self.peek("leaving", "#open-menu", "#leave")
        page.tap("#open-menu"), page.tap("#open-seats"), self.see("players")
        page.tap("#yellow-open"), self.see("handing over", "#question[open]")
        page.tap("#question [value=open]"), page.wait_for_selector("#yellow-sit")
        self.peek("joining", "#yellow-sit", wait="#joining[open]")
        page.keyboard.press("Escape")
        page.tap("#open-menu"), page.tap("#pause"), self.see("paused", "#offer:not([hidden])")
        self.visit("television", f"/g/{game}/tv", "#seats li")

        self.server.dice.next = [6, 6, 6, 6, 4]
        rules = {"edition": "quick", "options": {"pegs": 1}, "first": "red"}
        open_table(page, url, red=little, green=BOT, blue=BOT, **rules)
        for pops in range(5):
            ready(page, "pop"), page.tap("#pop"), ready(page, "move")
            if not pops:
                self.see("only move")
            page.tap("#choices button")
        self.see("victory", "#story li")
        self.see("new sticker", ".prize b, .hand")
        self.visit("shelf", "/shelf", "#owner p")
        self.peek("dressing up", "#dress-up")
        for tab in page.locator("#album-tabs label").all()[1:]:
            tab.tap(), self.see("album")

        game = open_table(page, url, first="red")
        self.server.dice.next = [2]
        ready(page, "pop"), page.tap("#pop")
        page.wait_for_selector("#log li", state="attached"), page.goto("about:blank")
        until(lambda: not self.server.hub.rooms[game].host.viewers)
        self.server.hub.rooms.clear()
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute(
                "UPDATE commands SET entry = '{' WHERE version = 2 AND game = ?", [game]
            )
        self.visit("damaged", f"/g/{game}", "#damaged:not([hidden])")

    def afterwards(self):
        self.visit("home with games", "/", "#games li")
        self.peek("deleting", "#games button")
        self.visit("no page", "/nowhere")
        self.visit("no game", "/g/aaaaaaaaaaaa")
        # Only a service worker shows this page. Its script would leave it, since the server is on.
        query = {"language": self.page.get_attribute("html", "lang")}
        script = self.page.request.get(f"{self.server.url}/service-worker.js", params=query)
        site = script.text().partition("\n")[0]
        off = json.loads(site.removeprefix("self.site = ").removesuffix(";"))["off"]
        body = off.partition("<script")[0]
        self.page.route("**/off", lambda route: route.fulfill(body=body, content_type="text/html"))
        self.visit("switched off", "/off", "#switched-off")
        self.page.unroute("**/off")

    def after_a_mistake(self):
        page, start = self.page, "red=1,7,14,20 green=1,10 blue=26,F2,F3,F4 die=5"
        game = open_table(page, self.server.url, green=BOT, position=start, tutor=True)
        ready(page, "move"), page.tap("#choices [data-source='14']")
        self.see("the tutor asks", "#doubt:not([hidden])")
        ready(page, "move"), page.tap("#keep-move"), ready(page, "pop")
        page.tap("#open-menu"), page.tap("#end"), page.tap("#question [value=end]")
        page.tap("#review-fold summary"), page.tap("#review summary"), self.see("tips")
        page.tap("#retries a"), self.see("a move again", "#exercise[data-state=move]")
        page.tap("#exercise [data-source='14']"), page.tap(".exercise-next")
        self.see("moves tried again", "#interval:not([hidden])")
        self.visit("chances", f"/g/{game}/replay?chances=1", "#chances li")

    def for_a_cup(self):
        page, url = self.page, self.server.url
        two = {"red": PERSON | {"animal": "owl"}, "blue": PERSON | {"animal": "panda"}}
        race = table_request(**two, edition="junior", options={"pegs": 1}, first="red")
        page.request.post(f"{url}/app/family/set-up", data=race)
        page.goto(f"{url}/shelf"), page.tap("#new-cup"), page.tap("#cup-form summary")
        self.see("starting a cup", "#cup-sheet[open]")
        for box in page.locator("#cup-people input").all()[2:]:
            box.uncheck()
        page.check("[name=length][value='2']"), page.tap("#start-cup")
        self.see("running cup", "#cup-sheet:not([open])", "#running-cups li")
        self.peek("which games count", "#running-cups .small")
        self.peek("giving up a cup", "#running-cups .small + .small")
        for name in ("cup standings", "cup won"):
            page.goto(f"{url}/shelf"), page.tap("#running-cups .primary")
            self.server.dice.next = [6, 6, 6, 6, 4]
            for _ in range(5):
                ready(page, "pop"), page.tap("#pop"), ready(page, "move")
                page.tap("#choices button")
            self.see(name, "#cups li")
        self.visit("trophy and records", "/shelf", "#trophies li", "#record-list li", "#pairs li")
        page.keyboard.press("Escape")  # The ceremony, unless the table has held it.
        self.peek("ceremony", "#trophies button")

    def as_a_family(self):
        page, other = self.page, self.other
        self.visit("family", "/family", "#people li", "#rule-sets li", "#devices li")
        page.locator("#people button").first.tap(), self.see("person", "#person[open]")
        self.peek("removing", "#remove-person", wait="#question[open]")
        page.tap("#join-person"), self.see("who is the same", "#question[open]")
        self.peek("joining two", "#question .asked", wait="#question[open] .pair")
        page.keyboard.press("Escape")
        self.peek("card", "#make-card", wait="#card[open]")
        self.peek("new card", "#make-card")
        self.peek("removing rules", "#rule-sets button")
        self.peek("deleting everything", "#delete-all")
        other.goto(f"{self.server.url}/family"), other.tap("[data-played-before]")
        page.tap("#add-device"), self.see("adding a device", "#adding[open]")
        page.fill("#device-code", other.inner_text("#own-code:not(:empty)"))
        page.keyboard.press("Enter"), self.see("approving", "#approving[open]")
        page.tap("#families button"), self.see("two devices", "#devices-note:not(:empty)")
        self.peek("removing a device", "#devices button")

    def exercising(self):
        page, asking, done = self.page, "[data-state=move]", "[data-state=done]"
        widest = max(shipped().values(), key=lambda each: (len(each.odds), each.edition == "power"))
        self.visit("puzzle", f"/learn/puzzle?id={widest.id}", asking)
        page.tap(f".choice:not([data-source='{widest.best}'])"), page.tap("#copy")
        self.see("puzzle explained", done)
        close = next(each for each in shipped().values() if _needs_decimals(each))
        page.goto(f"{self.server.url}/learn/puzzle?id={close.id}")
        page.tap(".choice"), self.see("four close chances", done)
        self.visit("no puzzle", "/learn/puzzle?id=none", "#sorry:not([hidden])")
        self.visit("planned pop", "/learn/lesson?key=pop", "[data-state=pop]")
        self.visit("tip", "/learn/lesson?key=spread_out&step=3", asking)
        page.tap(".choice"), self.see("tip explained", done)
        page.tap(".exercise-next"), self.see("lesson done", "#extras:not([hidden])", done)

    def learning(self):
        page = self.page
        self.visit("learn", "/learn", "#lessons .done", "#themes li")
        for screen, games, shown in (("no skill yet", 1, "#skill-count"), ("skill", 8, ".trend")):
            file = backup_after(games, "random", "tactical").replace(b"Mia", "Мія".encode())
            page.request.post(f"{self.server.url}/api/family/backup", data=file)
            page.reload(), page.get_by_role("radio", name="Мія").check()
            self.see(screen, shown, "#skill:not([hidden]) #skill-working[hidden]")

    def sharing(self):
        page = self.page
        page.goto(f"{self.server.url}/#key={self.server.site.ticket}")
        with patch.object(programs, "find", return_value=None):
            page.tap("#invite-far"), self.see("what to install", "#far-downloads a")
        page.tap("#far-stop")

    def refereeing(self):
        page = self.page
        self.visit("finder", "/referee"), self.visit("found", "/referee?at=warp")
        self.visit("dome", "/dome", ".dome")
        self.visit("questions", "/referee/questions?edition=modern#one", "#story li")
        self.visit("searching", "/referee/questions?q=6&стрибок=1", "#elsewhere:not([hidden])")
        ruling = "/referee/position?position=red=2,8,27 blue=27&die=5"
        self.visit("ruling", ruling, "#ruling li")
        self.visit("luck", "/referee/luck?edition=modern&players=4", ".lane")
        self.peek("luck's house rules", ".rules-picker button")
        trial = "edition=quick&way=random&b=edition%3Djunior&b_way=rush&players=2&seed=123456"
        self.visit("trial", f"/referee/luck/try?{trial}", "#again")
        self.visit("rules", "/referee/rules?edition=power&teams=true", ".board")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        self.see("rules unfolded")
        page.set_viewport_size({"width": 703, "height": 1032})  # A4, within its margins.
        page.emulate_media(media="print"), self.see("printed rules")
