"""Controls, previews and odds, as the page is sent them, in the units of `types`.

A `reach` is a radius from a base's centre.
"""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from arbitro.games.takkure.presentation.types import Point
from arbitro.games.takkure.rules import events

ActionJson = dict[str, Any]


class TakkureRefusal(TypedDict):
    code: str
    rule: str
    params: dict[str, Any]


class TakkureChance(TypedDict):
    fraction: str
    value: float


class TakkureFigure(TypedDict):
    """A chance, and what it is the chance of: the message `takkure-chance`, with `meaning`."""

    meaning: Literal[
        "succeeds",
        "wins",
        "kicks",
        "catches",
        "catches_opposed",
        "lands",
        "lands_opposed",
        "foils",
        "stops",
    ]
    chance: TakkureChance


class TakkureTest(TypedDict):
    """`chance` is that of succeeding unopposed. `faces` is how many active dice a rival faces.

    `pending` are the abilities that will act just before the roll. Every chance counts them,
    but `target` does not.
    """

    player: str
    test: str
    rule: str
    base: int
    modifiers: list[events.TakkureModifier]
    target: int
    dice: int
    chance: TakkureChance
    pending: list[str]
    faces: NotRequired[int]


class TakkureOutcome(TypedDict):
    """Worded by the message `takkure-outcome`, with `outcome` and the odds' `test`."""

    outcome: str
    good: bool
    chance: TakkureChance


class TakkureOdds(TypedDict):
    """The outcomes add up to 1, and `success` is the sum of the good ones.

    `first` are tests that come before, such as a card's INT test. `splits` says that the coach
    may share out his dice with the argument `against`.
    """

    action: ActionJson
    test: str
    success: TakkureChance
    outcomes: list[TakkureOutcome]
    own: TakkureTest
    rivals: list[TakkureTest]
    first: list[TakkureTest]
    reception: TakkureTest | None
    at: Point
    distance: int | None
    splits: bool


class TakkureKind(TypedDict):
    """Something that may be done, or else why not."""

    kind: str
    refusal: TakkureRefusal | None


class TakkureHeldCard(TypedDict):
    """A card in hand: the players it may be played on, or the second actions it may go with."""

    card: str
    players: list[str]
    goes_with: list[str]
    refusal: TakkureRefusal | None


class TakkureAttacker(TypedDict):
    """`tires` says that this would be his third activation token (T40)."""

    player: str
    reach: int
    tires: bool
    kinds: list[TakkureKind]


class TakkureHeldPlay(TypedDict):
    """`players` suggests the partners, in the order of their roles, from among `free`."""

    play: str
    players: list[str]
    free: list[str]
    refusal: TakkureRefusal | None


class TakkureDefender(TypedDict):
    """`tackle_reach` is as far as his base's edge can get; `pressure`, his circle to press."""

    player: str
    reach: int
    tackle_reach: int
    pressure: int
    most_boost: int
    kinds: list[TakkureKind]


class TakkureFirstControls(TypedDict):
    attackers: list[TakkureAttacker]
    plays: list[TakkureHeldPlay]
    defenders: list[TakkureDefender]


class TakkurePreset(TypedDict):
    """Worded by the message `takkure-preset`, with `name`."""

    name: str
    action: ActionJson


class TakkureOrderControls(TypedDict):
    """For the defence and the kick-off's moves. A base that touches `strip` reaches the carrier."""

    defenders: list[TakkureDefender]
    strip: list[Point]
    strip_radius: int


class TakkureBand(TypedDict):
    """A receiver whose base touches this circle round the release point is in the band."""

    reach: int | None
    inches: int | None
    modifier: int
    reception: int


class TakkureReceiver(TypedDict):
    """`release` holds the stretches of the move, of two points each, where the pass is legal."""

    player: str
    refusal: TakkureRefusal | None
    release: list[list[Point]]
    odds: TakkureOdds | None


class TakkureSecondKind(TakkureKind):
    odds: TakkureOdds | None


class TakkureSecondControls(TypedDict):
    """Nobody past the x of `forward_line`, the way that `direction` points, can be passed to."""

    player: str
    route: list[Point]
    reach: int
    kinds: list[TakkureSecondKind]
    receivers: list[TakkureReceiver]
    bands: list[TakkureBand]
    forward_line: int
    direction: int
    most_boost: int


class TakkureMoveControls(TypedDict):
    player: str
    reach: int


class TakkureZone(TypedDict):
    """Where a centre may go, bounds included."""

    min_x: int
    max_x: int
    min_y: int
    max_y: int


class TakkureRing(TypedDict):
    """With `half`, only the half towards a greater x (1) or a lesser (-1) is in reach."""

    centre: Point
    radius: int
    half: NotRequired[int]


class TakkurePlayControls(TypedDict):
    """Choose `count` of the plays. `mixed` players hold both kinds of fatigue token (T19)."""

    count: int
    plays: list[str]
    mixed: list[str]


class TakkureReroll(TypedDict):
    """The chances of beating, and of equalling, the rivals' dice as they lie.

    `to_beat` is their best face, 13 for a critical, or 0 if any success will do. A card's INT
    test is `first`, and is counted. `critical` is given where a critical would do more than win.
    """

    to_beat: int
    wins: TakkureChance
    ties: TakkureChance
    critical: NotRequired[TakkureChance]
    first: list[TakkureTest]


class TakkureChoice(TypedDict):
    """`odds` are the attacker's, if the defender gives this answer to what was declared."""

    action: ActionJson
    test: TakkureTest | None
    figure: NotRequired[TakkureFigure]
    reroll: NotRequired[TakkureReroll]
    odds: NotRequired[TakkureOdds]


class TakkurePlayedCard(TypedDict):
    card: str
    player: str


class TakkureDeclared(TypedDict):
    """The second action that a defender may answer, and both sides' cards so far (T38)."""

    player: str
    action: ActionJson
    cards: list[TakkurePlayedCard]


class TakkureControls(TypedDict):
    """Each prompt fills in the parts that it needs. `suggestion` is always legal.

    `choices` lists the answers to a prompt with few of them, and `tokens` what is used at will.
    The server adds `again`, the coach's last set-up in the same role.
    """

    prompt: str
    suggestion: ActionJson | None
    choices: list[TakkureChoice]
    presets: list[TakkurePreset]
    cards: list[TakkureHeldCard]
    tokens: list[ActionJson]
    first: NotRequired[TakkureFirstControls]
    orders: NotRequired[TakkureOrderControls]
    second: NotRequired[TakkureSecondControls]
    move: NotRequired[TakkureMoveControls]
    zone: NotRequired[TakkureZone]
    ring: NotRequired[TakkureRing]
    plays: NotRequired[TakkurePlayControls]
    declared: NotRequired[TakkureDeclared]
    again: NotRequired[ActionJson]
    roster: NotRequired[list[list[str]]]


class TakkurePath(TypedDict):
    """From its start."""

    player: str
    points: list[Point]
    length: int
    limit: int


class TakkureChallenge(TypedDict):
    """A defender's tackle or steal. With no `test`, it does not reach, or waits for a pass.

    `figure` is the chance that he is the one who brings the carrier down or takes the ball, against
    `answer`, the attack's safest second action. A set play's answer is not known, so it has none.
    """

    player: str
    order: str
    test: TakkureTest | None
    figure: NotRequired[TakkureFigure]
    answer: NotRequired[ActionJson]


class TakkureRun(TypedDict):
    player: str
    points: list[Point]


class TakkureRehearsal(TypedDict):
    """A set play's rolls in order, if its players make these runs. `stop` is why it ends early."""

    rolls: list[TakkureOdds]
    runs: list[TakkureRun]
    stop: TakkureRefusal | None


class TakkurePreview(TypedDict):
    """`action` is what to send. After a refusal it is the nearest legal action, if there is one.

    `next` holds the odds of each second action that would then be open to the attacker, and
    `challenges` the tackles and steals ordered or, for a first action, those that could be.
    """

    refusal: TakkureRefusal | None
    action: ActionJson | None
    paths: list[TakkurePath]
    odds: TakkureOdds | None
    challenges: list[TakkureChallenge]
    next: list[TakkureOdds]
    rehearsal: NotRequired[TakkureRehearsal]
