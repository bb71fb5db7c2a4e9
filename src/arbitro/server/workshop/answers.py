"""A pack and its problems, as the page is given them."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from pydantic import BaseModel, Field

from arbitro.core.authoring.problems import Problem, ProblemsError
from arbitro.core.basics import Json
from arbitro.workshop.files import LARGEST_PACK, check_size
from arbitro.workshop.packs import Pack, build_pack
from arbitro.workshop.toml_text import without_nulls


class WorkshopProblem(BaseModel):
    code: str
    params: Json
    file: str
    line: int
    field: str
    suggestion: str
    rule: str


class WorkshopPack(BaseModel):
    document: Json
    data: Json = Field(description="All the content that a match with it has.")
    earlier_house: Json | None = Field(description="The house content under it, if not today's.")
    catalogue: Json
    notes: list[WorkshopProblem]


def built(document: Json) -> Pack:
    # As JSON, a pack is somewhat longer than as TOML, which is measured exactly when it is saved.
    check_size(len(json.dumps(document, ensure_ascii=False)) // 2, LARGEST_PACK, "")
    return build_pack(without_nulls(document))


def listed(problems: Sequence[Problem]) -> list[WorkshopProblem]:
    return [WorkshopProblem(**asdict(problem)) for problem in problems]


def problems_of(error: ProblemsError) -> list[WorkshopProblem]:
    return listed([*error.problems, *([Problem("workshop-more-problems")] if error.more else [])])


def shown(pack: Pack, language: str, notes: Sequence[Problem] | None = None) -> WorkshopPack:
    content = pack.content
    return WorkshopPack(
        document=pack.document,
        data=content.data,
        earlier_house=pack.house.content.data if pack.has_earlier_house else None,
        catalogue=content.game.catalogue(content.built, language),
        notes=listed(pack.notes(language) if notes is None else notes),
    )
