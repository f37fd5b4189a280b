"""Install from a built wheel and from a git URL, outside the checkout, and play with each."""

import json
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command: object, cwd: Path) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(source: object, folder: Path, *flags: object) -> None:
    venv.create(folder)
    python, trouble = folder / "bin" / "python", folder / "bin" / "trouble"
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--quiet", *flags, source, cwd=folder)
    seats = ("--seat", "red=bot:expert", "--seat", "blue=bot:gentle")
    run(trouble, "play", *seats, "--save", "game.json", cwd=folder)
    assert json.loads(run(trouble, "replay", "game.json", "--json", cwd=folder))["places"]

    serve = [trouble, "serve", "--port", "0", "--database", folder / "games.db"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(w for line in server.stdout for w in line.split() if "://" in w)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for path in ("", "static/js/pages/table.js", "healthz"):
                assert direct.open(address + path).status == 200
        finally:
            server.terminate()
    print(f"Installed from {source}: it plays and serves.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, cwd=ROOT)
        pins = ("--constraint", ROOT / "requirements-dev.txt")
        check(next(folder.glob("*.whl")), folder / "from-wheel", *pins)
        check(f"git+{ROOT.as_uri()}", folder / "from-git")  # With no pins, as a player does.


if __name__ == "__main__":
    main()
