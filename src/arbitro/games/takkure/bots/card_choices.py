"""Which card or ability to use, if any, at each moment when one may be used."""

from arbitro.core.abilities.events import AbilityUse
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.games.takkure.bots import second_actions
from arbitro.games.takkure.bots.aids import Aid, reaches_others, try_ability, try_card
from arbitro.games.takkure.bots.candidates import Candidate, best_of
from arbitro.games.takkure.bots.cards_and_tokens import spare_boost, useful_boost
from arbitro.games.takkure.bots.defending import defend
from arbitro.games.takkure.bots.first_actions import first_candidates
from arbitro.games.takkure.bots.mid_activation import declared, mid_activation, rolls_for
from arbitro.games.takkure.bots.situation import Situation, situation_of
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import (
    ball_lost,
)
from arbitro.games.takkure.rules.activation.second_choice import SecondAction, contest_of
from arbitro.games.takkure.rules.activation.suggestions import (
    nearest_first,
    tackle_strip,
)
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.individual import cards_for, helps
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.at_will import at_will
from arbitro.games.takkure.rules.vocabulary import Moment


def attack_card(
    state: TakkureState,
    situation: Situation,
    candidates: list[Candidate],
    candidate: Candidate,
    width: int,
    rng: Rng,
) -> Action | None:
    """The first that is worth its price, given the candidates without it and the one picked."""
    seat = situation.seat
    runners = [
        one.ratings.player
        for one in situation.ours
        if one.slot in (candidate.slot, situation.holder)
    ]
    aids = _aids(state, seat, Moment.ACTIVATION, runners, state.side(seat))
    for action, aid in aids:
        gain = 0.0
        if aid.wide:
            helped = first_candidates(situation.as_in(aid.after), width)
            gain = _gain(helped, situation, candidates)
        elif aid.changes_play() and aid.after.players[aid.player.index].on_pitch:
            after, slot = (
                situation_of(aid.after, seat, rng),
                situation.piece_of(aid.player).slot,
            )
            gain = _gain(first_candidates(after, width, slot), situation, candidates)
        if aid.net_gain(gain) > 0.0:
            return action
    return None


def defence_card(state: TakkureState, seat: int, situation: Situation) -> Action | None:
    near = nearest_first(state.side(seat), tackle_strip(state)[-1])
    aids = _aids(state, seat, Moment.DEFENCE, near[:3], near)
    if not aids:
        return None
    plain = second_actions.best_second(defend(situation), 0).worth
    best: Action | None = None
    most = 0.0
    for action, aid in aids:
        gain = 0.0
        if aid.changes_play():
            answer = second_actions.best_second(defend(_helped(situation, aid)), 0)
            gain = plain - _spent(answer, situation, aid.player)
        gain = aid.net_gain(gain)
        if gain > most:
            best, most = action, gain
    return best


def response(state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
    options, facts = prompt.options(), prompt.params()
    best, most = options[0], 0.0
    if len(options) == 1 or ball_lost(state):
        return best
    rival = player_named(state, facts["player"])
    situation = mid_activation(state, rival, prompt.seat, rng)
    plain = declared(state, situation, rival, facts["do"])
    for option in options[1:]:
        player, card = player_named(state, option["player"]), state.rules.cards[option["card"]]
        if card.entry.settled:
            continue
        aid = try_card(state, player, card)
        answer = declared(state, _helped(situation, aid), rival, facts["do"])
        gain = aid.net_gain(plain.worth - _spent(answer, situation, player))
        if gain > most:
            best, most = option, gain
    return best


def aided(
    rules: SecondAction, situation: Situation, candidate: Candidate, action: Action
) -> Action:
    """The roll, with the card and the boost that are worth adding to it."""
    state, player = rules.state, rules.player
    args, most = dict(action.args), 0.0
    for card in rules.useful_cards(action):
        if card.entry.settled:
            continue
        aid = try_card(state, player, card)
        for other in rolls_for(state, _helped(situation, aid), player):
            if other.kind == candidate.kind and other.others == candidate.others:
                gain = aid.net_gain(_spent(other, situation, player) - candidate.worth)
                if gain > most:
                    args["cards"], most = [card.id], gain
    boost = spare_boost(state, player, v.TESTS[action.kind])
    if boost > 0:
        boost = useful_boost(boost, contest_of(state, player, rules.read(action)).own)
    if boost > 0:
        args["boost"] = boost
    return Action(action.kind, **args)


def _aids(
    state: TakkureState, seat: int, moment: Moment, busy: list[Player], side: list[Player]
) -> list[tuple[Action, Aid]]:
    """What may be used before the main choice. What lasts is tried only on the `busy` players."""
    found: list[tuple[Action, Aid]] = []
    for card in cards_for(state, state.teams[seat].hand, moment):
        players = busy if card.lasting and not reaches_others(card.entry) else side
        for player in players if card.entry.key in state.rules.personal else players[:1]:
            if helps(state, player, card) and not card.entry.settled:
                action = Action.of(actions.Card, card=card.id, player=player.id)
                found.append((action, try_card(state, player, card)))
    for action, use in at_will(state, seat):
        if action.is_a(AbilityUse) and not use.ability.entry.settled:
            aid = try_ability(state, use)
            if aid.player in busy or aid.wide or not aid.changes_play():
                found.append((action, aid))
    return found


def _helped(situation: Situation, aid: Aid) -> Situation:
    return situation.as_in(aid.after) if aid.wide else situation.rerated(aid.after, aid.player)


def _spent(candidate: Candidate, situation: Situation, player: Player) -> float:
    """A candidate's worth once a card has worn off: its endings see the player as he was before."""
    return candidate.worth_with(situation.piece_of(player))


def _gain(helped: list[Candidate], situation: Situation, plain: list[Candidate]) -> float:
    best = best_of(helped)
    return best.worth_with(situation.ours[best.slot]) - best_of(plain).worth
