"""The format of Takkure's content. Distances are in inches."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.abilities.loading import Abilities
from arbitro.core.basics import Json
from arbitro.core.content import Blurb, Id, Model, Name
from arbitro.games.takkure.abilities import dice, piles, pitch, players, quantities, steps, table
from arbitro.games.takkure.rules.vocabulary import Moment, Position, Tokens

WORD_MODULES = (dice, piles, pitch, players, quantities, steps)
"""Each adds its words to the table as it is imported."""
WORDS = table.WORDS
WORDS.check()

CARD_FACTS = (IS_CARD,)
PLAY_FACTS = (IS_CARD, table.SET_PLAY)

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


class Team(Model):
    """All its players have its `abilities`, whatever their fatigue."""

    name: Name
    blurb: Blurb = Blurb()
    ability_name: Name | None = None
    abilities: Annotated[list[Json], Abilities(WORDS)] = []
    tokens: Tokens = Tokens.SHARED
    helmet: Literal["plain", "samurai", "beast", "racer"] = "plain"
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
    abilities: Annotated[list[Json], Abilities(WORDS)]


class Card(Model):
    """An individual card. With no team it is a basic one, which every team has."""

    name: Name
    team: Id | None = None
    moment: Moment
    copies: int = Field(default=1, ge=1, le=4)
    abilities: Annotated[list[Json], Abilities(WORDS, CARD_FACTS)]


class Play(Model):
    """A collective card. With no team it is a basic one, which every team has.

    It takes as many partners as it names, or `partners` if that is more.
    """

    name: Name
    team: Id | None = None
    partners: int = Field(default=0, ge=0, le=3)
    abilities: Annotated[list[Json], Abilities(WORDS, PLAY_FACTS)]


class TakkureContent(Model):
    rules: Rules
    teams: dict[Id, Team] = Field(min_length=1, max_length=64)
    players: dict[Id, Player] = Field(max_length=768)
    skills: dict[Id, Skill] = Field(max_length=256)
    cards: dict[Id, Card] = Field(max_length=512)
    plays: dict[Id, Play] = Field(max_length=512)
