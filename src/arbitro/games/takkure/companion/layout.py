"""The screen: the clock, each team with its players, and the sheets that open over them."""

from collections.abc import Mapping

from arbitro.core.basics import AWAY, HOME, SEAT_NAMES, Json
from arbitro.core.companion.blind import Blindfold
from arbitro.core.companion.match import SEATS
from arbitro.core.companion.screen import (
    TableBlock,
    TableButton,
    TableLayout,
    TableSheet,
    Words,
    counter,
    switch,
)
from arbitro.games.takkure.companion import lookup
from arbitro.games.takkure.companion.player_blocks import player_sheet, player_tile
from arbitro.games.takkure.rules.match.clock import draw_tokens
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase, Tokens, in_play

_CHECKS = {"before": 3, "kick-off": 7, "half-time": 3}


def _checks(say: Words, name: str) -> list[str]:
    return [say(f"takkure-table-{name}-step", step=n + 1) for n in range(_CHECKS[name])]


def _line_up(state: TakkureState, say: Words) -> TableLayout:
    def roster(seat: int) -> TableBlock:
        profiles = sorted(state.teams[seat].club.roster, key=lambda profile: profile.slot)
        fielded = [player.profile for player in state.squad(seat)]
        buttons: list[TableButton] = [
            {
                "label": say.names["profiles"][profile.id],
                "hint": say.names["position"][profile.position],
                "tap": f"field {SEAT_NAMES[seat]} {profile.id}",
                "on": profile in fielded,
            }
            for profile in profiles
        ]
        return {"title": say("takkure-table-line-up"), "buttons": buttons, "across": 2}

    before = say("takkure-table-before")
    return {
        "top": [],
        "columns": [[roster(HOME)], [roster(AWAY)]],
        "bar": [
            {"label": before, "open": "before"},
            {"label": say("companion-begin"), "tap": "begin", "strong": True},
        ],
        "sheets": {"before": {"title": before, "blocks": [{"checks": _checks(say, "before")}]}},
    }


def _ends_half(state: TakkureState, seat: int) -> bool:
    trial = state.copy()
    trial.attacker = seat
    draw_tokens(trial)
    return trial.over or trial.phase is Phase.HALF_TIME


def _clock(state: TakkureState, notes: Json, say: Words) -> TableBlock:
    label = say("takkure-table-clock", half=state.half, level=state.level)
    if in_play(state.phase):
        spent = max(0, state.rules.activation_tokens - state.tokens)
        hint = say("takkure-table-attacks", seat=state.attacker)
        hint += f" {'●' * state.tokens}{'○' * spent}"
    else:
        hint = say("takkure-table-stopped", kick=state.phase is Phase.SET_UP)
    block: TableBlock = {"head": [{"label": label, "hint": hint, "open": "clock"}]}
    if state.phase is Phase.HALF_TIME:
        block["checks"] = _checks(say, "half-time")
        if "first_kicker" in notes:
            block["lines"] = [say("takkure-table-kicks", seat=1 - SEATS[notes["first_kicker"]])]
    return block


def _clock_sheet(state: TakkureState, say: Words) -> TableSheet:
    shown = {"half": "half", "level": "level", "tokens": "left"}
    counters = [
        counter(say("takkure-table-counter", what=name), getattr(state, what), f"clock {what}")
        for what, name in shown.items()
    ]
    buttons: list[TableButton] = []
    for seat, name in enumerate(SEAT_NAMES):
        label = say("takkure-table-time-of", seat=seat)
        buttons.append(switch(label, state.teams[seat].time_active, f"time {name}"))
    for seat, name in enumerate(SEAT_NAMES):
        label, on = say("takkure-table-attacks", seat=seat), state.attacker == seat
        buttons.append({"label": label, "on": on, "tap": f"attacker {name}"})
    blocks: list[TableBlock] = [{"counters": counters}, {"buttons": buttons, "across": 2}]
    return {"title": say("takkure-table-correct-clock"), "blocks": blocks}


def _team_tile(state: TakkureState, seat: int, say: Words) -> TableBlock:
    team, name = state.teams[seat], say.names["seat"][str(seat)]
    last = not state.over and state.phase is not Phase.HALF_TIME and _ends_half(state, seat)
    time = "last" if last else "active" if team.time_active else "inactive"
    hint = say("takkure-table-time", time=time)
    head: list[TableButton] = [
        {"figure": str(team.score), "label": name, "hint": hint, "open": SEAT_NAMES[seat]}
    ]
    if team.club.tokens is Tokens.SHARED and team.pool:
        head.append(
            {
                "label": str(team.pool),
                "hint": say("takkure-table-spend", count=team.pool),
                "name": say("takkure-table-spend-of", seat=seat, count=team.pool),
                "tap": f"team {SEAT_NAMES[seat]} pool -1",
            }
        )
    return {"head": head}


def _team_sheet(state: TakkureState, seat: int, blindfold: Blindfold, say: Words) -> TableSheet:
    team, name = state.teams[seat], SEAT_NAMES[seat]
    counted = ["score", "pool"] if team.club.tokens is Tokens.SHARED else ["score"]
    counters = [
        counter(say("takkure-table-counter", what=what), getattr(team, what), f"team {name} {what}")
        for what in counted
    ]
    blocks: list[TableBlock] = [{"counters": counters}]
    ability = team.club.ability
    if ability.abilities:
        lines = [blindfold.text(say, each) for each in ability.abilities]
        blocks.append({"title": say.names["ability"][ability.key], "lines": lines})
    answers = [
        switch(say.names["card"][card.id], card.id in team.hand, f"hold {name} {card.id}")
        for card in team.club.answers
    ]
    if answers:
        lines = [say("companion-answers-help")]
        blocks.append({"title": say("companion-answers"), "lines": lines, "buttons": answers})
    return {"title": say.names["seat"][str(seat)], "blocks": blocks}


def _kick_off_sheet(state: TakkureState, notes: Json, say: Words) -> TableSheet:
    blocks: list[TableBlock] = [{"checks": _checks(say, "kick-off")}]
    if state.half == 1:
        buttons: list[TableButton] = [
            {
                "label": say.names["seat"][str(seat)],
                "tap": f"kicker {name}",
                "on": notes.get("first_kicker") == name,
            }
            for seat, name in enumerate(SEAT_NAMES)
        ]
        blocks.append({"title": say("takkure-table-kicked-first"), "buttons": buttons, "across": 2})
    return {"title": say("takkure-table-kick-off"), "blocks": blocks}


def _bar(state: TakkureState, say: Words) -> list[TableButton]:
    if state.phase is Phase.HALF_TIME:
        return [{"label": say("takkure-table-next-half"), "tap": "half", "strong": True}]
    if state.phase is Phase.SET_UP:
        return [{"label": say("takkure-table-kick-off-steps"), "open": "kick-off"}]
    attacker, defender = SEAT_NAMES[state.attacker], SEAT_NAMES[1 - state.attacker]
    return [
        {"label": say("takkure-table-try"), "tap": "try", "strong": True},
        {
            "label": say("takkure-table-restart"),
            "hint": say("takkure-table-restart-help"),
            "tap": "restart",
        },
        {"label": say("takkure-table-turnover"), "tap": f"draw {defender}"},
        {"label": say("takkure-table-draw"), "tap": f"draw {attacker}", "off": state.tokens > 0},
    ]


def layout(
    state: TakkureState,
    notes: Json,
    picks: Mapping[str, str],
    blindfold: Blindfold,
    say: Words,
) -> TableLayout:
    if state.phase is Phase.LINE_UP:
        return _line_up(state, say)
    sheets = {"clock": _clock_sheet(state, say), "kick-off": _kick_off_sheet(state, notes, say)}
    columns = []
    for seat, name in enumerate(SEAT_NAMES):
        sheets[name] = _team_sheet(state, seat, blindfold, say)
        tiles = [player_tile(state, player, say) for player in state.squad(seat)]
        columns.append([_team_tile(state, seat, say), *tiles])
    for player in state.players:
        sheets[player.id] = player_sheet(state, player, blindfold, say)
    if (roll := lookup.sheet(state, picks, blindfold, say)) is not None:
        sheets["roll"] = roll
    top = [_clock(state, notes, say)]
    return {"top": top, "columns": columns, "bar": _bar(state, say), "sheets": sheets}
