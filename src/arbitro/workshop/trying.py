"""Setting up a position in which to try one entry of a pack."""

from arbitro.core.authoring.problems import quoted
from arbitro.core.authoring.trials import Trial
from arbitro.core.content import overlaid
from arbitro.core.errors import ContentError
from arbitro.workshop.packs import Pack


def set_up(pack: Pack, section: str, entry_id: str) -> tuple[Pack, Trial]:
    """The trial, and the pack to play it with."""
    make = pack.workshop.tried.get(section)
    if make is None or entry_id not in pack.content.data[section]:
        raise ContentError("workshop-unknown-name", value=quoted(entry_id))
    trial = make(pack.content, section, entry_id)
    lent = {name: entries for name, entries in trial.entries.items() if entries}
    own = {name: pack.document.get(name, {}) for name in lent}
    document = {**pack.document, **overlaid(own, lent)}
    document.pop("pictures", None)
    return pack if document == pack.document else pack.edited(document), trial
