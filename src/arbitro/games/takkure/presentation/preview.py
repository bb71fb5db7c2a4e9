"""What an action would do: its paths, its odds, and what the rival could do about it."""

from contextlib import suppress

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Prompt
from arbitro.core.view import View
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation.challenges import challenge
from arbitro.games.takkure.presentation.controls import attempt, second
from arbitro.games.takkure.presentation.imagining import imagined
from arbitro.games.takkure.presentation.odds import explained, odds_of
from arbitro.games.takkure.presentation.rehearsal import rehearse
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.contests import (
    ball_on_ground,
)
from arbitro.games.takkure.rules.activation.first_action import FirstAction
from arbitro.games.takkure.rules.activation.free_move import FreeMove, carry_out_move
from arbitro.games.takkure.rules.activation.orders import Defence, Orders, follow_order
from arbitro.games.takkure.rules.activation.second_choice import SecondAction
from arbitro.games.takkure.rules.activation.sequence import activate, activated_by
from arbitro.games.takkure.rules.activation.suggestions import Plan, goes_for_ball
from arbitro.games.takkure.rules.arguments import (
    path_in,
    player_named,
    points_of,
    read_list,
    read_player,
    read_point,
)
from arbitro.games.takkure.rules.cards.before_choice import is_card_or_token
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue
from arbitro.games.takkure.rules.pitch.geometry import (
    INCH,
    Point,
    distance,
    length,
    on_ring,
    towards,
)
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.pitch.paths import as_far_as_clear, find_path
from arbitro.games.takkure.rules.pitch.placing import nearest_free
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN, first_move
from arbitro.games.takkure.rules.vocabulary import FirstKind, Order, SecondKind

_DRAGGED_TOO_FAR = (
    "takkure-too-far",
    "takkure-leaves-the-pitch",
    "takkure-place-taken",
    "takkure-no-way",
    "takkure-way-blocked",
)
_NO_SECOND_ACTION = (FirstKind.WAIT, FirstKind.PLAY)


def preview(view: View, action: Action) -> t.TakkurePreview:
    state, prompt = imagined(view)
    accepted, refusal = attempt(prompt, action)
    if refusal is not None and refusal["code"] in _DRAGGED_TOO_FAR:
        with suppress(RefusedActionError):
            accepted = prompt.accept(_nearest_legal(state, prompt, action))
    found: t.TakkurePreview = {
        "refusal": refusal,
        "action": accepted.to_json() if accepted else None,
        "paths": [],
        "odds": None,
        "challenges": [],
        "next": [],
    }
    if accepted is None or is_card_or_token(accepted) or accepted.is_a(actions.End):
        return found
    if isinstance(prompt, FirstAction):
        _first_action(found, state, accepted)
    elif isinstance(prompt, Orders):
        _orders(found, state, prompt, accepted)
    elif isinstance(prompt, SecondAction | FreeMove) and accepted.is_a(actions.Move):
        found["paths"] = [_path(prompt.player, path_in(accepted), _limit(prompt))]
        found["challenges"] = (
            _challenges(state, [], False) if isinstance(prompt, SecondAction) else []
        )
    elif isinstance(prompt, SecondAction):
        found["odds"] = odds_of(state, prompt.player, accepted)
    return found


def _limit(prompt: SecondAction | FreeMove) -> int:
    return prompt.limit if isinstance(prompt, FreeMove) else prompt.limit()


def _path(player: Player, path: list[Point], limit: int) -> t.TakkurePath:
    points = points_json([player.at, *path])
    return {
        "player": player.id,
        "points": points,
        "length": length(player.at, path),
        "limit": limit,
    }


def _first_action(found: t.TakkurePreview, state: TakkureState, action: Action) -> None:
    player = activated_by(state, action)
    if "path" in action.args:
        found["paths"] = [_path(player, path_in(action), first_move(state, player))]
    activate(state, player, action)
    if player.activations == TIRING_TOKEN:
        gain_fatigue(state, player)
    if action.is_a(actions.StandUp):
        player.down -= 1
    order = Order.STEAL if ball_on_ground(state) else Order.TACKLE
    threats = [
        defender
        for defender in state.side(1 - player.seat)
        if defender.standing() and Plan(state).way_to(defender, order) is not None
    ]
    _carry_out_move(state)
    found["next"] = _second_actions(state)
    found["challenges"] = [_threat(state, defender, order, found["next"]) for defender in threats]
    if action.is_a(actions.Play):
        found["rehearsal"] = rehearse(state, action, threats if order is Order.TACKLE else [])


def _orders(found: t.TakkurePreview, state: TakkureState, prompt: Orders, action: Action) -> None:
    for order in action.read(actions.Orders)["orders"]:
        player = player_named(state, order["player"])
        if "path" in order:
            found["paths"].append(_path(player, points_of(order["path"]), prompt.limit(player)))
        follow_order(state, player, order)
    if isinstance(prompt, Defence):
        _carry_out_move(state)
        found["next"] = _second_actions(state)
        found["challenges"] = _challenges(state, found["next"], True)


def _threat(
    state: TakkureState, defender: Player, order: Order, unopposed: list[t.TakkureOdds]
) -> t.TakkureChallenge:
    """If he alone went in. `unopposed` are the second actions if nobody did."""
    state = explained(state)
    defender = state.players[defender.index]
    defender.order, defender.reached = order, True
    if order is Order.TACKLE:
        state.tackle_declared = state.holder == state.active
        return challenge(state, defender, _answers_to_tackle(state, unopposed), True)
    defender.at = on_ring(state.ball_at(), defender.at, ball_reach(state))
    return challenge(state, defender, _second_actions(state), True)


def _answers_to_tackle(state: TakkureState, unopposed: list[t.TakkureOdds]) -> list[t.TakkureOdds]:
    """A tackle opposes every pass alike, so only the easiest pass can be the safest answer."""
    if state.first in _NO_SECOND_ACTION:
        return []
    prompt = SecondAction(state, state.players[state.active], None)
    rolls = [kind for kind in SecondKind if kind not in (SecondKind.MOVE, SecondKind.PASS)]
    answers = [Action(kind) for kind in rolls if not prompt.obstacle(kind)]
    passes = [odds for odds in unopposed if odds["test"] == SecondKind.PASS]
    if passes:
        easiest = max(passes, key=lambda odds: odds["own"]["chance"]["value"])
        answers.insert(0, Action.from_json(easiest["action"]))
    every = [odds_of(state, prompt.player, answer) for answer in answers]
    return [odds for odds in every if odds is not None]


def _challenges(
    state: TakkureState, answers: list[t.TakkureOdds], ordering: bool
) -> list[t.TakkureChallenge]:
    return [challenge(state, p, answers, ordering) for p in state.players if goes_for_ball(p.order)]


def _carry_out_move(state: TakkureState) -> None:
    """The declared move, with anybody in its way pushed to the first place on offer."""
    flow = carry_out_move(state, state.players[state.active])
    with suppress(StopIteration):
        request = next(flow)
        while isinstance(request, Prompt):
            request = flow.send(request.default())


def _second_actions(state: TakkureState) -> list[t.TakkureOdds]:
    """The odds of each roll that is open to the active player, once he has moved."""
    player = state.players[state.active]
    if state.first in _NO_SECOND_ACTION:
        return []
    options = second(SecondAction(state, player, None))
    every = [kind["odds"] for kind in options["kinds"]]
    every += [receiver["odds"] for receiver in options["receivers"]]
    return [odds for odds in every if odds is not None]


def _nearest_legal(state: TakkureState, prompt: Prompt, action: Action) -> Action:
    """A drag past the reach, off the pitch or onto a base means "as far as he can go that way"."""
    if isinstance(prompt, FirstAction):
        player = activated_by(state, action)
        path = _cut(player.at, _asked(state, action, action.args), first_move(state, player))
        return Action(action.kind, **{**action.args, "path": points_json(path)})
    plan = Plan(state)
    if isinstance(prompt, SecondAction | FreeMove):
        path = _walked(plan, prompt.player, action, action.args, _limit(prompt))
        return Action.of(actions.Move, path=points_json(path))
    if not isinstance(prompt, Orders):
        return action
    orders = []
    for order in read_list(action, "orders"):
        player = read_player(state, prompt.seat, action, order.get("player"))
        if "path" in order or "to" in order:
            path = _walked(plan, player, action, order, prompt.limit(player))
            order = {**order, "path": points_json(path)}
        orders.append(order)
        for done in prompt.accept(Action.of(actions.Orders, orders=orders))["orders"][-1:]:
            if done["player"] == player.id and done.get("path"):
                plan.places[player.index] = points_of(done["path"])[-1]
    return Action.of(actions.Orders, orders=orders)


def _asked(state: TakkureState, action: Action, source: Json) -> list[Point]:
    values = source["path"] if "path" in source else [source["to"]]
    if not isinstance(values, list):
        raise action.malformed("path")
    points = [read_point(action, "path", value) for value in values]
    return [state.pitch.clamp(point, state.pitch.radius) for point in points]


def _cut(start: Point, path: list[Point], limit: int) -> list[Point]:
    kept = []
    for point in path:
        end = towards(start, point, limit)
        kept.append(end)
        if end != point:
            break
        limit -= distance(start, end)
        start = end
    return kept


def _walked(plan: Plan, player: Player, action: Action, source: Json, limit: int) -> list[Point]:
    pitch, bases = plan.state.pitch, plan.bases(player)
    path = _asked(plan.state, action, source)
    if "path" not in source:
        goal = nearest_free(towards(player.at, path[0], limit), pitch.radius, bases, pitch)[0]
        path = find_path(player.at, [goal], 0, limit + 3 * INCH, bases, pitch) or [goal]
    return as_far_as_clear(player.at, _cut(player.at, path, limit), bases, pitch)
