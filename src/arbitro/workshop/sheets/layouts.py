"""The columns of each game's sheets, and how a header row is recognised."""

import re
from collections.abc import Sequence
from functools import cache

from arbitro.games import find_game
from arbitro.games.kumite.content.building import COUNTED
from arbitro.workshop.checks import schema_at
from arbitro.workshop.names import spellings
from arbitro.workshop.problems import folded
from arbitro.workshop.sheets.columns import (
    Choice,
    Column,
    Deck,
    Numbers,
    Opportunities,
    Pair,
    Phrases,
    Reference,
    Switch,
    Whole,
    Zone,
)
from arbitro.workshop.sheets.phrases import Slot

WIDEST_HEADER = 200
_UNCOUNTED = ("two_dice", "reroll", "double_defence_move")

# "Name" and "Nombre" each hold their own language, and either alone serves for both.
WORDED = {
    "name.en": ("Name", "Nombre en inglés", "English name", "name en", "nombre en", "english"),
    "name.es": ("Spanish name", "Nombre", "Nombre en español", "name es", "nombre es", "español"),
    "blurb.en": ("Description", "Descripción en inglés", "blurb", "description en"),
    "blurb.es": ("Spanish description", "Descripción", "description es"),
}
"""Each field's English header, its Spanish one, and then others."""


class Layout:
    """One sheet: a row for each entry of a section. `nouns` may head the name's column."""

    def __init__(
        self, section: str, nouns: Sequence[str], columns: Sequence[Column], blurb: bool = False
    ) -> None:
        self.section = section
        worded = {key: Column(key, *headers) for key, headers in WORDED.items()}
        self.names = [worded["name.en"], worded["name.es"]]
        self.blurbs = [worded["blurb.en"], worded["blurb.es"]] if blurb else []
        self.own = columns
        self.columns = [*self.names, *columns, *self.blurbs, Column("id")]
        self.headers: dict[str, Column] = {}
        for column in self.columns:
            terms = [] if column.key in WORDED else spellings("column", column.key)
            self.headers |= dict.fromkeys((*terms, column.key, *column.aliases), column)
        for column in self.columns:  # The halves of a pair must not take its headers.
            self.headers |= dict.fromkeys(column.aliases, column)
        self.headers |= dict(zip(nouns, self.names, strict=True))
        self._folded = {_key(header): column for header, column in self.headers.items()}

    def column(self, header: str) -> Column | None:
        """A header may have its unit or its abbreviation in brackets."""
        header = header[:100]
        bare = re.sub(r"[(\[].*", "", header)
        return self._folded.get(_key(header)) or self._folded.get(_key(bare))

    def score(self, texts: Sequence[str]) -> int:
        """How many of its columns a row names, or 0 if too few for a header."""
        found = {self.column(text) for text in texts[:WIDEST_HEADER] if text} - {None}
        return len(found) if len(found) > 1 else 0


def _key(header: str) -> str:
    return folded(header).replace(" ", "")


def _values(game_id: str, path: str) -> list[str]:
    node = schema_at(find_game(game_id), path.split("."))
    values: list[str] = node["enum"]
    return values


def _kumite() -> list[Layout]:
    def values(path: str) -> list[str]:
        return _values("kumite", path)

    types, conditions = values("cards.*.type"), values("cards.*.needs.0")
    pools = ("initiative", "movement", "action", "dex", "ref", "res")
    effect = (
        Slot("trigger", "trigger", values("cards.*.effects.0.trigger"), "colon"),
        Slot("effect", "kumite-effect", values("cards.*.effects.0.effect")),
        Slot("amount", usual=1, counted=COUNTED),
        Slot("conditions", "condition", conditions, "if", many=True),
    )
    cards = [
        Choice("type", "type", types),
        Whole("cost", "AP", "PA", "costo", "AP cost", "coste PA"),
        Opportunities("opportunities", "opportunity", "oportunidad"),
        Whole("impact", "impacts", "impactos", "impact bonus"),
        Zone("zone", "diagram", "diagrama"),
        Choice("keywords", "keyword", values("cards.*.keywords.0"), "claves", many=True),
        Choice("needs", "condition", conditions, "requires", "requisitos", many=True),
        Phrases("effects", effect, "effect", "efecto"),
    ]
    fighters = [
        Whole("initiative", "INI"),
        Whole("movement", "MOV", "move"),
        Whole("action", "ACT", "ACC"),
        Whole("dex", "DES"),
        Whole("ref"),
        Whole("res"),
        Whole("stamina", "estamina", "aguante"),
        Reference("arts", "arts", "artes", "art", "arte", "arte marcial", many=True),
        Deck("deck", "baraja"),
    ]
    arts = [
        Choice("favours", "type", [*types, *pools], "favors", "favorable", many=True),
        Choice("disfavours", "type", types, "disfavors", "desfavorable", many=True),
    ]
    mats = [
        Numbers("rolls"),
        Choice("edge", "edge", values("mats.*.edge")),
        Whole("movement"),
        *(Switch(key) for key in ("sand", "exit_loses", "home_advantage")),
    ]
    return [
        Layout("cards", ("Card", "Carta"), cards),
        Layout("fighters", ("Fighter", "Luchador"), fighters, blurb=True),
        Layout("arts", ("Martial art", "Arte marcial"), arts),
        Layout("mats", ("Mat", "Tatami"), mats),
    ]


def _takkure() -> list[Layout]:
    def values(path: str) -> list[str]:
        return _values("takkure", path)

    kinds = values("cards.*.effects.0.effect")
    effect = (
        Slot("effect", "takkure-effect", kinds),
        Slot("amount", usual=1, counted=[kind for kind in kinds if kind not in _UNCOUNTED]),
        Slot("on", "test", values("cards.*.effects.0.on"), "on"),
        Slot("when", "when", values("cards.*.effects.0.when"), "if", usual="always"),
    )
    roles = values("plays.*.steps.0.who")
    step = (
        Slot("who", "role", roles, "colon"),
        Slot("do", "do", values("plays.*.steps.0.do")),
        Slot("to", "role", roles, "to"),
        Slot("distance"),
        Slot("bonus", signed=True, usual=0),
    )
    team = Reference("team", "teams")
    effects = [Switch("int_test"), Phrases("effects", effect, "effect", "efecto")]
    players = [
        team,
        Choice("position", "position", values("players.*.position"), "puesto", "pos"),
        Pair("move", ("move_attack", "move_defence"), "MOV", "movement", unit='"'),
        Pair("ball_control", ("control", "control_try"), "CdB", "control"),
        Whole("move_attack", "MOV attack", "MOV ataque").unwritten(),
        Whole("move_defence", "MOV defence", "MOV defense", "MOV defensa").unwritten(),
        Whole("control", "CdB general").unwritten(),
        Whole("control_try", "CdB try", "CdB ensayo").unwritten(),
        Whole("strength", "FUE", "STR"),
        Whole("reflexes", "REF"),
        Whole("intelligence", "INT"),
        Whole("armour", "PRO", "armor", "protection"),
        Whole("body", "TCO", "body type"),
        Reference("skills", "skills", "skill", "habilidad", many=True),
    ]
    teams = [Choice("ability", "ability", values("teams.*.ability")), Column("colour", "color")]
    kind = Choice("kind", "kind", values("skills.*.kind"), "type", "tipo")
    moment = Choice("moment", "moment", values("cards.*.moment"), "when", "cuándo")
    return [
        Layout("players", ("Player", "Jugador"), players),
        Layout("teams", ("Team", "Equipo"), teams, blurb=True),
        Layout("cards", ("Card", "Carta"), [team, moment, *effects]),
        Layout("plays", ("Play", "Jugada"), [team, Phrases("steps", step)]),
        Layout("skills", ("Skill", "Habilidad"), [kind, *effects]),
    ]


@cache
def layouts(game_id: str) -> dict[str, Layout]:
    made = {"kumite": _kumite, "takkure": _takkure}[find_game(game_id).id]()
    return {layout.section: layout for layout in made}
