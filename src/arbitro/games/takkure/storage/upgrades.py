"""From each released format to the next. The tables here are frozen: never import today's."""

from arbitro.core.basics import Json
from arbitro.core.formats import Format
from arbitro.games.takkure.storage.content_upgrade import to_abilities

_PHASES_1 = dict(enumerate((
    "line_up", "deal", "plays", "coin", "choose_kicker", "set_up", "template", "kick_off_moves",
    "kick", "first_action", "defence", "second_action", "half_time",
)))  # fmt: skip
_ORDERS_1 = dict(enumerate(("none", "move", "press", "steal", "tackle", "stand_up", "rest")))
_SEATS_1 = {-1: None, 0: "home", 1: "away"}
_PLAYERS_1 = {
    -1: None,
    0: "home:forward", 1: "home:scrum_half", 2: "home:wing", 3: "home:full_back",
    4: "away:forward", 5: "away:scrum_half", 6: "away:wing", 7: "away:full_back",
}  # fmt: skip


def _name_everything(state: Json) -> None:
    """Version 2 has names where version 1 had places in lists, and it keeps track of T44."""
    state["phase"] = _PHASES_1[state["phase"]]
    state["first"] = state["first"] or None
    state["tackle_declared"] = state.pop("challenged")
    state["downed_carrier"] = state.pop("grounded")
    del state["played"]
    for key in ("winner", "turn", "attacker", "kicker", "first_kicker"):
        state[key] = _SEATS_1[state[key]]
    for key in ("holder", "active", "downed_carrier"):
        state[key] = _PLAYERS_1[state[key]]
    state["partners"] = [_PLAYERS_1[index] for index in state["partners"]]
    for player in state["players"]:
        player["order"] = _ORDERS_1[player["order"]]
        player["on_pitch"] = player.pop("on")
        player["inactive_fatigue"] = player.pop("dormant")
    # Nobody knew of T44 when these tokens were drawn, so it is first judged after the next draw.
    state["contested"] = True
    state["depth_at_draw"] = 0
    # Only the content knows what a card puts in force, so the cards are named, and played on load.
    state["abilities"] = {"cards": [player.pop("cards") for player in state["players"]]}
    state["since_kick_off"] = 1


CONTENT = Format((to_abilities,))
STATE = Format((_name_everything,), key="version")
