"""What can befall a fighter: damage, a fall, a hold, blindness and marks (K14, K32 to K35)."""

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Ending, HoldEnd, Mark


def hurt(bout: Bout, fighter: Fighter, damage: int, rule: str) -> None:
    """Take damage, which counts as dealt by the rival. At 0 Stamina the match is over (K14)."""
    if damage <= 0:
        return
    seat, rival = fighter.seat, bout.rival(fighter)
    fighter.stamina = max(0, fighter.stamina - damage)
    rival.dealt += damage
    if bout.log is not None:
        bout.emit(events.Damaged, rule, seat=seat, damage=damage, stamina=fighter.stamina)
    if fighter.stamina == 0:
        bout.ending = Ending.KNOCKOUT
        bout.finish(rival.seat)
        bout.emit(events.KnockedOut, "K14", seat=seat, rival_seat=rival.seat)


def heal(bout: Bout, fighter: Fighter, amount: int, rule: str) -> None:
    gained = min(amount, fighter.profile.stamina - fighter.stamina)
    fighter.stamina += gained
    bout.emit(events.Healed, rule, seat=fighter.seat, amount=gained, stamina=fighter.stamina)


def knock_down(bout: Bout, fighter: Fighter) -> None:
    if fighter.down:
        return
    fighter.down = True
    bout.emit(events.KnockedDown, "K32", seat=fighter.seat)
    if bout.holder == fighter.seat:
        end_hold(bout, HoldEnd.BROKEN, "K33")


def blind(bout: Bout, fighter: Fighter) -> None:
    fighter.blind_until = bout.round + bout.rules.blind_rounds
    bout.emit(events.Blinded, "K34", seat=fighter.seat, round=fighter.blind_until)


def mark_next_round(bout: Bout, fighter: Fighter, mark: Mark, rule: str) -> None:
    fighter.mark_for_next_round(mark)
    bout.emit(events.MarkedNext, rule, seat=fighter.seat, condition=mark)


def mark_from_now(bout: Bout, fighter: Fighter, mark: Mark) -> None:
    """A mark that lasts to the end of the next round."""
    fighter.mark(mark)
    fighter.mark_for_next_round(mark)
    bout.emit(events.MarkedNow, "K23", seat=fighter.seat, condition=mark)


def take_hold(bout: Bout, fighter: Fighter) -> None:
    """A new hold, the same one renewed (K35), or the rival's reversed (K33)."""
    reversal = bout.is_held(fighter)
    bout.holder = seat = fighter.seat
    bout.hold_until = bout.round + bout.rules.hold_rounds
    bout.emit(events.Held, "K33", seat=seat, rival_seat=1 - seat, reversal=reversal)


def end_hold(bout: Bout, cause: HoldEnd, rule: str) -> None:
    held = 1 - bout.holder
    bout.holder, bout.hold_until = NOBODY, 0
    bout.emit(events.Freed, rule, seat=held, cause=cause)
