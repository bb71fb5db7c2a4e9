"""A position in which to try a card, a play, a skill or a team. The owner plays both sides.

Both sides get the entry, since it may be meant for attack or for defence.
"""

from arbitro.core.authoring.trials import Trial
from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.rules import Content

_CARRIER, _MARKER = "scrum_half", "forward"
_MOST_SKILLS = 4
_TOKENS = 3

# Inches from the centre spot. Home attacks to the right, with team-mates behind the ball.
_PLACES = {
    "home": {_CARRIER: (0, 0), "forward": (-2, 2), "wing": (-2, -4), "full_back": (-5, 0)},
    "away": {_MARKER: (4, 0), "scrum_half": (5, 4), "wing": (5, -4), "full_back": (8, 0)},
}


def trial(content: Content, section: str, entry_id: str) -> Trial:
    data, rules = content.data, content.data["rules"]
    owner = entry_id if section == "teams" else data[section][entry_id].get("team")
    sides = (owner, owner) if owner else (content.sides[0], content.sides[-1])
    held = {"cards": {"hand": [entry_id]}, "plays": {"plays": [entry_id]}}.get(section, {})
    # Tokens to spend, so that a team's ability need not be earned first.
    tokens = _TOKENS if section == "teams" else 0
    position: Json = {"ball": f"home:{_CARRIER}"}
    for seat in SEAT_NAMES:
        position[seat] = {**held, "pool": tokens}
        for role, (x, y) in _PLACES[seat].items():
            at = [rules["pitch_length"] / 2 + x, rules["pitch_width"] / 2 + y]
            position[seat][role] = {"at": at, "tokens": tokens}
    lent = _lent(data["players"], sides, entry_id) if section == "skills" else {}
    return Trial(sides, position, {"players": lent})


def _lent(players: Json, sides: tuple[str, str], skill: str) -> Json:
    """The carrier and the rival nearest to him, with the skill."""
    bearers = set(zip(sides, (_CARRIER, _MARKER), strict=True))
    return {
        key: {**player, "skills": [skill, *player["skills"]][:_MOST_SKILLS]}
        for key, player in players.items()
        if (player["team"], player["position"]) in bearers and skill not in player["skills"]
    }
