"""A bout as numbers for the network. Whoever changes them must train it again."""

import math
from typing import Final

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.card_inputs import Arsenal, colour_share, tenths
from arbitro.games.kumite.bots.planner import Planner
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.trials import in_force
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.grid import margin, squares_ahead, squares_right
from arbitro.games.kumite.rules.moments import any_modifiers
from arbitro.games.kumite.rules.playing import colour_of
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.state import NO_HITS, NO_POOLS, Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, Edge, Mark, Phase

_EDGES: Final = list(Edge)
_FAR: Final = 7
_ROUNDS_THAT_MATTER: Final = 15


def bout_inputs(bout: Bout, seat: int, arsenals: list[Arsenal], style: Style) -> list[int]:
    """The match, and then all about the seat's fighter, and then the same about his rival."""
    found: list[int] = []
    _add_match(found, bout, bout.fighter(seat))
    later = _next_round(bout)
    for owner in (seat, 1 - seat):
        fighter, arsenal = bout.fighter(owner), arsenals[owner]
        _add_body(found, bout, fighter)
        _add_next_turn(found, bout, later, fighter, style)
        _add_place(found, bout, fighter, arsenal)
        _add_cards(found, bout, fighter, arsenal)
    return found


def _add_one_of(found: list[int], index: int, count: int) -> None:
    for each in range(count):
        found.append(1 if each == index else 0)


def _add_match(found: list[int], bout: Bout, fighter: Fighter) -> None:
    rival, mat, in_turn = bout.rival(fighter), bout.mat, bout.phase is Phase.TURN
    assert mat is not None
    stage = int(bout.second_turn) if in_turn else 2 if bout.phase is Phase.DISCARD else 3
    _add_one_of(found, stage, 4)
    _add_one_of(found, _EDGES.index(mat.edge) + int(mat.exit_loses), 5)
    across, along = abs(rival.x - fighter.x), abs(rival.y - fighter.y)
    _add_one_of(found, min(across + along, _FAR) - 1, _FAR)
    found += [int(across == along), int(across == 0 or along == 0), bout.rules.mat_size]
    found += [bout.attacks, len(bout.hits) if bout.every_attack_hit else 0]
    found += [int(in_turn and not bout.acted), int(bout.recovered), int(bout.guarded)]
    found.append(bout.rules.bare_defence_percent // 10)
    # The bell decides a match that has more Stamina left than time to take it.
    left = min(bout.rules.rounds - bout.round + 1, _ROUNDS_THAT_MATTER)
    stamina, lead = fighter.stamina + rival.stamina, fighter.dealt - rival.dealt
    bell = max(0.0, 1.0 - 3.0 * left / stamina)
    at_the_bell = lead / math.sqrt(lead * lead + 9.0 * left)
    found += [left, int(left == 1), lead, tenths(bell), tenths(10.0 * bell * at_the_bell)]
    found.append(tenths(at_the_bell) if left == 1 else 0)
    found.append(tenths(10.0 * (fighter.stamina - rival.stamina) / math.sqrt(stamina + 4.0)))


def _add_body(found: list[int], bout: Bout, fighter: Fighter) -> None:
    stamina, holds = fighter.stamina, bout.holder == fighter.seat
    found += [stamina, max(0, 10 - stamina), max(0, 6 - stamina), max(0, 3 - stamina)]
    found += [int(stamina < fighter.profile.stamina), int(fighter.down), fighter.tokens]
    found += [int(holds), int(holds and bout.hold_until > bout.round)]
    found += [int(fighter.blind_until > 0), int(fighter.blind_until > bout.round)]
    found += [int(Mark.REBOUNDING in fighter.marks), int(Mark.COUNTERING in fighter.marks)]
    found.append(tenths(worth.marks_worth(fighter.next_marks)))
    found.append(tenths(in_force(bout, fighter.seat)) if any_modifiers(bout) else 0)
    for attribute in ATTRIBUTES:
        pool = pool_of(bout, fighter, attribute)
        usual = pool.base + int(attribute in fighter.profile.favoured_pools)
        found.append(usual)
        found.append(pool.size() - usual)


def _next_round(bout: Bout) -> Bout:
    """Roughly as the next turns will find it, once the points have been rolled."""
    later = bout.copy()
    later.attacks, later.hits = 0, NO_HITS
    later.recovered, later.acted, later.second_turn = False, True, True
    if bout.phase is Phase.TURN:
        for fighter in (later.home, later.away):
            fighter.marks, fighter.disoriented_pools = fighter.next_marks, NO_POOLS
            fighter.blind_until = fighter.blind_until if fighter.blind_until > bout.round else 0
    later.home.ap = later.away.ap = 4
    return later


def _add_next_turn(
    found: list[int], bout: Bout, later: Bout, fighter: Fighter, style: Style
) -> None:
    """What the planner makes of the rest of his turn, of one to come, or of the next round's."""
    this_round = bout.phase is Phase.TURN and (fighter.seat == bout.active or not bout.second_turn)
    if not this_round:
        planner = Planner(later, later.fighter(fighter.seat), style)
        planner.fighter.mp = 3
    elif fighter.seat == bout.active:
        planner = Planner(bout, fighter, style)
    else:
        waiting = bout.copy()
        waiting.active, waiting.attacks, waiting.hits = fighter.seat, 0, NO_HITS
        waiting.recovered, waiting.acted, waiting.second_turn = False, False, True
        planner = Planner(waiting, waiting.fighter(fighter.seat), style)
    score, attacks = _best_turn(planner)
    worth_now = int(40.0 * score)
    if this_round:
        found += [worth_now, int(attacks), 0, 0, fighter.mp, min(fighter.mp, 2)]
    else:
        found += [0, 0, worth_now, int(attacks), 0, 0]
    found += [fighter.ap if this_round else 0, min(fighter.ap, 1), min(fighter.ap, 3)]


def _best_turn(planner: Planner) -> tuple[float, bool]:
    """Its score, and whether it attacks. He may get up, or build momentum to come within reach."""
    fighter = planner.fighter
    score = planner.score(fighter.mp, fighter.ap, fighter.down, fighter.facing, None)
    attacks, bout = planner.attacks, planner.bout
    if fighter.ap and (fighter.down or not (attacks or bout.acted)) and not bout.recovered:
        mp = fighter.mp if fighter.down else fighter.mp + 1
        facing = facing_rival(bout, fighter) if fighter.down else fighter.facing
        other = planner.score(mp, fighter.ap - 1, False, facing, None)
        if other > score and bout.holder == NOBODY:
            return other, planner.attacks
    return score, attacks


def _add_place(found: list[int], bout: Bout, fighter: Fighter, arsenal: Arsenal) -> None:
    rival, size = bout.rival(fighter), bout.rules.mat_size
    dx, dy = rival.x - fighter.x, rival.y - fighter.y
    ahead, right = squares_ahead(fighter.facing, dx, dy), squares_right(fighter.facing, dx, dy)
    aside = abs(right)
    bearing = 0 if ahead >= aside else 1 if ahead > 0 else 2 if ahead == 0 else 3
    near = abs(ahead) <= 1 and aside <= 1
    _add_one_of(found, bearing + (4 if near else 0), 8)
    # The steps and the turn that would bring the rival into the three squares in front of him.
    steps = max(abs(dx) - 1, 0) + max(abs(dy) - 1, 0) + (0 if ahead > 0 else 2 if near else 1)
    found += [steps, min(steps, 2), arsenal.reach(right, ahead)]
    found.append(max(arsenal.reach(right, ahead - 1), arsenal.reach(max(0, aside - 1), ahead)))
    behind = worth.room_behind(size, fighter.x, fighter.y, -dx, -dy)
    inside, edge = margin(size, fighter.x, fighter.y), tenths(worth.edge_worth(bout, fighter))
    found += [min(behind, 4), min(inside, 2), edge if inside == 0 else edge // 2 * int(inside == 1)]
    for squares in range(4):
        found.append(edge if behind == squares else 0)


def _add_cards(found: list[int], bout: Bout, fighter: Fighter, arsenal: Arsenal) -> None:
    defences = usable = in_zone = 0
    for name in fighter.hand:
        card = bout.library.cards[name]
        share = colour_share(colour_of(bout, fighter, card))
        if share and (card.ground if fighter.down else not card.ground_only):
            if card.is_defence:
                defences += share
                usable += share if card.cost <= fighter.ap else 0
            elif name in arsenal.ratings:
                in_zone += share * arsenal.ratings[name].worth
    traits = arsenal.traits_of(fighter.hand)
    found += [defences, usable, min(usable, 5), in_zone // 4, int(traits[0] == 0)]
    found += [len(fighter.hand), fighter.to_draw]
    found += traits
    found += arsenal.deck_traits
