"""The travel edition on a plain static host, and Playwright pointed at the page in its frame."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Error

from tests.browsing import WAIT_FOR_SCRIPTS
from tests.servers import table_request
from tests.tables import LoadedDice
from trouble.app.pages import PAGES

NODE_MODULES = Path(__file__).parents[1] / "node_modules"
SUBPATH = "/our%20games/trouble"
# The server's pages, and where the site has them.
FILES = {page.path: f"/{name}.html" for name, page in PAGES.items() if name != "home"}

# A pop takes one random byte, and reads its top three bits. This asks the host for them.
_LOADED_THREAD = """
import "{thread}";
const random = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (bytes) => {{
  if (bytes.length !== 1) return random(bytes);
  const request = new XMLHttpRequest();
  request.open("GET", "/die", false);
  request.send();
  return bytes.fill((request.responseText - 1) << 5);
}};
"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"  # Where it would only take time.
LOAD_THE_DICE = """
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url && `/loaded-dice.js?thread=${encodeURIComponent(url)}`, options);
  }
};"""


class _Handler(SimpleHTTPRequestHandler):
    """It compresses nothing, and adds no header of its own."""

    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args, directory=host.folder)

    def do_GET(self):
        path, query = urlsplit(self.path)[2:4]
        if path == "/die":
            return self._say(str(self.host.dice.roll()))
        if path == "/loaded-dice.js":
            return self._say(_LOADED_THREAD.format(thread=parse_qs(query)["thread"][0]))
        if not path.startswith(SUBPATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUBPATH)
        if self.host.drops(self.path):
            return None
        return super().do_GET()

    def copyfile(self, source, output):
        data = source.read()
        self.host.sent.append((urlsplit(self.path).path, len(data)))
        output.write(data)

    def _say(self, text):
        self.send_response(200)
        self.send_header("content-type", "text/javascript")
        self.send_header("cache-control", "no-store")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that is closed hangs up on its downloads."""


class Hosted:
    """`sent` has each file that went out, with its size. A path that it `drops` gets no answer."""

    def __init__(self, folder):
        self.folder, self.dice, self.sent, self.port = folder, LoadedDice(), [], 0
        self.drops = lambda path: False

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUBPATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,)).start()
        return self

    def stop(self, *_):
        self._server.shutdown()
        self._server.server_close()

    __enter__, __exit__ = start, stop

    def address(self, path):
        """Where the site has one of the server's pages."""
        page, mark, query = path.partition("?")
        return self.url + FILES.get(page or "/", page or "/") + mark + query


def framed(page, host, keep_shell=False):
    """Make a page's methods act inside the shell's frame, and take the server's addresses.

    With `keep_shell`, `goto` moves only the frame, as a link does, and Python goes on running.
    """
    inside, goto, reload = page.frame_locator("iframe"), page.goto, page.reload
    for name in ("locator", "get_by_role", "get_by_text", "get_by_label"):
        setattr(page, name, getattr(inside, name))

    def frame():
        page.main_frame.wait_for_selector("iframe", state="attached")
        return page.main_frame.child_frames[0]

    def forward(name, *args, **more):
        return getattr(frame(), name)(*args, **more)

    for name in _OF_A_FRAME:
        setattr(page, name, partial(forward, name))

    def settle(_=None):
        for attempts_left in (2, 1, 0):
            try:
                return frame().wait_for_function(_WRITTEN, polling=20)
            except Error:  # The shell may reload, for an update or another language.
                if not attempts_left:
                    raise
        return None

    def visit(url):
        address = host.address(url.removeprefix(host.url))
        if keep_shell and page.url.startswith(host.url):
            follow_link(page, address)
        else:
            goto(address)
        settle()

    page.goto = visit
    page.reload = lambda: settle(reload())
    page.wait_for_load_state = settle
    page.create_table = partial(_create_table, page, host)
    return page


_WRITTEN = "document.querySelector('main') && document.readyState === 'complete'"
_OF_A_FRAME = (
    *("click", "tap", "fill", "press", "evaluate", "get_attribute", "inner_text", "input_value"),
    *(
        "is_visible",
        "select_option",
        "check",
        "focus",
        "expect_navigation",
        "wait_for_selector",
        "wait_for_function",
    ),
)


def back_end(page, call, *given):
    """Ask the page's own back end, as in `back_end(page, "listGames", 0)`."""
    return page.evaluate(
        f"""async (given) => {{
          const script = document.querySelector("script[type=module]").src;
          return (await import(new URL("../api/index.js", script))).api.{call}(...given);
        }}""",
        list(given),
    )


def _create_table(page, host, **table):
    if not page.url.startswith(host.url):
        page.goto(f"{host.url}/dome")  # The lightest page.
    game = back_end(page, "createGame", table_request(**table))["id"]
    follow_link(page, f"table.html?game={game}")
    return game


def follow_link(page, address):
    with page.expect_navigation(wait_until="commit"):
        page.evaluate("address => location.assign(address)", address)
    page.wait_for_load_state()


class Shells:
    """Pages for tests that would each wait seconds for Python, so they hand on a running one."""

    def __init__(self, browser, host):
        self._browser, self.host, self._idle = browser, host, {}

    @contextmanager
    def page(self, device, color_scheme="light"):
        kind = device.get("is_mobile")
        page = self._idle.pop(kind, None) or self._new(device)
        page.set_viewport_size(device["viewport"])
        page.emulate_media(media="null", color_scheme=color_scheme)
        scripts = []
        page.add_init_script = lambda text: scripts.append(page.context.add_init_script(text))
        yield page
        for script in scripts:
            script.close()
        if kind in self._idle or not self._is_left_clean(page):
            page.context.close()
        else:
            self._idle[kind] = page

    def _new(self, device):
        context = self._browser.new_context(**device)
        context.add_init_script(NO_SERVICE_WORKER)
        context.add_init_script(LOAD_THE_DICE)
        context.add_init_script(WAIT_FOR_SCRIPTS)
        return framed(context.new_page(), self.host, keep_shell=True)

    def _is_left_clean(self, page):
        """A made-up clock cannot be taken away. A bot would go on, with the next test's dice."""
        if not page.url.startswith(self.host.url) or page.evaluate("'__pwClock' in window"):
            return False
        follow_link(page, "dome.html")
        page.evaluate("localStorage.clear()")
        seats = [seat for game in back_end(page, "listGames", 0) for seat in game["seats"]]
        return not any(seat["bot"] for seat in seats)
