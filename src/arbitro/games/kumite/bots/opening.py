"""Choosing a mat, and a deck for it (K5)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.playing import forbidden_by_mat
from arbitro.games.kumite.rules.state import Bout, Fighter

_PUSH_PRICE: Final = 1.5
"""An edge that is worth less than this does not repay the cards that pushes take the place of."""
_SAND_WORTH: Final = 2.0


def choose_mat(bout: Bout, fighter: Fighter, options: list[Action]) -> Action:
    """Whoever has the deck that pushes more wants a dangerous edge, and the other a safe one."""
    rival = bout.rival(fighter)
    lead = _pushes(bout, fighter, fighter.deck_list) - _pushes(bout, rival, rival.deck_list)
    ranking, trial = Ranking(), bout.copy()
    for action in options:
        trial.mat = bout.library.mats[action.read(actions.ChooseMat)["mat"]]
        ranking.offer(action, lead * worth.edge_worth(trial, fighter))
    return ranking.best()


def choose_deck(bout: Bout, fighter: Fighter, options: list[Action]) -> Action:
    """Pushes for a dangerous edge and sand where there is some; otherwise his first deck."""
    ranking, per_push = Ranking(), worth.edge_worth(bout, bout.rival(fighter)) - _PUSH_PRICE
    for action in options:
        deck = bout.library.decks[action.read(actions.ChooseDeck)["deck"]]
        score = per_push * _pushes(bout, fighter, deck)
        for name in deck:
            card = bout.library.cards[name]
            if card.sand:
                score += -_SAND_WORTH if forbidden_by_mat(bout, card) else _SAND_WORTH
        ranking.offer(action, score)
    return ranking.best()


def _pushes(bout: Bout, fighter: Fighter, deck: list[str]) -> int:
    cards = [bout.library.cards[name] for name in deck]
    return sum([effects.amount_done(bout, fighter, card, effects.PUSH) for card in cards])
