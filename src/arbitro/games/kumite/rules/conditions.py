"""What can befall a fighter: damage, a fall, a hold, blindness and marks (K14, K32 to K35)."""

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import mark_name


def hurt(bout: Bout, fighter: Fighter, damage: int, rule: str) -> None:
    """Take damage, which counts as dealt by the rival. At 0 Stamina the match is over (K14)."""
    if damage <= 0:
        return
    seat, rival = fighter.seat, bout.rival(fighter)
    fighter.stamina = max(0, fighter.stamina - damage)
    rival.dealt += damage
    if bout.log is not None:
        bout.emit_code("kumite-damaged", rule, seat=seat, damage=damage, stamina=fighter.stamina)
    if fighter.stamina == 0:
        bout.ending = "knockout"
        bout.finish_code(rival.seat, "kumite-knocked-out", "K14", seat=seat, rival_seat=rival.seat)


def heal(bout: Bout, fighter: Fighter, amount: int, rule: str) -> None:
    gained = min(amount, fighter.profile.stamina - fighter.stamina)
    fighter.stamina += gained
    bout.emit_code("kumite-healed", rule, seat=fighter.seat, amount=gained, stamina=fighter.stamina)


def knock_down(bout: Bout, fighter: Fighter) -> None:
    if fighter.down:
        return
    fighter.down = True
    bout.emit_code("kumite-knocked-down", "K32", seat=fighter.seat)
    lose_grip(bout, fighter)


def blind(bout: Bout, fighter: Fighter) -> None:
    fighter.blind_until = bout.round + bout.rules.blind_rounds
    bout.emit_code("kumite-blinded", "K34", seat=fighter.seat, round=fighter.blind_until)


def mark_next_round(bout: Bout, fighter: Fighter, mark: int, rule: str) -> None:
    fighter.next_marks |= mark
    bout.emit_code("kumite-marked-next", rule, seat=fighter.seat, condition=mark_name(mark))


def mark_from_now(bout: Bout, fighter: Fighter, mark: int) -> None:
    """A mark that lasts to the end of the next round."""
    fighter.marks |= mark
    fighter.next_marks |= mark
    bout.emit_code("kumite-marked-now", "K23", seat=fighter.seat, condition=mark_name(mark))


def take_hold(bout: Bout, fighter: Fighter) -> None:
    """A new hold, the same one renewed (K35), or the rival's reversed (K33)."""
    reversal = bout.is_held(fighter)
    bout.holder = seat = fighter.seat
    bout.hold_until = bout.round + bout.rules.hold_rounds
    bout.emit_code("kumite-held", "K33", seat=seat, rival_seat=1 - seat, reversal=reversal)


def end_hold(bout: Bout, cause: str, rule: str) -> None:
    held = 1 - bout.holder
    bout.holder, bout.hold_until = NOBODY, 0
    bout.emit_code("kumite-freed", rule, seat=held, cause=cause)


def lose_grip(bout: Bout, fighter: Fighter) -> None:
    """A hold ends when the holder is pushed or knocked down (K33)."""
    if bout.holder == fighter.seat:
        end_hold(bout, "broken", "K33")
