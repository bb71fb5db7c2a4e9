"""A scripted table whose players have plans and standing answers, as on the server."""

from arbitro.core.instructions import Assistant, Instructions
from arbitro.core.language import LANGUAGES, say
from tests.support.raw_ids import raw_ids


def assisted(table, home=(), away=()):
    """From now on, the table's actions and dice go through the assistant that is returned."""
    seats = Instructions(standing=list(home)), Instructions(standing=list(away))
    assistant = Assistant(table.driver, table.driver.setup.game.questions(), seats)
    table.apply = assistant.play
    return assistant


def notes(assistant, seat):
    """Each as its code and reason, having checked that it can be said in both languages."""
    found, glossary = assistant.seats[seat].notes, assistant.driver.setup.glossary
    for note in found:
        texts = {say(each, note.code, note.params, glossary(each)) for each in LANGUAGES}
        assert len(texts) == 2
        assert raw_ids(" ".join(texts)) == []
    return [(note.code, note.params.get("why")) for note in found]
