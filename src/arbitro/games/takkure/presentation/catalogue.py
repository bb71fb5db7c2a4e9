"""Content in words. The text of every card and skill is generated from its abilities."""

from functools import cache

from arbitro.core.abilities.tree import Entry, Node
from arbitro.core.abilities.wording import Wording
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.content import Blurb, Name
from arbitro.core.language import Glossary, say
from arbitro.core.terms import Term
from arbitro.games.takkure.content import schema
from arbitro.games.takkure.content.building import model_of
from arbitro.games.takkure.presentation import types as t
from arbitro.games.takkure.presentation.board import pitch_of, stats_of
from arbitro.games.takkure.rules.content import Card, Club, Play, Profile, Ruleset, Step
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import NONE, ROLES, Injury, Position, TestKind


def _in(language: str, words: Name | Blurb) -> str:
    return words.es if language == "es" else words.en


@cache
def _terms(language: str) -> dict[str, dict[str, str]]:
    """The game's own words, which are the same for all content."""
    families: dict[str, tuple[str, type[Term]]] = {
        "test": ("takkure-test-name", TestKind),
        "position": ("takkure-position-name", Position),
        "injury": ("takkure-injury-name", Injury),
    }
    return {
        kind: {name: say(language, code, {"name": name}) for name in names}
        for kind, (code, names) in families.items()
    }


def _abilities(rules: Ruleset, language: str, titles: dict[str, str]) -> dict[str, dict[str, str]]:
    """What is used at will goes on a button, so it is told by its effects and its cost alone."""
    wording = Wording(schema.WORDS, language)
    found = wording.glossary(rules.library.entries.values(), titles)
    for key, ability in rules.library.abilities.items():
        if ability.trigger is not None and ability.trigger.word.at_will:
            parts = [nodes for nodes in (ability.effects, ability.costs) if nodes]
            found["clause"][key] = " ".join(map(wording.effects, parts))
    return found


def glossary(rules: Ruleset, sides: tuple[str, str], language: str) -> Glossary:
    model = model_of(rules)

    def marked(name: str, seat: int) -> str:
        if sides[0] != sides[1]:
            return name
        return say(language, "takkure-mirror-name", {"name": name, "side": SEAT_NAMES[seat]})

    profiles = {key: _in(language, player.name) for key, player in model.players.items()}
    players = {
        profile.ids[seat]: marked(profiles[profile.id], seat)
        for seat, side in enumerate(sides)
        for profile in rules.clubs[side].roster
    }
    cards = {key: _in(language, card.name) for key, card in model.cards.items()}
    plays = {key: _in(language, play.name) for key, play in model.plays.items()}
    teams = {key: _in(language, team.name) for key, team in model.teams.items()}
    skills = {key: _in(language, skill.name) for key, skill in model.skills.items()}
    abilities = {key: _ability_name(language, team) for key, team in model.teams.items()}
    sections = {"cards": cards, "plays": plays, "skills": skills, "teams": abilities}
    titles = {f"{of}.{key}": name for of, names in sections.items() for key, name in names.items()}
    if language not in rules.worded:
        rules.worded[language] = _abilities(rules, language, titles)
    return {
        **rules.worded[language],
        "piece": players,
        "seat": {str(seat): marked(teams[side], seat) for seat, side in enumerate(sides)},
        "player": players,
        "players": players,
        "receiver": players,
        "profiles": profiles,
        "card": {**plays, **cards},
        "play": plays,
        "plays": plays,
        "skill": skills,
        **_terms(language),
    }


def _skill(language: str, key: str, rules: Ruleset) -> t.TakkureSkill:
    skill, text = model_of(rules).skills[key], _text(language, rules.skills[key])
    return {"id": key, "name": _in(language, skill.name), "kind": skill.kind, "text": text}


def _text(language: str, entry: Entry) -> str:
    return Wording(schema.WORDS, language).entry(entry)


def _theme(card: Card) -> str:
    nodes = [node for ability in card.entry.abilities for node in ability.effects]
    first = (card.modifiers or nodes)[0]
    return str(
        first.passed[0] if card.modifiers and first.passed and first.passed[0] else first.word.name
    )


def _card(language: str, card: Card, written: schema.Card) -> t.TakkureCard:
    return {
        "id": card.id,
        "name": _in(language, written.name),
        "kind": "individual",
        "team": written.team,
        "moment": card.moment,
        "theme": _theme(card),
        "timing": say(language, "takkure-timing", {"moment": card.moment}),
        "text": _text(language, card.entry),
        "copies": written.copies,
        "partners": 0,
        "steps": [],
    }


def _step(part: Step | Node, text: str) -> t.TakkureStep:
    if not isinstance(part, Step):
        return {"who": ROLES[0], "do": "", "to": None, "distance": None, "bonus": 0, "text": text}
    return {
        "who": ROLES[part.who],
        "do": part.do,
        "to": None if part.to == NONE else ROLES[part.to],
        "distance": part.distance // INCH or None,
        "bonus": part.bonus,
        "text": text,
    }


def _play(language: str, play: Play, written: schema.Play) -> t.TakkureCard:
    """Its other abilities are told with its first step."""
    wording, main = Wording(schema.WORDS, language), play.entry.on_play[0]
    texts = [wording.effects([node]) for node in main.effects]
    others = [wording.ability(ability) for ability in play.entry.abilities if ability is not main]
    texts[0] = " ".join([*others, texts[0]])
    return {
        "id": play.id,
        "name": _in(language, written.name),
        "kind": "collective",
        "team": written.team,
        "moment": None,
        "theme": "",
        "timing": say(language, "takkure-play-timing", {"count": play.partners}),
        "text": " ".join(texts),
        "copies": 1,
        "partners": play.partners,
        "steps": [_step(part, text) for part, text in zip(play.script, texts, strict=True)],
    }


def _ability_name(language: str, team: schema.Team) -> str:
    if team.ability_name is not None:
        return _in(language, team.ability_name)
    return say(language, "takkure-ability-name", {"any": bool(team.abilities)})


def _ability_text(language: str, club: Club) -> str:
    params = {"tokens": club.tokens if _deals_in_tokens(club.ability) else "none"}
    if not club.ability.abilities:
        return say(language, "takkure-no-ability")
    return (
        f"{say(language, 'takkure-ability-text', params)} {_text(language, club.ability)}".strip()
    )


def _deals_in_tokens(entry: Entry) -> bool:
    words = {node.word.name for ability in entry.abilities for node in ability.node.walk()}
    return bool(words & {"tokens", "spend_tokens", "boost"})


def _profile(
    language: str, player: schema.Player, profile: Profile, skills: dict[str, t.TakkureSkill]
) -> t.TakkureProfile:
    return {
        "id": profile.id,
        "name": _in(language, player.name),
        "team": player.team,
        "position": player.position,
        "position_name": _terms(language)["position"][player.position],
        "stats": stats_of(profile.stats),
        "skills": [skills[key] for key in profile.skills],
    }


def _side(
    language: str, model: schema.TakkureContent, club: Club, skills: dict[str, t.TakkureSkill]
) -> t.TakkureSide:
    team = model.teams[club.id]
    roster = sorted(club.roster, key=lambda profile: profile.slot)
    return {
        "id": club.id,
        "name": _in(language, team.name),
        "blurb": _in(language, team.blurb),
        "colour": team.colour,
        "helmet": team.helmet,
        "ability_name": _ability_name(language, team),
        "ability_text": _ability_text(language, club),
        "players": [_profile(language, model.players[p.id], p, skills) for p in roster],
        "cards": list(dict.fromkeys(club.cards)),
        "plays": list(club.plays),
    }


def catalogue(rules: Ruleset, language: str) -> t.TakkureCatalogue:
    model = model_of(rules)
    skills = {key: _skill(language, key, rules) for key in model.skills}
    cards = [_card(language, rules.cards[key], card) for key, card in model.cards.items()]
    cards += [_play(language, rules.plays[key], play) for key, play in model.plays.items()]
    return {
        "sides": [_side(language, model, club, skills) for club in rules.clubs.values()],
        "cards": cards,
        "skills": list(skills.values()),
        "pitch": pitch_of(rules.pitch),
    }
