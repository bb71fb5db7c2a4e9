"""Kumite's taps. Each may come alone: whatever the table skipped on the way is passed over."""

from typing import Any

from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.running import fire, offers, take
from arbitro.core.basics import NOBODY
from arbitro.core.companion.run import SWITCHED, changed, one_of, require
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.companion.run import KumiteRun
from arbitro.games.kumite.rules import conditions, rounds, techniques, turns
from arbitro.games.kumite.rules.damage import roll_disorientation
from arbitro.games.kumite.rules.moments import heard
from arbitro.games.kumite.rules.offers import BASIC_ACTIONS
from arbitro.games.kumite.rules.opening import settle_mat
from arbitro.games.kumite.rules.playing import OPPORTUNITIES
from arbitro.games.kumite.rules.pushes import meet_edge
from arbitro.games.kumite.rules.state import NO_POOLS, Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Basic, Direction, HoldEnd, Mark, Phase

COUNTERS = ("stamina", "dealt", "ap", "mp", "tokens")
MOST_IMPACTS = 20
_MARKS = {str(mark): mark for mark in Mark}


def _fighting(run: KumiteRun, name: str) -> Fighter:
    require(run.state.phase is not Phase.MAT)
    return run.fighter(name)


# The round


def agree_mat(run: KumiteRun, name: str) -> None:
    run.state.mat = one_of(run.state.library.mats, name)
    begin(run)


def begin(run: KumiteRun) -> None:
    """The mat is rolled for, unless it is agreed."""
    bout = run.state
    require(bout.phase is Phase.MAT)
    run.do(settle_mat(bout))
    rounds.begin_round(bout)
    _open_round(run)


def _open_round(run: KumiteRun) -> None:
    bout = run.state
    bout.phase = Phase.INITIATIVE
    if heard(bout, table.ROUND_STARTS):
        run.do(fire(bout, table.ROUND_STARTS))


def first(run: KumiteRun, name: str) -> None:
    """He has won the initiative."""
    bout, fighter = run.state, _fighting(run, name)
    require(bout.phase is Phase.INITIATIVE and bout.first == NOBODY)
    run.do(rounds.win_initiative(bout, fighter.seat))


def points(run: KumiteRun) -> None:
    bout = run.state
    run.fighter("home")
    require(bout.phase is Phase.INITIATIVE and bout.first != NOBODY)
    run.do(rounds.roll_for_points(bout))
    _take_turn(run, bout.fighter(bout.first))


def _take_turn(run: KumiteRun, fighter: Fighter) -> bool:
    """A tap of his says that it is his turn. False if an ability ends the bout first."""
    bout = run.state
    if bout.phase is not Phase.TURN and not bout.over:
        bout.phase = Phase.TURN
        run.do(
            turns.begin_turn(bout, fighter if bout.first == NOBODY else bout.fighter(bout.first))
        )
    if bout.active != fighter.seat and not bout.over:
        bout.second_turn = False
        run.do(turns.end_turn(bout, bout.rival(fighter)))
    return not bout.over


def end_turn(run: KumiteRun, name: str) -> None:
    bout, fighter = run.state, _fighting(run, name)
    require(bout.has_turn(fighter.seat))
    run.do(turns.end_turn(bout, fighter))
    _after_action(run)


def next_round(run: KumiteRun) -> None:
    bout = run.state
    fighter = _fighting(run, "home")
    if bout.phase is Phase.INITIATIVE:
        _take_turn(run, fighter if bout.first == NOBODY else bout.fighter(bout.first))
    while bout.phase is Phase.TURN and not bout.over:
        run.do(turns.end_turn(bout, bout.fighter(bout.active)))
    _after_action(run)


def _after_action(run: KumiteRun) -> None:
    bout = run.state
    bout.ledger.end(table.ACTION)
    if bout.phase is Phase.CROWD and not bout.over:
        run.do(rounds.end_round(bout))
        if not bout.over:
            _open_round(run)


# A turn


def _free_opportunity(bout: Bout) -> None:
    """The table is the truth, so a fourth attack is taken as the third."""
    bout.attacks = min(bout.attacks, OPPORTUNITIES - 1)


def hit(run: KumiteRun, name: str, impacts: str) -> None:
    """He takes impacts. `many` asks how many."""
    bout, defender = run.state, _fighting(run, name)
    counts = {str(count): str(count) for count in range(MOST_IMPACTS + 1)}
    if impacts == "many":
        impacts = run.choose(run.say("kumite-table-takes", seat=defender.seat), counts)
    count, attacker = int(one_of(counts, impacts)), bout.rival(defender)
    if not _take_turn(run, attacker):
        return
    _free_opportunity(bout)
    defender.unmark(Mark.FENCED)
    bout.hits = bout.hits | {bout.opportunity}
    if count:
        run.do(techniques.take_impacts(bout, defender, count))
    if not bout.over:
        techniques.use_opportunity(bout, attacker)
    _after_action(run)


def play(run: KumiteRun, name: str, card_id: str) -> None:
    """The whole technique, with its cost, its pools and its effects."""
    bout, fighter = run.state, _fighting(run, name)
    card = one_of(bout.library.cards, card_id)
    require(not card.is_defence and card.entry.window is None)
    if not _take_turn(run, fighter):
        return
    if card.is_attack:
        _free_opportunity(bout)
    run.deal(fighter, card)
    run.do(techniques.play_card(bout, fighter, card))
    _after_action(run)


def hold_card(run: KumiteRun, name: str, card_id: str, position: str) -> None:
    """A card that answers a moment is offered at that moment, while its switch is on."""
    fighter, card = run.fighter(name), one_of(run.state.library.cards, card_id)
    require(card.entry.window is not None)
    fighter.hand = [held for held in fighter.hand if held != card_id]
    if one_of(SWITCHED, position):
        run.deal(fighter, card)


def basic(run: KumiteRun, name: str, action: str) -> None:
    bout, fighter = run.state, _fighting(run, name)
    chosen = one_of({str(each): each for each in Basic}, action)
    if not _take_turn(run, fighter):
        return
    run.do(turns.take_basic(bout, fighter, chosen, BASIC_ACTIONS[chosen][0]))
    _after_action(run)


def uses_of(bout: Bout, fighter: Fighter) -> dict[str, Use[Any]]:
    return {use.ability.key: use for use in offers(bout, table.AT_WILL, fighter.seat)}


def use(run: KumiteRun, name: str, ability: str) -> None:
    fighter = _fighting(run, name)
    if not _take_turn(run, fighter):
        return
    run.do(take(one_of(uses_of(run.state, fighter), ability)))
    _after_action(run)


def step(run: KumiteRun, name: str) -> None:
    """Only offered when an ability answers a step."""
    bout, fighter = run.state, _fighting(run, name)
    if not _take_turn(run, fighter):
        return
    fighter.mp = max(0, fighter.mp - 1)
    run.do(fire(bout, table.STEPS, fighter.seat))
    _after_action(run)


def edge(run: KumiteRun, name: str) -> None:
    run.do(meet_edge(run.state, _fighting(run, name), Direction.NORTH))


# Conditions and corrections


def hurt(run: KumiteRun, name: str) -> None:
    run.do(conditions.hurt(run.state, _fighting(run, name), 1, "K23"))


def down(run: KumiteRun, name: str, position: str) -> None:
    fighter = _fighting(run, name)
    if not one_of(SWITCHED, position):
        fighter.down = False
        run.tell("kumite-rose", seat=fighter.seat)
    elif not fighter.down:
        run.do(conditions.knock_down(run.state, fighter))


def held(run: KumiteRun, name: str, position: str) -> None:
    bout, fighter = run.state, _fighting(run, name)
    if one_of(SWITCHED, position):
        run.do(conditions.take_hold(bout, bout.rival(fighter)))
    elif bout.is_held(fighter):
        run.do(conditions.end_hold(bout, HoldEnd.ESCAPED, "K33"))


def give(run: KumiteRun, name: str, condition: str, position: str) -> None:
    """As a card gives it, for its own span."""
    bout, fighter = run.state, _fighting(run, name)
    require(condition in table.GIVEN)
    if one_of(SWITCHED, position):
        run.do(conditions.give(bout, fighter, condition, "K23"))
    elif condition == table.BLINDED or table.MARKS[condition] in table.FROM_NOW:
        conditions.take_away(bout, fighter, condition)
    else:
        fighter.next_marks = fighter.next_marks - {table.MARKS[condition]}
        run.tell("kumite-ceased", seat=fighter.seat, condition=table.MARKS[condition])


def mark(run: KumiteRun, name: str, condition: str, position: str) -> None:
    """A correction of what he has just now."""
    fighter, chosen = _fighting(run, name), one_of(_MARKS, condition)
    on = one_of(SWITCHED, position)
    (fighter.mark if on else fighter.unmark)(chosen)
    run.tell("kumite-table-marked", seat=fighter.seat, condition=condition, on=on)
    if chosen is Mark.DISORIENTED:
        fighter.disoriented_pools = NO_POOLS
        if on:
            run.do(roll_disorientation(run.state, fighter))


def count(run: KumiteRun, name: str, what: str, change: str) -> None:
    fighter = run.fighter(name)
    require(what in COUNTERS)
    bounds = (1, fighter.profile.stamina) if what == "stamina" else (0, 999)
    setattr(fighter, what, changed(getattr(fighter, what), change, *bounds))
    run.tell("kumite-table-corrected", seat=fighter.seat, what=what, value=getattr(fighter, what))


def count_round(run: KumiteRun, change: str) -> None:
    bout = run.state
    require(bout.phase is not Phase.MAT)
    bout.round = changed(bout.round, change, 1, bout.rules.rounds)
    run.tell("kumite-round-began", round=bout.round)


def change_mat(run: KumiteRun, name: str) -> None:
    require(run.state.phase is not Phase.MAT)
    run.state.mat = one_of(run.state.library.mats, name)
    run.tell("kumite-mat-settled", mat=name)
