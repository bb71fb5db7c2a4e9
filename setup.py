"""Compiles the engine with mypyc for a wheel, where there is a C compiler.

`ARBITRO_COMPILE=0` builds plain Python. An editable install is never compiled, since a stale
extension would hide edited source.
"""

import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

CORE = ("action", "basics", "bot", "chance", "driver", "events", "flow", "patch", "position")
ABILITIES = (
    *("words", "grammar", "tree", "state", "reading", "modifiers", "effects", "running"),
    *("prompts", "settling", "storing", "worth", "advice"),
)
COMPILED = [
    *(f"core/{module}.py" for module in (*CORE, "evaluator", "playout", "rng", "state", "view")),
    *(f"core/abilities/{module}.py" for module in ABILITIES),
    "bots/*.py",
    "envs/decision.py",
    "envs/encoding.py",
    "envs/features.py",
    "envs/*/*.py",
    "lab/playing/abilities.py",
    "lab/playing/digest.py",
    "review/playouts.py",
    "games/*/abilities/**/*.py",
    "games/*/rules/**/*.py",
    "games/*/bots/**/*.py",
    "games/*/presentation/board.py",
    "games/*/presentation/controls.py",
    "games/*/presentation/tally.py",
]
# These declare TypedDicts, whose annotations a compiled module would lose.
DECLARATIONS = ("games/*/rules/events.py", "games/*/rules/actions.py")
C_FLAGS = [
    # Fused multiply-adds round differently, and bots must choose as they do uncompiled.
    "-ffp-contract=off",
    # On a file as long as mypyc's, GCC spends minutes on this one warning.
    "-Wno-misleading-indentation",
]


def has_compiler(scratch: Path) -> bool:
    """Asked beforehand, because half a set of mypyc's extensions is worse than none."""
    probe = scratch / "probe.c"
    probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(probe)])]}))
    command.build_lib = command.build_temp = str(scratch / "probe")
    command.ensure_finalized()
    try:
        command.run()
    except Exception as error:  # Each platform's compiler fails with an error of its own.
        print(f"No working C compiler, so the engine stays plain Python: {error}")
        return False
    return True


def engine(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    modules = [
        str(path)
        for pattern in COMPILED
        for path in sorted(Path("src/arbitro").glob(pattern))
        if path.name != "__init__.py" and not any(map(path.match, DECLARATIONS))
    ]
    # The build has none of our dependencies, and the compiled modules need none of their types.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    extensions: list[Extension] = mypycify(
        [*flags, f"--cache-dir={scratch / 'mypy'}", *modules],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        group_name="arbitro.engine",
        target_dir=str(scratch / "c"),
    )
    for extension in extensions:
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return extensions


# A new folder for each build, so that no wheel picks up what an earlier one left.
scratch = Path(tempfile.mkdtemp(prefix="arbitro-build-"))
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
wanted = "bdist_wheel" in sys.argv and os.environ.get("ARBITRO_COMPILE") != "0"
setup(
    ext_modules=engine(scratch) if wanted and has_compiler(scratch) else [],
    options={"build": {"build_base": str(scratch / "build")}},
)
