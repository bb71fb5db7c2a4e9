"""Checks that entries fit together, and that no card could loop or do nothing in silence."""

from arbitro.core.errors import ContentError
from arbitro.games.kumite.content.decks import check_deck
from arbitro.games.kumite.content.schema import CardEntry, EffectEntry, HouseRules, KumiteContent
from arbitro.games.kumite.rules.content import REACH, Card, Library, zone_cells
from arbitro.games.kumite.rules.grid import gap, on_mat, square_at
from arbitro.games.kumite.rules.vocabulary import EFFECTS, RETREAT, CardType, Edge

_SIGNED = ("dice", "rival_dice", "impact")
_BEFORE_THE_ROLL = (*_SIGNED, "pierce", "absorb")
COUNTED = tuple(EFFECTS[: RETREAT + 1])
"""The effects that take an amount."""


def build(model: KumiteContent) -> Library:
    _check_starts(model.rules)
    _check_mats(model)
    for card_id, entry in model.cards.items():
        _check_zone(entry.zone, f"cards.{card_id}.zone")
    for fighter_id, fighter in model.fighters.items():
        for art in fighter.arts:
            if art not in model.arts:
                field = f"fighters.{fighter_id}.arts"
                raise ContentError("kumite-unknown-art", field=field, name=art)
    _check_deck_owners(model)
    library = Library(model.model_dump(mode="json"))
    for card_id, entry in model.cards.items():
        _check_card(library.cards[card_id], entry)
    for fighter_id, fighter in model.fighters.items():
        check_deck(library, fighter.deck, f"fighters.{fighter_id}.deck")
    for deck_id, deck in model.decks.items():
        check_deck(library, deck.cards, f"decks.{deck_id}.cards")
    return library


def check_square(square: str, size: int, field: str) -> None:
    if not on_mat(size, *square_at(square)):
        raise ContentError("kumite-square-off-mat", "K8", field=field, square=square, size=size)


def _check_starts(rules: HouseRules) -> None:
    check_square(rules.home_start, rules.mat_size, "rules.home_start")
    check_square(rules.away_start, rules.mat_size, "rules.away_start")
    if rules.home_start == rules.away_start:
        raise ContentError("kumite-same-square", "K8", field="rules.away_start")


def _check_mats(model: KumiteContent) -> None:
    claimed: dict[int, str] = {}
    for mat_id, mat in model.mats.items():
        if mat.exit_loses and mat.edge is not Edge.SAFETY:
            raise ContentError("kumite-no-exit", "K31", field=f"mats.{mat_id}.exit_loses")
        for total in mat.rolls:
            other = claimed.setdefault(total, mat_id)
            if other != mat_id:
                field = f"mats.{mat_id}.rolls"
                raise ContentError("kumite-roll-taken", "K5", field=field, total=total, mat=other)


def _check_deck_owners(model: KumiteContent) -> None:
    for deck_id, deck in model.decks.items():
        field = f"decks.{deck_id}"
        if deck.fighter not in model.fighters:
            raise ContentError(
                "kumite-unknown-fighter", field=f"{field}.fighter", name=deck.fighter
            )
        if deck_id in model.fighters:
            raise ContentError("kumite-deck-id-taken", field=field, name=deck_id)


def _check_zone(zone: str, field: str) -> None:
    cells = zone_cells(zone)
    if zone and (zone.count("^") != 1 or not cells):
        raise ContentError("kumite-zone-needs-user", "K26", field=field)
    if any(gap(right, ahead) > REACH for right, ahead, _ in cells):
        raise ContentError("kumite-zone-too-far", "K26", field=field, reach=REACH)


def _check_card(card: Card, entry: CardEntry) -> None:
    field, neutral = f"cards.{card.id}", entry.type is CardType.NEUTRAL
    if not neutral and not entry.zone:
        raise ContentError("kumite-zone-needs-user", "K26", field=f"{field}.zone")
    if neutral == bool(entry.opportunities):
        raise ContentError("kumite-card-opportunities", "K24", field=f"{field}.opportunities")
    if entry.impact and not card.is_attack:
        raise ContentError("kumite-card-impact", "K27", field=f"{field}.impact")
    if card.opposed and not neutral:
        raise ContentError("kumite-card-opposed", "K24", field=f"{field}.keywords")
    conditions = entry.needs + [name for effect in entry.effects for name in effect.conditions]
    if not card.is_defence and any(name.startswith("against_") for name in conditions):
        raise ContentError("kumite-card-against", "K23", field=field)
    for index, effect in enumerate(entry.effects):
        _check_effect(card, effect, f"{field}.effects.{index}")


def _check_effect(card: Card, effect: EffectEntry, field: str) -> None:
    kind, amount = effect.effect, effect.amount
    if kind not in COUNTED and amount != 1:
        raise ContentError("kumite-effect-takes-no-amount", "K23", field=field, name=kind)
    if amount == 0 or (amount < 0 and kind not in _SIGNED):
        raise ContentError("kumite-effect-amount-too-low", "K23", field=field, name=kind)
    if kind in _BEFORE_THE_ROLL and effect.trigger != "play":
        raise ContentError("kumite-effect-too-late", "K23", field=field, name=kind)
    neutral = not (card.is_attack or card.is_defence)
    rolls = card.opposed or not neutral
    fits = {"impact": card.is_attack, "pierce": card.is_attack, "absorb": card.is_defence}
    if not fits.get(kind, rolls or kind not in _SIGNED):
        raise ContentError("kumite-effect-misplaced", "K23", field=field, name=kind)
    # Only neutral cards have no limit in a turn. With these two barred, AP or cards run out.
    if neutral and (kind == "gain_ap" or (kind == "draw" and card.cost == 0)):
        raise ContentError("kumite-effect-would-loop", "K24", field=field)
