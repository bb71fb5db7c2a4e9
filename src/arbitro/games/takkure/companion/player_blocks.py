"""A player's tile on the screen, and his sheet."""

from arbitro.core.companion.blind import Blindfold
from arbitro.core.companion.screen import (
    TableBlock,
    TableButton,
    TableSheet,
    Words,
    capital,
    counter,
)
from arbitro.games.takkure.companion import lookup
from arbitro.games.takkure.companion.players import PLAYER_COUNTERS, rerolls_of, rises, uses_of
from arbitro.games.takkure.presentation.board import stats_of
from arbitro.games.takkure.rules.moments import occasion
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import attack_move, defence_move
from arbitro.games.takkure.rules.vocabulary import Phase, Tokens

_STATUSES = ("playing", "injured", "out")


def _status(player: Player) -> str:
    return "playing" if player.on_pitch else "out" if player.out else "injured"


def _button(say: Words, player: Player, does: str, tap: str = "") -> TableButton:
    label = say("takkure-table-does", does=does)
    name = say("takkure-table-of", label=label, player=player.id)
    if does == "roll":
        return {"label": label, "name": name, "open": "roll", "pick": lookup.opening(player)}
    return {"label": label, "name": name, "tap": tap or f"{does} {player.id}"}


def _summary(player: Player, say: Words) -> str:
    if not player.on_pitch:
        return say("takkure-table-status", status=_status(player))
    counts = {
        "down": player.down,
        "bruises": player.bruises,
        "fatigue": player.active_fatigue(),
        "inactive_fatigue": player.inactive_fatigue,
        "tokens": player.tokens,
        "injuries": len(player.stats.injuries),
    }
    parts = [
        say("takkure-table-has", what=what, count=count, body=player.stats.body)
        for what, count in counts.items()
        if count
    ]
    return " · ".join(parts) or say.names["position"][player.profile.position]


def player_tile(state: TakkureState, player: Player, say: Words) -> TableBlock:
    label = f"{say.names['player'][player.id]} {'●' * player.activations}".strip()
    main: TableButton = {
        "label": label,
        "hint": _summary(player, say),
        "name": say("takkure-table-activate", label=label),
        "tap": f"activate {player.id}",
        "strong": state.phase is Phase.SET_UP or player.seat == state.attacker,
        "off": not player.on_pitch or state.phase is Phase.HALF_TIME,
    }
    more = say("takkure-table-sheet-of", player=player.id)
    head: list[TableButton] = [main, {"label": "⋯", "name": more, "open": player.id}]
    if not player.on_pitch:
        return {"head": head}
    first = ("rise", "bruise") if player.down else ("fall", "fall-bruised")
    rising = [key for key, use in uses_of(state, player).items() if rises(use)]
    if rising:
        third = _button(say, player, "token-rise", f"use {player.id} {rising[0]}")
    elif player.seat != state.attacker and player.fatigue + player.inactive_fatigue:
        third = _button(say, player, "rest")
    else:
        third = _button(say, player, "roll")
    buttons = [*(_button(say, player, does) for does in first), third]
    return {"head": head, "buttons": buttons, "across": 3}


def _profile(state: TakkureState, player: Player, blindfold: Blindfold, say: Words) -> TableBlock:
    """His attributes after injuries, and his moves with all that is in force."""
    stats = {name: str(value) for name, value in stats_of(player.stats).items()}
    moves = attack_move(state, player), defence_move(state, player)
    stats["move_attack"] = "/".join(str(move // INCH) for move in moves)
    stats["control"] += "/" + stats.pop("control_try")
    del stats["move_defence"]
    works = state.ledger.library.host.works
    lines = [
        say(
            "takkure-table-skill",
            skill=skill,
            works=works(state, player.index, state.rules.skills[skill], occasion(player)),
            text=blindfold.text(say, *state.rules.skills[skill].abilities),
        )
        for skill in player.profile.skills
    ]
    if player.active_fatigue() > 1:
        lines.append(say("takkure-table-tired", count=player.active_fatigue()))
    lines += [capital(say.names["injury"][injury]) + "." for injury in player.stats.injuries]
    lines += [
        say("companion-in-force", name=say.names["card"][card])
        for card in state.cards_on(player.index)
    ]
    facts = [(say("takkure-page-stat", stat=name), value) for name, value in stats.items()]
    return {"facts": facts, "lines": lines}


def _corrections(state: TakkureState, player: Player, say: Words) -> list[TableBlock]:
    own_tokens = state.teams[player.seat].club.tokens is Tokens.OWN
    counters = [
        counter(
            say("takkure-table-counter", what=what),
            getattr(player, what),
            f"player {player.id} {what}",
        )
        for what in PLAYER_COUNTERS
        if own_tokens or what != "tokens"
    ]
    injuries = player.stats.injuries
    counters += [
        counter(
            capital(say.names["injury"][injury]),
            injuries.count(injury),
            f"injury {player.id} {injury}",
        )
        for injury in dict.fromkeys(injuries)
    ]
    buttons: list[TableButton] = [
        {
            "label": say("takkure-table-status", status=status),
            "tap": f"status {player.id} {status}",
            "on": status == _status(player),
        }
        for status in _STATUSES
    ]
    buttons.append({"label": say("takkure-table-add-injury"), "tap": f"add-injury {player.id}"})
    return [
        {"title": say("companion-correct"), "counters": counters},
        {"buttons": buttons, "across": 2},
    ]


def player_sheet(
    state: TakkureState, player: Player, blindfold: Blindfold, say: Words
) -> TableSheet:
    blocks = [_profile(state, player, blindfold, say)]
    blocks += blindfold.blocks(say, state, blindfold.of_piece(state, player.index))
    if player.on_pitch:
        buttons = [_button(say, player, does) for does in ("roll", "rest", "tire", "injure")]
        uses: list[TableButton] = [
            {
                "label": say.names["ability"][use.ability.entry.key],
                "hint": blindfold.text(say, use.ability),
                "tap": f"use {player.id} {key}",
            }
            for key, use in uses_of(state, player).items()
        ]
        uses += [
            {
                "label": say("takkure-table-pay", ability=use.ability.entry.key),
                "hint": blindfold.text(say, use.ability),
                "tap": f"pay {player.id} {key}",
            }
            for key, use in rerolls_of(state, player).items()
        ]
        cards: list[TableButton] = [
            {"label": say.names["card"][card], "tap": f"card {player.id} {card}"}
            for card in dict.fromkeys(state.teams[player.seat].club.cards)
            if state.rules.cards[card].entry.window is None
        ]
        blocks += [{"buttons": buttons, "across": 4}, {"buttons": uses, "across": 1}]
        blocks.append({"title": say("takkure-table-cards"), "buttons": cards, "across": 3})
    title = f"{say.names['player'][player.id]} · {say.names['position'][player.profile.position]}"
    return {"title": title, "blocks": blocks + _corrections(state, player, say)}
