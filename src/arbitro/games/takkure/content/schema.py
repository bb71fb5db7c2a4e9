"""The format of Takkure's content. Distances are in inches."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from arbitro.core.content import Blurb, Id, Model, Name
from arbitro.games.takkure.rules.vocabulary import Ability, Moment, Position, Role, SecondKind

Test = Literal[
    "pass",
    "reception",
    "pick_up",
    "dodge",
    "charge",
    "try",
    "tackle",
    "steal",
    "kick",
    "catch",
    "stay_up",
    "resistance",
    "intelligence",
]
EffectKind = Literal[
    "bonus",
    "two_dice",
    "reroll",
    "hinder",
    "attack_move",
    "defence_move",
    "double_defence_move",
    "dodge_move",
    "ignore_pressure",
    "pressure",
    "pressure_range",
    "pin",
    "recover",
    "heal",
    "rise",
    "tokens",
    "fatigue",
]
Condition = Literal[
    "always", "down", "bruised", "own_half", "rival_half", "losing", "short_pass", "long_pass"
]

Attribute = Annotated[int, Field(ge=1, le=12)]
SkillIds = Annotated[list[Id], Field(max_length=4)]


class Rules(Model):
    """The ⚙ values."""

    highest_target: int = Field(ge=6, le=11)
    criticals: bool
    pitch_length: float = Field(ge=20, le=48)
    pitch_width: float = Field(ge=12, le=36)
    try_line: float = Field(ge=1, le=8)
    kick_off_line: float = Field(ge=1, le=10)
    base_size: float = Field(ge=0.8, le=2)
    ball_size: float = Field(ge=0.2, le=1.2)
    template_size: float = Field(ge=2, le=5)
    forward_skills: SkillIds
    scrum_half_skills: SkillIds
    wing_skills: SkillIds
    full_back_skills: SkillIds
    halves: int = Field(ge=1, le=2)
    time_levels: int = Field(ge=1, le=10)
    activation_tokens: int = Field(ge=1, le=8)
    try_points: int = Field(ge=1, le=10)
    drop_turns_both: bool = True
    stalling_rule: bool = True
    stalling_gain: float = Field(default=2.0, ge=0.5, le=12)


class Effect(Model):
    effect: EffectKind
    on: Test | None = None
    amount: int = Field(default=1, ge=-6, le=6)
    when: Condition = "always"


Effects = Annotated[list[Effect], Field(min_length=1, max_length=3)]


class Team(Model):
    name: Name
    blurb: Blurb = Blurb()
    ability: Ability
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")] = "#8892a6"


class Player(Model):
    name: Name
    team: Id
    position: Position
    move_attack: Attribute
    move_defence: Attribute
    control: Attribute
    control_try: Attribute
    strength: Attribute
    reflexes: Attribute
    intelligence: Attribute
    armour: int = Field(ge=0, le=8)
    body: int = Field(ge=1, le=8)
    skills: SkillIds = []


class Skill(Model):
    name: Name
    kind: Literal["position", "training", "innate"]
    int_test: bool = False
    effects: Effects


class Card(Model):
    """An individual card. With no team it is a basic one, which every team has."""

    name: Name
    team: Id | None = None
    moment: Moment
    int_test: bool = False
    effects: Effects


class Step(Model):
    who: Role
    do: SecondKind
    to: Role | None = None
    distance: int | None = Field(default=None, ge=1, le=12)
    bonus: int = Field(default=0, ge=-4, le=4)


class Play(Model):
    """A collective card. With no team it is a basic one, which every team has."""

    name: Name
    team: Id | None = None
    steps: list[Step] = Field(min_length=1, max_length=8)


class TakkureContent(Model):
    rules: Rules
    teams: dict[Id, Team] = Field(min_length=1, max_length=64)
    players: dict[Id, Player] = Field(max_length=768)
    skills: dict[Id, Skill] = Field(max_length=256)
    cards: dict[Id, Card] = Field(max_length=512)
    plays: dict[Id, Play] = Field(max_length=512)
