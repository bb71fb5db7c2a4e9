"""What the attack may make of an activation once the defence has acted, for a closer look."""

from arbitro.games.takkure.bots.candidates import Candidate
from arbitro.games.takkure.bots.second_actions import Threat, second_candidates
from arbitro.games.takkure.bots.set_plays import CastPlay
from arbitro.games.takkure.bots.situation import Situation


def replies(defended: Situation, casts: list[CastPlay], width: int) -> list[Candidate]:
    """Each of these set plays followed through or, if none was laid, the second actions."""
    threat = Threat(defended)
    if casts:
        candidates = [cast.follow(defended, 0) for cast in casts]
    else:
        candidates = second_candidates(defended, threat, width)
    slips = threat.slips()
    for candidate in candidates:
        candidate.gains(slips)
    return candidates
