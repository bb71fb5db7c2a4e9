"""What the page is given. Pairs are (home, away); `x` runs east and `y` north, both from 0."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from arbitro.games.kumite.rules.events import KumiteModifier
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    Basic,
    CardType,
    Colour,
    Direction,
    Edge,
    Ending,
    Phase,
)

ActionJson = dict[str, Any]
Opportunity = Literal["hit", "miss", "next", "open"]
Against = Literal["none", "card", "any-card", "opposed"]


class KumiteChance(TypedDict):
    fraction: str
    value: float


class KumiteRefusal(TypedDict):
    code: str
    rule: str
    params: dict[str, Any]


class KumiteSquare(TypedDict):
    x: int
    y: int


class KumiteZoneSquare(KumiteSquare):
    colour: Colour


class KumiteCondition(TypedDict):
    """Named by `kumite-condition-ID`, and explained by `kumite-condition-ID-text`."""

    id: str
    rule: str
    good: bool
    pending: bool
    """It starts in the next round."""


class KumiteFighter(KumiteSquare):
    id: str
    square: str
    facing: Direction
    down: bool
    stamina: int
    max_stamina: int
    dealt: int
    ap: int
    mp: int
    pools: dict[Attribute, int]
    """Dice as they stand now."""
    conditions: list[KumiteCondition]
    control: list[KumiteSquare]
    hand_size: int
    deck_size: int
    discards: list[str]
    deck_list: dict[str, int]
    shown: NotRequired[list[str]]
    """The cards of his hand that everybody knows. Old records lack this and the next."""
    tokens: NotRequired[int]


class KumitePlay(TypedDict):
    """A card on the table. `colour` is the one that the rival stood on when it was played."""

    seat: int
    card: str
    colour: Colour


class KumiteBoard(TypedDict):
    size: int
    mat: str | None
    edge: Edge | None
    round: int
    rounds: int
    phase: Phase
    active: int
    first: int
    opportunities: list[Opportunity]
    """The active fighter's three."""
    holder: int
    fighters: list[KumiteFighter]
    attack: KumitePlay | None
    """An attack or a neutral card, while it is being resolved."""
    defence: KumitePlay | None
    winner: int
    ending: Ending | None
    abilities: NotRequired[dict[str, Any]]
    """What is in force beyond the action under way, and the uses of what is limited."""


class KumiteHand(TypedDict):
    cards: list[str]


class KumiteOffer(TypedDict):
    """An action, worded by `kumite-action-KIND`. It can be taken now if it has no refusal."""

    action: ActionJson
    ap: int
    mp: int
    refusal: KumiteRefusal | None


class KumiteWalk(KumiteSquare):
    """The cheapest way to a square. Send the actions in order."""

    square: str
    mp: int
    path: list[KumiteSquare]
    actions: list[ActionJson]
    cards: list[str]
    """The attacks that could be played on arriving, without turning."""


class KumiteCardOffer(KumiteOffer):
    card: str
    zone: list[KumiteZoneSquare]
    colour: Colour | None
    """What the rival is standing on."""


class KumiteBasic(TypedDict):
    """`actions` has one form for each facing where the action takes one."""

    kind: Basic
    rule: str
    ap: int
    actions: list[ActionJson]
    refusal: KumiteRefusal | None


class KumitePushWay(TypedDict):
    action: ActionJson
    direction: Direction
    to: KumiteSquare
    meets_edge: bool


class KumiteControls(TypedDict):
    """Lists that do not apply to the prompt are empty."""

    prompt: str
    cards: list[KumiteCardOffer]
    """One for each card of the hand, in its order: to play, defend with, discard or exchange."""
    walks: list[KumiteWalk]
    walk_refusal: KumiteRefusal | None
    """Why there are no walks, in a turn that has none."""
    facings: list[KumiteOffer]
    """North, east, south and west: turns, or the free choice of a `face` prompt."""
    basics: list[KumiteBasic]
    ways: list[KumitePushWay]
    others: list[ActionJson]
    """End the turn, no defence, keep, mulligan, a mat or a deck."""
    abilities: list[ActionJson]
    """Every option of an ability's prompt or, in a turn, what may be used at will."""


class KumitePool(TypedDict):
    seat: int
    attribute: Attribute
    base: int
    modifiers: list[KumiteModifier]
    size: int
    colour: Colour


class KumiteOdds(TypedDict):
    """`hit` is the roller's chance of success. The rest tell what befalls his rival."""

    against: Against
    """The defence: no card, the card named, a plain card at whole REF, or an opposed roll."""
    attack: KumitePool
    defence: KumitePool
    resistance: KumitePool | None
    impact_bonus: int
    impact_modifiers: list[KumiteModifier]
    abilities: list[str]
    """The cards and traits that may act along the way, all of which the odds count."""
    hit: KumiteChance
    damage: list[KumiteChance]
    """By amount from 0, which includes a miss. It counts Sturdy and walls."""
    mean_damage: float
    knockout: KumiteChance
    ring_out: KumiteChance
    knockdown: KumiteChance


class KumitePreview(TypedDict):
    """An attack has odds against no card and, if the rival holds cards, against a plain one."""

    refusal: KumiteRefusal | None
    ap: int
    mp: int
    odds: list[KumiteOdds]


class KumiteCell(TypedDict):
    right: int
    ahead: int
    colour: Colour


class KumiteCardEntry(TypedDict):
    id: str
    name: str
    type: CardType
    type_name: str
    role: Literal["attack", "defence", "neutral"]
    cost: int
    opportunities: list[int]
    impact: int
    keywords: list[str]
    keyword_names: list[str]
    zone: list[KumiteCell]
    """Empty if the rival may be anywhere."""
    text: list[str]
    """The sentences of each of its abilities."""
    settled: bool
    """Whether the players settle it themselves, so that bots leave it out."""


class KumiteTraitEntry(TypedDict):
    id: str
    name: str
    text: list[str]
    settled: bool


class KumiteSideEntry(TypedDict):
    id: str
    name: str
    blurb: str
    pools: dict[Attribute, int]
    stamina: int
    arts: list[str]
    traits: list[str]
    favoured: list[str]
    disfavoured: list[str]
    deck: dict[str, int]


class KumiteDeckEntry(TypedDict):
    """A ready deck. A fighter's first has his own id."""

    id: str
    name: str
    fighter: str
    cards: dict[str, int]


class KumiteArtEntry(TypedDict):
    id: str
    name: str
    favours: list[str]
    disfavours: list[str]
    text: list[str]


class KumiteMatEntry(TypedDict):
    id: str
    name: str
    rolls: list[int]
    edge: Edge
    sand: bool
    exit_loses: bool
    home_advantage: bool
    text: list[str]


class KumiteCatalogue(TypedDict):
    sides: list[KumiteSideEntry]
    cards: list[KumiteCardEntry]
    decks: list[KumiteDeckEntry]
    arts: list[KumiteArtEntry]
    traits: list[KumiteTraitEntry]
    mats: list[KumiteMatEntry]
    agreed_mat: bool
    deck_size: int
    most_copies: int


class KumiteAttackAnswer(TypedDict):
    """The `attack` calculator's answer."""

    hit: str
    damage: dict[str, str]


PAGE_TYPES = (
    KumiteBoard,
    KumiteHand,
    KumiteControls,
    KumitePreview,
    KumiteCatalogue,
    KumiteAttackAnswer,
)
