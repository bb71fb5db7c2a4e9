"""Individual cards: when one is of use, and what it does (T38)."""

from arbitro.core.errors import IllegalActionError
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Card, Effect
from arbitro.games.takkure.rules.dice.targets import feels_pressure
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue, remove_fatigue
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of, applies
from arbitro.games.takkure.rules.teams.tokens import gain_tokens
from arbitro.games.takkure.rules.vocabulary import Ability, Moment, TestKind


def cards_for(state: TakkureState, card_ids: list[str], moment: Moment) -> list[Card]:
    """Those of these cards that name this moment. A hidden card names none."""
    found: list[Card] = []
    for card_id in card_ids:
        card = state.rules.cards.get(card_id)
        if card is not None and card.moment is moment:
            found.append(card)
    return found


def may_hold(state: TakkureState, seat: int, moment: Moment) -> list[Card]:
    """The cards for a moment that, for all the rival knows, may be in the seat's hand."""
    team = state.teams[seat]
    return cards_for(state, team.unseen(), moment) if team.hand else []


def held_card(state: TakkureState, seat: int, card_id: str, moment: Moment) -> Card:
    if card_id not in state.teams[seat].hand:
        raise IllegalActionError("takkure-card-not-held", "T38")
    card = state.rules.cards[card_id]
    if card.moment != moment:
        raise IllegalActionError("takkure-wrong-moment", "T38", card=card_id, moment=card.moment)
    return card


def helps(state: TakkureState, player: Player, card: Card) -> bool:
    """Whether a card for an activation or a defence could do anything for this player."""
    if card.lasting and (player.down == 0 or card.moment is Moment.ACTIVATION):
        return True
    return _changes(state, player, card)


def _changes(state: TakkureState, player: Player, card: Card) -> bool:
    for effect in card.effects:
        kind = effect.kind
        if (
            (kind == v.RECOVER and player.fatigue + player.inactive_fatigue > 0)
            or (kind == v.HEAL and player.bruises > 0)
            or (kind == v.RISE and player.down > 0 and player.index != state.holder)
            or (kind == v.TOKENS and ability_of(state, player) in (Ability.GRIT, Ability.PACK))
        ) and applies(state, player, effect):
            return True
    return False


def helps_roll(
    state: TakkureState, player: Player, card: Card, test: TestKind, against: list[TestKind]
) -> bool:
    """Whether a card bears on the test about to be rolled, or on the rivals' tests against it."""
    for effect in card.lasting:
        if _bears_on(effect, test, against):
            return True
    return not card.lasting and _changes(state, player, card)


def _bears_on(effect: Effect, test: TestKind, against: list[TestKind]) -> bool:
    kind = effect.kind
    if kind == v.PIN or (kind == v.HINDER and effect.on is TestKind.RESISTANCE):
        return test is TestKind.TACKLE or test is TestKind.CHARGE
    if kind == v.HINDER:
        return effect.on in against
    if kind == v.IGNORE_PRESSURE:
        return feels_pressure(test)
    if kind == v.DODGE_MOVE:
        return test is TestKind.DODGE
    return effect.on == test


def rerolls(state: TakkureState, player: Player, card: Card, test: TestKind) -> bool:
    return any(effect.on == test and applies(state, player, effect) for effect in card.lasting)


def discard(state: TakkureState, seat: int, card_id: str) -> None:
    team = state.teams[seat]
    team.hand = [other for other in team.hand if other != card_id]
    team.recalled = [other for other in team.recalled if other != card_id]
    team.discards = sorted([*team.discards, card_id])
    state.reveal()


def declare(state: TakkureState, player: Player, card: Card) -> None:
    discard(state, player.seat, card.id)
    state.emit(events.CardPlayed, "T38", seat=player.seat, card=card.id, player=player.id)


def take_effect(state: TakkureState, player: Player, card: Card) -> None:
    """What lasts stays with the player until the activation ends."""
    if card.lasting and card.moment is not Moment.FAILURE:
        player.cards = [*player.cards, card]
    for effect in card.effects:
        if effect.kind < v.RECOVER or not applies(state, player, effect):
            continue
        if effect.kind == v.TOKENS:
            gain_tokens(state, player, effect.amount)
        else:
            for _ in range(effect.amount):
                _once(state, player, effect.kind)


def _once(state: TakkureState, player: Player, kind: int) -> None:
    if kind == v.FATIGUE:
        gain_fatigue(state, player)
    elif kind == v.RECOVER:
        remove_fatigue(state, player, True, "T38")
    elif kind == v.RISE and player.down > 0 and player.index != state.holder:
        remove_ground_token(state, player, "T38")
    elif kind == v.HEAL and player.bruises > 0:
        player.bruises -= 1
        state.emit(events.Healed, "T38", player=player.id)
