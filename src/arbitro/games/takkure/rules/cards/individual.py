"""Individual cards: when one may be played, when it is of use, and playing it (T38)."""

from typing import Final

from arbitro.core.abilities import running
from arbitro.core.abilities.reading import Use, holds, possible
from arbitro.core.abilities.state import Moment as Announced
from arbitro.core.abilities.tree import Node, fits
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.cards.piles import discard
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.targets import PlayerTest, feels_pressure
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import forbidden
from arbitro.games.takkure.rules.vocabulary import Moment, TestKind

MOST_CARDS: Final = 12
"""By one team in one activation. Cards that bring each other back could go on for ever."""


def cards_for(state: TakkureState, card_ids: list[str], moment: Moment) -> list[Card]:
    """Those of these cards that name this moment, once each. A hidden card names none."""
    found: list[Card] = []
    for card_id in card_ids:
        card = state.rules.cards.get(card_id)
        if card is not None and card.moment is moment and card not in found:
            found.append(card)
    return found


def may_hold(state: TakkureState, seat: int, moment: Moment) -> list[Card]:
    """The cards for a moment that, for all the rival knows, may be in the seat's hand."""
    team = state.teams[seat]
    return [card for card in team.club.by_moment[moment] if team.may_hold(card.id)]


def held_card(state: TakkureState, seat: int, card_id: str, moment: Moment) -> Card:
    if card_id not in state.teams[seat].hand:
        raise IllegalActionError("takkure-card-not-held", "T38")
    card = state.rules.cards[card_id]
    if card.moment != moment:
        raise IllegalActionError("takkure-wrong-moment", "T38", card=card_id, moment=card.moment)
    return card


def may_play_cards(state: TakkureState, player: Player) -> bool:
    return state.teams[player.seat].played < MOST_CARDS and not forbidden(state, player, "card")


def may_play(state: TakkureState, player: Player, card: Card) -> bool:
    return may_play_cards(state, player) and running.may_play(state, player.index, card.entry)


def card_refusal(state: TakkureState, player: Player, card: Card) -> IllegalActionError:
    code = "takkure-card-useless" if may_play(state, player, card) else "takkure-card-not-allowed"
    return IllegalActionError(code, "T38", card=card.id, player=player.id)


def helps(state: TakkureState, player: Player, card: Card) -> bool:
    """Whether he may play a card for an activation or a defence, and it could do anything."""
    lasts = card.lasting and (player.down == 0 or card.moment is Moment.ACTIVATION)
    return (lasts or _changes(state, player, card)) and may_play(state, player, card)


def _changes(state: TakkureState, player: Player, card: Card) -> bool:
    """Whether it does something at once, other than harm to himself."""
    for ability in card.entry.on_play:
        use = Use(state, player.index, ability, moment_of(player, player.at))
        for effect in ability.effects:
            harm = effect.mine and effect.word.worth < 0.0
            if not harm and possible(use, effect) and holds(use, ability.condition):
                return True
    return False


def helps_roll(
    state: TakkureState, player: Player, card: Card, test: TestKind, against: list[TestKind]
) -> bool:
    """Whether he may play it, and it bears on the test about to be rolled, or on the rivals'."""
    if card.modifiers:
        bears = False
        for node in card.modifiers:
            bears = bears or _bears_on(node, test, against)
    else:
        bears = card.lasting or _changes(state, player, card)
    return bears and may_play(state, player, card)


def _bears_on(node: Node, test: TestKind, against: list[TestKind]) -> bool:
    word = node.word
    if word is table.PIN or (word is table.HINDER and node.passed[0] == TestKind.RESISTANCE):
        return test is TestKind.TACKLE or test is TestKind.CHARGE
    if word is table.HINDER:
        return node.passed[0] in against
    if word is table.IGNORE_PRESSURE:
        return feels_pressure(test)
    if word is table.DODGE_MOVE:
        return test is TestKind.DODGE
    if not node.mine or node.child("for") is not None:
        return True
    return "test" in word.places and table.is_test_of(test, node.passed[0])


def helps_failure(state: TakkureState, card: Card, test: PlayerTest) -> bool:
    """A card for after a failure that gives rerolls is only for the tests that it names."""
    player, rerolls = test.player, False
    for ability in card.entry.abilities:
        for node in card.modifiers:
            if node.word is table.FREE_REROLL and node.key.startswith(ability.key):
                rerolls = True
                use = Use(state, player.index, ability, Announced(player.index, test))
                if fits(node.word, node.passed, test) and (
                    ability.trigger is not None or holds(use, ability.condition)
                ):
                    return may_play(state, player, card)
    useful = not rerolls and (card.lasting or _changes(state, player, card))
    return useful and may_play(state, player, card)


def moment_of(player: Player, at: Point) -> Announced:
    """For a card that answers no trigger. Its tests are made at that point."""
    return Announced(player.index, Occasion("", player.index, at))


def declare(state: TakkureState, player: Player, card: Card) -> None:
    discard(state, player.seat, card.id)
    state.teams[player.seat].played += 1
    state.emit(events.CardPlayed, "T38", seat=player.seat, card=card.id, player=player.id)


def resolve_card(state: TakkureState, player: Player, card: Card, moment: Announced) -> Flow[bool]:
    """Pay for a declared card, let the rival answer it, and put it in force. False if it fails."""
    entry, index = card.entry, player.index
    if entry.requirement is not None:
        outer, state.paying = state.paying, True
        use = Use(state, index, entry.requirement, moment)
        paid = all(possible(use, cost) for cost in entry.requirement.costs)
        if paid:
            paid = yield from running.pay(state, index, entry, moment)
        state.paying = outer
        if not paid:
            state.emit(events.CardStopped, "T38", card=card.id, player=player.id)
            return False
    if (yield from announce(state, table.CARD_PLAYED, player, "individual")):
        state.emit(events.CardCancelled, "T38", card=card.id, player=player.id)
        return False
    if entry.on_play:
        yield from running.play(state, index, entry, table.THIS_ACTIVATION, moment)
    else:
        running.put_in_force(state, index, entry, table.THIS_ACTIVATION)
    return True
