"""`arbitro content list`."""

from arbitro.cli.console import (
    GameArgument,
    JsonFlag,
    PackOption,
    content_of,
    language,
    rich_console,
    show_json,
    table,
    words,
)


def list_content(game: GameArgument, pack: PackOption = None, as_json: JsonFlag = False) -> None:
    content, _ = content_of(game, pack)
    catalogue = content.game.catalogue(content.built, language())
    if as_json:
        show_json(catalogue)
        return
    console = rich_console()
    for section, heading in (("sides", "cli-content-sides"), ("cards", "cli-content-cards")):
        rows = [[entry["id"], entry["name"]] for entry in catalogue[section]]
        console.print(table(["id", words(heading, game=game)], rows, text_columns=2))
        console.print()


COMMANDS = {"list": list_content}
