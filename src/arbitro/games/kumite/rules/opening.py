"""Before the first round: the mat, the opening hands and the facings (K5 to K8)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.flow import Choice, Flow, Roll
from arbitro.games.kumite.rules import offers, vocabulary
from arbitro.games.kumite.rules.content import Library, Mat, Profile
from arbitro.games.kumite.rules.dice import roll_off
from arbitro.games.kumite.rules.piles import HAND_SIZE, MULLIGAN_HAND_SIZE
from arbitro.games.kumite.rules.pushes import choose_facing, facing_rival
from arbitro.games.kumite.rules.rounds import begin_round
from arbitro.games.kumite.rules.state import Bout, Fighter

HOME_ADVANTAGE_FROM: Final = 5


def new_bout(library: Library, profiles: list[Profile], decks: list[list[str]]) -> Bout:
    home = Fighter(HOME, profiles[HOME], decks[HOME], decks[HOME], [], [])
    away = Fighter(AWAY, profiles[AWAY], decks[AWAY], decks[AWAY], [], [])
    bout = Bout(library, home, away)
    home.x, home.y = library.rules.starts[HOME]
    away.x, away.y = library.rules.starts[AWAY]
    home.facing = facing_rival(bout, home)
    away.facing = facing_rival(bout, away)
    return bout


def settle_mat(bout: Bout) -> Flow[None]:
    """The agreed mat or a rolled one (K5), whose dojo it may be (K6), and then the deal (K7)."""
    mat = bout.mat
    if mat is None:
        mat = yield from _roll_for_mat(bout)
        bout.mat = mat
    bout.emit_code("kumite-mat-settled", "K5", mat=mat.id)
    if mat.home_advantage:
        seat, die = yield from roll_off(bout, "K6")
        if die >= HOME_ADVANTAGE_FROM:
            bout.fighter(seat).marks |= vocabulary.AT_HOME
            bout.emit_code("kumite-at-home", "K6", seat=seat)
        else:
            bout.emit_code("kumite-nobody-at-home", "K6")
    bout.home.owed = bout.away.owed = HAND_SIZE
    bout.phase = vocabulary.MULLIGAN


def _roll_for_mat(bout: Bout) -> Flow[Mat]:
    mats = bout.library.mats
    faces: list[int] = yield Roll(NOBODY, "mat", "K5", 2, 6)
    total = faces[0] + faces[1]
    bout.emit_code(
        "kumite-rolled-for-mat", "K5", seat=NOBODY, sides=6, dice=list(faces), total=total
    )
    for mat in mats.values():
        if total in mat.rolls:
            return mat
    bout.emit_code("kumite-free-choice", "K5")
    seat, _ = yield from roll_off(bout, "K5")
    options = [Action("mat", mat=mat_id) for mat_id in sorted(mats)]
    action: Action = yield Choice(seat, "mat", "K5", options)
    return mats[action.text("mat")]


def offer_mulligan(bout: Bout) -> Flow[None]:
    """A player may discard his opening hand and draw five (K7)."""
    fighter = bout.fighter(bout.active)
    if fighter.mulligans < bout.rules.mulligans:
        action: Action = yield Choice(
            fighter.seat, "mulligan", "K7", [offers.KEEP, offers.MULLIGAN]
        )
        if action.kind == "mulligan":
            shown = fighter.hand
            fighter.hand, fighter.discards = [], fighter.discards + shown
            fighter.mulligans += 1
            fighter.owed = MULLIGAN_HAND_SIZE
            bout.reveal()
            bout.emit_code("kumite-mulligan", "K7", seat=fighter.seat, shown_card=list(shown))
            return
        bout.emit_code("kumite-kept", "K7", seat=fighter.seat, count=len(fighter.hand))
    if bout.active == AWAY:
        bout.phase = vocabulary.FACING
    bout.active = 1 - bout.active


def take_places(bout: Bout) -> Flow[None]:
    yield from choose_facing(bout, bout.fighter(bout.active), "K8")
    if bout.active == HOME:
        bout.active = AWAY
    else:
        begin_round(bout)
