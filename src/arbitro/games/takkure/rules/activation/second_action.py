"""Step 5: measuring and rolling for the second action (T30 to T36)."""

from arbitro.core.abilities.running import fire, listens
from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules.activation.contact import (
    fall_short,
    land_tackle,
    rival_wins,
    split_dice,
    stay_up,
    steal_unopposed,
    tackle_unopposed,
)
from arbitro.games.takkure.rules.activation.contests import (
    Contest,
    ball_lost,
    ball_on_ground,
    reception_test,
    steals_on_ground,
    tackles_on,
)
from arbitro.games.takkure.rules.activation.free_move import free_move
from arbitro.games.takkure.rules.activation.second_choice import contest_of, renewed
from arbitro.games.takkure.rules.activation.suggestions import goes_for_ball
from arbitro.games.takkure.rules.aftermath import at_ease
from arbitro.games.takkure.rules.arguments import path_in
from arbitro.games.takkure.rules.cards.responses import play_cards
from arbitro.games.takkure.rules.dice.forecasts import forecast, shares
from arbitro.games.takkure.rules.dice.grades import FAILURE, won
from arbitro.games.takkure.rules.dice.rolling import fit_to_act, roll
from arbitro.games.takkure.rules.dice.scrums import compete, tell_losers
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.moments import announce, occasion
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.pitch.movement import give_ball, move_along, scatter, touches_ball
from arbitro.games.takkure.rules.pitch.paths import as_far_as_clear
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import dodge_move
from arbitro.games.takkure.rules.vocabulary import Order, Phase, TestKind, Verdict


def unopposed_rivals(state: TakkureState) -> list[PlayerTest]:
    """The tackles or steals that will be rolled if no dice oppose them."""
    if ball_on_ground(state):
        return steals_on_ground(state)
    return tackles_on(state, state.players[state.holder])


def defence_unopposed(state: TakkureState, player: Player, action: Action) -> Flow[None]:
    """An action without dice leaves tackles and steals unopposed, and they are rolled first."""
    if any(goes_for_ball(p.order) for p in state.players):
        yield from play_cards(state, player, action, unopposed_rivals(state), player.at)
        if not ball_lost(state):
            yield from fall_short(state)
            yield from tackle_unopposed(state)
            yield from steal_unopposed(state)


def move_again(state: TakkureState, player: Player, action: Action) -> Flow[bool]:
    """T30: the move is lost if he was brought down."""
    if not player.standing() or (
        player.stats.needs_body_test and not (yield from fit_to_act(state, player))
    ):
        return False
    # A tackler may have been put in its way since it was declared.
    path = as_far_as_clear(player.at, path_in(action), state.bases(player.index), state.pitch)
    player.moves += 1 if path else 0
    move_along(state, player, path, "T30")
    if path and listens(state, table.MOVED):
        yield from at_ease(state, announce(state, table.MOVED, player))
    return True


def roll_for_action(state: TakkureState, player: Player, action: Action) -> Flow[bool]:
    """A second action with dice. True if a set play may go on after it."""
    player.boost = actions.rolled(action).get("boost", 0)
    contest = contest_of(state, player, action)
    others = player.index != state.holder and not ball_on_ground(state)
    rivals = unopposed_rivals(state) if others else contest.rivals
    if (yield from play_cards(state, player, action, rivals, contest.at)):
        still = renewed(state, player, action)
        if still is None:
            return False
        action, others = still, player.index != state.holder and not ball_on_ground(state)
        contest = contest_of(state, player, action)
    yield from fall_short(state)
    if others:
        # T27: tackles on a carrier who is not the active player are rolled first.
        yield from tackle_unopposed(state)
        if (state.play and ball_on_ground(state)) or not touches_ball(state, player.route()):
            return False
        contest = contest_of(state, player, action)
    if player.stats.needs_body_test and not (yield from fit_to_act(state, player)):
        return False
    state.tackle_declared = False
    test = contest.own.kind
    if test is TestKind.PICK_UP:
        return (yield from _pick_up(state, contest))
    if test is TestKind.TRY:
        yield from _try(state, contest)
        return False
    dice = shared_dice(state, contest, action)
    if test is TestKind.PASS:
        return (yield from _pass(state, contest, dice))
    verdict = yield from split_dice(state, contest.own, contest.rivals, dice)
    if test is TestKind.DODGE and won(verdict):
        state.emit(events.Dodged, "T34", player=player.id)
        yield from _tell(state, contest, True)
        far = dodge_move(state, player, verdict is Verdict.WON_CRITICALLY)
        yield from free_move(state, player, far, "T34")
    elif test is TestKind.DODGE:
        yield from _tell(state, contest, False)
    return verdict is not Verdict.BEATEN


def _tell(state: TakkureState, contest: Contest, success: bool) -> Flow[None]:
    """Announce how the active player's action has ended."""
    trigger, own = table.WINS if success else table.LOSES, contest.own
    if listens(state, trigger):
        about = occasion(own.player, own.kind, contest.rivals[0].player if contest.rivals else None)
        if contest.receiver is not None:
            about.receiver = contest.receiver.index
        yield from fire(state, trigger, own.player.index, about)


def shared_dice(state: TakkureState, contest: Contest, action: Action) -> list[int]:
    """T4: put the rivals in the coach's order, and give each his dice. Unasked, share them best."""
    if len(contest.rivals) < 2:
        return shares(contest.own.dice, len(contest.rivals))[0]
    given = actions.rolled(action).get("against")
    if given is None or {entry["player"] for entry in given} != {
        test.player.id for test in contest.rivals
    }:
        return forecast(state, contest).dice
    by_id = {test.player.id: test for test in contest.rivals}
    contest.rivals = [by_id[entry["player"]] for entry in given]
    # A card that was to give a second die may have failed, and then the last die is not there.
    left = contest.own.dice
    dice: list[int] = []
    for entry in given:
        dice.append(min(left, entry["dice"]))
        left -= dice[-1]
    return dice


def _pass(state: TakkureState, contest: Contest, dice: list[int]) -> Flow[bool]:
    """T24, T31, T32. A receiver with a broken vertebra must pass a TCO test to catch (T43)."""
    passer, receiver = contest.own.player, contest.receiver
    assert receiver is not None
    if contest.out_of_range():
        state.emit(events.PassTooLong, "T24", player=passer.id)
        return False
    state.emit(
        events.Passing,
        "T31",
        seat=passer.seat,
        player=passer.id,
        receiver=receiver.id,
        at=list(contest.at),
        band=contest.band,
    )
    verdict = yield from split_dice(state, contest.own, contest.rivals, dice)
    if verdict is Verdict.BEATEN or verdict is Verdict.TIED:
        yield from _tell(state, contest, False)
        return False
    if verdict is Verdict.ALL_FAILED:
        reception = reception_test(state, receiver, contest.band)
        if (yield from fit_to_act(state, receiver)):
            yield from roll(state, [reception])
        if reception.rank == FAILURE:
            state.emit(events.Dropped, "T32", seat=receiver.seat, player=receiver.id)
            yield from scatter(state, receiver.at)
            yield from announce(state, table.DROPS, receiver)
            yield from _tell(state, contest, False)
            return False
    give_ball(state, receiver)
    rule = "T32" if verdict is Verdict.ALL_FAILED else "T31"
    state.emit(events.Received, rule, seat=receiver.seat, player=receiver.id)
    state.passes += 1
    yield from _tell(state, contest, True)
    if listens(state, table.RECEIVES):
        yield from announce(state, table.RECEIVES, receiver)
    if verdict is Verdict.WON_CRITICALLY:
        yield from free_move(state, receiver, 2 * INCH, "T31")
    return True


def _pick_up(state: TakkureState, contest: Contest) -> Flow[bool]:
    """T33, and T5 against several."""
    for steal in contest.rivals:
        steal.player.order = Order.NONE
    winner = yield from compete(state, [contest.own, *contest.rivals])
    if winner is contest.own:
        player = contest.own.player
        give_ball(state, player)
        state.emit(events.PickedUp, "T33", seat=player.seat, player=player.id)
    elif winner is not None:
        yield from rival_wins(state, winner)
    yield from _tell(state, contest, winner is contest.own)
    yield from tell_losers(state, contest.rivals, winner)
    return winner is contest.own


def score_try(state: TakkureState, player: Player) -> None:
    state.teams[player.seat].score += state.rules.try_points
    state.emit(events.Scored, "T36", seat=player.seat, player=player.id, at=list(player.at))


def _try(state: TakkureState, contest: Contest) -> Flow[None]:
    """T36: scored, failed or annulled, a kick-off follows."""
    player = contest.own.player
    winner = yield from compete(state, [contest.own, *contest.rivals])
    state.phase = Phase.CHOOSE_KICKER
    state.turn = 1 - player.seat
    if winner is contest.own:
        score_try(state, player)
    else:
        state.emit(events.NoTry, "T36", seat=player.seat, player=player.id)
        if winner is not None:
            yield from land_tackle(state, winner)
    yield from _tell(state, contest, winner is contest.own)
    yield from tell_losers(state, contest.rivals, winner)
    for tackle in contest.rivals:
        tackle.player.order = Order.NONE
        if tackle.rank == FAILURE:
            yield from stay_up(state, tackle.player)
