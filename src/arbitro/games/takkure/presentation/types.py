"""The board and the catalogue, as the page is sent them.

Lengths are thousandths of an inch, and a point is `[x, y]`. Home attacks towards greater x, and
y grows down the screen. A player is named by his id, such as `home:ren`.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

Point = list[int]


class TakkurePitch(TypedDict):
    """The lines are x values: home's, then away's."""

    length: int
    width: int
    try_lines: list[int]
    kick_off_lines: list[int]
    base_radius: int
    ball_radius: int
    template_radius: int


class TakkureStats(TypedDict):
    """Moves are in inches here, as a profile prints them."""

    move_attack: int
    move_defence: int
    control: int
    control_try: int
    strength: int
    reflexes: int
    intelligence: int
    armour: int
    body: int


class TakkurePlayer(TypedDict):
    """`at` is null off the pitch. `fatigue` counts active tokens, permanent ones included.

    `skills` are those that work now. `pressure` is the circle that a rival's base must touch to
    be pressed by him, while he presses.
    """

    id: str
    seat: int
    profile: str
    position: str
    status: Literal["playing", "waiting", "injured", "out"]
    at: Point | None
    stats: TakkureStats
    skills: list[str]
    injuries: list[str]
    down: int
    bruises: int
    fatigue: int
    inactive_fatigue: int
    tokens: int
    activations: int
    order: str | None
    reached: bool
    pressure: int | None
    cards: list[str]


class TakkureTeam(TypedDict):
    """`hand` and `plays` count the cards that may still be played. `pool` is for T13.

    `known` are the cards of the hand that the rival has seen.
    """

    id: str
    lined_up: bool
    score: int
    time_active: bool
    pool: int
    hand: int
    deck: int
    discards: list[str]
    plays: int
    used_plays: list[str]
    # The boards of old records lack these.
    shares_tokens: NotRequired[bool]
    known: NotRequired[list[str]]


class TakkureBall(TypedDict):
    """`at` is null until the ball is kicked."""

    at: Point | None
    holder: str | None


class TakkureActivation(TypedDict):
    """`path` is the declared move, from its start. `play` is "?" while it lies face down."""

    player: str
    first: str
    path: list[Point]
    play: str | None
    partners: list[str]
    step: int


class TakkureStalling(TypedDict):
    """T44, while no defender has rolled for the ball since the draw.

    `line` is the x that the ball must reach, `inches` away, unless there is no ground left to gain.
    `reason` is why the attack would lose the ball as things stand. It is `urgent` in the last
    activations of the draw.
    """

    line: int | None
    inches: float
    reason: str | None
    urgent: bool


class TakkureBoard(TypedDict):
    """`players` are home's forward, scrum-half, wing and full-back, then away's."""

    pitch: TakkurePitch
    phase: str
    half: int
    halves: int
    level: int
    levels: int
    tokens: int
    most_tokens: int
    attacker: int
    kicker: int
    teams: list[TakkureTeam]
    players: list[TakkurePlayer]
    ball: TakkureBall
    template: Point | None
    activation: TakkureActivation | None
    # The boards of old records lack these. `abilities` are those in force.
    stalling: NotRequired[TakkureStalling | None]
    abilities: NotRequired[dict[str, Any]]


class TakkureHand(TypedDict):
    """`plays` are all the chosen ones, used or not, and `laid` is the one in progress."""

    seat: int
    cards: list[str]
    plays: list[str]
    laid: str | None


class TakkureSkill(TypedDict):
    id: str
    name: str
    kind: str
    text: str


class TakkureProfile(TypedDict):
    id: str
    name: str
    team: str
    position: str
    position_name: str
    stats: TakkureStats
    skills: list[TakkureSkill]


class TakkureStep(TypedDict):
    who: str
    do: str
    to: str | None
    distance: int | None
    bonus: int
    text: str


class TakkureCard(TypedDict):
    """An individual card has a `moment`, and a collective one has `steps` and `partners`.

    `theme` picks an individual card's picture: its first effect's test, or else that effect's kind.
    """

    id: str
    name: str
    kind: Literal["individual", "collective"]
    team: str | None
    moment: str | None
    theme: str
    timing: str
    text: str
    copies: int
    partners: int
    steps: list[TakkureStep]


class TakkureSide(TypedDict):
    id: str
    name: str
    blurb: str
    colour: str
    helmet: str
    ability_name: str
    ability_text: str
    players: list[TakkureProfile]
    cards: list[str]
    plays: list[str]


class TakkureCatalogue(TypedDict):
    sides: list[TakkureSide]
    cards: list[TakkureCard]
    skills: list[TakkureSkill]
    pitch: TakkurePitch
