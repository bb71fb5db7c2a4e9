"""A set play run through before it is laid, for the odds of each of its rolls (T39)."""

from arbitro.core.action import Action
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation.controls import attempt
from arbitro.games.takkure.presentation.odds import explained, odds_of
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.runs import clear_path, goals_for
from arbitro.games.takkure.rules.activation.second_choice import SecondAction, contest_of, role
from arbitro.games.takkure.rules.arguments import player_named, read_players
from arbitro.games.takkure.rules.dice.forecasts import forecast
from arbitro.games.takkure.rules.pitch.geometry import on_ring
from arbitro.games.takkure.rules.pitch.movement import ball_reach, give_ball, move_along
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.vocabulary import Order, SecondKind


def rehearse(state: TakkureState, action: Action, tacklers: list[Player]) -> t.TakkureRehearsal:
    """From the end of the carrier's move, with each roll made and nobody else moving.

    A dodge or a charge is only rolled against a tackle, so it meets the worst of `tacklers`.
    """
    state.play, state.play_shown = action.text("play"), True
    state.partners = [mate.index for mate in read_players(state, state.attacker, action, "players")]
    found: t.TakkureRehearsal = {"rolls": [], "runs": [], "stop": None}
    for number, step in enumerate(state.rules.plays[state.play].steps):
        state.play_step = number
        player = role(state, step.who)
        prompt = SecondAction(state, player, step)
        if step.do is SecondKind.MOVE:
            if not prompt.obstacle(SecondKind.MOVE):
                _run(found, prompt)
        elif step.do in (SecondKind.DODGE, SecondKind.CHARGE):
            if tacklers and not found["rolls"] and player.index == state.holder:
                _add_roll(found, _contact(state, Action(step.do), tacklers))
        else:
            accepted, found["stop"] = attempt(prompt, Action(step.do))
            if accepted is None:
                break
            _add_roll(found, odds_of(state, player, accepted))
            if step.do is SecondKind.TRY:
                break
            if step.do is SecondKind.PASS:
                player = player_named(state, accepted.read(actions.Pass)["receiver"])
            give_ball(state, player)
    return found


def _add_roll(found: t.TakkureRehearsal, odds: t.TakkureOdds | None) -> None:
    if odds is not None:
        found["rolls"].append(odds)


def _run(found: t.TakkureRehearsal, prompt: SecondAction) -> None:
    """To the ball if he is to pick it up, and otherwise where the rules would suggest."""
    state, player, limit = prompt.state, prompt.player, prompt.limit()
    later = state.rules.plays[state.play].steps[state.play_step + 1 :]
    goal = goals_for(state, player, limit)[0]
    if player.index != state.holder and any(
        step.do is SecondKind.PICK_UP and role(state, step.who) is player for step in later
    ):
        goal = on_ring(state.ball_at(), player.at, ball_reach(state))
    path = clear_path(state, player, goal, limit)
    if path:
        found["runs"].append({"player": player.id, "points": points_json([player.at, *path])})
        player.moves += 1
        move_along(state, player, path, "T39")


def _contact(state: TakkureState, action: Action, tacklers: list[Player]) -> t.TakkureOdds | None:
    def against(tackler: Player) -> TakkureState:
        twin = explained(state)
        twin.players[tackler.index].order = Order.TACKLE
        twin.players[tackler.index].reached = True
        return twin

    def success(twin: TakkureState) -> float:
        return forecast(twin, contest_of(twin, twin.players[twin.holder], action)).success

    worst = min(map(against, tacklers), key=success)
    return odds_of(worst, worst.players[worst.holder], action)
