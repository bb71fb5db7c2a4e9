"""From checked content to the plain classes that the rules use, refusing what cannot be played."""

from collections.abc import Mapping

from arbitro.core.errors import ContentError
from arbitro.games.takkure.content import schema
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import (
    Card,
    Club,
    Effect,
    Pitch,
    Play,
    Profile,
    Ruleset,
    Stats,
    Step,
)
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import Moment, Position, Role, SecondKind, TestKind

NEEDS_TEST = ("bonus", "two_dice", "reroll", "hinder")
MAY_BE_NEGATIVE = ("bonus", "attack_move", "defence_move", "dodge_move", "pressure_range")
MOST_IN_ROSTER = 12
MOST_IN_DECK = 64


def build(model: schema.TakkureContent) -> Ruleset:
    values = model.rules
    rules = Ruleset(
        model,
        _pitch(values),
        values.highest_target,
        values.criticals,
        values.halves,
        values.time_levels,
        values.activation_tokens,
        values.try_points,
        values.drop_turns_both,
        values.stalling_rule,
        round(values.stalling_gain * INCH),
    )
    skills = {name: _skill(name, skill) for name, skill in model.skills.items()}
    for name, card in model.cards.items():
        _must_exist(f"cards.{name}.team", card.team, model.teams)
        rules.cards[name] = _card(name, card)
    for name, play in model.plays.items():
        _must_exist(f"plays.{name}.team", play.team, model.teams)
        if name in model.cards:
            raise ContentError("takkure-content-same-id", field=f"plays.{name}")
        rules.plays[name] = _play(name, play)
    for name, player in model.players.items():
        _must_exist(f"players.{name}.team", player.team, model.teams)
        rules.profiles[name] = _profile(model, name, player, skills)
    for name in model.teams:
        rules.clubs[name] = _club(model, rules, name)
    return rules


def model_of(rules: Ruleset) -> schema.TakkureContent:
    assert isinstance(rules.model, schema.TakkureContent)
    return rules.model


def _must_exist(field: str, name: str | None, entries: Mapping[str, object]) -> None:
    if name is not None and name not in entries:
        raise ContentError("takkure-content-unknown", field=field, name=name)


def _pitch(values: schema.Rules) -> Pitch:
    lengths = (values.pitch_length, values.pitch_width, values.try_line, values.kick_off_line)
    sizes = (values.base_size, values.ball_size, values.template_size)
    length, width, try_line, kick_off_line = (round(value * INCH) for value in lengths)
    radius, ball_radius, template_radius = (round(size * INCH / 2) for size in sizes)
    pitch = Pitch(length, width, try_line, kick_off_line, radius, ball_radius, template_radius)
    near, far = pitch.template_depths()
    if near > far:
        raise ContentError("takkure-content-no-landing", "T21", field="rules.kick_off_line")
    return pitch


def _effects(origin: str, name: str, entry: schema.Skill | schema.Card) -> list[Effect]:
    effects = []
    for index, effect in enumerate(entry.effects):
        field, kind = f"{origin}s.{name}.effects.{index}", effect.effect
        if (effect.on is None) == (kind in NEEDS_TEST):
            needed = effect.on is None
            raise ContentError("takkure-content-on", field=f"{field}.on", name=kind, needed=needed)
        if kind == "hinder" and effect.on not in ("tackle", "steal", "resistance"):
            raise ContentError("takkure-content-hinder", field=f"{field}.on")
        if kind in ("reroll", "two_dice") and effect.on == "intelligence":
            raise ContentError("takkure-content-int-loop", field=f"{field}.on")
        if effect.amount == 0 or (effect.amount < 0 and kind not in MAY_BE_NEGATIVE):
            raise ContentError("takkure-content-amount", field=f"{field}.amount")
        if effect.when.endswith("_pass") and effect.on not in ("pass", "reception"):
            raise ContentError("takkure-content-pass-condition", field=f"{field}.when")
        on = None if effect.on is None else TestKind(effect.on)
        when = v.CONDITIONS.index(effect.when)
        tested = origin == "skill" and entry.int_test
        effects.append(Effect(v.EFFECTS.index(kind), on, effect.amount, when, origin, name, tested))
    return effects


def _skill(name: str, skill: schema.Skill) -> list[Effect]:
    effects = _effects("skill", name, skill)
    if any(effect.kind >= v.RECOVER for effect in effects):
        raise ContentError("takkure-content-cards-only", field=f"skills.{name}.effects")
    if skill.int_test and any(effect.kind != v.REROLL for effect in effects):
        raise ContentError("takkure-content-int-skill", field=f"skills.{name}.int_test")
    return effects


def _card(name: str, entry: schema.Card) -> Card:
    effects = _effects("card", name, entry)
    card = Card(name, entry.moment, entry.int_test, effects)
    field = f"cards.{name}.effects"
    if entry.moment is Moment.FAILURE and {effect.kind for effect in card.lasting} != {v.REROLL}:
        raise ContentError("takkure-content-failure-card", field=field)
    # A card that paid for its own recall (T13) could be played for ever.
    if sum(effect.amount for effect in effects if effect.kind == v.TOKENS) >= 5:
        raise ContentError("takkure-content-token-loop", field=field)
    if not card.lasting and all(effect.kind == v.FATIGUE for effect in effects):
        raise ContentError("takkure-content-only-cost", field=field)
    return card


def _play(name: str, entry: schema.Play) -> Play:
    steps, holder, rolled = [], Role.CARRIER, False
    for index, step in enumerate(entry.steps):
        field = f"plays.{name}.steps.{index}"
        if (step.to is None) == (step.do is SecondKind.PASS) or step.to == step.who:
            raise ContentError("takkure-content-receiver", field=f"{field}.to")
        if (step.distance is not None, step.bonus != 0)[step.do is SecondKind.MOVE]:
            raise ContentError("takkure-content-step-number", field=field)
        if step.do is not SecondKind.MOVE and (step.who == holder) == (
            step.do is SecondKind.PICK_UP
        ):
            raise ContentError("takkure-content-step-ball", field=field)
        if step.do in (SecondKind.DODGE, SecondKind.CHARGE) and rolled:
            raise ContentError("takkure-content-step-contact", field=field)
        holder = step.to or (step.who if step.do is SecondKind.PICK_UP else holder)
        rolled = rolled or step.do is not SecondKind.MOVE
        to = v.NONE if step.to is None else list(Role).index(step.to)
        distance = (step.distance or 0) * INCH
        steps.append(Step(list(Role).index(step.who), step.do, to, distance, step.bonus))
    return Play(name, steps)


def _profile(
    model: schema.TakkureContent, name: str, player: schema.Player, skills: dict[str, list[Effect]]
) -> Profile:
    key = f"{player.position}_skills"
    for skill in getattr(model.rules, key):
        _must_exist(f"rules.{key}", skill, skills)
    for skill in player.skills:
        _must_exist(f"players.{name}.skills", skill, skills)
    known = list(dict.fromkeys([*getattr(model.rules, key), *player.skills]))
    innate = [skill for skill in known if model.skills[skill].kind == "innate"]
    moves = [player.move_attack * INCH, player.move_defence * INCH]
    tested = [player.control, player.control_try, player.strength, player.reflexes]
    return Profile(
        name,
        player.position,
        Stats([*moves, *tested, player.intelligence, player.armour, player.body]),
        known,
        [effect for skill in known for effect in skills[skill]],
        [effect for skill in innate for effect in skills[skill]],
    )


def _club(model: schema.TakkureContent, rules: Ruleset, name: str) -> Club:
    field = f"teams.{name}"
    roster = [rules.profiles[key] for key, player in model.players.items() if player.team == name]
    cards = sorted(key for key, card in model.cards.items() if card.team in (None, name))
    # The team's own plays come first, and so are the default choice.
    plays = [
        key for team in (name, None) for key in sorted(model.plays) if model.plays[key].team == team
    ]
    if len(roster) > MOST_IN_ROSTER or max(len(cards), len(plays)) > MOST_IN_DECK:
        raise ContentError(
            "takkure-content-too-many", field=field, players=MOST_IN_ROSTER, most=MOST_IN_DECK
        )
    club = Club(name, model.teams[name].ability, roster, cards, plays)
    for position in Position:
        if not club.for_position(position):
            raise ContentError("takkure-content-no-position", "T10", field=field, position=position)
    return club
