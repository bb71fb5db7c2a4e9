"""What can befall a fighter: damage, a fall, a hold, blindness and marks (K14, K32 to K35)."""

from arbitro.core.abilities.running import fire
from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import Occasion
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.moments import heard, stopped
from arbitro.games.kumite.rules.state import NO_POOLS, Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Ending, HoldEnd, Mark


def hurt(bout: Bout, fighter: Fighter, damage: int, rule: str) -> Flow[None]:
    """Take damage, unless an ability lessens or prevents it."""
    if damage > 0 and heard(bout, table.WOULD_BE_HURT):
        blow = Occasion("", damage)
        prevented = yield from stopped(bout, table.WOULD_BE_HURT, fighter.seat, blow)
        damage = 0 if prevented else blow.amount
    yield from lose_stamina(bout, fighter, damage, rule)


def lose_stamina(bout: Bout, fighter: Fighter, damage: int, rule: str) -> Flow[None]:
    """It counts as dealt by the rival. At 0 Stamina the match is over (K14)."""
    seat, rival = fighter.seat, bout.rival(fighter)
    if damage >= fighter.stamina and heard(bout, table.WOULD_BE_KNOCKED_OUT):
        prevented = yield from stopped(bout, table.WOULD_BE_KNOCKED_OUT, seat)
        damage = min(damage, fighter.stamina - 1) if prevented else damage
    if damage <= 0 or bout.over:
        return
    fighter.stamina = max(0, fighter.stamina - damage)
    rival.dealt += damage
    if bout.log is not None:
        bout.emit(events.Damaged, rule, seat=seat, damage=damage, stamina=fighter.stamina)
    if fighter.stamina == 0:
        bout.ending = Ending.KNOCKOUT
        bout.finish(rival.seat)
        bout.emit(events.KnockedOut, "K14", seat=seat, rival_seat=rival.seat)
    elif heard(bout, table.IS_HURT):
        yield from fire(bout, table.IS_HURT, seat, Occasion("", damage))


def heal(bout: Bout, fighter: Fighter, amount: int, rule: str) -> None:
    gained = min(amount, fighter.profile.stamina - fighter.stamina)
    fighter.stamina += gained
    bout.emit(events.Healed, rule, seat=fighter.seat, amount=gained, stamina=fighter.stamina)


def knock_down(bout: Bout, fighter: Fighter) -> Flow[None]:
    """Of a fighter who is standing."""
    if heard(bout, table.WOULD_FALL):
        prevented = yield from stopped(bout, table.WOULD_FALL, fighter.seat)
        if prevented or fighter.down:
            return
    fighter.down = True
    bout.emit(events.KnockedDown, "K32", seat=fighter.seat)
    if bout.holder == fighter.seat:
        yield from end_hold(bout, HoldEnd.BROKEN, "K33")
    if heard(bout, table.FALLS):
        yield from fire(bout, table.FALLS, fighter.seat)


def give(bout: Bout, fighter: Fighter, name: str, rule: str) -> Flow[None]:
    """One of the conditions in `table.GIVEN`, each of which has its own span."""
    seat = fighter.seat
    if heard(bout, table.WOULD_BECOME):
        prevented = yield from stopped(bout, table.WOULD_BECOME, seat, Occasion(name))
        if prevented:
            return
    if name == table.BLINDED:
        fighter.blind_until = bout.round + bout.rules.blind_rounds
        bout.emit(events.Blinded, "K34", seat=seat, round=fighter.blind_until)
        return
    mark = table.MARKS[name]
    fighter.mark_for_next_round(mark)
    if mark in table.FROM_NOW:
        fighter.mark(mark)
        bout.emit(events.MarkedNow, rule, seat=seat, condition=mark)
    else:
        bout.emit(events.MarkedNext, rule, seat=seat, condition=mark)


def take_away(bout: Bout, fighter: Fighter, name: str) -> None:
    if name == table.BLINDED:
        fighter.blind_until = 0
    else:
        mark = table.MARKS[name]
        name = str(mark)
        fighter.marks, fighter.next_marks = fighter.marks - {mark}, fighter.next_marks - {mark}
        if mark is Mark.DISORIENTED:
            fighter.disoriented_pools = NO_POOLS
    bout.emit(events.Ceased, "K23", seat=fighter.seat, condition=name)


def take_hold(bout: Bout, fighter: Fighter) -> Flow[None]:
    """A new hold, the same one renewed (K35), or the rival's reversed (K33)."""
    seat = fighter.seat
    if heard(bout, table.WOULD_BE_HELD):
        prevented = yield from stopped(bout, table.WOULD_BE_HELD, 1 - seat)
        if prevented:
            return
    reversal = bout.is_held(fighter)
    bout.holder = seat
    bout.hold_until = bout.round + bout.rules.hold_rounds
    bout.emit(events.Held, "K33", seat=seat, rival_seat=1 - seat, reversal=reversal)
    if heard(bout, table.TAKES_HOLD):
        yield from fire(bout, table.TAKES_HOLD, seat)


def end_hold(bout: Bout, cause: HoldEnd, rule: str) -> Flow[None]:
    """If there is one: an ability may have ended it first."""
    if bout.holder == NOBODY or bout.over:
        return
    held = 1 - bout.holder
    bout.holder, bout.hold_until = NOBODY, 0
    bout.emit(events.Freed, rule, seat=held, cause=cause)
    if heard(bout, table.GETS_FREE):
        yield from fire(bout, table.GETS_FREE, held)
