"""What a defender is answering when he is asked for a card, and what each card would change."""

from fractions import Fraction
from functools import partial

from arbitro.core.abilities.prompts import RespondPrompt
from arbitro.core.action import Action
from arbitro.core.flow import Flow, Prompt
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation.odds import (
    chance,
    explained,
    odds_after,
    unopposed_wins,
)
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.contests import ball_lost
from arbitro.games.takkure.rules.activation.second_choice import contest_of, renewed
from arbitro.games.takkure.rules.aftermath import at_ease
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.individual import declare, moment_of, resolve_card
from arbitro.games.takkure.rules.cards.responses import Respond
from arbitro.games.takkure.rules.dice.branches import branches
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, SECOND_KINDS, TESTS


def declared(state: TakkureState, prompt: Prompt) -> t.TakkureDeclared | None:
    if isinstance(prompt, Respond):
        return {
            "player": prompt.player.id,
            "action": prompt.action.to_json(),
            "cards": [{"card": card.id, "player": who.id} for who, card in prompt.played],
        }
    about = prompt.moment.about if isinstance(prompt, RespondPrompt) else None
    if not isinstance(about, Occasion) or about.name not in SECOND_KINDS:
        return None
    action = {"kind": about.name}
    if about.receiver != NONE:
        action["receiver"] = state.players[about.receiver].id
    return {"player": state.players[about.subject].id, "action": action, "cards": []}


def add_response(found: t.TakkureChoice, prompt: Respond, answer: Action) -> None:
    """The cards take effect in the order in which they were played, with this one last."""
    state, action, index = explained(prompt.state), prompt.action, prompt.player.index
    played = [(who.index, card.id) for who, card in prompt.played]
    if answer.is_a(actions.Card):
        response = answer.read(actions.Card)
        defender = player_named(state, response["player"])
        declare(state, defender, state.rules.cards[response["card"]])
        played.append((defender.index, response["card"]))
    player, rolls = state.players[index], action.kind in TESTS
    at = contest_of(state, player, action).at if rolls else player.at
    resolving = partial(_resolve, played, index, action, at)
    if rolls:
        found["odds"] = odds_after(state, index, action, resolving)
        fails = 1 - Fraction(found["odds"]["success"]["fraction"])
        found["figure"] = {"meaning": "foils", "chance": chance(fails)}
    else:
        stops = [world.chance * _stopped(world.run.state) for world in branches(state, resolving)]
        found["figure"] = {"meaning": "stops", "chance": chance(sum(stops, Fraction(0)))}


def _resolve(
    played: list[tuple[int, str]], index: int, action: Action, at: Point, state: TakkureState
) -> Flow[Action | None]:
    for who, card in played:
        bearer = state.players[who]
        moment = moment_of(bearer, at if who == index else bearer.at)
        yield from at_ease(state, resolve_card(state, bearer, state.rules.cards[card], moment))
    if played and action.kind in TESTS:
        return renewed(state, state.players[index], action)
    return action


def _stopped(state: TakkureState) -> Fraction:
    """T30: an action without dice leaves the tackles or steals unopposed."""
    return Fraction(1) if ball_lost(state) else sum(unopposed_wins(state).values(), Fraction(0))
