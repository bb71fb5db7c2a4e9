"""What holds at every prompt of every bout. The conformance suite uses it."""

from collections import Counter

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.games.kumite.rules.grid import on_mat


def check(bout):
    assert (bout.home.x, bout.home.y) != (bout.away.x, bout.away.y)
    assert bout.holder in (HOME, AWAY, NOBODY)
    assert 0 <= bout.attacks <= 3
    assert bout.round <= bout.rules.rounds
    for fighter in (bout.home, bout.away):
        assert sorted(fighter.deck + fighter.hand + fighter.discards) == fighter.deck_list
        assert len(fighter.deck_list) == 40
        assert Counter(fighter.shown) <= Counter(fighter.hand)
        assert fighter.deck == sorted(fighter.deck)
        assert on_mat(bout.rules.mat_size, fighter.x, fighter.y)
        assert min(fighter.ap, fighter.mp) >= 0
        assert (0 if bout.over else 1) <= fighter.stamina <= fighter.profile.stamina


def hidden_from(bout, seat):
    others = [bout.fighter(owner) for owner in (HOME, AWAY) if owner != seat]
    return [card for fighter in others for card in fighter.hand if card not in fighter.shown]
