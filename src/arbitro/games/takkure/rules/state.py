"""A match between two steps, and the activation in progress."""

from typing import Final

from arbitro.core.basics import AWAY, HIDDEN, HOME
from arbitro.core.state import State
from arbitro.games.takkure.rules.content import Card, Club, Profile, Ruleset, Stats
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.vocabulary import NONE, FirstKind, Order, Phase

NOWHERE: Final[Point] = (0, 0)
# Lists of points, cards and partners are replaced and never changed, so copies share them.
NO_POINTS: Final[list[Point]] = []
NO_CARDS: Final[list[Card]] = []


class Player:
    """`index` is his place among the match's players, and `down` counts his ground tokens.

    `fatigue` counts active tokens other than permanent ones, and `tokens` is for T12.
    The slots from `activated` on last for one activation.
    """

    __slots__ = (
        "activated", "activations", "at", "boost", "bruises", "cards", "down", "fatigue", "id",
        "inactive_fatigue", "index", "injured", "moves", "on_pitch", "order", "out", "profile",
        "reached", "seat", "stats", "tokens", "trail",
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
        self.cards = NO_CARDS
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
        twin.cards = self.cards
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


class Team:
    """`plays` are the chosen collective cards: `shown` ones are known, `used` ones are away.

    `pool` is for T13, and `recalled` cards were seen to go back into the hand. The lists are
    sorted, and are replaced rather than changed.
    """

    __slots__ = (
        "club", "discards", "hand", "picked", "plays", "pool", "recalled", "score", "shown",
        "time_active", "used",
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
        return twin

    def unseen(self) -> list[str]:
        """The cards that the rival knows to be in the hand or the deck."""
        return [card for card in self.club.cards if card not in self.discards]

    def deck(self) -> list[str]:
        return [card for card in self.unseen() if card not in self.hand]


_NO_IDS: Final[list[str]] = []
NO_PARTNERS: Final[list[int]] = []


class TakkureState(State):
    """Players are named by index. `ball` is where the ball lies while `holder` is `NONE`.

    `turn` is the seat to act in a phase that each takes in turn, and `tokens` counts the
    attacker's unused activation tokens. `first` is the declared first action, and `declared` its
    move from the start. `downed_carrier` is whoever lay with the ball as the activation began.
    `contested` says that a defender has rolled for the ball since the draw (T44).
    `explain` asks tests to list their modifiers even with no log.
    """

    __slots__ = (
        "active", "attacker", "ball", "contested", "declared", "depth_at_draw", "downed_carrier",
        "explain", "first", "first_kicker", "half", "holder", "kicker", "level", "partners",
        "phase", "pitch", "play", "play_shown", "play_step", "players", "rules", "tackle_declared",
        "teams", "template", "tokens", "turn",
    )  # fmt: skip

    def __init__(self, rules: Ruleset, teams: list[Team], players: list[Player]) -> None:
        super().__init__()
        self.rules = rules
        self.pitch = rules.pitch
        self.teams = teams
        self.players = players
        self.explain = False
        self.phase = Phase.LINE_UP
        self.turn = HOME
        self.half = 1
        self.level = rules.time_levels
        self.tokens = 0
        self.depth_at_draw = 0
        self.contested = False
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

    def copy(self) -> "TakkureState":
        teams = [self.teams[HOME].copy(), self.teams[AWAY].copy()]
        twin = TakkureState(self.rules, teams, [player.copy() for player in self.players])
        twin.over = self.over
        twin.winner = self.winner
        twin.phase = self.phase
        twin.turn = self.turn
        twin.half = self.half
        twin.level = self.level
        twin.tokens = self.tokens
        twin.depth_at_draw = self.depth_at_draw
        twin.contested = self.contested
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
        return twin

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
