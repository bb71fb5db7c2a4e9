"""A scripted table whose players have plans and standing answers, as on the server."""

from arbitro.core.instructions import Assistant, Instructions
from arbitro.core.language import LANGUAGES, say


def assisted(table, home=(), away=()):
    """From now on, the table's actions and dice go through the assistant that is returned."""
    seats = Instructions(standing=list(home)), Instructions(standing=list(away))
    assistant = Assistant(table.driver, table.driver.setup.game.questions(), seats)
    table.apply = assistant.play
    return assistant


def notes(assistant, seat):
    """Each as its code and reason, having checked that it can be said in both languages."""
    found = assistant.seats[seat].notes
    for note in found:
        assert len({say(language, note.code, note.params) for language in LANGUAGES}) == 2
    return [(note.code, note.params.get("why")) for note in found]
