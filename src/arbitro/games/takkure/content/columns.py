"""The words and columns of Takkure's spreadsheets."""

from arbitro.core.authoring.ability_lines import AbilityLine
from arbitro.core.authoring.columns import Choice, Column, NewEntry, Pair, Reference, Whole
from arbitro.core.authoring.layouts import Layout
from arbitro.core.authoring.terms import Terms
from arbitro.core.basics import Json
from arbitro.games.takkure.content import former_columns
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


def _does(section: str) -> list[Column]:
    return [AbilityLine(TakkureContent, section), *former_columns.columns(TERMS, section)]


def _convert_team(team: Json, given: set[str]) -> None:
    """The ability's name has a column for each language, and either serves for both."""
    former_columns.converter("teams")(team, given)
    if not given.isdisjoint(("ability_name_en", "ability_name_es")):
        en, es = team.pop("ability_name_en", ""), team.pop("ability_name_es", "")
        team.pop("ability_name", None)
        if en or es:
            team["ability_name"] = {"en": en or es, "es": es or en}


def layouts() -> list[Layout]:
    new_team = NewEntry(_LINE_UP, {"tokens": "none"}, "takkure-new-team")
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
        Column("colour", "color"),
        Choice("helmet", TERMS.group("helmet", "teams.*.helmet")),
        Choice("tokens", TERMS.group("tokens", "teams.*.tokens")),
        Column("ability_name_en"),
        Column("ability_name_es"),
        *_does("teams"),
    ]
    team = Reference("team", "teams", nobody=_EVERY_TEAM)
    kind = Choice("kind", TERMS.group("kind", "skills.*.kind"), "type", "tipo")
    moment = Choice("moment", TERMS.group("moment", "cards.*.moment"), "when", "cuándo")

    def able(section: str, nouns: tuple[str, str], own: list[Column], within: str = "") -> Layout:
        convert = former_columns.converter(section)
        return Layout(TERMS, section, nouns, own + _does(section), within=within, convert=convert)

    return [
        Layout(TERMS, "players", ("Player", "Jugador"), players, within="team", examples=_LINE_UP),
        Layout(
            TERMS, "teams", ("Team", "Equipo"), teams, blurb=True, examples=1, convert=_convert_team
        ),
        able("cards", ("Card", "Carta"), [team, moment, Whole("copies")], "team"),
        able("plays", ("Play", "Jugada"), [team, Whole("partners")], "team"),
        able("skills", ("Skill", "Habilidad"), [kind]),
    ]
