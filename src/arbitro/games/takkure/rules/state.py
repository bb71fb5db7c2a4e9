"""A match between two steps, and the activation in progress."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.state import AbilityState, Ledger
from arbitro.core.abilities.tree import Entry
from arbitro.core.basics import AWAY, HIDDEN, HOME
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules.content import Club, Profile, Ruleset, Stats
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.vocabulary import NONE, FirstKind, Order, Owed, Phase

NOWHERE: Final[Point] = (0, 0)
# Lists of points and partners are replaced and never changed, so copies share them.
NO_POINTS: Final[list[Point]] = []


@mypyc_attr(acyclic=True)
class Player:
    """`index` is his place among the match's players, and `down` counts his ground tokens.

    `fatigue` counts active tokens other than permanent ones, and `tokens` is for T12.
    The slots from `activated` on last for one activation, in which he has `run` so far.
    """

    __slots__ = (
        "activated", "activations", "at", "boost", "bruises", "down", "fatigue", "id",
        "inactive_fatigue", "index", "injured", "moves", "on_pitch", "order", "out", "profile",
        "reached", "run", "seat", "stats", "tokens", "trail",
    )  # fmt: skip

    def __init__(self, seat: int, profile: Profile) -> None:
        self.seat = seat
        self.profile = profile
        self.index = 4 * seat + profile.slot
        self.id = profile.ids[seat]
        self.stats: Stats = profile.stats
        self.at = NOWHERE
        self.on_pitch = False
        self.injured = False
        self.out = False
        self.down = 0
        self.bruises = 0
        self.fatigue = 0
        self.inactive_fatigue = 0
        self.tokens = 0
        self.activations = 0
        self.activated = False
        self.moves = 0
        self.trail = NO_POINTS
        self.run = 0
        self.order = Order.NONE
        self.reached = False
        self.boost = 0

    def copy(self) -> "Player":
        twin = Player(self.seat, self.profile)
        twin.stats = self.stats
        twin.at = self.at
        twin.on_pitch = self.on_pitch
        twin.injured = self.injured
        twin.out = self.out
        twin.down = self.down
        twin.bruises = self.bruises
        twin.fatigue = self.fatigue
        twin.inactive_fatigue = self.inactive_fatigue
        twin.tokens = self.tokens
        twin.activations = self.activations
        twin.activated = self.activated
        twin.moves = self.moves
        twin.trail = self.trail
        twin.run = self.run
        twin.order = self.order
        twin.reached = self.reached
        twin.boost = self.boost
        return twin

    def standing(self) -> bool:
        return self.on_pitch and self.down == 0

    def active_fatigue(self) -> int:
        return self.fatigue + self.stats.permanent_fatigue

    def all_fatigue(self) -> int:
        return self.active_fatigue() + self.inactive_fatigue

    def route(self) -> list[Point]:
        """His latest move in this activation, from its start, or else just where he is."""
        return self.trail if self.trail else [self.at]


@mypyc_attr(acyclic=True)
class Team:
    """`plays` are the chosen collective cards: `shown` ones are known, `used` ones are away.

    `pool` is for T13, and `recalled` cards are known to be in the hand. `played` counts the cards
    of this activation. The lists are sorted, and are replaced rather than changed.
    """

    __slots__ = (
        "club", "discards", "hand", "picked", "played", "plays", "pool", "recalled", "score",
        "shown", "time_active", "used",
    )  # fmt: skip

    def __init__(self, club: Club, hand: list[str], plays: list[str]) -> None:
        self.club = club
        self.hand = hand
        self.plays = plays
        self.discards = _NO_IDS
        self.recalled = _NO_IDS
        self.shown = _NO_IDS
        self.used = _NO_IDS
        self.picked = False
        self.score = 0
        self.time_active = True
        self.pool = 0
        self.played = 0

    def copy(self) -> "Team":
        twin = Team(self.club, self.hand, self.plays)
        twin.discards = self.discards
        twin.recalled = self.recalled
        twin.shown = self.shown
        twin.used = self.used
        twin.picked = self.picked
        twin.score = self.score
        twin.time_active = self.time_active
        twin.pool = self.pool
        twin.played = self.played
        return twin

    def unseen(self) -> list[str]:
        """The cards that the rival knows to be in the hand or the deck."""
        return less(self.club.cards, self.discards)

    def may_hold(self, card: str) -> bool:
        """Whether, for all that the rival knows, the card is in the hand."""
        return bool(self.hand) and self.club.cards.count(card) > self.discards.count(card)

    def deck(self) -> list[str]:
        return less(self.unseen(), self.hand)

    def deck_size(self) -> int:
        return len(self.club.cards) - len(self.discards) - len(self.hand)


def less(cards: list[str], gone: list[str]) -> list[str]:
    """Without one copy of each card that is gone."""
    left = cards.copy()
    for card in gone:
        if card in left:
            left.remove(card)
    return left


_NO_IDS: Final[list[str]] = []
NO_PARTNERS: Final[list[int]] = []
_NOTHING_OWED: Final[list[tuple[Owed, int]]] = []
NO_FLOWS: Final[list[Flow[None]]] = []


class TakkureState(AbilityState):
    """Players are named by index. `ball` is where the ball lies while `holder` is `NONE`.

    `turn` is the seat to act in a phase that each takes in turn, and `tokens` counts the
    attacker's unused activation tokens. `first` is the declared first action, and `declared` its
    move from the start. `downed_carrier` is whoever lay with the ball as the activation began.
    `contested` says that a defender has rolled for the ball since the draw (T44), and
    `sheltered` that it was walled in at the draw's last defence.
    `extra_tokens` are those that abilities have added since then, and `passes` those completed.
    `since_kick_off` counts finished activations. `owed` says what is due, and to which seat.

    The slots from `explain` on are at rest between steps, so they are neither copied nor stored.
    `explain` asks tests to list their modifiers even with no log. For `at_ease` and `waiting`, see
    `aftermath`.
    """

    __slots__ = (
        "active", "asking_skills", "at_ease", "attacker", "ball", "contested", "declared",
        "depth_at_draw", "downed_carrier", "explain", "extra_tokens", "first", "first_kicker",
        "half", "holder", "kicker", "level", "owed", "partners", "passes", "paying", "phase",
        "pitch", "play", "play_shown", "play_step", "players", "rolling", "rules",
        "sheltered", "since_kick_off", "tackle_declared", "teams", "template", "tokens", "turn",
        "waiting",
    )  # fmt: skip

    def __init__(
        self, rules: Ruleset, teams: list[Team], players: list[Player], ledger: Ledger
    ) -> None:
        super().__init__(ledger)
        self.rules = rules
        self.pitch = rules.pitch
        self.teams = teams
        self.players = players
        self.phase = Phase.LINE_UP
        self.turn = HOME
        self.half = 1
        self.level = rules.time_levels
        self.tokens = 0
        self.depth_at_draw = 0
        self.contested = False
        self.sheltered = False
        self.attacker = HOME
        self.kicker = HOME
        self.first_kicker = HOME
        self.ball = NOWHERE
        self.holder = NONE
        self.template = NOWHERE
        self.active = NONE
        self.first: FirstKind | None = None
        self.declared = NO_POINTS
        self.tackle_declared = False
        self.downed_carrier = NONE
        self.play = ""
        self.play_shown = False
        self.play_step = 0
        self.partners = NO_PARTNERS
        self.extra_tokens = 0
        self.passes = 0
        self.since_kick_off = 0
        self.owed = _NOTHING_OWED
        self.explain = False
        self.at_ease = False
        self.waiting = NO_FLOWS
        self.rolling = False
        self.paying = False
        self.asking_skills = False

    def copy(self) -> "TakkureState":
        teams = [self.teams[HOME].copy(), self.teams[AWAY].copy()]
        players = [player.copy() for player in self.players]
        twin = TakkureState(self.rules, teams, players, self.ledger.copy())
        twin.over = self.over
        twin.winner = self.winner
        twin.phase = self.phase
        twin.turn = self.turn
        twin.half = self.half
        twin.level = self.level
        twin.tokens = self.tokens
        twin.depth_at_draw = self.depth_at_draw
        twin.contested = self.contested
        twin.sheltered = self.sheltered
        twin.attacker = self.attacker
        twin.kicker = self.kicker
        twin.first_kicker = self.first_kicker
        twin.ball = self.ball
        twin.holder = self.holder
        twin.template = self.template
        twin.active = self.active
        twin.first = self.first
        twin.declared = self.declared
        twin.tackle_declared = self.tackle_declared
        twin.downed_carrier = self.downed_carrier
        twin.play = self.play
        twin.play_shown = self.play_shown
        twin.play_step = self.play_step
        twin.partners = self.partners
        twin.extra_tokens = self.extra_tokens
        twin.passes = self.passes
        twin.since_kick_off = self.since_kick_off
        twin.owed = self.owed
        return twin

    def equip(self) -> None:
        """Tell the ledger what each player bears. Call it whenever the line-ups change."""
        borne: list[tuple[int, Entry]] = []
        for player in self.players:
            borne += [(player.index, self.rules.skills[name]) for name in player.profile.skills]
            borne.append((player.index, self.teams[player.seat].club.ability))
        answers = [(seat, card) for seat in range(2) for card in self.teams[seat].club.answers]
        self.ledger.equip(borne, answers)

    def owe(self, what: Owed, seat: int, times: int = 1) -> None:
        self.owed = self.owed + [(what, seat)] * times

    def cards_on(self, index: int) -> list[str]:
        """The individual cards that a player has played, and that are still in force."""
        if not self.ledger.grants and not self.ledger.marks:
            return []
        entries = [grant.ability.entry for grant in self.ledger.grants if grant.piece == index]
        entries += [mark.entry for mark in self.ledger.marks if mark.giver == index]
        return list(dict.fromkeys([one.id for one in entries if one.key.startswith("cards.")]))

    def seen_by(self, seat: int) -> "TakkureState":
        """T15: hands and chosen plays are secret, and so is a play that lies face down (T39)."""
        seen = self.copy()
        for owner in range(2):
            if owner != seat:
                team = seen.teams[owner]
                team.hand = team.recalled + [HIDDEN] * (len(team.hand) - len(team.recalled))
                team.plays = team.shown + [HIDDEN] * (len(team.plays) - len(team.shown))
        if self.play and not self.play_shown and seat != self.attacker:
            seen.play = HIDDEN
        return seen

    def squad(self, seat: int) -> list[Player]:
        """A team's four players, on the pitch or not."""
        return self.players[4 * seat : 4 * seat + 4]

    def side(self, seat: int) -> list[Player]:
        """A team's players on the pitch."""
        return [player for player in self.players if player.seat == seat and player.on_pitch]

    def carrier(self) -> Player | None:
        return None if self.holder == NONE else self.players[self.holder]

    def ball_at(self) -> Point:
        return self.ball if self.holder == NONE else self.players[self.holder].at

    def places(self) -> list[Point]:
        return [player.at for player in self.players]

    def bases(self, but: int = NONE) -> list[Point]:
        """Where the players on the pitch are, leaving one out."""
        return [player.at for player in self.players if player.on_pitch and player.index != but]

    def ball_depth(self) -> int:
        """How far the ball, held or loose, is from the attack's own end."""
        return self.pitch.depth(self.attacker, self.ball_at()[0])

    def depth(self, player: Player) -> int:
        """How far a player is from his own end."""
        return self.pitch.depth(player.seat, player.at[0])


def points_json(points: list[Point]) -> list[list[int]]:
    return [[point[0], point[1]] for point in points]
