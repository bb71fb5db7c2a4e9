"""A seat's decision, as the page offers it. Every refusal is the prompt's own."""

from typing import Any, Final

from arbitro.core.abilities.advice import is_ability
from arbitro.core.action import Action
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Prompt
from arbitro.core.view import View
from arbitro.games.kumite.presentation.types import (
    KumiteBasic,
    KumiteCardOffer,
    KumiteControls,
    KumiteOffer,
    KumitePushWay,
    KumiteRefusal,
    KumiteSquare,
    KumiteWalk,
    KumiteZoneSquare,
)
from arbitro.games.kumite.rules import actions, offers, refusals
from arbitro.games.kumite.rules.basic_actions import BASIC_RULES, cost_of
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.grid import on_mat, square_name, turned
from arbitro.games.kumite.rules.moving import step, step_cost, turn_cost, why_rooted
from arbitro.games.kumite.rules.playing import card_cost, colour_of, why_not_play
from arbitro.games.kumite.rules.pushes import facing_rival, slide
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Basic, Direction, PromptKind
from arbitro.games.kumite.rules.walks import Walk, walks

_BASICS: Final = list(Basic)
_PLAIN = (
    actions.EndTurn,
    actions.NoDefence,
    actions.Keep,
    actions.Mulligan,
    actions.ChooseMat,
    actions.ChooseDeck,
)
_CARD_ACTIONS: dict[str, Any] = {
    PromptKind.GIVE_UP: actions.Discard,
    PromptKind.TURN: actions.PlayCard,
    PromptKind.DEFEND: actions.Defend,
    PromptKind.DISCARD: actions.Discard,
    PromptKind.MULLIGAN: actions.Exchange,
}
_FACINGS: dict[str, dict[Direction, Action]] = {
    PromptKind.TURN: offers.TURNS,
    PromptKind.FACE: offers.FACES,
}


def bout_of(view: View) -> Bout:
    assert isinstance(view.state, Bout)
    return view.state


def refusal(prompt: Prompt, action: Action) -> KumiteRefusal | None:
    try:
        prompt.accept(action)
    except RefusedActionError as error:
        return {"code": error.code, "rule": error.rule, "params": error.params}
    return None


def card_played(bout: Bout, action: Action) -> Card | None:
    """The card that a well-formed action plays or defends with."""
    if action.is_a(actions.PlayCard):
        return bout.library.cards[action.read(actions.PlayCard)["card"]]
    if action.is_a(actions.Defend):
        return bout.library.cards[action.read(actions.Defend)["card"]]
    return None


def costs(bout: Bout, fighter: Fighter, action: Action) -> tuple[int, int]:
    """The AP and MP of a well-formed action."""
    rival = bout.rival(fighter)
    if card := card_played(bout, action):
        return card_cost(bout, fighter, card), 0
    if basic := offers.basic_of(action):
        return cost_of(bout, basic), 0
    if action.is_a(actions.Turn):
        return 0, turn_cost(bout, rival, fighter.x, fighter.y)
    if action.is_a(actions.Step):
        direction = offers.direction_of(action, "direction")
        return 0, step_cost(bout, rival, fighter.x, fighter.y, direction)
    return 0, 0


def controls(view: View) -> KumiteControls:
    bout, prompt, kind = bout_of(view), view.own_prompt(), view.prompt
    fighter, in_turn = bout.fighter(view.seat), kind == PromptKind.TURN

    def offer(action: Action) -> KumiteOffer:
        ap, mp = costs(bout, fighter, action)
        return {"action": action.to_json(), "ap": ap, "mp": mp, "refusal": refusal(prompt, action)}

    def card_offer(card: Card) -> KumiteCardOffer:
        return {
            **offer(Action.of(_CARD_ACTIONS[kind], card=card.id)),
            "card": card.id,
            "zone": _zone(bout, fighter, card),
            "colour": colour_of(bout, fighter, card),
        }

    whole_hand = kind == PromptKind.MULLIGAN and bout.rules.exchange_whole_hand
    hand = fighter.hand if kind in _CARD_ACTIONS and not whole_hand else []
    reachable = _walks(bout, fighter) if in_turn else []
    onwards = offers.STEPS[facing_rival(bout, fighter)]
    return {
        "prompt": kind,
        "cards": [card_offer(bout.library.cards[card]) for card in hand],
        "walks": reachable,
        "walk_refusal": _why_stuck(prompt, onwards) if in_turn and not reachable else None,
        "facings": [offer(action) for action in _FACINGS.get(kind, {}).values()],
        "basics": [_basic(bout, prompt, basic) for basic in _BASICS] if in_turn else [],
        "ways": [_way(bout, view, each) for each in view.actions if each.is_a(actions.GiveWay)],
        "others": [each.to_json() for each in view.actions if any(map(each.is_a, _PLAIN))],
        "abilities": [each.to_json() for each in view.actions if is_ability(each.kind)],
    }


def _why_stuck(prompt: Prompt, onwards: Action) -> KumiteRefusal:
    """A reason that holds for every step says more than one about a single square."""
    steps = [onwards, *offers.STEPS.values()]
    reasons = [why for action in steps if (why := refusal(prompt, action))]
    local = (refusals.OFF_THE_MAT.code, refusals.OCCUPIED.code)
    return min(reasons, key=lambda why: why["code"] in local)


def _zone(bout: Bout, fighter: Fighter, card: Card) -> list[KumiteZoneSquare]:
    zone: list[KumiteZoneSquare] = []
    for right, ahead, colour in card.cells:
        dx, dy = turned(right, ahead, fighter.facing)
        if on_mat(bout.rules.mat_size, fighter.x + dx, fighter.y + dy):
            zone.append({"x": fighter.x + dx, "y": fighter.y + dy, "colour": colour})
    return zone


def _walks(bout: Bout, fighter: Fighter) -> list[KumiteWalk]:
    if why_rooted(bout, fighter) is not None:
        return []
    hand = [bout.library.cards[card] for card in dict.fromkeys(fighter.hand)]
    attacks = [card for card in hand if card.is_attack]
    return [_walk(bout, fighter.seat, way, attacks) for way in walks(bout, fighter, fighter.mp)[1:]]


def _walk(bout: Bout, seat: int, walk: Walk, attacks: list[Card]) -> KumiteWalk:
    trial = bout.copy()
    walker = trial.fighter(seat)
    path: list[KumiteSquare] = []
    for direction in walk.directions():
        step(trial, walker, direction)
        path.append({"x": walker.x, "y": walker.y})
    return {
        "x": walk.x,
        "y": walk.y,
        "square": square_name(walk.x, walk.y),
        "mp": walk.cost,
        "path": path,
        "actions": [offers.STEPS[direction].to_json() for direction in walk.directions()],
        "cards": [card.id for card in attacks if why_not_play(trial, walker, card) is None],
    }


def _basic(bout: Bout, prompt: Prompt, basic: Basic) -> KumiteBasic:
    forms = offers.BASIC_ACTIONS[basic]
    return {
        "kind": basic,
        "rule": BASIC_RULES[basic],
        "ap": cost_of(bout, basic),
        "actions": [action.to_json() for action in forms],
        "refusal": refusal(prompt, forms[0]),
    }


def _way(bout: Bout, view: View, action: Action) -> KumitePushWay:
    pushed, squares = bout.fighter(view.seat).copy(), view.params["squares"]
    direction = action.read(actions.GiveWay)["direction"]
    moved = slide(bout, pushed, direction, squares)
    return {
        "action": action.to_json(),
        "direction": direction,
        "to": {"x": pushed.x, "y": pushed.y},
        "meets_edge": moved < squares,
    }
