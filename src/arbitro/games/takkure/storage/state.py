"""Reading back what `Match.to_json` stored."""

from arbitro.core.basics import Json
from arbitro.games.takkure.rules.arguments import points_of
from arbitro.games.takkure.rules.content import Ruleset
from arbitro.games.takkure.rules.injury.tables import wounded
from arbitro.games.takkure.rules.state import Match, Player, Team

_TEAM = ("discards", "recalled", "shown", "used", "picked", "score", "time_active", "pool")
_PLAYER = (
    "on", "injured", "out", "down", "bruises", "fatigue", "dormant", "tokens", "activations",
    "activated", "moves", "order", "reached", "boost",
)  # fmt: skip
_MATCH = (
    "over", "winner", "phase", "turn", "half", "level", "tokens", "played", "attacker", "kicker",
    "first_kicker", "holder", "active", "first", "challenged", "grounded", "play", "play_shown",
    "play_step", "partners",
)  # fmt: skip


def restore(rules: Ruleset, data: Json) -> Match:
    teams = [_team(rules, team) for team in data["teams"]]
    players = [_player(rules, index // 4, player) for index, player in enumerate(data["players"])]
    state = Match(rules, teams, players)
    _take(state, data, _MATCH)
    state.ball, state.template = points_of([data["ball"], data["template"]])
    state.declared = points_of(data["declared"])
    return state


def _take(target: object, data: Json, names: tuple[str, ...]) -> None:
    for name in names:
        value = data[name]
        setattr(target, name, list(value) if isinstance(value, list) else value)


def _team(rules: Ruleset, data: Json) -> Team:
    team = Team(rules.clubs[data["club"]], list(data["hand"]), list(data["plays"]))
    _take(team, data, _TEAM)
    return team


def _player(rules: Ruleset, seat: int, data: Json) -> Player:
    player = Player(seat, rules.profiles[data["profile"]])
    _take(player, data, _PLAYER)
    for injury in data["injuries"]:
        player.stats = wounded(player.stats, injury)
    player.at = points_of([data["at"]])[0]
    player.trail = points_of(data["trail"])
    player.cards = [rules.cards[card] for card in data["cards"]]
    return player
