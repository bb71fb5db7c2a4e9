"""What a card must be like, so that none does nothing in silence."""

from arbitro.core.abilities import grammar
from arbitro.core.abilities.tree import Ability, Node
from arbitro.core.abilities.words import Kind
from arbitro.core.errors import ContentError
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.content.schema import OUTSIDE_A_TECHNIQUE, CardEntry
from arbitro.games.kumite.rules.content import REACH, Card, zone_cells
from arbitro.games.kumite.rules.grid import gap
from arbitro.games.kumite.rules.vocabulary import CardType

_IN_A_TECHNIQUE = (
    table.DICE, table.IMPACT, table.RECOLOUR, table.WHOLE_REF, table.CARD_COST, table.FORBID,
    table.KEEP_OPPORTUNITY, table.NO_RESISTANCE,
)  # fmt: skip


def check_zone(zone: str, field: str) -> None:
    cells = zone_cells(zone)
    if zone and (zone.count("^") != 1 or not cells):
        raise ContentError("kumite-zone-needs-user", "K26", field=field)
    if max([gap(right, ahead) for right, ahead, _ in cells], default=0) > REACH:
        raise ContentError("kumite-zone-too-far", "K26", field=field, reach=REACH)


def check_card(card: Card, entry: CardEntry) -> None:
    field, neutral = f"cards.{card.id}", entry.type is CardType.NEUTRAL
    if not neutral and not entry.zone:
        raise ContentError("kumite-zone-needs-user", "K26", field=f"{field}.zone")
    if neutral == bool(entry.opportunities):
        raise ContentError("kumite-card-opportunities", "K24", field=f"{field}.opportunities")
    if entry.impact and not card.is_attack:
        raise ContentError("kumite-card-impact", "K27", field=f"{field}.impact")
    if card.opposed and not neutral:
        raise ContentError("kumite-card-opposed", "K24", field=f"{field}.keywords")
    if card.entry.window is None:
        for index, ability in enumerate(card.entry.abilities):
            _check_ability(card, ability, f"{field}.abilities.{index}")
    elif card.opposed or not neutral:
        raise ContentError("kumite-card-answers", "K23", field=f"{field}.abilities")


def _check_ability(card: Card, ability: Ability, field: str) -> None:
    trigger = ability.trigger
    if trigger is not None and trigger.word in OUTSIDE_A_TECHNIQUE:
        raise ContentError("kumite-card-moment", "K23", field=f"{field}.when")
    for index, effect in enumerate(ability.effects):
        passing = effect.word.kind is Kind.MODIFIER and effect.child("for") is None
        if passing and not _counts_at_once(card, ability, effect):
            raise ContentError("kumite-card-duration", "K23", field=f"{field}.do.{index}")


def _counts_at_once(card: Card, ability: Ability, modifier: Node) -> bool:
    """Whether a modifier that ends with the card could change anything."""
    if card.type is not CardType.NEUTRAL:
        return modifier.word in _IN_A_TECHNIQUE
    if modifier.word is table.CARD_COST:
        return ability.trigger is None
    nodes = [node for each in card.entry.abilities for node in each.node.walk()]
    rolls = card.opposed or any(
        node.word.outcomes or node.word is grammar.SETTLED for node in nodes
    )
    return rolls and modifier.word in (table.DICE, table.RECOLOUR)
