"""Content in words. The text of every card and skill is generated from its effects."""

from functools import cache
from typing import Any

from arbitro.core.basics import SEAT_NAMES
from arbitro.core.content import Blurb, Name
from arbitro.core.language import Glossary, say
from arbitro.core.terms import Term
from arbitro.games.takkure.content import schema
from arbitro.games.takkure.content.building import model_of
from arbitro.games.takkure.presentation import types as t
from arbitro.games.takkure.presentation.board import pitch_of, stats_of
from arbitro.games.takkure.rules.content import Club, Profile, Ruleset
from arbitro.games.takkure.rules.vocabulary import Injury, Position, SecondKind, TestKind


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
    return {
        "seat": {str(seat): marked(teams[side], seat) for seat, side in enumerate(sides)},
        "player": players,
        "players": players,
        "receiver": players,
        "profiles": profiles,
        "card": {**plays, **cards},
        "play": plays,
        "plays": plays,
        "skill": {key: _in(language, skill.name) for key, skill in model.skills.items()},
        **_terms(language),
    }


def _signed(amount: int) -> str:
    return f"+{amount}" if amount > 0 else f"−{-amount}"


def _effects_text(language: str, entry: schema.Skill | schema.Card) -> str:
    sentences = []
    for effect in entry.effects:
        params: dict[str, Any] = {
            "effect": effect.effect,
            "test": effect.on,
            "on": effect.on,
            "amount": effect.amount,
            "signed": _signed(effect.amount),
        }
        text = say(language, "takkure-effect", params, _terms(language))
        if effect.effect == "reroll" and isinstance(entry, schema.Skill) and entry.int_test:
            text = say(language, "takkure-effect-tested", {"text": text})
        text = say(language, "takkure-effect-when", {"text": text, "when": effect.when})
        sentences.append(text[0].upper() + text[1:])
    if isinstance(entry, schema.Card) and entry.int_test:
        sentences.insert(0, say(language, "takkure-card-tested"))
    return " ".join(sentences)


def _skill(language: str, key: str, skill: schema.Skill) -> t.TakkureSkill:
    name = _in(language, skill.name)
    return {"id": key, "name": name, "kind": skill.kind, "text": _effects_text(language, skill)}


def _card(language: str, key: str, card: schema.Card) -> t.TakkureCard:
    return {
        "id": key,
        "name": _in(language, card.name),
        "kind": "individual",
        "team": card.team,
        "moment": card.moment,
        "theme": card.effects[0].on or card.effects[0].effect,
        "timing": say(language, "takkure-timing", {"moment": card.moment}),
        "text": _effects_text(language, card),
        "int_test": card.int_test,
        "partners": 0,
        "steps": [],
    }


def _step(language: str, step: schema.Step) -> t.TakkureStep:
    params = {
        "who": say(language, "takkure-role", {"role": step.who}),
        "to": say(language, "takkure-role-receiving", {"role": step.to}),
        "do": "full_move" if step.do is SecondKind.MOVE and step.distance is None else step.do,
        "distance": step.distance,
    }
    text = say(language, "takkure-step", params)
    text += f" ({_signed(step.bonus)})." if step.bonus else "."
    return {
        "who": step.who,
        "do": step.do,
        "to": step.to,
        "distance": step.distance,
        "bonus": step.bonus,
        "text": text,
    }


def _play(language: str, key: str, play: schema.Play, partners: int) -> t.TakkureCard:
    steps = [_step(language, step) for step in play.steps]
    return {
        "id": key,
        "name": _in(language, play.name),
        "kind": "collective",
        "team": play.team,
        "moment": None,
        "theme": "",
        "timing": say(language, "takkure-play-timing", {"count": partners}),
        "text": " ".join(step["text"] for step in steps),
        "int_test": False,
        "partners": partners,
        "steps": steps,
    }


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
        "ability": team.ability,
        "ability_name": say(language, "takkure-ability-name", {"ability": team.ability}),
        "ability_text": say(language, "takkure-ability-text", {"ability": team.ability}),
        "players": [_profile(language, model.players[p.id], p, skills) for p in roster],
        "cards": list(club.cards),
        "plays": list(club.plays),
    }


def catalogue(rules: Ruleset, language: str) -> t.TakkureCatalogue:
    model = model_of(rules)
    skills = {key: _skill(language, key, skill) for key, skill in model.skills.items()}
    cards = [_card(language, key, card) for key, card in model.cards.items()]
    cards += [_play(language, k, play, rules.plays[k].partners) for k, play in model.plays.items()]
    return {
        "sides": [_side(language, model, club, skills) for club in rules.clubs.values()],
        "cards": cards,
        "skills": list(skills.values()),
        "pitch": pitch_of(rules.pitch),
    }
