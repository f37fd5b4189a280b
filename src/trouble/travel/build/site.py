"""Write the travel edition: a folder that any static host can serve. `make site` runs this."""

import base64
import hashlib
import json
import shutil
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from trouble.app.pages import PAGES, Page
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import ENGLISH, Language, say
from trouble.engine.text import quoted
from trouble.table.refusal import no_such_table
from trouble.travel import pages
from trouble.travel.build.packs import NUMPY, PURE, Files, Packer, compressed
from trouble.web.catalogues import FOLDER, Catalogues
from trouble.web.manifest import manifest
from trouble.web.templating import WEB

SERVICE_WORKER = "service-worker.js"
_SCRIPTS = "static/js"
# Each page by its file's name. A server answers a deleted game's address itself, and we cannot.
_PAGES = {
    "index" if name == "home" else name: page
    for name, page in PAGES.items()
    if not page.needs_server
} | {"gone": Page("", "sorry.html", {"message": words_of(no_such_table())})}
# What `entry.js` may have to say, before any catalogue is loaded.
_ENTRY_WORDS = {
    "tooOld": say(
        "This browser is too old for the travel edition of Trouble. Please update it, or use "
        "another device. It needs iOS 16.4, Chrome 112 or Firefox 114, or anything newer."
    ),
    "lost": say(
        "Part of Trouble is missing from this device. Connect to the network, and it will finish "
        "downloading by itself."
    ),
    "again": say("Try again"),
}


def build(out: Path, node_modules: Path, server: str = "", catalogues: Path = FOLDER) -> None:
    """Replace `out` with the site. "Play with someone far away" leads to `server`."""
    pyodide = node_modules / "pyodide"
    _check(out, pyodide, server)
    packer = Packer(pyodide, node_modules / ".cache" / "trouble")
    packs = packer.packs()
    shared = _client(pyodide) | {f"python/{name}.bin": data for name, data in packs.items()}
    shared["licences.txt"] = _licences(packer, pyodide).encode()
    known = Catalogues(catalogues)
    languages = list(filter(None, map(known.find, known.names)))
    site: dict[str, Any] = {"release": "", "server": server, "languages": known.names}
    # A release has a folder of its own, so no cache can mix the files of two.
    drafts = [shared, *(_spoken(each, known, site) for each in languages)]
    site["release"] = release = hashlib.sha256(repr(drafts).encode()).hexdigest()[:10]
    spoken = {each.code: _within(release, _spoken(each, known, site)) for each in languages}
    shared = _within(release, shared)
    shared["manifest.json"] = manifest(lambda path: f"{release}/static/{path}")
    names = list(_PAGES)
    words = {one.code: {k: one.text(v) for k, v in _ENTRY_WORDS.items()} for one in languages}
    about = site | {"words": words}
    about["files"] = f"{release}/static/"
    about["sizes"] = {name: len(data) for name, data in packs.items()}
    # Pyodide wants to know its own version, and none of the packages that it could fetch.
    about["lock"] = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    entry = pages.render("travel/entry.html", ENGLISH, site, {"about": about, "inline": None})
    listing = {
        "entry": entry,
        "lost": _lost_page(site, words),
        "pages": names,
        "shared": _digests(shared),
        "languages": {code: _digests(files) for code, files in spoken.items()},
    }
    script = (WEB / _SCRIPTS / "offline" / SERVICE_WORKER).read_text("utf-8")
    files = shared | {path: data for own in spoken.values() for path, data in own.items()}
    files |= {f"{name}.html": entry.encode() for name in names}
    files[SERVICE_WORKER] = f"self.site = {json.dumps(listing)};\n{script}".encode()
    _write(out, files)


def _check(out: Path, pyodide: Path, server: str) -> None:
    if not shutil.which("node"):
        raise TroubleError("Building the travel edition needs Node.js. Install it, and try again.")
    if not pyodide.is_dir():
        raise TroubleError(f"There is no Pyodide in {pyodide}. `make site` installs it.")
    if any(out.glob("[!.]*")) and not (out / SERVICE_WORKER).exists():
        raise TroubleError(f"{out} holds something other than the site. Choose another folder.")
    try:
        parts = urlsplit(server)
        is_address = parts.scheme in ("http", "https") and bool(parts.hostname)
    except ValueError:
        is_address = False
    if server and not is_address:
        raise TroubleError(f"A server is like https://trouble.example.org, not {quoted(server)}.")


def _client(pyodide: Path) -> Files:
    """The server's own client, with the other back end chosen."""
    paths = (path for path in sorted((WEB / "static").rglob("*")) if path.is_file())
    files = {p.relative_to(WEB).as_posix(): p.read_bytes() for p in paths if p.suffix != ".ts"}
    for unused in ("api/server.js", "api/socket.js", f"offline/{SERVICE_WORKER}"):
        del files[f"{_SCRIPTS}/{unused}"]
    del files["static/img/preview.jpg"], files["static/css/switched-off.css"]
    files = {path: data for path, data in files.items() if "/offline/server/" not in path}
    chooser = f"{_SCRIPTS}/api/index.js"
    files[chooser] = files[chooser].replace(b"./server.js", b"./worker.js")
    for name in ("pyodide", "pyodide.asm"):  # Not every host knows that .mjs is JavaScript.
        files[f"python/{name}.js"] = (pyodide / f"{name}.mjs").read_bytes()
    return files


def _spoken(language: Language, known: Catalogues, site: dict[str, Any]) -> Files:
    """What only the devices that speak a language download."""
    fixed = {
        name: pages.render(page.template, language, site, page.values)
        for name, page in _PAGES.items()
        if not page.from_query
    }
    code = language.code
    return {
        f"pages/{code}.bin": compressed(json.dumps(fixed, ensure_ascii=False).encode()),
        f"python/words/{code}.bin": compressed(known.compiled(code)),
        f"static/words/{code}.js": (known.script(code) or "").encode(),
    }


def _lost_page(site: dict[str, Any], words: dict[str, dict[str, str]]) -> str:
    """What the service worker shows with neither its files nor a network. It needs no file."""
    script = (WEB / _SCRIPTS / "offline/entry.js").read_text("utf-8")
    inline = {
        "style": (WEB / "static/css/travel/loading.css").read_text("utf-8"),
        "script": script.replace("</script", r"<\/script"),
    }
    values = {"about": {"words": words, "isLost": True}, "inline": inline}
    return pages.render("travel/entry.html", ENGLISH, site, values)


def _licences(packer: Packer, pyodide: Path) -> str:
    version = json.loads((pyodide / "package.json").read_text("utf-8"))["version"]
    texts = {}
    for name in ("trouble-game", *PURE["coach"], *PURE["referee"]):
        found = [path for path in metadata.files(name) or () if path.name.startswith("LICENSE")]
        texts[f"{name} {metadata.version(name)}"] = found[0].read_text("utf-8")
    for path in sorted(Path(__file__).with_name("licences").iterdir()):
        texts[f"{path.stem}, in Pyodide {version}"] = path.read_text("utf-8")
    with packer.numpy_wheel() as wheel:
        for name in wheel.namelist():
            if part := name.partition(".dist-info/licenses/")[2]:
                texts[f"NumPy {NUMPY}: {part}"] = wheel.read(name).decode()
    rule = "=" * 79
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in texts.items() if text)


def _within(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": data for path, data in files.items()}


def _digests(files: Files) -> dict[str, str]:
    """As `fetch` checks them."""
    return {
        path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for path, data in files.items()
    }


def _write(out: Path, files: Files) -> None:
    """Only an earlier site's releases are removed. The rest, such as a CNAME, is the host's."""
    for old in out.glob("*/python/wasm.bin"):
        shutil.rmtree(old.parents[1])
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
