"""setuptools' build backend, with the client built first and mypyc brought for a wheel."""

import os
from typing import Any

import client
from setuptools import build_meta
from setuptools.build_meta import (
    build_sdist,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

# Pinned, because each mypyc has its own limits and the engine is checked against this one.
MYPYC_PACKAGE = "mypy==2.5.0"


def get_requires_for_build_editable(config_settings: object = None) -> list[str]:
    return [] if client.has_node() else [client.NODE_PACKAGE]


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    compiler = [] if os.environ.get("ARBITRO_COMPILE") == "0" else [MYPYC_PACKAGE]
    return get_requires_for_build_editable() + compiler


def build_editable(*arguments: Any, **options: Any) -> str:
    client.build()
    return str(build_meta.build_editable(*arguments, **options))


def build_wheel(*arguments: Any, **options: Any) -> str:
    client.build()
    return str(build_meta.build_wheel(*arguments, **options))
