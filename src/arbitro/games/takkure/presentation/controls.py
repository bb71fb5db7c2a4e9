"""What the page needs to offer each prompt, with the reason for all that cannot be done."""

from typing import cast

from arbitro.core.abilities.events import AbilityRespond
from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError, RefusedActionError
from arbitro.core.flow import Prompt
from arbitro.core.view import View
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation.board import pressure_circle
from arbitro.games.takkure.presentation.choices import choice
from arbitro.games.takkure.presentation.declared import declared
from arbitro.games.takkure.presentation.imagining import imagined
from arbitro.games.takkure.presentation.odds import odds_of
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.contests import (
    BANDS,
    PASS_MODIFIERS,
    RECEPTION_MODIFIERS,
)
from arbitro.games.takkure.rules.activation.first_action import (
    FirstAction,
    first_refusal,
    partners_for,
    play_refusal,
)
from arbitro.games.takkure.rules.activation.free_move import FreeMove, Push
from arbitro.games.takkure.rules.activation.orders import Defence, Orders
from arbitro.games.takkure.rules.activation.release import release_legs
from arbitro.games.takkure.rules.activation.second_choice import SecondAction
from arbitro.games.takkure.rules.activation.spots import Reach, Spot
from arbitro.games.takkure.rules.activation.suggestions import (
    hold_orders,
    suggest_orders,
    tackle_strip,
)
from arbitro.games.takkure.rules.cards.individual import may_play
from arbitro.games.takkure.rules.kickoff.formations import (
    AimTemplate,
    PlaceBall,
    SetUp,
    Zone,
    set_up_zone,
    template_zone,
)
from arbitro.games.takkure.rules.match.preparation import ChoosePlays, LineUp
from arbitro.games.takkure.rules.pitch.geometry import INCH, distance
from arbitro.games.takkure.rules.pitch.movement import rim
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.at_will import at_will_options
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN, defence_move, first_move
from arbitro.games.takkure.rules.teams.tokens import most_boost
from arbitro.games.takkure.rules.vocabulary import (
    TESTS,
    FirstKind,
    Moment,
    Order,
    Position,
    PromptKind,
    SecondKind,
)

_PROMPTS_FOR: dict[Moment, tuple[str, ...]] = {
    Moment.ACTIVATION: (PromptKind.FIRST_ACTION,),
    Moment.DEFENCE: (PromptKind.DEFENCE,),
    Moment.ROLL: (PromptKind.SECOND_ACTION, PromptKind.PLAY_STEP, PromptKind.RESPOND),
    Moment.FAILURE: (PromptKind.REROLL,),
    Moment.RESPONSE: ("ability-answer",),
}


def refusal_of(error: RefusedActionError | None) -> t.TakkureRefusal | None:
    return None if error is None else cast(t.TakkureRefusal, error.to_json())


def attempt(prompt: Prompt, action: Action) -> tuple[Action | None, t.TakkureRefusal | None]:
    try:
        return prompt.accept(action), None
    except RefusedActionError as error:
        return None, refusal_of(error)


def controls(view: View) -> t.TakkureControls:
    found: t.TakkureControls = {
        "prompt": view.prompt,
        "suggestion": None,
        "choices": [],
        "presets": [],
        "cards": [],
        "tokens": [],
    }
    if view.default is None:
        return found
    state, prompt = imagined(view)
    found["suggestion"] = view.default.to_json()
    found["cards"] = [_held_card(state, prompt, card) for card in state.teams[view.seat].hand]
    if isinstance(prompt, FirstAction | Defence | SecondAction):
        found["tokens"] = [action.to_json() for action in at_will_options(state, view.seat)]
    if isinstance(prompt, FirstAction):
        found["first"] = _first(state)
    elif isinstance(prompt, Orders):
        found["orders"] = _orders(state, prompt)
        found["presets"] = _order_presets(state, prompt)
    elif isinstance(prompt, SecondAction):
        found["second"] = second(prompt)
    elif isinstance(prompt, FreeMove):
        found["move"] = {"player": prompt.player.id, "reach": prompt.limit}
    else:
        found["choices"] = [choice(state, prompt, action) for action in view.actions]
        _add_setting_up(found, state, prompt)
    if answered := declared(state, prompt):
        found["declared"] = answered
    return found


def _add_setting_up(found: t.TakkureControls, state: TakkureState, prompt: Prompt) -> None:
    club = state.teams[prompt.seat].club
    if isinstance(prompt, SetUp):
        found["zone"] = _zone(set_up_zone(state, prompt.seat))
        ready = {name: prompt.ready(name) for name in prompt.names()}
        found["presets"] = [{"name": n, "action": a.to_json()} for n, a in ready.items() if a]
    elif isinstance(prompt, AimTemplate):
        found["zone"] = _zone(template_zone(state))
    elif isinstance(prompt, PlaceBall):
        found["ring"] = {"centre": list(state.template), "radius": rim(state)}
    elif isinstance(prompt, Push):
        found["ring"] = {"centre": list(prompt.end), "radius": state.pitch.base}
    elif isinstance(prompt, Spot):
        far = distance(prompt.start, prompt.furthest_push()) if prompt.reach is Reach.AWAY else 0
        found["ring"] = {"centre": list(prompt.start), "radius": far or prompt.limit}
        if prompt.reach in (Reach.AHEAD, Reach.BEHIND):
            ahead = 1 - 2 * prompt.seat
            found["ring"]["half"] = ahead if prompt.reach is Reach.AHEAD else -ahead
    elif isinstance(prompt, LineUp):
        found["roster"] = [[p.id for p in club.for_position(position)] for position in Position]
    elif isinstance(prompt, ChoosePlays):
        mixed = [p.id for p in state.squad(prompt.seat) if p.fatigue and p.inactive_fatigue]
        found["plays"] = {"count": prompt.count, "plays": list(club.plays), "mixed": mixed}


def _zone(zone: Zone) -> t.TakkureZone:
    return {"min_x": zone[0], "max_x": zone[1], "min_y": zone[2], "max_y": zone[3]}


def _playing(card: str, player: str, moment: Moment) -> Action:
    if moment is Moment.RESPONSE:
        return Action.of(AbilityRespond, card=card, piece=player)
    return Action.of(actions.Card, card=card, player=player)


def _held_card(state: TakkureState, prompt: Prompt, card: str) -> t.TakkureHeldCard:
    moment = state.rules.cards[card].moment
    players: list[str] = []
    goes_with: list[str] = []
    error = IllegalActionError("takkure-wrong-moment", "T38", card=card, moment=moment)
    if prompt.kind in _PROMPTS_FOR[moment]:
        error = IllegalActionError("takkure-card-no-use-now", "T38", card=card)
        if isinstance(prompt, SecondAction):
            open_kinds = [
                kind for kind in SecondKind if kind in TESTS and not prompt.obstacle(kind)
            ]
            wanted = state.rules.cards[card]
            goes_with = [kind for kind in open_kinds if wanted in prompt.useful_cards(Action(kind))]
        else:
            ids = [player.id for player in state.side(prompt.seat)]
            players = [who for who in ids if attempt(prompt, _playing(card, who, moment))[0]]
        wanted = state.rules.cards[card]
        if moment is not Moment.RESPONSE and not any(
            may_play(state, player, wanted) for player in state.side(prompt.seat)
        ):
            error = IllegalActionError("takkure-card-not-now", "T38", card=card)
    refusal = None if players or goes_with else refusal_of(error)
    return {"card": card, "players": players, "goes_with": goes_with, "refusal": refusal}


def _defender(state: TakkureState, player: Player, prompt: Orders | None) -> t.TakkureDefender:
    reach = prompt.limit(player) if prompt else defence_move(state, player)
    kinds: list[t.TakkureKind] = [
        {"kind": order, "refusal": refusal_of(prompt.refusal(player, order))}
        for order in Order
        if prompt is not None and order is not Order.NONE
    ]
    return {
        "player": player.id,
        "reach": reach if player.standing() else 0,
        "tackle_reach": reach + state.pitch.radius if player.standing() else 0,
        "pressure": pressure_circle(state, player),
        "most_boost": most_boost(state, player),
        "kinds": kinds,
    }


def _first(state: TakkureState) -> t.TakkureFirstControls:
    carrier = state.carrier()
    free = [] if carrier is None else [player.id for player in partners_for(state, carrier)]
    return {
        "attackers": [
            {
                "player": player.id,
                "reach": first_move(state, player) if player.standing() else 0,
                "tires": player.activations + 1 == TIRING_TOKEN,
                "kinds": [
                    {"kind": kind, "refusal": refusal_of(first_refusal(state, player, kind))}
                    for kind in FirstKind
                    if kind is not FirstKind.PLAY
                ],
            }
            for player in state.side(state.attacker)
        ],
        "plays": [
            {
                "play": play,
                "players": free[: state.rules.plays[play].partners],
                "free": free,
                "refusal": refusal_of(play_refusal(state, play)),
            }
            for play in state.teams[state.attacker].plays
        ],
        "defenders": [_defender(state, player, None) for player in state.side(1 - state.attacker)],
    }


def _orders(state: TakkureState, prompt: Orders) -> t.TakkureOrderControls:
    carrier = state.carrier()
    tackles = isinstance(prompt, Defence) and carrier is not None and carrier.standing()
    return {
        "defenders": [_defender(state, player, prompt) for player in state.side(prompt.seat)],
        "strip": points_json(tackle_strip(state)) if tackles else [],
        "strip_radius": state.pitch.radius,
    }


def _order_presets(state: TakkureState, prompt: Orders) -> list[t.TakkurePreset]:
    plans = {"chase": prompt.default(), "stay": Action.of(actions.Orders, orders=[])}
    if isinstance(prompt, Defence):
        plans = {
            "suggested": prompt.default(),
            "all_in": suggest_orders(state, 4),
            "one_in": suggest_orders(state, 1),
            "press": suggest_orders(state, 0),
            "hold": hold_orders(state),
        }
    names = {action: name for name, action in reversed(plans.items())}
    return [{"name": n, "action": a.to_json()} for n, a in plans.items() if names[a] == n]


def _receiver(prompt: SecondAction, receiver: Player) -> t.TakkureReceiver:
    state, passer = prompt.state, prompt.player
    action, refusal = attempt(prompt, Action.of(actions.Pass, receiver=receiver.id))
    stretches = release_legs(state, passer, receiver) if action else []
    return {
        "player": receiver.id,
        "refusal": refusal,
        "release": [points_json(list(stretch)) for stretch in stretches],
        "odds": odds_of(state, passer, action) if action else None,
    }


def second(prompt: SecondAction) -> t.TakkureSecondControls:
    state, player, pitch = prompt.state, prompt.player, prompt.state.pitch
    receivers = [_receiver(prompt, mate) for mate in state.side(player.seat) if mate is not player]
    kinds: list[t.TakkureSecondKind] = []
    for kind in SecondKind:
        error = prompt.refusal(kind)
        if kind is SecondKind.PASS and error is None and all(mate["refusal"] for mate in receivers):
            error = IllegalActionError("takkure-no-receiver", "T31")
        rolls = error is None and kind not in (SecondKind.MOVE, SecondKind.PASS)
        odds = odds_of(state, player, Action(kind)) if rolls else None
        kinds.append({"kind": kind, "refusal": refusal_of(error), "odds": odds})
    limits = [*BANDS, None]
    furthest = max(pitch.depth(player.seat, x) for x, _ in player.route())
    return {
        "player": player.id,
        "route": points_json(player.route()),
        "reach": 0 if prompt.obstacle(SecondKind.MOVE) else prompt.limit(),
        "kinds": kinds,
        "receivers": receivers,
        "bands": [
            {
                "reach": limit and limit + pitch.radius,
                "inches": limit and limit // INCH,
                "modifier": PASS_MODIFIERS[band],
                "reception": RECEPTION_MODIFIERS[band],
            }
            for band, limit in enumerate(limits)
        ],
        "forward_line": pitch.depth(player.seat, furthest),
        "direction": 1 - 2 * player.seat,
        "most_boost": most_boost(state, player),
    }
