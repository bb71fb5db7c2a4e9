"""The target and odds of a roll. The players are stood as described, and the rules do the rest."""

from collections.abc import Mapping
from dataclasses import dataclass

from arbitro.core.companion.blind import Blindfold, current_sight
from arbitro.core.companion.run import require
from arbitro.core.companion.screen import (
    TableBlock,
    TableButton,
    TableSheet,
    Words,
    capital,
    choices,
    signed,
)
from arbitro.core.events import Log
from arbitro.games.takkure.companion.flow import settle
from arbitro.games.takkure.companion.run import TakkureRun, line_up
from arbitro.games.takkure.rules.activation.contests import (
    BANDS,
    LONGEST_BAND,
    Contest,
    contest_for,
    reception_test,
    steal_test,
)
from arbitro.games.takkure.rules.dice.forecasts import forecast
from arbitro.games.takkure.rules.dice.rolling import roll as roll_tests
from arbitro.games.takkure.rules.dice.targets import ASK, NEVER, PlayerTest, feels_pressure, prepare
from arbitro.games.takkure.rules.kickoff.kick import catch_test
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Order, Phase, TestKind

_ACTIONS = [TestKind.PASS, TestKind.PICK_UP, TestKind.DODGE, TestKind.CHARGE, TestKind.TRY]
_ANY_TIME = [TestKind.RESISTANCE, TestKind.INTELLIGENCE]
_HINDERED = [TestKind.TACKLE, TestKind.STEAL, TestKind.RESISTANCE]
_BALLS = ["loose", "held", "flying"]
_BANDS = [str(band) for band in range(LONGEST_BAND + 1)]
_EXTRAS = [str(extra) for extra in range(-2, 4)]
_OPPOSING = {"tackle": Order.TACKLE, "steal": Order.STEAL}
_KEYS = ("who", "what", "band", "ball", "extra", "press", "tackle", "steal", "rival")


@dataclass
class Asked:
    """A phone's picks, each put right if it does not fit. Rivals are named by their positions."""

    player: Player
    kinds: list[TestKind]
    picks: dict[str, str]

    @property
    def kind(self) -> TestKind:
        return TestKind(self.picks["what"])

    def rivals(self, state: TakkureState, key: str) -> list[Player]:
        named = self.picks[key].split(",")
        side = state.side(1 - self.player.seat)
        return [rival for rival in side if rival.profile.position in named]


def _asked(state: TakkureState, picks: Mapping[str, str]) -> Asked | None:
    player = next((p for p in state.players if p.id == picks.get("who") and p.on_pitch), None)
    if player is None:
        return None
    if state.phase is Phase.SET_UP:
        kinds = [TestKind.KICK, TestKind.CATCH]
    elif player.seat == state.attacker:
        kinds = [*_ACTIONS, TestKind.RECEPTION]
    else:
        kinds = [TestKind.TACKLE, TestKind.STEAL, TestKind.STAY_UP]
    kinds += [*_ANY_TIME, *([TestKind.BODY] if player.stats.needs_body_test else [])]
    fitting = {key: picks.get(key, "")[:80] for key in _KEYS}
    usual = {"what": kinds[0], "band": _BANDS[1], "ball": _BALLS[0], "extra": "0"}
    allowed = {"what": list(map(str, kinds)), "band": _BANDS, "ball": _BALLS, "extra": _EXTRAS}
    for key, options in allowed.items():
        if fitting[key] not in options:
            fitting[key] = str(usual[key])
    return Asked(player, kinds, fitting)


def _opposing(asked: Asked) -> list[str]:
    """The orders that may oppose the roll."""
    kind, standing = asked.kind, asked.player.standing()
    tackles = kind in _ACTIONS and kind is not TestKind.PICK_UP and standing
    return ["tackle"] * tackles + ["steal"] * (kind in (TestKind.PASS, TestKind.PICK_UP))


def _contest(state: TakkureState, asked: Asked) -> Contest:
    """It moves players and gives them orders, so the state must be a copy or be lined up again."""
    player, kind, band = asked.player, asked.kind, int(asked.picks["band"])
    at = player.at
    apart = state.pitch.base + (BANDS[band] if band < LONGEST_BAND else BANDS[-1] + INCH)
    for rival in asked.rivals(state, "press"):
        rival.order, rival.at = Order.PRESS, at
    for key in _opposing(asked):
        for rival in asked.rivals(state, key):
            rival.order, rival.at, rival.reached = _OPPOSING[key], at, True
    other = next(iter(asked.rivals(state, "rival")), None) if kind in _HINDERED else None
    if kind in _ACTIONS:
        state.holder, state.ball = NONE if kind is TestKind.PICK_UP else player.index, at
        mate = next(each for each in state.squad(player.seat) if each is not player)
        mate.at = (at[0] + apart, at[1])
        contest = contest_for(state, player, kind, at, mate if kind is TestKind.PASS else None)
    else:
        contest = Contest(_lone_test(state, asked, other), [], at)
    if extra := int(asked.picks["extra"]):
        contest.own.add(extra, "takkure-table-extra", "")
    return contest


def _lone_test(state: TakkureState, asked: Asked, rival: Player | None) -> PlayerTest:
    player, kind, ball = asked.player, asked.kind, asked.picks["ball"]
    if kind is TestKind.RECEPTION:
        return reception_test(state, player, int(asked.picks["band"]))
    if kind is TestKind.CATCH:
        return catch_test(state, player)
    if kind is TestKind.STEAL:
        # An unnamed carrier is a team-mate here, who hinders nobody.
        carrier = rival or next(each for each in state.squad(player.seat) if each is not player)
        state.holder = NONE if ball == "loose" else carrier.index
        return steal_test(state, player, ball == "flying")
    return prepare(state, player, kind, player.at, rival)


def _answer(state: TakkureState, asked: Asked, say: Words) -> TableBlock:
    state = state.copy()
    state.log = Log([], None, {})
    contest = _contest(state, asked)
    own = contest.own
    if contest.out_of_range():
        return {"title": say("takkure-pass-too-long", player=own.player.id)}
    lines = [
        " · ".join(
            [say("takkure-table-base", value=own.base), *say.modifiers(own.listed_modifiers())]
        )
    ]
    lines += [
        say("takkure-table-rival-needs", player=t.player.id, target=t.target(), dice=t.dice)
        for t in contest.rivals
    ]
    # The reception is a look-up of its own, since other defenders may press it.
    contest.receiver, state.log = None, None
    odds = forecast(state, contest)
    facts = [("success", odds.success), ("critical", odds.critical)]
    facts += [each for each in (("tackled", odds.tackled), ("stolen", odds.stolen)) if each[1]]
    return {
        "title": say(
            "takkure-table-needs", target=own.target(), dice=own.dice, again=own.retry != NEVER
        ),
        "facts": [
            (say("takkure-outcome", outcome=name, test=own.kind), say.percent(chance))
            for name, chance in facts
        ],
        "lines": lines,
    }


def _rivals(state: TakkureState, asked: Asked, key: str, say: Words) -> TableBlock:
    """Each defender has one order, so picking him here drops him from the others."""
    named = {k: [r.profile.position for r in asked.rivals(state, k)] for k in _KEYS[5:]}
    buttons: list[TableButton] = []
    for rival in state.side(1 - asked.player.seat):
        position, on = rival.profile.position, rival.profile.position in named[key]
        pick = {k: [each for each in listed if each != position] for k, listed in named.items()}
        if not on:
            pick[key] = [position] if key == "rival" else [*pick[key], position]
        picks = {k: ",".join(listed) for k, listed in pick.items()}
        buttons.append({"label": say.names["player"][rival.id], "on": on, "pick": picks})
    return {"title": say("takkure-table-ask", what=key), "buttons": buttons, "across": 4}


def sheet(
    state: TakkureState, picks: Mapping[str, str], blindfold: Blindfold, say: Words
) -> TableSheet | None:
    asked = _asked(state, picks)
    if asked is None:
        return None
    kind, consulted = asked.kind, current_sight().consulted
    consulted.clear()
    answer = _answer(state, asked, say)

    def row(key: str, options: dict[str, str], across: int) -> TableBlock:
        buttons = choices(key, options, asked.picks[key])
        title = "" if key == "what" else say("takkure-table-ask", what=key)
        return {"title": title, "buttons": buttons, "across": across}

    blocks = [row("what", {str(k): capital(say.names["test"][k]) for k in asked.kinds}, 4)]
    if kind in (TestKind.PASS, TestKind.RECEPTION):
        bands = {band: say("takkure-modifier-band", band=int(band)) for band in _BANDS}
        blocks.append(row("band", bands, 4))
    if kind is TestKind.STEAL:
        blocks.append(row("ball", {b: say("takkure-table-ball", ball=b) for b in _BALLS}, 3))
    pressed = feels_pressure(kind) and asked.player.seat == state.attacker
    keys = ["press"] * pressed + _opposing(asked) + ["rival"] * (kind in _HINDERED)
    blocks += blindfold.blocks(say, state, list(consulted))
    blocks += [_rivals(state, asked, key, say) for key in keys]
    blocks.append(row("extra", {extra: signed(int(extra)) for extra in _EXTRAS}, 6))
    tap = " ".join(["roll", "/".join(asked.picks[key] for key in _KEYS)])
    hint = say("takkure-table-roll-here-help")
    blocks.append(
        {"buttons": [{"label": say("takkure-table-roll-here"), "hint": hint, "tap": tap}]}
    )
    title = say("takkure-table-roll-of", player=asked.player.id)
    return {"title": title, "blocks": blocks, "foot": answer}


def opening(player: Player) -> dict[str, str]:
    """The picks of a fresh look-up."""
    return dict.fromkeys(_KEYS, "") | {"who": player.id}


def roll(run: TakkureRun, picks: str) -> None:
    """With the boosts and rerolls that abilities offer. What the result does is tapped as ever."""
    state, given = run.state, dict(zip(_KEYS, picks.split("/"), strict=False))
    asked, holder = _asked(state, given), state.holder
    require(asked is not None and asked.kind == given.get("what"))
    assert asked is not None
    contest = _contest(state, asked)
    contest.own.boost = ASK
    run.do(roll_tests(state, [contest.own]))
    state.holder = holder
    for player in state.players:
        player.order, player.reached = Order.NONE, False
    line_up(state)
    settle(run)
