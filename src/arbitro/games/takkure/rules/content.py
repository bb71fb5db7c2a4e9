"""Checked content as plain classes. Nothing changes these once they are built."""

from typing import Final

from arbitro.core.abilities.state import Library
from arbitro.core.abilities.tree import Entry, Node
from arbitro.core.abilities.words import Kind
from arbitro.core.basics import HOME
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, INCH, Point
from arbitro.games.takkure.rules.vocabulary import (
    POSITIONS,
    TESTS,
    Injury,
    Moment,
    Position,
    SecondKind,
    TestKind,
    Tokens,
)

TEMPLATE_MARGIN: Final = INCH


class Pitch:
    """T6. Home attacks towards greater x."""

    __slots__ = (
        "ball_radius", "base", "kick_off_line", "length", "radius", "template_radius", "try_line",
        "width",
    )  # fmt: skip

    def __init__(
        self,
        length: int,
        width: int,
        try_line: int,
        kick_off_line: int,
        radius: int,
        ball_radius: int,
        template_radius: int,
    ) -> None:
        self.length = length
        self.width = width
        self.try_line = try_line
        self.kick_off_line = kick_off_line
        self.radius = radius
        self.base = 2 * radius
        self.ball_radius = ball_radius
        self.template_radius = template_radius

    def holds(self, point: Point, radius: int) -> bool:
        x, y = point
        return radius <= x <= self.length - radius and radius <= y <= self.width - radius

    def clamp(self, point: Point, radius: int) -> Point:
        x, y = point
        return min(max(x, radius), self.length - radius), min(max(y, radius), self.width - radius)

    def depth(self, seat: int, x: int) -> int:
        """How far x is from the seat's own end. The same sum turns a depth back into an x."""
        return x if seat == HOME else self.length - x

    def scoring_depth(self) -> int:
        """From here on, a base touches or is past the rival try line (T36)."""
        return self.length - self.try_line - self.radius - CONTACT

    def kicking_depth(self) -> int:
        """Where a base touches its own kick-off line (T21)."""
        return self.length // 2 - self.kick_off_line - self.radius

    def template_depths(self) -> tuple[int, int]:
        """The least and greatest depth of the template's centre, for the receivers (T21)."""
        margin = self.template_margin()
        return self.try_line + margin, self.length // 2 - self.kick_off_line - margin

    def template_margin(self) -> int:
        return self.template_radius + TEMPLATE_MARGIN + 1


class Card:
    """An individual card.

    `lasting` says that something of it stays in force. `modifiers` are all those that it may give,
    and `test` is one that it takes to play it.
    """

    __slots__ = ("entry", "id", "lasting", "modifiers", "moment", "test")

    def __init__(self, entry: Entry, moment: Moment) -> None:
        self.id = entry.id
        self.entry = entry
        self.moment = moment
        nodes = [node for ability in entry.abilities for node in ability.node.walk()]
        self.modifiers = [node for node in nodes if node.word.kind is Kind.MODIFIER]
        self.lasting = bool(entry.lasting or entry.delayed or self.modifiers)
        self.test = None if entry.requirement is None else test_among(entry.requirement.costs)


def test_among(costs: list[Node]) -> TestKind | None:
    tests = [TESTS[cost.arg("stat")] for cost in costs if cost.word.name == "pass_test"]
    return tests[0] if tests else None


class Step:
    """One action of a set play. Roles count from 0, the carrier; a distance of 0 is a full move."""

    __slots__ = ("bonus", "distance", "do", "to", "who")

    def __init__(self, who: int, do: SecondKind, to: int, distance: int, bonus: int) -> None:
        self.who = who
        self.do = do
        self.to = to
        self.distance = distance
        self.bonus = bonus


class Play:
    """`script` holds its steps and its other effects, in their printed order."""

    __slots__ = ("entry", "id", "partners", "script", "steps")

    def __init__(self, entry: Entry, script: list[Step | Node], partners: int) -> None:
        self.id = entry.id
        self.entry = entry
        self.script = script
        self.steps = [step for step in script if isinstance(step, Step)]
        self.partners = partners


class Stats:
    """A player's attributes, with moves in thousandths. An injury makes new ones (T43)."""

    __slots__ = (
        "armour", "body", "control", "control_try", "has_skills", "injuries", "intelligence",
        "move_attack", "move_defence", "needs_body_test", "permanent_fatigue", "reflexes",
        "strength",
    )  # fmt: skip

    def __init__(self, values: list[int]) -> None:
        self.move_attack = values[0]
        self.move_defence = values[1]
        self.control = values[2]
        self.control_try = values[3]
        self.strength = values[4]
        self.reflexes = values[5]
        self.intelligence = values[6]
        self.armour = values[7]
        self.body = values[8]
        self.permanent_fatigue = 0
        self.needs_body_test = False
        self.has_skills = True
        self.injuries: list[Injury] = []

    def values(self) -> list[int]:
        return [
            self.move_attack, self.move_defence, self.control, self.control_try, self.strength,
            self.reflexes, self.intelligence, self.armour, self.body,
        ]  # fmt: skip


class Profile:
    __slots__ = ("id", "ids", "position", "skills", "slot", "stats")

    def __init__(
        self,
        profile_id: str,
        position: Position,
        stats: Stats,
        skills: list[str],
    ) -> None:
        self.id = profile_id
        # Both sides may field the same team, so in a match a player's id names his side too.
        self.ids = [f"home:{profile_id}", f"away:{profile_id}"]
        self.position = position
        self.slot = POSITIONS.index(position)
        self.stats = stats
        self.skills = skills


class Club:
    """A team as content: its roster, and the ids of its cards and plays, basic ones included.

    A card is listed once for each copy. `answers` are those that are played in answer to a trigger.
    """

    __slots__ = ("ability", "answers", "by_moment", "cards", "id", "plays", "roster", "tokens")

    def __init__(
        self,
        club_id: str,
        ability: Entry,
        tokens: Tokens,
        roster: list[Profile],
        cards: list[str],
        plays: list[str],
    ) -> None:
        self.id = club_id
        self.ability = ability
        self.tokens = tokens
        self.answers: list[Entry] = []
        self.by_moment: dict[Moment, list[Card]] = {}
        self.roster = roster
        self.cards = cards
        self.plays = plays

    def for_position(self, position: Position) -> list[Profile]:
        return [profile for profile in self.roster if profile.position is position]


class Ruleset:
    """The ⚙ values and every entry. `model` is the checked source, kept for names and card text.

    `personal` holds the keys of the entries and abilities for which it matters who uses them.
    `may_forbid` and `cheapest_at_will`, in tokens, spare the rules questions that they often ask.
    `worded` keeps the abilities' texts by language, since each new match asks for them.
    """

    __slots__ = (
        "activation_tokens", "cards", "cheapest_at_will", "clubs", "criticals", "drop_turns_both",
        "for_bots", "halves", "highest_target", "library", "may_forbid", "model", "personal",
        "pitch", "plays", "profiles", "skills", "stalling_gain", "stalling_rule", "time_levels",
        "try_points", "worded",
    )  # fmt: skip

    def __init__(
        self,
        model: object,
        library: Library,
        pitch: Pitch,
        highest_target: int,
        criticals: bool,
        halves: int,
        time_levels: int,
        activation_tokens: int,
        try_points: int,
        drop_turns_both: bool,
        stalling_rule: bool,
        stalling_gain: int,
    ) -> None:
        self.model = model
        self.library = library
        self.personal: set[str] = set()
        self.for_bots: Ruleset | None = None
        self.worded: dict[str, dict[str, dict[str, str]]] = {}
        self.may_forbid = False
        self.cheapest_at_will = 0
        self.skills: dict[str, Entry] = {}
        self.pitch = pitch
        self.highest_target = highest_target
        self.criticals = criticals
        self.halves = halves
        self.time_levels = time_levels
        self.activation_tokens = activation_tokens
        self.try_points = try_points
        self.drop_turns_both = drop_turns_both
        self.stalling_rule = stalling_rule
        self.stalling_gain = stalling_gain
        self.profiles: dict[str, Profile] = {}
        self.clubs: dict[str, Club] = {}
        self.cards: dict[str, Card] = {}
        self.plays: dict[str, Play] = {}
