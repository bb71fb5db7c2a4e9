from arbitro.games.pulso.content.schema import PulsoContent

from arbitro.core.authoring.columns import Choice, Whole
from arbitro.core.authoring.faces import Face
from arbitro.core.authoring.layouts import Layout
from arbitro.core.authoring.terms import Terms
from arbitro.core.authoring.workshop import Workshop

TERMS = Terms("pulso", PulsoContent)


def layouts():
    columns = [Whole("strength"), Choice("hand", TERMS.group("hand", "wrestlers.*.hand"))]
    return [Layout(TERMS, "wrestlers", (), columns)]


def faces(content, language, chosen):
    return [
        Face("wrestlers", key, entry["name"][language], "", "#555555", [], str(entry["strength"]))
        for key, entry in content.data["wrestlers"].items()
        if chosen.side in (None, key)
    ]


WORKSHOP = Workshop(TERMS, layouts, faces)
