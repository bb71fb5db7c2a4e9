"""The attacks in a hand, each with what it is likely to do to the rival as he is now."""

from arbitro.games.kumite.abilities.table import IMPACT
from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.effects import Sight, amount_done, needs_rival
from arbitro.games.kumite.bots.forecast import forecast
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import playing
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.moments import modified
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, forbidden_by_mat
from arbitro.games.kumite.rules.rolls import attack_pool, colour_now, defence_pool
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour


class Estimate:
    """An attack from one colour of its zone: the chances of a hit and of damage, and its worth."""

    __slots__ = ("hit", "worth", "wound")

    def __init__(
        self, bout: Bout, user: Fighter, card: Card, colour: Colour, unseen: bool, style: Style
    ) -> None:
        rival, saves = bout.rival(user), bout.rules.saves_per_success
        play, sight = Play(card, colour), Sight(bout, user, card)
        colour = colour_now(bout, user.seat, play)
        impact = card.impact + sight.impact + modified(bout, IMPACT, user.seat, card.about)
        dex = attack_pool(bout, user, play).size_with(sight.dice)
        res = pool_of(bout, rival, Attribute.RES).size_with(sight.resistance)
        half = defence_pool(bout, rival, play, None).size_with(sight.rival_dice)
        whole = max(1, pool_of(bout, rival, Attribute.REF).size() + sight.rival_dice + 1)
        bare = forecast(dex, colour, half, Colour.YELLOW, impact, res, saves)
        guarded = forecast(dex, colour, whole, Colour.YELLOW, impact, res, saves)
        answered = style.wariness * _chance_of_defence(rival)
        if unseen:
            answered *= 1.0 - style.blind_side
        self.hit: float = bare.hit + answered * (guarded.hit - bare.hit)
        self.wound: float = bare.chance_of(1) + answered * (
            guarded.chance_of(1) - bare.chance_of(1)
        )
        on_hit = style.effects * effects.success_worth(bout, user, card)
        on_hit += style.holding if card.hold else 0.0
        if not rival.down:
            on_hit += style.felling * amount_done(bout, user, card, effects.KNOCK_DOWN)
        self.worth: float = (
            (1.0 - answered) * worth.damage_worth(bare, rival)
            + answered * worth.damage_worth(guarded, rival)
            + style.effects * effects.play_worth(bout, user, card)
            + self.hit * on_hit
            - style.attack_card
        )
        if len(card.on_failure):
            self.worth += (1.0 - self.hit) * effects.failure_worth(bout, user, card)
        if bout.holder == user.seat:
            self.worth -= (1.0 - self.hit) * (worth.HOLD + style.holding)
        if card.hold or bout.holder == user.seat:
            # An injury that pushes the rival ends the hold (K30).
            self.worth -= self.wound * worth.PUSHED_BY_INJURY * (worth.HOLD + style.holding)


def _chance_of_defence(rival: Fighter) -> float:
    return min(len(rival.hand), 5) * (0.11 if rival.ap else 0.05) * (0.4 if rival.down else 1.0)


class Strike:
    """`aim` sets `hit`, `worth` and `stays` (that the rival stays in reach) for one stance."""

    __slots__ = (
        "_bout",
        "_estimates",
        "_from_behind",
        "_needs_down",
        "_needs_standing",
        "_push",
        "_style",
        "_user",
        "anywhere",
        "card",
        "cost",
        "drops",
        "fells",
        "hit",
        "repeated",
        "spent",
        "stays",
        "worth",
    )  # fmt: skip

    def __init__(self, bout: Bout, user: Fighter, card: Card, style: Style) -> None:
        self._bout = bout
        self._user = user
        self._style = style
        self._estimates: dict[Colour, Estimate] = {}
        self._from_behind: dict[Colour, Estimate] = {}
        self._needs_down: bool = card.both_down or needs_rival(card, effects.DOWN)
        self._needs_standing = needs_rival(card, effects.STANDING)
        self._push = amount_done(bout, user, card, effects.PUSH)
        self.card = card
        self.anywhere = playing.fits_anywhere(bout, user, card)
        self.cost = playing.card_cost(bout, user, card)
        self.fells = 1.0 if amount_done(bout, user, card, effects.KNOCK_DOWN) else 0.1
        self.drops = amount_done(bout, user, card, effects.DROP, True) > 0
        self.stays = 1.0
        if self._push > amount_done(bout, user, card, effects.ADVANCE, True):
            self.stays = 0.6
        self.hit = self.worth = 0.0
        self.spent = False
        self.repeated = False  # A second copy of a card.

    def aim(self, colour: Colour | None, unseen: bool, room_behind: int, edge_gain: float) -> bool:
        self.spent = colour is None
        if colour is None:
            return False
        known = self._from_behind if unseen and self._style.blind_side else self._estimates
        estimate = known.get(colour)
        if estimate is None:
            estimate = Estimate(self._bout, self._user, self.card, colour, unseen, self._style)
            known[colour] = estimate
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
        if self._needs_down:
            chance *= felled
        return chance * (1.0 - felled) if self._needs_standing else chance


def strikes_in_hand(bout: Bout, user: Fighter, style: Style) -> list[Strike]:
    """The attacks that nothing rules out for this turn but place, posture or opportunity."""
    strikes: list[Strike] = []
    if bout.recovered or bout.attacks == OPPORTUNITIES:
        return strikes
    for name in user.hand:
        card = bout.library.cards[name]
        if not card.is_attack or card.entry.settled:
            continue
        if not card.fits_from(bout.opportunity) and not playing.fits_anywhere(bout, user, card):
            continue
        if forbidden_by_mat(bout, card) or playing.why_not_afford(bout, user, card) is not None:
            continue
        if (card.while_held or not bout.is_held(user)) and _other_needs_hold(bout, user, card):
            strike = Strike(bout, user, card, style)
            for earlier in strikes:
                strike.repeated = strike.repeated or earlier.card is card
            strikes.append(strike)
    return strikes


def _other_needs_hold(bout: Bout, user: Fighter, card: Card) -> bool:
    """All but the rival's posture, which an earlier attack may change."""
    if card.entry.requirement is None:
        return True
    needs = [need for need in card.needs if not effects.is_rivals_posture(need)]
    met = playing.first_unmet(bout, user, card, needs) is None
    return met and not playing.is_used_up(bout, user, card)
