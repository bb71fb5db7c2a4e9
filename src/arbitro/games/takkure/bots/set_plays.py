"""Set plays in a situation: any card's steps, followed as far as they are worth it (T39)."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots import second_actions
from arbitro.games.takkure.bots.candidates import Candidate
from arbitro.games.takkure.bots.destinations import runs
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.second_actions import Attempt, Threat
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.bots.spots import Spot, step_towards
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.second_choice import role
from arbitro.games.takkure.rules.content import Play, Step
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import SecondKind

_JUST_BEHIND: Final = 0.1
_FAR_AHEAD: Final = 0.7
"""A receiver who is this share of his move ahead of the passer can only run straight back."""
_SHORT_PASS: Final = 1.8
_SPEED_FOR_DISTANCE: Final = 0.5
"""In choosing a partner, an inch of his move makes up for this much of his distance."""


@mypyc_attr(acyclic=True)
class CastPlay:
    """A play, and the slot of the piece in each of its roles."""

    __slots__ = ("roles", "steps", "width")

    def __init__(self, play: Play, roles: list[int], width: int) -> None:
        self.steps = play.steps
        self.roles = roles
        self.width = width

    def next_for(self, number: int) -> Step | None:
        """The next roll that involves the player who makes this step."""
        who = self.steps[number].who
        for later in range(number + 1, len(self.steps)):
            step = self.steps[later]
            if step.do is not SecondKind.MOVE and (
                step.who == who or (step.do is SecondKind.PASS and step.to == who)
            ):
                return step
        return None

    def spots(self, situation: Situation, number: int) -> list[Spot]:
        """Where a move might go, given what he is to do next."""
        step, then = self.steps[number], self.next_for(number)
        piece = situation.ours[self.roles[step.who]]
        limit = min(piece.ratings.run, step.distance / INCH) if step.distance else piece.ratings.run
        if then is None or piece.slot == situation.holder:
            return runs(situation, piece, limit, self.width)
        if then.do is SecondKind.PICK_UP:
            beyond = piece.far_from(situation.ball) - situation.ball_reach() - 0.001
            return [step_towards(piece.x, piece.y, situation.ball, max(0.0, min(limit, beyond)))]
        giver = situation.holder if then.who == step.who else self.roles[then.who]
        passer = situation.ours[situation.holder if giver == piece.slot else giver]
        return [_to_receive(situation, piece, passer, limit)]

    def follow(self, situation: Situation, number: int) -> Candidate:
        """The rest of the play from this step, or breaking off if that is better."""
        threat = Threat(situation)
        situation = threat.met(situation)
        if number >= len(self.steps):
            return second_actions.unopposed(situation, threat, "end").ended()
        step = self.steps[number]
        piece = situation.ours[self.roles[step.who]]
        if step.do is SecondKind.MOVE:
            if piece.down > 0:
                return self.follow(situation, number + 1)
            return self.run(
                situation, number, self.best_spot(situation, number, self.spots(situation, number))
            )
        barred = piece.down > 0 or piece.slot != situation.holder or not threat.pieces
        if barred and (step.do is SecondKind.DODGE or step.do is SecondKind.CHARGE):
            return self.follow(situation, number + 1)
        candidate = self.roll(situation, threat, number)
        if candidate is not None and threat.pieces:
            return candidate
        stop = second_actions.unopposed(situation, threat, "end").ended()
        return stop if candidate is None or stop.worth > candidate.worth else candidate

    def best_spot(self, situation: Situation, number: int, spots: list[Spot]) -> Spot:
        piece, then = situation.ours[self.roles[self.steps[number].who]], self.next_for(number)
        if then is not None and then.do is SecondKind.TRY:
            spots = [spot for spot in spots if spot[0] >= situation.setting.try_line] or spots
        return second_actions.best_run(situation, piece, spots)

    def run(self, situation: Situation, number: int, spot: Spot) -> Candidate:
        step = self.steps[number]
        piece = situation.ours[self.roles[step.who]]
        attempt = Attempt(Candidate(situation.seat, "move"), 1.0, situation)
        if step.who == 0 and self.next_for(number) is None:
            threat = Threat(situation)
            attempt = second_actions.unopposed(situation, threat, "move")
            situation = second_actions.answered(situation, threat)
        attempt.candidate.may_follow(attempt.chance, self.go_on(situation, piece, spot, number + 1))
        attempt.candidate.route = [spot]
        return attempt.candidate

    def go_on(self, situation: Situation, piece: Piece, spot: Spot, number: int) -> Candidate:
        """The play from this step, once a player has moved to a spot."""
        after = situation.with_ours(piece.at(spot[0], spot[1]))
        if piece.slot == situation.holder:
            after.route = [(piece.x, piece.y), spot]
        return self.follow(after, number)

    def roll(self, situation: Situation, threat: Threat, number: int) -> Candidate | None:
        """None if the step cannot be made."""
        step = self.steps[number]
        piece = situation.ours[self.roles[step.who]]
        carrying = piece.slot == situation.holder
        attempt: Attempt | None = None
        if carrying and step.do is SecondKind.PASS:
            receiver = situation.ours[self.roles[step.to]]
            attempt = second_actions.pass_to(situation, threat, piece, receiver, step.bonus)
        elif carrying == (step.do is SecondKind.PICK_UP) or step.do is SecondKind.PASS:
            return None
        elif step.do is SecondKind.PICK_UP:
            attempt = second_actions.pick_up(situation, threat, piece, step.bonus)
        elif step.do is not SecondKind.TRY:
            attempt = second_actions.contact(situation, threat, piece, v.TESTS[step.do], step.bonus)
        else:
            return second_actions.score(situation, threat, piece, step.bonus)
        if attempt is None:
            return None
        rest = self.follow(second_actions.answered(attempt.after, threat), number + 1)
        attempt.candidate.may_follow(attempt.chance, rest)
        return attempt.candidate


def cast_play(state: TakkureState, situation: Situation, width: int) -> CastPlay:
    """A player who has left the pitch is stood in for by the first, and his steps will fail."""
    players = [role(state, number) for number in range(len(state.partners) + 1)]
    roles = [situation.piece_of(player).slot if player.on_pitch else 0 for player in players]
    return CastPlay(state.rules.plays[state.play], roles, width)


def _to_receive(situation: Situation, piece: Piece, passer: Piece, limit: float) -> Spot:
    """Just behind the passer, within the shortest band. One who is ahead comes back first."""
    x = passer.x - _JUST_BEHIND
    if piece.x - x > limit * _FAR_AHEAD:
        return step_towards(piece.x, piece.y, (x, piece.y), limit)
    aside = situation.setting.base + _SHORT_PASS
    goal = situation.setting.inside(x, passer.y + (aside if piece.y > passer.y else -aside))
    spot = step_towards(piece.x, piece.y, goal, limit)
    return spot if spot[0] <= passer.x else (x, piece.y)


def handy_mates(situation: Situation) -> list[Piece]:
    """The carrier's standing team-mates, with the near and the quick first."""
    ball = situation.ball
    mates = [mate for mate in situation.ours if mate.slot != situation.holder and mate.down == 0]
    mates.sort(key=lambda mate: mate.far_from(ball) - _SPEED_FOR_DISTANCE * mate.ratings.run)
    return mates


def role_choices(carrier: Piece, mates: list[Piece], play: Play, most: int) -> list[list[int]]:
    """Ways to fill a play's roles, with a handy team-mate in the one that ends on the ball."""
    if len(mates) < play.partners:
        return []
    if play.partners == 0:
        return [[carrier.slot]]
    last_holder = 1
    for step in play.steps:
        if step.do is SecondKind.PASS and step.to > 0:
            last_holder = step.to
        elif step.do is SecondKind.PICK_UP and step.who > 0:
            last_holder = step.who
    found: list[list[int]] = []
    for chosen in mates[:most]:
        roles = [carrier.slot]
        for mate in mates:
            if mate is not chosen and len(roles) < play.partners:
                roles.append(mate.slot)
        roles.insert(last_holder, chosen.slot)
        found.append(roles)
    return found
