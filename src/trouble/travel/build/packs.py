"""The Python that a browser downloads: trimmed, compiled to bytecode by Pyodide itself, and packed.

Each file is compressed here, so that its size does not depend on the host.
"""

import gzip
import hashlib
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from trouble.engine.errors import TroubleError
from trouble.engine.formats.files import write_atomically

Files = dict[str, bytes]

PACKAGE = Path(__file__).parents[2]
NUMPY = "2.6.0rc1"  # The first with a WebAssembly wheel on PyPI.
_WHEEL_TAGS = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
PURE = {"coach": ("platformdirs",), "referee": ("jinja2", "markupsafe")}
_OURS = (
    "engine",
    "narration",
    "bots",
    "coach",
    "table",
    "learn",
    "family",
    "referee",
    "app",
    "travel",
)
_UNUSED_STDLIB = """
    _markupbase _pydatetime _pyio _pyrepl antigravity argparse asyncio/__main__
    asyncio/proactor_events asyncio/tools asyncio/windows_events asyncio/windows_utils bdb cProfile
    cmd compileall concurrent/futures/interpreter concurrent/futures/process concurrent/interpreters
    configparser ctypes/macholib dbm doctest email filecmp fileinput fractions ftplib getopt
    getpass graphlib html/parser http imaplib importlib/metadata logging/config logging/handlers
    mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib
    profile pstats pty py_compile pyclbr pydoc quopri shelve smtplib socketserver sqlite3 statistics
    stringprep symtable tabnanny tarfile this timeit tomllib trace tracemalloc unittest
    urllib/request urllib/robotparser uuid wave wsgiref xml xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905
_ENCODINGS = ("__init__", "aliases", "ascii", "latin_1", "cp437", "utf_", "unicode_", "raw_")
_UNUSED_NUMPY = {"tests", "testing", "f2py", "random", "fft", "ma", "polynomial", "_pyinstaller"}


class Packer:
    """`pyodide` is npm's package. What is slow to make is kept in `cache`."""

    def __init__(self, pyodide: Path, cache: Path) -> None:
        self._pyodide, self._cache = pyodide, cache
        cache.mkdir(parents=True, exist_ok=True)

    def packs(self) -> Files:
        """Every pack, by name. The first three are needed before the first pop."""
        ours = dict(_ours())
        networks = {name: ours.pop(name) for name in list(ours) if name.endswith(".npz")}
        sheets = {name: ours.pop(name) for name in list(ours) if name.endswith(".html")}
        puzzles = {name: ours.pop(name) for name in list(ours) if "/puzzle_set/" in name}
        coach = self._compiled(dict(self._numpy()) | _installed(PURE["coach"]), optimize=2)
        referee = self._compiled(_installed(PURE["referee"]), optimize=2)
        packs = {
            "wasm": (self._pyodide / "pyodide.asm.wasm").read_bytes(),
            "stdlib": _zipped(self._compiled(dict(self._stdlib()), optimize=2)),
            # A dataclass with no docstring makes one up, slowly, so ours stay.
            "game": _joined(self._compiled(ours, optimize=0)),
            "coach": _joined(coach | networks),
            "referee": _joined(referee | sheets),
            "puzzles": _joined(puzzles),
        }
        return {name: self._compressed(data) for name, data in packs.items()}

    def numpy_wheel(self) -> zipfile.ZipFile:
        """NumPy for WebAssembly, downloaded once."""
        pattern = f"numpy-{NUMPY}-*wasm32.whl"
        if not any(self._cache.glob(pattern)):
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *_WHEEL_TAGS]
            _run([*pip, "--only-binary", ":all:", "--dest", self._cache, f"numpy=={NUMPY}"])
        return zipfile.ZipFile(next(self._cache.glob(pattern)))

    def _numpy(self) -> Iterator[tuple[str, bytes]]:
        with self.numpy_wheel() as wheel:
            for name in wheel.namelist():
                unused = _UNUSED_NUMPY & set(name.split("/")) or "_tests." in name
                if name.endswith((".py", ".so")) and not unused:
                    yield name, wheel.read(name)

    def _stdlib(self) -> Iterator[tuple[str, bytes]]:
        unused = tuple(f"{name}{end}" for name in _UNUSED_STDLIB for end in (".py", "/"))
        encodings = tuple(f"encodings/{name}" for name in _ENCODINGS)
        with zipfile.ZipFile(self._pyodide / "python_stdlib.zip") as stdlib:
            for name in stdlib.namelist():
                rare = name.startswith("encodings/") and not name.startswith(encodings)
                if name.endswith(".py") and not name.startswith(unused) and not rare:
                    yield name, stdlib.read(name)

    def _compiled(self, files: Files, optimize: int) -> Files:
        """The same files, with a `.pyc` in the place of each `.py`."""
        script, sources = Path(__file__).with_name("compile.mjs"), _zipped(files)
        recipe = (self._pyodide / "package.json").read_bytes() + script.read_bytes()
        kept = self._kept(recipe + sources, f"{optimize}.zip")
        if not kept.exists():
            with tempfile.TemporaryDirectory() as folder:
                (archive := Path(folder, "files.zip")).write_bytes(sources)
                _run(["node", script, self._pyodide.resolve(), archive, str(optimize)])
                write_atomically(kept, archive.read_bytes())
        with zipfile.ZipFile(kept) as compiled:
            return {name: compiled.read(name) for name in compiled.namelist()}

    def _compressed(self, data: bytes) -> bytes:
        if not (kept := self._kept(data, "gz")).exists():
            write_atomically(kept, compressed(data))
        return kept.read_bytes()

    def _kept(self, inputs: bytes, suffix: str) -> Path:
        return self._cache / f"{hashlib.sha256(inputs).hexdigest()[:24]}.{suffix}"


def compressed(data: bytes) -> bytes:
    """Gzip with no date in it, so that the same sources give the same site."""
    return gzip.compress(data, mtime=0)


def _ours() -> Iterator[tuple[str, bytes]]:
    folders = [PACKAGE / name for name in (*_OURS, "web/templates")]
    loose = [
        PACKAGE / "__init__.py",
        PACKAGE / "library.py",
        *sorted((PACKAGE / "web").glob("*.py")),
    ]
    for path in [*loose, *(p for f in folders for p in sorted(f.rglob("*")))]:
        if path.suffix in (".py", ".json", ".npz", ".html", ".tsv"):
            yield path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes()


def _installed(names: tuple[str, ...]) -> Files:
    """The Python of packages that are pinned here. MarkupSafe works without its C."""
    paths = [path for name in names for path in metadata.files(name) or ()]
    return {path.as_posix(): path.read_binary() for path in paths if path.suffix == ".py"}


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def _joined(files: Files) -> bytes:
    """A line of names and sizes, and then the files. `thread.js` unpacks it without Python."""
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _run(command: list[str | Path]) -> None:
    if subprocess.run(command, check=False).returncode:
        raise TroubleError(f"This failed, for the reason above: {' '.join(map(str, command))}")
