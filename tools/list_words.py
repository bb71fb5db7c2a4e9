"""Writes each game's reference page of ability words: `python tools/list_words.py`."""

from pathlib import Path

from arbitro.core.abilities.describing import reference
from arbitro.core.abilities.sections import vocabulary_of
from arbitro.core.language import LANGUAGES, say
from arbitro.games import GAME_IDS, find_game

FOLDER = Path(__file__).parent.parent / "docs" / "words"


def pages() -> dict[Path, str]:
    found = {}
    for game in GAME_IDS:
        if vocabulary := vocabulary_of(find_game(game).schema):
            for language in LANGUAGES:
                name = say(language, f"{game}-title")
                head = say(language, "ability-page-reference", {"name": name})
                text = f"# {head}\n\n{reference(vocabulary, language)}"
                found[FOLDER / f"{game}.{language}.md"] = text
    return found


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
