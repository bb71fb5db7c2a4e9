"""What the editor and the boards ask about abilities. Nothing here is stored."""

from contextlib import suppress
from functools import cache, partial
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from arbitro.core.abilities import grammar
from arbitro.core.abilities.describing import describe
from arbitro.core.abilities.loading import read_entry
from arbitro.core.abilities.sections import ability_sections, vocabulary_of
from arbitro.core.abilities.wording import Wording
from arbitro.core.basics import Json
from arbitro.core.content import Title
from arbitro.core.errors import ContentError
from arbitro.core.game import Game, settled_names
from arbitro.server.http.dependencies import TheGame
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.requests import Body, Language, PackText, Word
from arbitro.server.packs.workers import ThePackWorkers
from arbitro.workshop.packs import load_pack

router = APIRouter(prefix="/api/abilities/{game}", tags=["abilities"])


class AbilitiesDraft(Body):
    section: Word
    abilities: list[Json] = Field(max_length=grammar.MOST_ABILITIES)
    language: Language = "en"
    names: dict[Word, Title] = Field({}, description="By id, the entries that they refer to.")


class AbilitiesPack(PackText):
    language: Language = "en"


@cache
def _described(game: Game[Any, Any], language: str) -> Json:
    vocabulary = vocabulary_of(game.schema)
    if vocabulary is None:
        raise HttpError(404, "ability-none", name=game.id)
    return describe(vocabulary, language)


@router.get("/words")
def get_ability_words(game: TheGame, language: Language = "en") -> Json:
    """The game's table of words, with each one's parameters, label and example."""
    return _described(game, language)


@router.post("/texts")
def word_abilities(game: TheGame, draft: AbilitiesDraft) -> list[str]:
    """The text of each ability of one entry. That of an unfinished or faulty one is empty."""
    mark = ability_sections(game.schema).get(draft.section)
    if mark is None:
        raise HttpError(404, "ability-none", name=draft.section)
    wording = Wording(mark.vocabulary, draft.language, lambda _, id: draft.names.get(id, id))
    # What a card answers decides which words its other abilities may use.
    windows = [{"when": each["when"]} for each in draft.abilities if _answers(each)][:1]
    texts = [""] * len(draft.abilities)
    for at, ability in enumerate(draft.abilities):
        with suppress(ContentError):
            together = [ability] if _answers(ability) else [ability, *windows]
            entry = read_entry(mark.vocabulary, draft.section, "draft", together, mark.facts)
            texts[at] = wording.ability(entry.abilities[0])
    return texts


def _answers(ability: Json) -> bool:
    trigger = ability.get("when")
    return isinstance(trigger, dict) and "on" in trigger


@router.post("/settled")
async def list_settled_entries(
    game: TheGame, given: AbilitiesPack, workers: ThePackWorkers
) -> list[str]:
    """The names of the pack's entries that the players settle, which bots leave out."""
    return await workers.run(partial(_settled, game.id, given.pack, given.language))


def _settled(game_id: str, text: str, language: str) -> list[str]:
    return list(settled_names(load_pack(text).of_game(game_id).content, language).values())
