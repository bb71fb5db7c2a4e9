"""From checked content to the plain classes that the rules use, refusing what cannot be played."""

from collections.abc import Mapping

from arbitro.core.abilities import grammar
from arbitro.core.abilities.loading import load_entry, settled_entries
from arbitro.core.abilities.state import Library
from arbitro.core.abilities.tree import Ability, Entry, Node
from arbitro.core.errors import ContentError
from arbitro.games.takkure.abilities.host import TEAM, TakkureHost
from arbitro.games.takkure.abilities.table import FORBID, STEP_WORDS
from arbitro.games.takkure.content import schema
from arbitro.games.takkure.rules.content import (
    Card,
    Club,
    Pitch,
    Play,
    Profile,
    Ruleset,
    Stats,
    Step,
)
from arbitro.games.takkure.rules.moments import token_price
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import ROLES, Moment, Position, SecondKind, Tokens

MOST_IN_ROSTER = 12
MOST_IN_DECK = 64
_REROLLS = {"reroll", "reroll_die", "reroll_table"}
_ROLLS = ("rolled", "injury_rolled")
_MOVE_BALL = {"put_ball", "scatter", "take_ball", "contest_ball", "settled"}
_FROM_HIS_PLACE = {"mates", "push", "take_fatigue", "take_bruise", "pass_test"}


def build(model: schema.TakkureContent) -> Ruleset:
    values = model.rules
    names = {name: player.name.model_dump() for name, player in model.players.items()}
    rules = Ruleset(
        model,
        Library(schema.WORDS, TakkureHost(names)),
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
    for name, skill in model.skills.items():
        rules.skills[name] = _entry(rules, "skills", name, skill.abilities, tag=skill.kind)
    for name, card in model.cards.items():
        _must_exist(f"cards.{name}.team", card.team, model.teams)
        rules.cards[name] = _card(rules, name, card)
    for name, play in model.plays.items():
        _must_exist(f"plays.{name}.team", play.team, model.teams)
        if name in model.cards:
            raise ContentError("takkure-content-same-id", field=f"plays.{name}")
        rules.plays[name] = _play(rules, name, play)
    for name, player in model.players.items():
        _must_exist(f"players.{name}.team", player.team, model.teams)
        rules.profiles[name] = _profile(model, name, player)
    for name in model.teams:
        rules.clubs[name] = _club(model, rules, name)
    _note_personal(rules)
    abilities = rules.library.abilities.values()
    words = {node.word for ability in abilities for node in ability.node.walk()}
    at_will = [one for one in abilities if one.trigger and one.trigger.word.at_will]
    prices = [token_price(one) if one.trigger and one.trigger.mine else 0 for one in at_will]
    rules.cheapest_at_will = min(prices, default=0)
    rules.may_forbid = FORBID in words or grammar.SETTLED in words
    return rules


def without_settled(rules: Ruleset) -> Ruleset:
    """The content as bots play it: less whatever the players would have to settle themselves."""
    if rules.for_bots is None:
        model, settled = model_of(rules).model_copy(deep=True), settled_entries(rules.library)
        for section, name in (key.split(".") for key in settled):
            if section in ("cards", "plays"):
                del getattr(model, section)[name]
            elif section == "teams":
                model.teams[name].abilities = []
        lists = [getattr(model.rules, f"{position}_skills") for position in Position]
        for skills in lists + [player.skills for player in model.players.values()]:
            skills[:] = [skill for skill in skills if f"skills.{skill}" not in settled]
        rules.for_bots = build(model)
        rules.for_bots.for_bots = rules.for_bots
    return rules.for_bots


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


def _entry(
    rules: Ruleset,
    section: str,
    name: str,
    abilities: object,
    facts: tuple[str, ...] = (),
    tag: str = "",
) -> Entry:
    entry = load_entry(rules.library, section, name, abilities, facts, tag=tag, shared=tag == TEAM)
    if tag != TEAM and all(ability is entry.requirement for ability in entry.abilities):
        raise ContentError("takkure-content-no-effect", field=f"{entry.key}.abilities")
    for ability in entry.lasting + entry.delayed:
        words = {node.word.name for node in ability.node.walk()}
        if ability.trigger and words & {*_REROLLS, "change_die"}:
            # Changing dice is always a choice, so that odds can leave it out and stay exact.
            own_roll = ability.trigger.mine and ability.trigger.word.name in _ROLLS
            ability.optional = True
            ability.apart = own_roll and ability.effects[0].word.name in _REROLLS
    return entry


def _card(rules: Ruleset, name: str, card: schema.Card) -> Card:
    entry = _entry(rules, "cards", name, card.abilities, schema.CARD_FACTS)
    if entry.window is None and card.moment is Moment.RESPONSE:
        raise ContentError("takkure-content-no-trigger", field=f"cards.{name}.moment")
    return Card(entry, card.moment if entry.window is None else Moment.RESPONSE)


def _play(rules: Ruleset, name: str, play: schema.Play) -> Play:
    entry = _entry(rules, "plays", name, play.abilities, schema.PLAY_FACTS)
    nodes = [node for ability in entry.abilities for node in ability.node.walk()]
    main = entry.on_play[0] if entry.on_play else None
    plain = main and not (main.condition or main.optional or main.limit or main.repeat > 1)
    effects = main.effects if main else []
    stray = any(node.word.name in STEP_WORDS and node not in effects for node in nodes)
    if not plain or stray or entry.window or len(entry.on_play) > 1:
        raise ContentError("takkure-content-steps", field=f"plays.{name}.abilities")
    script = [_step(node) if node.word.name in STEP_WORDS else node for node in effects]
    _check_steps(script, f"plays.{name}.abilities.{entry.abilities.index(entry.on_play[0])}.do")
    roles = [node.arg(key) for node in nodes for key in ("role", "to") if key in node.word.places]
    return Play(entry, script, max([play.partners, *map(ROLES.index, roles)]))


def _step(node: Node) -> Step:
    assert node.word.function is not None
    step: Step = node.word.function(None, *node.passed)
    return step


def _check_steps(script: list[Step | Node], path: str) -> None:
    """Each roll must be open to whoever then has the ball, unless an effect may have moved it."""
    holder: int | None = 0
    rolled = False
    for index, step in enumerate(script):
        field = f"{path}.{index}"
        if isinstance(step, Node):
            holder = None if _MOVE_BALL & {node.word.name for node in step.walk()} else holder
        elif step.do is not SecondKind.MOVE:
            if step.to == step.who:
                raise ContentError("takkure-content-receiver", field=f"{field}.to")
            if holder is not None and (step.who == holder) == (step.do is SecondKind.PICK_UP):
                raise ContentError("takkure-content-step-ball", field=field)
            if step.do in (SecondKind.DODGE, SecondKind.CHARGE) and rolled:
                raise ContentError("takkure-content-step-contact", field=field)
            holder, rolled = step.to if step.do is SecondKind.PASS else step.who, True


def _note_personal(rules: Ruleset) -> None:
    own_tokens = any(club.tokens is Tokens.OWN for club in rules.clubs.values())
    for ability in rules.library.abilities.values():
        entry = ability.entry
        own = rules.clubs[entry.id].tokens is Tokens.OWN if entry.shared else own_tokens
        if _is_personal(ability, own):
            rules.personal |= {ability.key, entry.key}


def _is_personal(ability: Ability, own_tokens: bool) -> bool:
    """Whether it names its user, or measures from him. Being used at will does not count."""
    at_will = ability.trigger.walk() if ability.trigger and ability.trigger.word.at_will else []
    return any(
        node.word is grammar.YOU
        or (bool(at_will) and node.word is grammar.THAT)
        or node.word.name in _FROM_HIS_PLACE
        or (node.word.name == "rivals" and node.arg("within") is not None)
        or (node.word.name == "spend_tokens" and own_tokens)
        for node in ability.node.walk()
        if node not in at_will
    )


def _profile(model: schema.TakkureContent, name: str, player: schema.Player) -> Profile:
    key = f"{player.position}_skills"
    for skill in getattr(model.rules, key):
        _must_exist(f"rules.{key}", skill, model.skills)
    for skill in player.skills:
        _must_exist(f"players.{name}.skills", skill, model.skills)
    known = list(dict.fromkeys([*getattr(model.rules, key), *player.skills]))
    moves = [player.move_attack * INCH, player.move_defence * INCH]
    tested = [player.control, player.control_try, player.strength, player.reflexes]
    return Profile(
        name,
        player.position,
        Stats([*moves, *tested, player.intelligence, player.armour, player.body]),
        known,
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
    team = model.teams[name]
    ability = _entry(rules, "teams", name, team.abilities, tag=TEAM)
    deck = [card for card in cards for _ in range(model.cards[card].copies)]
    club = Club(name, ability, team.tokens, roster, deck, plays)
    for moment in Moment:
        club.by_moment[moment] = [rules.cards[c] for c in cards if rules.cards[c].moment is moment]
    club.answers = [card.entry for card in club.by_moment[Moment.RESPONSE]]
    for position in Position:
        if not club.for_position(position):
            raise ContentError("takkure-content-no-position", "T10", field=field, position=position)
    return club
