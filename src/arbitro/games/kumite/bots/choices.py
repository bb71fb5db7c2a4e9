"""Answering what abilities ask: whether, which, where, and with what card."""

from typing import Any, Final

from arbitro.core.abilities.grammar import MATCH
from arbitro.core.abilities.prompts import (
    AbilityPrompt,
    ChoosePrompt,
    MayPrompt,
    PickPrompt,
    RespondPrompt,
)
from arbitro.core.abilities.reading import Use, holds, select
from arbitro.core.abilities.state import Moment
from arbitro.core.abilities.words import CARD, PLACE
from arbitro.core.action import Action
from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.hands import use_of
from arbitro.games.kumite.bots.planner import Planner
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.grid import square_at
from arbitro.games.kumite.rules.hidden_cards import CardPickPrompt
from arbitro.games.kumite.rules.playing import card_cost
from arbitro.games.kumite.rules.state import Bout, Fighter

_CARD_PRICE: Final = 0.15
_KEPT_FOR_LATER: Final = 0.3
"""What can be used only so often in a fight should not go on a trifle."""


def rank_options(bout: Bout, prompt: AbilityPrompt, style: Style) -> Ranking:
    ranking = Ranking()
    for index, action in enumerate(prompt.options()):
        ranking.offer(action, _score(bout, prompt, index, style))
    return ranking


def rank_picks(bout: Bout, prompt: CardPickPrompt, style: Style) -> Ranking:
    """Whether he takes it or makes his rival lose it, the best card for its owner."""
    ranking, cards = Ranking(), bout.library.cards
    for action in prompt.options():
        name = action.args.get("card")
        ranking.offer(action, use_of(bout, prompt.owner, cards[name], style) if name else 0.0)
    return ranking


def rank_cards_to_lose(
    bout: Bout, fighter: Fighter, options: list[Action], style: Style
) -> Ranking:
    ranking = Ranking()
    for action in options:
        ranking.offer(action, -use_of(bout, fighter, bout.library.cards[action["card"]], style))
    return ranking


def _score(bout: Bout, prompt: AbilityPrompt, index: int, style: Style) -> float:
    if isinstance(prompt, ChoosePrompt):
        return effects.nodes_worth(prompt.use, [prompt.effects[index]])
    if isinstance(prompt, PickPrompt):
        return _target_score(bout, prompt, prompt.targets[index], style)
    if index == 0:
        return 0.0
    if isinstance(prompt, RespondPrompt):
        card = bout.library.cards[prompt.plays[index - 1][1].id]
        return _answer_score(bout, bout.fighter(prompt.seat), card, prompt.moment)
    assert isinstance(prompt, MayPrompt)
    ability = prompt.use.ability
    if ability.entry.settled:
        return -1.0
    gain = effects.nodes_worth(prompt.use, ability.costs + ability.effects)
    return gain - (_KEPT_FOR_LATER if ability.limit and ability.period == MATCH.name else 0.0)


def _target_score(bout: Bout, prompt: PickPrompt, target: Any, style: Style) -> float:
    use, who = prompt.use, prompt.effect.who
    if prompt.sort == CARD:
        return use_of(bout, bout.fighter(prompt.seat), bout.library.cards[target], style)
    if prompt.sort == PLACE and who is not None:
        return _square_score(bout, prompt.seat, select(use, who)[0], target, style)
    before = use.picks
    use.picks = {**(before or {}), prompt.chosen.key: target}
    score = effects.nodes_worth(use, [prompt.effect])
    use.picks = before
    return score


def _square_score(bout: Bout, seat: int, moved: int, square: str, style: Style) -> float:
    """What he could then do from where he stands, and how near the edge it leaves his rival."""
    trial = bout.copy()
    placed, fighter, rival = trial.fighter(moved), trial.fighter(seat), trial.fighter(1 - seat)
    placed.x, placed.y = square_at(square)
    own_turn = trial.has_turn(seat)
    if own_turn and trial.attack is not None and trial.attack.card.is_attack:
        trial.attacks += 1
    trial.attack = trial.defence = None
    mp, ap = (fighter.mp, fighter.ap) if own_turn else (0, 0)
    plan = Planner(trial, fighter, style).score(mp, ap, fighter.down, fighter.facing, None)
    behind = worth.room_behind(
        trial.rules.mat_size, rival.x, rival.y, rival.x - fighter.x, rival.y - fighter.y
    )
    return plan + worth.edge_worth(trial, rival) * worth.injury_reaches(behind)


def _answer_score(bout: Bout, fighter: Fighter, card: Card, moment: Moment) -> float:
    if card.entry.settled:
        return -1.0
    total = effects.success_worth(bout, fighter, card) * 0.6 - _CARD_PRICE
    total -= (
        0.5 if bout.active == fighter.seat or worth.turn_to_come(bout, fighter) else 0.1
    ) * card_cost(bout, fighter, card)
    for ability in card.entry.abilities:
        use = Use(bout, fighter.seat, ability, moment)
        if ability is card.entry.requirement:
            total += effects.nodes_worth(use, ability.costs)
        elif ability in card.entry.on_play and holds(use, ability.condition):
            gain = effects.nodes_worth(use, ability.costs + ability.effects)
            total += max(0.0, gain) if ability.optional else gain
        elif ability in card.always or ability in card.others:
            total += effects.nodes_worth(use, ability.effects, False)
    return total
