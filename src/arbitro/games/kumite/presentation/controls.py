"""A seat's decision, shaped as `KumiteControls`. Every refusal is the prompt's own."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Prompt
from arbitro.core.view import View
from arbitro.games.kumite.rules import offers
from arbitro.games.kumite.rules.basics import BASIC_RULES, BASICS, cost_of
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.grid import on_mat, square_name, turned
from arbitro.games.kumite.rules.moving import Walk, step, step_cost, turn_cost, walks, why_rooted
from arbitro.games.kumite.rules.playing import colour_of, why_not_play
from arbitro.games.kumite.rules.pushes import facing_rival, slide
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.turns import BASIC_ACTIONS
from arbitro.games.kumite.rules.vocabulary import COLOURS

_PLAIN_KINDS = ("end-turn", "no-defence", "keep", "mulligan", "mat")


def bout_of(view: View) -> Bout:
    assert isinstance(view.state, Bout)
    return view.state


def refusal(prompt: Prompt, action: Action) -> Json | None:
    try:
        prompt.accept(action)
    except RefusedActionError as error:
        return error.to_json()
    return None


def costs(bout: Bout, fighter: Fighter, action: Action) -> Json:
    """The AP and MP of a well-formed action."""
    ap, mp, rival = 0, 0, bout.rival(fighter)
    if action.kind in ("play", "defend"):
        ap = bout.library.cards[action["card"]].cost
    elif action.kind in BASICS:
        ap = cost_of(bout, BASICS.index(action.kind))
    elif action.kind == "turn":
        mp = turn_cost(bout, rival, fighter.x, fighter.y)
    elif action.kind == "step":
        mp = step_cost(bout, rival, fighter.x, fighter.y, offers.direction_of(action, "direction"))
    return {"ap": ap, "mp": mp}


def controls(view: View) -> Json:
    bout, prompt, kind = bout_of(view), view.own_prompt(), view.prompt
    fighter, in_turn = bout.fighter(view.seat), view.prompt == "turn"

    def offer(action: Action) -> Json:
        why = refusal(prompt, action)
        return {"action": action.to_json(), **costs(bout, fighter, action), "refusal": why}

    hand = [bout.library.cards[card] for card in fighter.hand]
    verb = {"turn": "play", "defend": "defend", "discard": "discard"}.get(kind)
    reachable = _walks(bout, fighter) if in_turn else []
    onwards = offers.STEPS[facing_rival(bout, fighter)]
    return {
        "prompt": kind,
        "cards": [
            {**offer(Action(verb, card=card.id)), **_zone(bout, fighter, card)}
            for card in hand
            if verb is not None
        ],
        "walks": reachable,
        "walk_refusal": _why_stuck(prompt, onwards) if in_turn and not reachable else None,
        "facings": list(map(offer, {"turn": offers.TURNS, "face": offers.FACES}.get(kind, []))),
        "basics": [_basic(bout, prompt, basic) for basic in range(len(BASICS)) if in_turn],
        "ways": [_way(bout, view, action) for action in view.actions if kind == "give-way"],
        "others": [action.to_json() for action in view.actions if action.kind in _PLAIN_KINDS],
    }


def _why_stuck(prompt: Prompt, onwards: Action) -> Json | None:
    """A reason that holds for every step says more than one about a single square."""
    reasons = [why for action in [onwards, *offers.STEPS] if (why := refusal(prompt, action))]
    local = ("kumite-off-the-mat", "kumite-square-taken")
    return min(reasons, key=lambda why: why["code"] in local)


def _zone(bout: Bout, fighter: Fighter, card: Card) -> Json:
    zone = []
    for right, ahead, colour in card.cells:
        dx, dy = turned(right, ahead, fighter.facing)
        if on_mat(bout.rules.mat_size, fighter.x + dx, fighter.y + dy):
            zone.append({"x": fighter.x + dx, "y": fighter.y + dy, "colour": COLOURS[colour]})
    under = colour_of(bout, fighter, card)
    return {"card": card.id, "zone": zone, "colour": COLOURS[under] if under else None}


def _walks(bout: Bout, fighter: Fighter) -> list[Json]:
    if why_rooted(bout, fighter) is not None:
        return []
    return [_walk(bout, fighter.seat, walk) for walk in walks(bout, fighter, fighter.mp)[1:]]


def _walk(bout: Bout, seat: int, walk: Walk) -> Json:
    trial, path = bout.copy(), []
    walker = trial.fighter(seat)
    for direction in walk.directions():
        step(trial, walker, direction)
        path.append({"x": walker.x, "y": walker.y})
    hand = [bout.library.cards[card] for card in dict.fromkeys(walker.hand)]
    return {
        "x": walk.x,
        "y": walk.y,
        "square": square_name(walk.x, walk.y),
        "mp": walk.cost,
        "path": path,
        "actions": [offers.STEPS[direction].to_json() for direction in walk.directions()],
        "cards": [c.id for c in hand if c.is_attack and why_not_play(trial, walker, c) is None],
    }


def _basic(bout: Bout, prompt: Prompt, basic: int) -> Json:
    return {
        "kind": BASICS[basic],
        "rule": BASIC_RULES[basic],
        "ap": cost_of(bout, basic),
        "actions": [action.to_json() for action in BASIC_ACTIONS[basic]],
        "refusal": refusal(prompt, BASIC_ACTIONS[basic][0]),
    }


def _way(bout: Bout, view: View, action: Action) -> Json:
    pushed, squares = bout.fighter(view.seat).copy(), view.params["squares"]
    moved = slide(bout, pushed, offers.direction_of(action, "direction"), squares)
    return {
        "action": action.to_json(),
        "direction": action["direction"],
        "to": {"x": pushed.x, "y": pushed.y},
        "meets_edge": moved < squares,
    }
