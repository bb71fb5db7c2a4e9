"""What a player can do, as the rules answer when asked. No bot works out a test for itself.

A question is put on a copy of the match. The players whom it concerns are set up as the bot
imagines them: down or standing, with the ball or without, pressed or not. The rest stays as it is
now. Each answer is kept until the decision is made.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.state import Ledger
from arbitro.games.takkure.bots.odds import NO_DICE, Dice, dice_for
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import (
    BANDS,
    LONGEST_BAND,
    contest_for,
    reception_test,
    steal_test,
    tackle_test,
)
from arbitro.games.takkure.rules.activation.orders import order_refusal
from arbitro.games.takkure.rules.activation.second_choice import SecondAction
from arbitro.games.takkure.rules.dice.chances import spec_of
from arbitro.games.takkure.rules.dice.specs import unboosted
from arbitro.games.takkure.rules.dice.targets import PlayerTest, prepare
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue
from arbitro.games.takkure.rules.injury.harm import MOST_FATIGUE
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import NO_POINTS, Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import (
    attack_move,
    defence_move,
    dodge_move,
    pressure_reach,
)
from arbitro.games.takkure.rules.vocabulary import Order, SecondKind, TestKind

# In points, by the tokens that he already has: the fourth injures him (T41).
_FATIGUE_COSTS: Final = [0.05, 0.05, 0.07, 0.4]
_BRUISE_COST: Final = 0.03
_INJURY_COST: Final = 0.25
_CRITICAL_HITS: Final = 0.1
"""The share of falls that bruise with no test (T42)."""
_KIND_NUMBERS: Final = {kind: number for number, kind in enumerate(TestKind)}
_KEY_BASE: Final = 256


def fatigue_cost(player: Player) -> float:
    return _FATIGUE_COSTS[min(player.all_fatigue(), MOST_FATIGUE - 1)]


@mypyc_attr(acyclic=True)
class Scratch:
    """The copy of the match on which one decision's questions are put."""

    __slots__ = ("attacker", "carrier", "ledger", "players", "rated", "state")

    def __init__(self, state: TakkureState) -> None:
        self.attacker = state.attacker
        self.carrier = state.holder
        self.state = state.copy()
        # The bonus of a set play's step is given with each question.
        self.state.play_shown = False
        self.state.tackle_declared = True
        self.players = self.state.players
        self.ledger = self.state.ledger
        for player in self.players:
            player.order = Order.NONE
        self.rated = 0

    def begin(self, attacker: int) -> TakkureState:
        """Forgets the last question. The ball is loose."""
        state = self.state
        state.players = self.players.copy()
        state.ledger = self.ledger
        state.attacker = attacker
        state.holder = v.NONE
        return state

    def place(self, player: Player, down: bool = False) -> Player:
        """A copy of the player, which this question may change."""
        twin = player.copy()
        twin.down = 1 if down else 0
        twin.order = Order.NONE
        twin.trail = NO_POINTS
        twin.moves = 0
        self.state.players[twin.index] = twin
        return twin

    def put(self, ratings: "Ratings", down: bool = False) -> Player:
        """`place`, with any card in force that he is only imagined to have played."""
        if ratings.ledger is not self.ledger:
            self.state.ledger = ratings.ledger
        return self.place(ratings.player, down)

    def press(self, player: Player, pressers: list["Ratings"]) -> None:
        for presser in pressers:
            defender = self.put(presser)
            defender.order = Order.PRESS
            defender.at = (player.at[0], player.at[1] + self.state.pitch.base)

    def dice(self, test: PlayerTest) -> Dice:
        return dice_for(spec_of(self.state, test))

    def chance(self, test: PlayerTest) -> float:
        """In a later activation, when any boost that is declared now has been spent."""
        return dice_for(unboosted(spec_of(self.state, test))).success


@mypyc_attr(acyclic=True)
class Ratings:
    """Lengths are in inches, and costs in points.

    `tackle`, `steal`, `steal_loose`, `pick_up` and `finish` (a try) are the chances of tests that
    nobody opposes or presses. The methods give a test's dice in the circumstances named, or
    `NO_DICE` where the rules forbid the action.
    """

    __slots__ = (
        "_dice", "_evasion", "_fall_cost", "_orders", "_second_run", "cover", "dodge",
        "fatigue_cost", "finish", "ledger", "number", "pick_up", "player", "press_reach", "run",
        "scratch", "steal", "steal_loose", "tackle",
    )  # fmt: skip

    def __init__(self, scratch: Scratch, player: Player, ledger: Ledger | None = None) -> None:
        self.ledger = scratch.ledger if ledger is None else ledger
        scratch.rated += 1
        self.number = scratch.rated
        self.scratch = scratch
        self.player = player
        self._dice: dict[int, Dice] = {}
        self._orders: dict[Order, bool] = {}
        self._evasion: Dice | None = None
        self._second_run = -1.0
        self._fall_cost = -1.0
        self.fatigue_cost = fatigue_cost(player)
        state, me = scratch.begin(1 - player.seat), scratch.put(self)
        self.cover = defence_move(state, me) / INCH
        self.press_reach = pressure_reach(state, me) / INCH
        self.tackle = scratch.chance(prepare(state, me, TestKind.TACKLE, me.at))
        self.steal = scratch.chance(prepare(state, me, TestKind.STEAL, me.at))
        self.steal_loose = scratch.chance(steal_test(state, me, False))
        state.attacker = me.seat
        self.pick_up = scratch.chance(contest_for(state, me, TestKind.PICK_UP, me.at).own)
        state.holder = me.index if scratch.carrier == me.index else v.NONE
        self.run = attack_move(state, me) / INCH
        state.holder = me.index
        self.dodge = dodge_move(state, me, False) / INCH
        _stand_on_try_line(state, me)
        self.finish = scratch.chance(contest_for(state, me, TestKind.TRY, me.at).own)

    def tired(self) -> "Ratings":
        """After one more fatigue token, whose cost these ratings keep."""
        player = self.player.copy()
        gain_fatigue(self.scratch.state, player)
        ratings = Ratings(self.scratch, player, self.ledger)
        ratings.fatigue_cost = self.fatigue_cost
        return ratings

    def action(self, kind: TestKind, down: bool, pressers: list["Ratings"], bonus: int) -> Dice:
        """A dodge from a tackle, a charge, a try at the line, or a pick-up within reach."""
        key = _key(kind, down, 0, bonus, None, pressers)
        found = self._dice.get(key)
        if found is None:
            scratch = self.scratch
            state, me = scratch.begin(self.player.seat), scratch.put(self, down)
            if kind is TestKind.PICK_UP:
                state.ball = me.at
            else:
                state.holder = me.index
            if kind is TestKind.TRY:
                _stand_on_try_line(state, me)
            scratch.press(me, pressers)
            found = NO_DICE
            if not SecondAction(state, me, None).obstacle(v.SECOND_KINDS[kind]):
                test = contest_for(state, me, kind, me.at).own
                test.total += bonus
                found = scratch.dice(test)
            self._dice[key] = found
        return found

    def passing(
        self, receiver: "Ratings", band: int, down: bool, pressers: list["Ratings"], bonus: int
    ) -> Dice:
        key = _key(TestKind.PASS, down, band, bonus, receiver, pressers)
        found = self._dice.get(key)
        if found is None:
            scratch = self.scratch
            state, me = scratch.begin(self.player.seat), scratch.put(self, down)
            state.holder = me.index
            scratch.press(me, pressers)
            mate = scratch.put(receiver)
            far = 2 * BANDS[-1] if band == LONGEST_BAND else BANDS[band] + state.pitch.radius
            mate.at = (me.at[0], me.at[1] - far)
            rules = SecondAction(state, me, None)
            contest = contest_for(state, me, TestKind.PASS, me.at, mate)
            contest.own.total += bonus
            barred = rules.obstacle(SecondKind.PASS) or rules.receiver_obstacle(mate)
            found = NO_DICE if barred or contest.out_of_range() else scratch.dice(contest.own)
            self._dice[key] = found
        return found

    def reception(self, band: int, pressers: list["Ratings"]) -> float:
        """The chance that he catches a failed pass (T32, T43)."""
        key = _key(TestKind.RECEPTION, False, band, 0, None, pressers)
        found = self._dice.get(key)
        if found is None:
            scratch = self.scratch
            state, me = scratch.begin(self.player.seat), scratch.put(self)
            scratch.press(me, pressers)
            found = self._dice[key] = scratch.dice(reception_test(state, me, band))
        fit = self.plain(TestKind.BODY) if self.player.stats.needs_body_test else 1.0
        return fit * found.success

    def tackling(self, carrier: "Ratings") -> Dice:
        key = _key(TestKind.TACKLE, False, 0, 0, carrier, NOBODY_PRESSES)
        found = self._dice.get(key)
        if found is None:
            scratch = self.scratch
            state, me = scratch.begin(carrier.player.seat), scratch.put(self)
            state.holder = carrier.player.index
            test = tackle_test(state, me, scratch.put(carrier))
            found = self._dice[key] = scratch.dice(test)
        return found

    def stealing(self, carrier: "Ratings | None", in_flight: bool) -> Dice:
        """From a carrier who is down or passing, or else of a loose ball."""
        key = _key(TestKind.STEAL, not in_flight, 0, 0, carrier, NOBODY_PRESSES)
        found = self._dice.get(key)
        if found is None:
            scratch = self.scratch
            state, me = scratch.begin(1 - self.player.seat), scratch.put(self)
            if carrier is not None:
                state.holder = scratch.put(carrier, not in_flight).index
            found = self._dice[key] = scratch.dice(steal_test(state, me, in_flight))
        return found

    def plain(self, kind: TestKind) -> float:
        """The chance of a test that is no action, such as keeping his feet."""
        key = _key(kind, False, 0, 0, None, NOBODY_PRESSES)
        found = self._dice.get(key)
        if found is None:
            scratch = self.scratch
            state = scratch.begin(scratch.attacker)
            me = scratch.put(self, kind is TestKind.RESISTANCE)
            found = self._dice[key] = scratch.dice(prepare(state, me, kind, me.at))
        return found.success

    def evasion(self) -> Dice:
        """The better of his dodge and his charge."""
        if self._evasion is None:
            dodge = self.action(TestKind.DODGE, False, NOBODY_PRESSES, 0)
            charge = self.action(TestKind.CHARGE, False, NOBODY_PRESSES, 0)
            self._evasion = dodge if dodge.success > charge.success else charge
        return self._evasion

    def second_run(self) -> float:
        """How far he may run in an activation in which he has moved already (T41)."""
        if self._second_run < 0.0:
            state, me = self.scratch.begin(self.player.seat), self.scratch.put(self)
            me.moves = 1
            barred = SecondAction(state, me, None).obstacle(SecondKind.MOVE)
            self._second_run = 0.0 if barred else self.run
        return self._second_run

    def may_be_ordered(self, order: Order) -> bool:
        """While he and the carrier stand."""
        found = self._orders.get(order)
        if found is None:
            scratch = self.scratch
            state, me = scratch.begin(1 - self.player.seat), scratch.put(self)
            state.holder = scratch.place(state.squad(state.attacker)[0]).index
            found = self._orders[order] = order_refusal(state, me, order) is None
        return found

    def fall_cost(self) -> float:
        if self._fall_cost < 0.0:
            player = self.player
            harm = _INJURY_COST if player.bruises + 1 >= player.stats.body else _BRUISE_COST
            self._fall_cost = harm * (1.0 + _CRITICAL_HITS - self.plain(TestKind.RESISTANCE))
        return self._fall_cost


NOBODY_PRESSES: Final[list[Ratings]] = []


def _stand_on_try_line(state: TakkureState, player: Player) -> None:
    depth = max(state.depth(player), state.pitch.scoring_depth())
    player.at = (state.pitch.depth(player.seat, depth), player.at[1])


def _key(
    kind: TestKind,
    down: bool,
    band: int,
    bonus: int,
    other: Ratings | None,
    pressers: list[Ratings],
) -> int:
    """A question as one number, which is much quicker to look up than a tuple."""
    key = 0
    for presser in pressers:
        key = key * _KEY_BASE + presser.number
    key = key * _KEY_BASE + (0 if other is None else other.number)
    key = key * _KEY_BASE + bonus % _KEY_BASE
    key = key * _KEY_BASE + _KIND_NUMBERS[kind]
    return (key * (LONGEST_BAND + 1) + band) * 2 + (1 if down else 0)
