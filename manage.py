#!/usr/bin/env python3
"""Installs all that Árbitro needs, inside this folder, and then plays or tests it.

python3 manage.py play [ARGUMENTS]   run `arbitro`; with no arguments, serve and open the browser
python3 manage.py test [ARGUMENTS]   run every check and test; with arguments, only pytest
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import threading
import venv
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "build_support"))
APT = threading.Lock()  # A second apt would fail, not wait.


def run(*command: object, cwd: Path = ROOT) -> None:
    status = subprocess.run([str(part) for part in command], cwd=cwd, check=False).returncode
    if status != 0:
        sys.exit(status)


def fingerprint(patterns: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        if path.is_file() and not {"__pycache__", "static"} & set(path.relative_to(ROOT).parts):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def python_of(name: str) -> Path:
    return ROOT / name / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def with_pip(python: Path, *requirements: str) -> None:
    run(python, "-m", "pip", "install", "--quiet", *requirements)


def with_uv(python: Path, *requirements: str) -> None:
    """Minutes faster than pip. It ignores pip's settings, such as a mirror, so pip stands by."""
    pins = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    with_pip(python, next(pin for pin in pins if pin.startswith("uv==")))
    command = [str(python), "-m", "uv", "pip", "install", "--quiet", *requirements]
    if subprocess.run(command, cwd=ROOT, check=False).returncode != 0:
        with_pip(python, *requirements)


def refresh(
    name: str, sources: Iterable[str], install: Callable[..., None], *requirements: str
) -> bool:
    """Install a virtual environment if its sources have changed, and tell whether they had."""
    stamp, wanted = ROOT / name / "installed-from", fingerprint(sources)
    if stamp.exists() and stamp.read_text() == wanted:
        return False
    print(f"Installing into {name}. This takes a few minutes, once.", file=sys.stderr)
    if importlib.util.find_spec("ensurepip") is None:
        debian_install("python3-venv")
    venv.create(ROOT / name, with_pip=True, symlinks=os.name != "nt")
    install(python_of(name), *requirements)
    stamp.write_text(wanted)
    return True


def debian_install(*packages: str) -> None:
    if shutil.which("apt-get") is None:
        sys.exit(f"Install {' and '.join(packages)} with your system's tools, then run this again.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    with APT:
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def play(arguments: list[str]) -> None:
    sources = ["pyproject.toml", "src/arbitro/**/*", "web/src/**/*", "web/*.*", "docs/rules/*"]
    refresh(".venv-play", sources, with_pip, ".")
    run(python_of(".venv-play"), "-m", "arbitro", *arguments, cwd=Path.cwd())


def install_programs() -> None:
    postgres = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    programs = {"postgresql": postgres, "git": shutil.which("git")}
    missing = [package for package, found in programs.items() if not found]
    if not (shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        missing += ["chromium-headless-shell", "fonts-liberation"]
    if missing:
        debian_install(*missing)


def install_tools() -> Path:
    import client

    node = [] if client.has_node() else [client.NODE_PACKAGE]
    sources = ["pyproject.toml", "requirements-dev.txt"]
    package = ["-e", ".[postgres,cluster,envs]"]
    python = python_of(".venv")
    # Installing the package builds the client too.
    if not refresh(".venv", sources, with_uv, "-r", "requirements-dev.txt", *package, *node):
        run(python, "build_support/client.py")
    return python


def test(arguments: list[str]) -> None:
    # The tests start scores of processes, and each would compile every module that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor(1) as pool:
        programs = pool.submit(install_programs)
        python = install_tools()
        programs.result()
    if not arguments:
        checks = [
            [python, "build_support/client.py", "run", "--silent", "check"],
            [python, "-m", "mypy"],
            [python, "-m", "ruff", "check", "."],
            [python, "-m", "ruff", "format", "--check", "."],
            [python.parent / "lint-imports"],
        ]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda check: run(*check), checks))
    # The browser tests then use the client just built, instead of building one each.
    os.environ["ARBITRO_STATIC"] = str(ROOT / "src/arbitro/server/static")
    run(python, "-m", "pytest", *(arguments or ["-n", "auto", "--dist", "loadgroup"]))


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (whoever runs this may have an older Python)
        sys.exit("Árbitro needs Python 3.11 or later.")
    command = {"play": play, "test": test}.get(sys.argv[1] if sys.argv[1:] else "")
    if command is None:
        sys.exit(__doc__)
    try:
        command(sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
