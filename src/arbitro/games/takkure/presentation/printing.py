"""Takkure's teams, players and cards, in print."""

from arbitro.core.authoring.faces import Face, Selection
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.rules import Content

_BASIC = "#55606a"
_PAIRS = {"move": ("move_attack", "move_defence"), "control": ("control", "control_try")}
_SINGLES = ("strength", "reflexes", "intelligence", "armour", "body")


def faces(content: Content, language: str, chosen: Selection) -> list[Face]:
    catalogue = content.game.catalogue(content.built, language)
    teams = {team["id"]: team for team in catalogue["sides"] if chosen.side in (None, team["id"])}
    made = []
    for team in teams.values():
        made += [_team(team, language), *(_player(p, team, language) for p in team["players"])]
    for card in catalogue["cards"]:
        if card["team"] is None or card["team"] in teams:
            made += [_card(card, teams.get(card["team"]), language)] * card["copies"]
    return made


def _team(team: Json, language: str) -> Face:
    paragraphs = [(f"{team['ability_name']}.", team["ability_text"]), ("", team["blurb"])]
    kind = say(language, "takkure-print-team")
    return Face("teams", team["id"], team["name"], kind, team["colour"], paragraphs)


def _player(player: Json, team: Json, language: str) -> Face:
    def short(name: str) -> str:
        return say(language, "takkure-print-attribute", {"name": name})

    stats = player["stats"]
    pairs = [(short(name), f"{stats[a]}/{stats[b]}") for name, (a, b) in _PAIRS.items()]
    return Face(
        "players",
        player["id"],
        player["name"],
        f"{player['position_name']} · {team['name']}",
        team["colour"],
        [(f"{skill['name']}.", skill["text"]) for skill in player["skills"]],
        figures=[pairs, [(short(name), stats[name]) for name in _SINGLES]],
    )


def _card(card: Json, team: Json | None, language: str) -> Face:
    steps = [(f"{number}.", step["text"]) for number, step in enumerate(card["steps"], 1)]
    owner = team["name"] if team else say(language, "takkure-print-basic")
    return Face(
        "plays" if steps else "cards",
        card["id"],
        card["name"],
        f"{say(language, 'takkure-print-play', {'kind': card['kind']})} · {owner}",
        team["colour"] if team else _BASIC,
        [(card["timing"], ""), *(steps or [("", card["text"])])],
    )
