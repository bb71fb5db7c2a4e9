"""The attacks in a hand, each with what it is likely to do to the rival as he is now."""

from mypy_extensions import mypyc_attr

from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.effects import Sight, amount_done
from arbitro.games.kumite.bots.forecast import forecast
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import playing
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.moments import more_impacts
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, forbidden_by_mat
from arbitro.games.kumite.rules.rolls import attack_pool, colour_now, defence_pool
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour


@mypyc_attr(acyclic=True, free_list_len=1)
class _Guard:
    """The rival's pools, which are the same whatever attacks him."""

    __slots__ = ("half", "res", "whole")

    def __init__(self, bout: Bout, rival: Fighter, attack: Play) -> None:
        self.res = pool_of(bout, rival, Attribute.RES)
        self.half = defence_pool(bout, rival, attack, None)
        self.whole = pool_of(bout, rival, Attribute.REF).size()


@mypyc_attr(acyclic=True)
class _Blow:
    """All of an attack that does not depend on where it is played from."""

    __slots__ = ("card", "dex", "half", "if_missed", "impact", "on_hit", "on_play", "res", "whole")

    def __init__(self, bout: Bout, user: Fighter, play: Play, guard: _Guard, style: Style) -> None:
        card = self.card = play.card
        sight = Sight(bout, user, card)
        self.impact = card.impact + sight.impact + more_impacts(bout, user.seat, card.about)
        self.dex = attack_pool(bout, user, play).size_with(sight.dice)
        self.res = guard.res.size_with(sight.resistance)
        self.half = guard.half.size_with(sight.rival_dice)
        self.whole = max(1, guard.whole + sight.rival_dice + 1)
        self.on_play = style.effects * effects.play_worth(bout, user, card)
        self.if_missed = effects.failure_worth(bout, user, card)
        self.on_hit = style.effects * effects.success_worth(bout, user, card)
        self.on_hit += style.holding if card.hold else 0.0
        if style.felling and not bout.rival(user).down:
            self.on_hit += style.felling * amount_done(bout, user, card, effects.KNOCK_DOWN)


@mypyc_attr(acyclic=True)
class Estimate:
    """An attack from one colour of its zone: the chances of a hit and of damage, and its worth."""

    __slots__ = ("colour", "hit", "unseen", "worth", "wound")

    def __init__(
        self, bout: Bout, user: Fighter, blow: _Blow, colour: Colour, unseen: bool, style: Style
    ) -> None:
        self.colour = colour
        self.unseen = unseen
        rival, saves = bout.rival(user), bout.rules.saves_per_success
        if bout.library.bends_rules:
            colour = colour_now(bout, user.seat, Play(blow.card, colour))
        dex, impact, res = blow.dex, blow.impact, blow.res
        bare = forecast(dex, colour, blow.half, Colour.YELLOW, impact, res, saves)
        guarded = forecast(dex, colour, blow.whole, Colour.YELLOW, impact, res, saves)
        answered = style.wariness * _chance_of_defence(rival)
        if unseen:
            answered *= 1.0 - style.blind_side
        self.hit: float = bare.hit + answered * (guarded.hit - bare.hit)
        self.wound: float = bare.wound + answered * (guarded.wound - bare.wound)
        self.worth: float = (
            (1.0 - answered) * worth.damage_worth(bare, rival)
            + answered * worth.damage_worth(guarded, rival)
            + blow.on_play
            + self.hit * blow.on_hit
            - style.attack_card
        )
        self.worth += (1.0 - self.hit) * blow.if_missed
        if bout.holder == user.seat:
            self.worth -= (1.0 - self.hit) * (worth.HOLD + style.holding)
        if blow.card.hold or bout.holder == user.seat:
            # An injury that pushes the rival ends the hold (K30).
            self.worth -= self.wound * worth.PUSHED_BY_INJURY * (worth.HOLD + style.holding)


@mypyc_attr(acyclic=True, free_list_len=1)
class _Blows:
    """Works out each card's blow once, and only if the rival comes within its reach."""

    __slots__ = ("_guard", "_known", "bout", "style", "user")

    def __init__(self, bout: Bout, user: Fighter, style: Style) -> None:
        self.bout = bout
        self.user = user
        self.style = style
        self._guard: _Guard | None = None
        self._known: list[_Blow] = []

    def estimate(self, card: Card, colour: Colour, unseen: bool) -> Estimate:
        return Estimate(self.bout, self.user, self._blow(card), colour, unseen, self.style)

    def _blow(self, card: Card) -> _Blow:
        for blow in self._known:
            if blow.card is card:
                return blow
        bout, play, guard = self.bout, Play(card, Colour.YELLOW), self._guard
        if guard is None:
            guard = self._guard = _Guard(bout, bout.rival(self.user), play)
        self._known.append(_Blow(bout, self.user, play, guard, self.style))
        return self._known[-1]


def worth_of_attack(bout: Bout, user: Fighter, card: Card, style: Style) -> float:
    return _Blows(bout, user, style).estimate(card, Colour.YELLOW, False).worth


def _chance_of_defence(rival: Fighter) -> float:
    return min(len(rival.hand), 5) * (0.11 if rival.ap else 0.05) * (0.4 if rival.down else 1.0)


@mypyc_attr(acyclic=True)
class Strike:
    """`aim` sets `hit`, `worth` and `stays` (that the rival stays in reach) for one stance."""

    __slots__ = (
        "_blows", "_estimates", "_push", "anywhere", "card", "cost", "drops", "fells", "hit",
        "repeated", "spent", "stays", "worth",
    )  # fmt: skip

    def __init__(self, blows: _Blows, card: Card) -> None:
        self._blows = blows
        self._estimates: list[Estimate] = []
        self.card = card
        self._push = self.cost = 0
        self.fells = self.stays = self.hit = self.worth = 0.0
        self.anywhere = self.drops = self.spent = False
        self.repeated = False  # A second copy of a card.

    def _read_card(self) -> None:
        """Put off until the rival is within its reach."""
        bout, user, card = self._blows.bout, self._blows.user, self.card
        self._push = amount_done(bout, user, card, effects.PUSH)
        self.anywhere = playing.fits_anywhere(bout, user, card)
        self.cost = playing.card_cost(bout, user, card)
        self.fells = 1.0 if amount_done(bout, user, card, effects.KNOCK_DOWN) else 0.1
        self.drops = amount_done(bout, user, card, effects.DROP, True) > 0
        advance = amount_done(bout, user, card, effects.ADVANCE, True)
        self.stays = 0.6 if self._push > advance else 1.0

    def _estimate(self, colour: Colour, unseen: bool) -> Estimate:
        for known in self._estimates:
            if known.colour is colour and known.unseen == unseen:
                return known
        if not self._estimates:
            self._read_card()
        self._estimates.append(self._blows.estimate(self.card, colour, unseen))
        return self._estimates[-1]

    def aim(self, colour: Colour | None, unseen: bool, room_behind: int, edge_gain: float) -> bool:
        self.spent = colour is None
        if colour is None:
            return False
        estimate = self._estimate(colour, unseen and self._blows.style.blind_side != 0.0)
        self.hit, self.worth = estimate.hit, estimate.worth
        if edge_gain:
            left = room_behind - self._push
            out = estimate.hit if left < 0 else estimate.wound * worth.injury_reaches(left)
            self.worth += edge_gain * out
        return True

    def usable(self, felled: float, fallen: float) -> float:
        """The chance that postures allow it, given the chances that rival and user are down."""
        card = self.card
        chance = fallen if card.ground_only else 1.0 if card.ground else 1.0 - fallen
        if card.both_down or card.needs_rival_down:
            chance *= felled
        return chance * (1.0 - felled) if card.needs_rival_standing else chance


def strikes_in_hand(bout: Bout, user: Fighter, style: Style) -> list[Strike]:
    """The attacks that nothing rules out for this turn but place, posture or opportunity."""
    strikes: list[Strike] = []
    if bout.recovered or bout.attacks == OPPORTUNITIES:
        return strikes
    blows = _Blows(bout, user, style)
    for name in user.hand:
        card = bout.library.cards[name]
        if not card.is_attack or card.entry.settled:
            continue
        if not card.fits_from(bout.opportunity) and not playing.fits_anywhere(bout, user, card):
            continue
        if forbidden_by_mat(bout, card) or playing.why_not_afford(bout, user, card) is not None:
            continue
        if playing.is_used_up(bout, user, card) or (bout.is_held(user) and not card.while_held):
            continue
        if playing.first_unmet(bout, user, card, card.other_needs) is None:
            strike = Strike(blows, card)
            for earlier in strikes:
                strike.repeated = strike.repeated or earlier.card is card
            strikes.append(strike)
    return strikes
