"""Every action that a body of content allows, in a fixed order."""

from arbitro.core.action import Action
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.rules import Content
from arbitro.games.kumite.abilities.host import all_squares

# Written out, not taken from the engine: a trained agent depends on their order.
DIRECTIONS = ("north", "east", "south", "west")
_PLAIN = (
    "keep", "mulligan", "end-turn", "no-defence", "momentum", "recover", "guard", "struggle",
    "release", "escape",
)  # fmt: skip
_ASKING = {"choose", "chosen", "settled", "search_deck", "discard_seen"}
_WITH_A_CARD = ("play", "defend", "discard", "exchange")


def _ability_actions(content: Content) -> list[Action]:
    """After all the others, and only for content whose abilities can ask for a decision."""
    entries = content.built.abilities.entries
    nodes = [
        node
        for key in sorted(entries)
        for each in entries[key].abilities
        for node in each.node.walk()
    ]
    words = {node.word.name for node in nodes}
    usable = [
        ability
        for key in sorted(entries)
        for ability in entries[key].abilities
        if ability.optional or (ability.trigger and ability.trigger.word.at_will)
    ]
    answers = sorted(entry.id for entry in content.built.answers)
    if not (usable or answers or words & _ASKING):
        return []
    table: list[Action] = [Action(f"ability-{kind}") for kind in ("decline", "agree", "done")]
    for piece in SEAT_NAMES:
        table += [
            Action("ability-use", ability=each.entry.key, clause=each.key, piece=piece)
            for each in usable
        ]
        table += [Action("ability-respond", card=card, piece=piece) for card in answers]
    options = [option for node in nodes if node.word.name == "choose" for option in node.children]
    table += [Action("ability-choose", clause=option.key) for option in options]
    targets: dict[str, list[str]] = {
        "piece": list(SEAT_NAMES),
        "card": sorted(content.data["cards"]),
        "place": all_squares(content.built.rules.mat_size),
    }
    return table + [
        Action("ability-pick", sort=sort, **{sort: name})
        for sort in targets
        for name in targets[sort]
    ]


def every_action(content: Content) -> list[Action]:
    data = content.data
    table = [Action(kind) for kind in _PLAIN]
    table += [Action(kind, direction=way) for kind in ("step", "give-way") for way in DIRECTIONS]
    for kind in ("turn", "drop", "rise", "face"):
        table += [Action(kind, facing=way) for way in DIRECTIONS]
    table += [Action("mat", mat=mat) for mat in sorted(data["mats"])]
    table += [
        Action("deck", deck=deck) for deck in sorted(data["fighters"]) + sorted(data["decks"])
    ]
    table += [Action(kind, card=card) for kind in _WITH_A_CARD for card in sorted(data["cards"])]
    return table + _ability_actions(content)
