#!/usr/bin/env python3
"""Installs all that Árbitro needs, inside this folder, and then plays or tests it.

python3 manage.py play [ARGUMENTS]   run `arbitro`; with no arguments, serve and open the browser
python3 manage.py test [ARGUMENTS]   run every check and test; with arguments, only pytest
python3 manage.py quick              run the fast tests, in under a minute
python3 manage.py compile            compile the engine for `play` now, and wait for it
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "build_support"))

import client  # noqa: E402
from sources import fingerprint, is_stamped  # noqa: E402

PLAY, DEVELOP = ROOT / ".venv-play", ROOT / ".venv"
BUILT = DEVELOP / "built"
COMPILED = BUILT / "installed"
APT = threading.Lock()  # A second apt would fail, not wait.
LONGEST_COMPILE = 30 * 60
PARALLEL = ["-n", "auto", "--dist", "loadgroup", "--no-loadscope-reorder"]
QUICK = ["tests/core", "tests/kumite", "tests/takkure", "tests/scenarios", "tests/playthroughs"]
# These play whole matches by the hundred.
SLOW = ["any_pack", "bots", "content", "examples", "house_content", "rough_play", "choice_odds"]


def run(*command: object, cwd: Path = ROOT) -> None:
    status = subprocess.run([str(part) for part in command], cwd=cwd, check=False).returncode
    if status != 0:
        sys.exit(status)


def python_of(home: Path) -> Path:
    return home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def debian_install(*packages: str) -> None:
    if shutil.which("apt-get") is None:
        sys.exit(f"Install {' and '.join(packages)} with your system's tools, then run this again.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    with APT:
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def install(home: Path, *requirements: str) -> None:
    """Make a virtual environment, unless it is that of today's requirements."""
    stamp, wanted = home / "installed-from", fingerprint(["pyproject.toml", "requirements-dev.txt"])
    if is_stamped(stamp, wanted):
        return
    print(f"Installing into {home.name}. This happens once.", file=sys.stderr)
    if importlib.util.find_spec("ensurepip") is None:
        debian_install("python3-venv")
    venv.create(home, with_pip=True, symlinks=os.name != "nt")
    pins = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    needed = [*requirements, *([] if client.has_node() else [client.NODE_PACKAGE])]
    pip = [python_of(home), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(*pip, next(pin for pin in pins if pin.startswith("uv==")))
    # uv is minutes faster than pip. It ignores pip's settings, such as a mirror, so pip stands by.
    uv = [str(python_of(home)), "-m", "uv", "pip", "install", "--quiet", *needed]
    if subprocess.run(uv, cwd=ROOT, check=False).returncode != 0:
        run(*pip, *needed)
    stamp.write_text(wanted)


def install_to_play() -> None:
    """The libraries and the page. Árbitro itself runs from `src` until it has been compiled."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with ThreadPoolExecutor(1) as pool:
        libraries = pool.submit(install, PLAY, *project["dependencies"])
        if client.has_node():
            client.build()
        libraries.result()
    run(python_of(PLAY), "build_support/client.py")


def compiled_package() -> Path:
    return PLAY / f"compiled-{fingerprint(['setup.py', 'src/arbitro/**/*', *client.SOURCES])}"


def compile_package(arguments: list[str]) -> None:
    install_to_play()
    if hasattr(os, "nice"):
        os.nice(10)
    target = compiled_package()
    if target.exists():
        return
    with tempfile.TemporaryDirectory(dir=PLAY) as scratch:
        built = Path(scratch, "built")
        run(python_of(PLAY), "-m", "pip", "install", "--quiet", "--no-deps", "--target", built, ".")
        # Unless the sources changed meanwhile, or another build came first.
        if target == compiled_package() and not target.exists():
            built.rename(target)


def compile_in_background(target: Path) -> None:
    log = target.with_suffix(".log")
    if log.exists() and time.time() - log.stat().st_mtime < LONGEST_COMPILE:
        return
    for outdated in PLAY.glob("compiled-*"):
        shutil.rmtree(outdated) if outdated.is_dir() else outdated.unlink()
    print("Compiling the engine in the background, for the next start.", file=sys.stderr)
    with log.open("wb") as output:
        command = [sys.executable, str(ROOT / "manage.py"), "compile"]
        subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )


def play(arguments: list[str]) -> None:
    install_to_play()
    package = compiled_package()
    if os.environ.get("ARBITRO_COMPILE") == "0":
        package = ROOT / "src"
    elif not package.exists():
        compile_in_background(package)
        package = ROOT / "src"
    paths = [str(package), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    run(python_of(PLAY), "-m", "arbitro", *arguments, cwd=Path.cwd())


def install_programs() -> None:
    postgres = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    programs = {"postgresql": postgres, "git": shutil.which("git")}
    if sys.platform == "linux":
        programs |= {"webkit2gtk-driver": shutil.which("WebKitWebDriver")}
        programs |= {"xvfb": shutil.which("Xvfb")}
    missing = [package for package, found in programs.items() if not found]
    if not (shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        missing += ["chromium-headless-shell", "fonts-liberation"]
    if missing:
        debian_install(*missing)


def install_to_develop() -> Path:
    # The tests start scores of processes, and each would compile every module that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    install(DEVELOP, "-r", "requirements-dev.txt", "-e", ".[postgres,cluster,envs]")
    return python_of(DEVELOP)


def build_wheel(python: Path) -> None:
    """By way of the source archive, so that it is known to be whole too."""
    shutil.rmtree(BUILT, ignore_errors=True)
    # The C is the same at any level of optimisation, which would cost minutes.
    os.environ["MYPYC_OPT_LEVEL"] = "0"
    run(python, "-m", "uv", "build", "--quiet", "--out-dir", BUILT)
    (wheel,) = BUILT.glob("*.whl")
    run(python, "-m", "uv", "pip", "install", "--quiet", "--no-deps", "--target", COMPILED, wheel)
    os.environ["ARBITRO_WHEEL"] = str(wheel)


def test(arguments: list[str]) -> None:
    with ThreadPoolExecutor(1) as pool:
        programs = pool.submit(install_programs)
        python = install_to_develop()
        run(python, "build_support/client.py")
        programs.result()
    # The browser tests then use the client just built, instead of building one each.
    os.environ["ARBITRO_STATIC"] = str(client.STATIC)
    if arguments:
        run(python, "-m", "pytest", *arguments)
        return
    checks = [
        [python, "build_support/client.py", "run", "--silent", "check"],
        [python, "-m", "mypy"],
        [python, "-m", "ruff", "check", "."],
        [python, "-m", "ruff", "format", "--check", "."],
        [python.parent / "lint-imports"],
        [python, "build_support/client.py", "test", "--silent"],
        [python, "-m", "pytest", "--quiet", "-m", "uncompiled"],
    ]
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(build_wheel, python), *(pool.submit(run, *check) for check in checks)]
        for job in jobs:
            job.result()
    # The rest test the engine as users have it, which is also several times faster.
    os.environ["PYTHONPATH"] = str(COMPILED)
    run(python, "-m", "pytest", *PARALLEL, "-m", "not uncompiled")


def quick(arguments: list[str]) -> None:
    python = install_to_develop()
    run(python, "build_support/client.py", "test", "--silent")
    skipped = [f"--ignore-glob=*/test_{name}.py" for name in SLOW]
    run(python, "-m", "pytest", "--quiet", *PARALLEL, *skipped, *QUICK, *arguments)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (whoever runs this may have an older Python)
        sys.exit("Árbitro needs Python 3.11 or later.")
    commands = {"play": play, "test": test, "quick": quick, "compile": compile_package}
    command = commands.get(sys.argv[1] if sys.argv[1:] else "")
    if command is None:
        sys.exit(__doc__)
    try:
        command(sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
