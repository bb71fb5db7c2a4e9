"""What training needs to know of Kumite."""

from arbitro.core.basics import HOME, Json
from arbitro.core.evaluator import WIN
from arbitro.core.rng import Rng
from arbitro.games.kumite.bots.style import KEEN
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, Phase, PromptKind
from tools.train.kumite_outlook import outlook

MATCHES = 218_600
TEST_MATCHES = 3_000
MATCHES_A_PACK = 200
HIDDEN = [96, 32]
EPOCHS = 8
TRACE = 0.5
DECAY = 0.05
EXPLORATION = {
    PromptKind.MAT: 1.0,
    PromptKind.DECK: 0.6,
    PromptKind.MULLIGAN: 0.15,
    PromptKind.DISCARD: 0.08,
    PromptKind.TURN: 0.03,
    PromptKind.DEFEND: 0.03,
}
"""How often each kind of prompt gets a random answer, so that it meets what a search will try."""

TRAITS = [
    "if: stamina < stamina(rival); do: dice(you, dex, 1)",
    "do: impact(1)",
    "do: dice(you, res, 1)",
    "when: round_starts; do: heal(1); limit: 3",
    "when: turn_starts; do: gain_ap(1); limit: 2",
    "when: would_fall; do: prevent; limit: 1",
]


def kept(bout: Bout) -> float:
    """Neighbours say much the same, so few are learnt from: most where the experts' search ends."""
    return 0.15 if bout.phase is Phase.TURN else 0.55


def _nudge(entry: Json, key: str, rng: Rng, by: int, least: int, most: int) -> None:
    entry[key] = max(least, min(entry[key] + rng.below(2 * by + 1) - by, most))


def vary(data: Json, rng: Rng) -> None:
    """Other costs, zones, abilities, attributes, decks and ⚙ values, as an owner's might be."""
    _vary_cards(list(data["cards"].values()), rng)
    _vary_fighters(data, rng)
    _vary_rules(data["rules"], rng)


def _vary_cards(cards: list[Json], rng: Rng) -> None:
    for card in cards:
        alike = [
            other
            for other in cards
            if (other["type"], other["keywords"]) == (card["type"], card["keywords"])
        ]
        if rng.below(4) == 0:
            _nudge(card, "cost", rng, 1, min(1, card["cost"]), 4)
        if card["impact"] and rng.below(3) == 0:
            _nudge(card, "impact", rng, 1, 0, 5)
        for key in ("zone", "abilities", "opportunities"):
            if rng.below(5) == 0:
                card[key] = rng.choice(alike)[key]


def _vary_fighters(data: Json, rng: Rng) -> None:
    for number, ability in enumerate(TRAITS):
        name = f"trait-{number}"
        data["traits"][name] = {"name": {"en": name, "es": name}, "abilities": [ability]}
    stamina = rng.choice([0, 0, 0, -8, -5, -3, 4])
    for fighter in data["fighters"].values():
        for attribute in ATTRIBUTES:
            if rng.below(3) == 0:
                _nudge(fighter, attribute, rng, 1, 1, 10)
        fighter["stamina"] += stamina
        _nudge(fighter, "stamina", rng, 3, 3, 40)
        if rng.below(4) == 0:
            fighter["arts"] = [rng.choice(list(data["arts"]))]
        if rng.below(5) == 0:
            fighter["traits"] = [rng.choice(list(data["traits"]))]
        _swap_cards(fighter["deck"], list(data["cards"]), rng)
    for deck in data["decks"].values():
        _swap_cards(deck["cards"], list(data["cards"]), rng)


def _swap_cards(deck: dict[str, int], cards: list[str], rng: Rng) -> None:
    for _ in range(rng.choice([0, 2, 5, 12])):
        new = rng.choice([card for card in cards if card not in deck])
        deck[new] = deck.pop(rng.choice(list(deck)))


def _vary_rules(rules: Json, rng: Rng) -> None:
    choices: Json = {
        "rounds": [4, 6, 8, 10, 25],
        "mat_size": [7, 9, 10],
        "bare_defence_percent": [30, 70, 100],
        "wall_damage": [2],
        "control_diagonals": [False],
        "red_binds_defence": [False],
    }
    for key, values in choices.items():
        if rng.below(5) == 0:
            rules[key] = rng.choice(values)


def yardstick(bout: Bout) -> int | None:
    """It judges only the start of a round."""
    if bout.phase is not Phase.DISCARD or bout.home.to_draw or bout.away.to_draw:
        return None
    return round(WIN * outlook(bout, HOME, KEEN))
