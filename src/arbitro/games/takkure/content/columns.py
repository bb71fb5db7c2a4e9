"""The words and columns of Takkure's spreadsheets."""

from arbitro.core.authoring.columns import (
    Choice,
    Column,
    NewEntry,
    Pair,
    Phrases,
    Reference,
    Switch,
    Whole,
)
from arbitro.core.authoring.layouts import Layout
from arbitro.core.authoring.phrases import Slot
from arbitro.core.authoring.terms import Terms
from arbitro.games.takkure.content.schema import TakkureContent

TERMS = Terms(
    "takkure",
    TakkureContent,
    synonyms={
        ("position", "forward"): ("Delantera",),
        ("position", "scrum_half"): ("Medio de melé", "Media melé"),
        ("position", "wing"): ("Winger",),
        ("position", "full_back"): ("Zaguera",),
        ("moment", "defence"): ("Defense",),
        ("ability", "grit"): ("Yamato", "Coraje"),
        ("ability", "pack"): ("Teriomorphs", "The Pack", "La manada"),
        ("ability", "overdrive"): ("Dorikin", "A todo gas"),
        ("test", "try"): ("Ensayo",),
        ("test", "tackle"): ("Placaje",),
    },
)

_LINE_UP = 4
_EVERY_TEAM = ("basic", "basica", "basico", "all", "todos")
_WITHOUT_AMOUNT = ("two_dice", "reroll", "double_defence_move")


def layouts() -> list[Layout]:
    effect = (
        Slot("effect", TERMS.group("effect", "cards.*.effects.0.effect")),
        Slot("amount", usual=1, always_said=lambda item: item["effect"] not in _WITHOUT_AMOUNT),
        Slot("on", TERMS.group("test", "cards.*.effects.0.on"), "on"),
        Slot("when", TERMS.group("when", "cards.*.effects.0.when"), "if", usual="always"),
    )
    roles = TERMS.group("role", "plays.*.steps.0.who")
    step = (
        Slot("who", roles, "colon"),
        Slot("do", TERMS.group("do", "plays.*.steps.0.do")),
        Slot("to", roles, "to"),
        Slot("distance"),
        Slot("bonus", signed=True, usual=0),
    )
    new_team = NewEntry(_LINE_UP, {"ability": "none"}, "takkure-new-team")
    players = [
        Reference("team", "teams", new_entry=new_team),
        Choice("position", TERMS.group("position", "players.*.position"), "puesto", "pos"),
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
    teams = [
        Choice("ability", TERMS.group("ability", "teams.*.ability")),
        Column("colour", "color"),
    ]
    team = Reference("team", "teams", nobody=_EVERY_TEAM)
    effects = [Switch("int_test"), Phrases("effects", effect, "effect", "efecto")]
    kind = Choice("kind", TERMS.group("kind", "skills.*.kind"), "type", "tipo")
    moment = Choice("moment", TERMS.group("moment", "cards.*.moment"), "when", "cuándo")
    return [
        Layout(TERMS, "players", ("Player", "Jugador"), players, within="team", examples=_LINE_UP),
        Layout(TERMS, "teams", ("Team", "Equipo"), teams, blurb=True, examples=1),
        Layout(TERMS, "cards", ("Card", "Carta"), [team, moment, *effects], within="team"),
        Layout(TERMS, "plays", ("Play", "Jugada"), [team, Phrases("steps", step)], within="team"),
        Layout(TERMS, "skills", ("Skill", "Habilidad"), [kind, *effects]),
    ]
