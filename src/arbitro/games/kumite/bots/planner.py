"""Planning a turn: where to stand, which way to face, and which attacks to string together."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.bots.judge import Plan
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.games.kumite.abilities.table import FORBID_MOVING
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.strikes import Strike, strikes_in_hand
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.grid import gap, heading, margin
from arbitro.games.kumite.rules.moments import modified
from arbitro.games.kumite.rules.moving import turn_cost
from arbitro.games.kumite.rules.offers import END_TURN, STEPS, TURNS
from arbitro.games.kumite.rules.playing import OPPORTUNITIES
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Attribute, Direction
from arbitro.games.kumite.rules.walks import Walk, standing_still, walks

NOTHING: Final = -1000.0
# The chance that none, one or two attacks that are still to be made will all hit.
_ALL_HIT: Final = [1.0, 0.6, 0.36]


@mypyc_attr(acyclic=True, free_list_len=1)
class Planner:
    """Scores the rest of the active fighter's turn. It reads no hand but his own."""

    __slots__ = (
        "_danger", "_defences", "_edge_gain", "_edge_loss", "_follow", "_quicker", "_ranking",
        "_reach", "_reserve", "_strikes", "_walks", "attacks", "bout", "fighter", "rival", "style",
    )  # fmt: skip

    def __init__(self, bout: Bout, fighter: Fighter, style: Style) -> None:
        self.bout = bout
        self.fighter = fighter
        self.rival = rival = bout.rival(fighter)
        self.style = style
        self.attacks = False  # Whether the last plan scored begins a combination.
        self._strikes = strikes_in_hand(bout, fighter, style)
        self._walks: list[Walk] = []
        self._ranking: Ranking | None = None
        self._edge_gain = style.ring_out * worth.edge_worth(bout, rival)
        self._edge_loss = style.edge * worth.edge_worth(bout, fighter)
        self._follow = self._reserve = 0.0
        self._reach = self._quicker = 0
        for strike in self._strikes:
            self._reach = max(self._reach, strike.card.reach)
        if style.quickness:
            self._quicker = pool_of(bout, fighter, Attribute.INITIATIVE).size()
            self._quicker -= pool_of(bout, rival, Attribute.INITIATIVE).size()
        # What the rival may yet do in this round, if he gets within reach.
        self._danger = 0.0 if bout.second_turn else 0.8 * min(rival.ap, 4)
        self._defences: list[int] = []
        for name in fighter.hand:
            card = bout.library.cards[name]
            if card.is_defence and card.cost and (card.ground or not fighter.down):
                self._defences.append(card.cost)

    def score(
        self, mp: int, ap: int, down: bool, facing: Direction, ranking: Ranking | None
    ) -> float:
        """The best that he can do from here. A ranking is told how each plan would begin."""
        bout, fighter, rival = self.bout, self.fighter, self.rival
        self._ranking = ranking
        if down or bout.holder != NOBODY or modified(bout, FORBID_MOVING, fighter.seat):
            mp = 0
        if mp and not self._walks:
            self._walks = walks(bout, fighter, fighter.mp + (0 if bout.acted else 1))
        turn_now = turn_cost(bout, rival, fighter.x, fighter.y)
        best, attacks = NOTHING, False
        for walk in self._walks if mp else [standing_still(fighter)]:
            if walk.cost > mp:
                continue
            score = self._stance(walk, facing, mp - walk.cost, ap, down, None, False)
            if score > best:
                best, attacks = score, self.attacks
            towards = heading(rival.x - walk.x, rival.y - walk.y, facing)
            turn_there = turn_cost(bout, rival, walk.x, walk.y)
            left = mp - walk.cost - min(turn_now, turn_there)
            if towards is not facing and left >= 0:
                turn = TURNS[towards]
                score = self._stance(walk, towards, left, ap, down, turn, turn_now <= turn_there)
                if score > best:
                    best, attacks = score, self.attacks
        self.attacks = attacks
        return best

    def _stance(
        self,
        walk: Walk,
        facing: Direction,
        mp: int,
        ap: int,
        down: bool,
        turn: Action | None,
        early: bool,
    ) -> float:
        """He walks to a square, and makes any turn before the walk if `early`, or else after."""
        bout, rival, ranking = self.bout, self.rival, self._ranking
        dx, dy = rival.x - walk.x, rival.y - walk.y
        threat = self._threat(dx, dy)
        place = self._place(walk.x, walk.y, facing, threat) + 0.004 * mp
        if down:
            place -= self.style.lying * worth.fall_worth(bout, self.fighter)
        opening = None if ranking is None else turn if early else _first_step(walk)
        moves = _moves(walk, turn, early) if opening and ranking and ranking.thorough else None
        self._reserve = self.style.defence * 0.75 * threat * min(self._danger, 1.0)
        best = place + self._kept(ap)
        self.attacks = False
        if ranking is not None and opening is None:
            ranking.offer(END_TURN, best)
        if ranking is not None and moves is not None:
            ranking.plans.append((best, [*moves, END_TURN]))
        if self._aim(facing, dx, dy):
            # Spare MP follow a rival who is driven back, or get out of his reach afterwards.
            # A push ends a hold (K30), and frees the MP that he could not use in it.
            spare = mp if down or bout.holder == NOBODY else self.fighter.mp
            self._follow = 0.92 if spare >= 2 else 0.8 if spare else 0.7
            self._follow *= self.style.follow_up
            place += self.style.spare_mp * min(mp, 4)
            fallen = 1.0 if down else 0.0
            for strike in self._strikes:
                score = place + self._string(strike, bout.attacks, ap, float(rival.down), fallen)
                if score > NOTHING / 2 and ranking is not None:
                    if opening is None:
                        ranking.offer(strike.card.play, score)
                    elif moves is not None and not strike.repeated:
                        ranking.plans.append((score, [*moves, strike.card.play]))
                if score > best:
                    best, self.attacks = score, True
        if ranking is not None and opening is not None:
            ranking.offer(opening, best)
        return best

    def _aim(self, facing: Direction, dx: int, dy: int) -> bool:
        if gap(dx, dy) > self._reach:
            return False
        rival, in_reach = self.rival, False
        behind = worth.room_behind(self.bout.rules.mat_size, rival.x, rival.y, dx, dy)
        unseen = worth.facing_worth(rival.facing, -dx, -dy) <= -worth.FACING
        for strike in self._strikes:
            if strike.aim(strike.card.colour(facing, dx, dy), unseen, behind, self._edge_gain):
                in_reach = True
        return in_reach

    def _string(self, strike: Strike, used: int, ap: int, felled: float, fallen: float) -> float:
        """The best combination that begins with a strike, given the chance that each is down."""
        card = strike.card
        if strike.spent or strike.cost > ap or not (strike.anywhere or card.fits(used + 1)):
            return NOTHING
        usable = strike.usable(felled, fallen)
        if usable == 0.0:
            return NOTHING
        ap -= strike.cost
        kept = self._kept(ap)
        gain = 0.0
        if used + 1 < OPPORTUNITIES:
            felled += (1.0 - felled) * strike.hit * strike.fells
            fallen = 1.0 if strike.drops else fallen
            strike.spent = True
            for later in self._strikes:
                extra = self._string(later, used + 1, ap, felled, fallen) - kept
                if extra > gain:
                    gain = extra
            strike.spent = False
        elif self.bout.every_attack_hit:
            all_hit = strike.hit * _ALL_HIT[used - self.bout.attacks]
            kept += self.style.on_fire * worth.ON_FIRE * all_hit
        return usable * strike.worth + kept + gain * self._follow * strike.stays

    def _kept(self, ap: int) -> float:
        """What AP are worth if they are saved for defence cards."""
        total, each = 0.003 * ap, self._reserve
        for cost in self._defences:
            if cost <= ap:
                ap -= cost
                total += each
                each *= 0.5
        return total

    def _threat(self, dx: int, dy: int) -> float:
        """How likely the rival is to get at him in this round."""
        if self._danger == 0.0:
            return 0.0
        rival = self.rival
        steps = max(abs(dx) - 1, 0) + max(abs(dy) - 1, 0)
        if worth.facing_worth(rival.facing, -dx, -dy) <= -worth.FACING:
            steps += 1 if steps else 2
        short = steps - (rival.mp if self.bout.holder == NOBODY else 0)
        if short <= 0:
            return 1.0 - 0.05 * steps
        return 0.6 if short == 1 else 0.15 if short == 2 else 0.0

    def _place(self, x: int, y: int, facing: Direction, threat: float) -> float:
        """How good it is to end the turn on a square."""
        style, rival, size = self.style, self.rival, self.bout.rules.mat_size
        dx, dy = rival.x - x, rival.y - y
        distance = abs(dx) + abs(dy)
        score = style.facing * worth.facing_worth(facing, dx, dy)
        caution, urge, inside = style.caution, 0.05, margin(size, x, y)
        # Whoever trails on damage loses at the bell, and so must give chase.
        if self.fighter.dealt < rival.dealt:
            caution, urge = caution * (1.0 - style.daring), style.chase
            score -= style.cornering * (abs(2 * x + 1 - size) + abs(2 * y + 1 - size))
        score -= caution * 0.7 * threat * self._danger
        score -= style.closeness * urge * max(distance - 2, 0)
        if distance < 4:
            score += style.quickness * self._quicker * (4 - distance)
            score -= style.flank * worth.facing_worth(rival.facing, -dx, -dy)
            if distance == 1:
                score += style.contact
            elif abs(dx) == abs(dy):
                score += style.diagonal
        if inside < 2:
            exposed = worth.injury_reaches(worth.room_behind(size, x, y, -dx, -dy))
            risk = (0.35 + 0.45 * threat) * exposed + 0.04 * (2 - inside)
            score -= self._edge_loss * risk + style.middle * (2 - inside)
        return score


def _moves(walk: Walk, turn: Action | None, early: bool) -> Plan:
    steps = [STEPS[direction] for direction in walk.directions()]
    return steps if turn is None else [turn, *steps] if early else [*steps, turn]


def _first_step(walk: Walk) -> Action | None:
    before = walk.before
    if before is None:
        return None
    return STEPS[walk.direction] if before.before is None else _first_step(before)
