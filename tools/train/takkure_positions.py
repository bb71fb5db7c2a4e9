"""Takkure's self-play: `standard`'s matches, and the positions and lookaheads drawn from them.

The matches are kept apart from the rest, so after a change of inputs only the `.npz` files need go.
"""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.basics import HOME, Json
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.evaluator import WIN, result
from arbitro.core.flow import Prompt, input_from_json, input_to_json
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup
from arbitro.games.takkure.bots import inputs
from arbitro.games.takkure.bots.appraisal import LOG_ODDS_OF_A_TRY
from arbitro.games.takkure.bots.defending import alternatives, defend
from arbitro.games.takkure.bots.evaluator import TakkureEvaluator, leaf_of
from arbitro.games.takkure.bots.first_actions import activated, routes_for
from arbitro.games.takkure.bots.leaves import Leaves
from arbitro.games.takkure.bots.search import next_candidates
from arbitro.games.takkure.bots.second_actions import best_second
from arbitro.games.takkure.bots.situation import LOOSE, Situation, situation_of
from arbitro.games.takkure.game import GAME
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase
from tools.train import lookaheads, self_play
from tools.train.lookaheads import Lookaheads
from tools.train.self_play import Positions

MATCHES_A_PACK = 10
LOOKED_AT = 0.2
"""The share of played positions that start a lookahead, and then a few imagined ones."""
IMAGINED = 2
CANDIDATES = 4
STRAY_ORDER = 0.35
"""How often an imagined defender goes somewhere at random."""


def has_inputs(state: TakkureState) -> bool:
    """Whether the network scores the state itself, with no look ahead."""
    if state.phase is Phase.SET_UP:
        in_time = state.level > 1 or state.teams[state.attacker].time_active
        return in_time and state.turn == state.kicker
    return state.phase is Phase.FIRST_ACTION and TakkureEvaluator().can_score(state)


def play_pack(number: int) -> Json:
    rng = Rng(derive_seed("training", number))
    content = GAME.house if number % 5 < 2 else self_play.varied(GAME.id, rng)
    matches = []
    for _ in range(MATCHES_A_PACK):
        driver = Driver.start(self_play.new_setup(content, rng), SeededChance(rng), Keep.INPUTS)
        bot = make_bot(GAME, "standard", rng.below(1 << 30))
        while (prompt := driver.prompt) is not None:
            driver.apply(bot.choose(driver.view(prompt.seat)))
        matches.append([driver.setup.sides, [input_to_json(one) for one in driver.inputs]])
    return {"content": None if content is GAME.house else content.data, "matches": matches}


def _states(setup: Setup, stored: list[object]) -> Iterator[TakkureState]:
    """Each state between two steps, and the last."""
    position = Position(GAME.step, Checkpoint(setup.opening(), 0, 0, {}))
    assert isinstance(position.state, TakkureState)
    for data in stored:
        if not position.inputs:
            yield position.state
        request, answer = position.request, input_from_json(data)
        if isinstance(request, Prompt) and isinstance(answer, Action):
            answer = request.accept(answer)
        position.send(answer)
    yield position.state


def _imagined(situation: Situation, rng: Rng) -> Situation | None:
    """Where an activation might lead if both sides tried things, as a search does."""
    carrier = situation.holder != LOOSE and rng.below(2) == 0
    piece = situation.ours[situation.holder] if carrier else rng.choice(situation.ours)
    begun = activated(situation, piece, rng.choice(routes_for(situation, piece, 2)))
    defended = defend(begun, rng.choice([0, 1, 2, 3, 3, 4]), 1.4 * rng.random() - 0.3)
    for rival in begun.theirs:
        if rival.down == 0 and rng.random() < STRAY_ORDER:
            defended = defended.with_theirs(rng.choice(alternatives(begun, rival, 2)))
    ends = [end.cleared() for end in best_second(defended, 1).ends if not end.stalled()]
    ends = [end for end in ends if end.level > 0 and end.time > 0 and end.ours]
    return rng.choice(ends) if ends else None


class _Looking:
    """Lookaheads in the making."""

    def __init__(self) -> None:
        self.positions: list[tuple[list[int], bool, int]] = []
        self.candidates: list[tuple[int, float, float]] = []
        self.leaves: list[tuple[list[int], float]] = []

    def add(self, situation: Situation, leaves: Leaves, played: bool) -> None:
        candidates = next_candidates(situation, CANDIDATES)
        self.positions.append((leaves.beginning(situation).inputs, played, len(candidates)))
        for candidate in candidates:
            found, certain, count = leaves.of(candidate), 0.0, len(self.leaves)
            total = sum(leaf.chance for leaf in found)
            for leaf in found:
                weight = leaf.chance / total
                if leaf.seat != situation.seat:
                    certain, weight = certain + weight, -weight
                if leaf.inputs:
                    self.leaves.append((leaf.inputs, weight))
                else:
                    certain += weight * leaf.result
            gain = LOG_ODDS_OF_A_TRY * candidate.side_gains()
            self.candidates.append((len(self.leaves) - count, certain, gain))

    def done(self) -> Lookaheads:
        rows, played, counts = zip(*self.positions, strict=True)
        leaf_rows, weights = zip(*self.leaves, strict=True)
        leaves, certain, gains = map(np.array, zip(*self.candidates, strict=True))
        return Lookaheads(
            _table(rows), np.array(played), np.array(counts), leaves, certain, gains,
            _table(leaf_rows), np.array(weights, np.float32),
        )  # fmt: skip


def _table(rows: object) -> np.ndarray:
    table = np.array(rows, np.int32).reshape(-1, inputs.COUNT)
    return table.clip(-32767, 32767).astype(np.int16)


def _drawn_from(setup: Setup, stored: list[object], looking: _Looking, rng: Rng) -> Positions:
    rows, sides = [], []
    for state in _states(setup, stored):
        if state.over or not has_inputs(state):
            continue
        situation: Situation | None = situation_of(state, state.attacker, rng)
        assert situation is not None
        leaves = Leaves(state, situation)
        rows.append(leaf_of(state, situation, leaves).inputs)
        sides.append(state.attacker)
        if state.phase is Phase.FIRST_ACTION and rng.random() < LOOKED_AT:
            for step in range(1 + IMAGINED):
                if step or rng.below(2):
                    looking.add(situation, leaves, step == 0)
                if (situation := _imagined(situation, rng)) is None:
                    break
    count = len(rows)
    outcome = np.full(count, result(state) / WIN, np.float32)
    to_go = np.arange(count, dtype=np.int32)[::-1]
    return Positions(_table(rows), np.array(sides) == HOME, outcome, to_go, np.zeros(count, bool))


def _prepare(folder: Path, number: int) -> None:
    kept = folder / f"takkure-{number}.json"
    if not kept.exists():
        kept.write_text(json.dumps(play_pack(number)))
    if not (folder / f"takkure-ahead-{number}.npz").exists():
        pack, looking, rng = json.loads(kept.read_text()), _Looking(), Rng(number)
        content = GAME.house if pack["content"] is None else GAME.load(pack["content"])
        played = [
            _drawn_from(Setup(content, tuple(sides)), stored, looking, rng)
            for sides, stored in pack["matches"]
        ]
        np.savez(folder / f"takkure-{number}.npz", **vars(self_play.joined(played)))
        np.savez(folder / f"takkure-ahead-{number}.npz", **vars(looking.done()))


def gather(matches: int, folder: Path, jobs: int) -> tuple[Positions, Lookaheads]:
    numbers = range(max(1, matches // MATCHES_A_PACK))
    with self_play.workers(jobs) as pool:
        list(pool.map(partial(_prepare, folder), numbers))
    played = [Positions(**np.load(folder / f"takkure-{one}.npz")) for one in numbers]
    ahead = [Lookaheads(**np.load(folder / f"takkure-ahead-{one}.npz")) for one in numbers]
    return self_play.joined(played), lookaheads.joined(ahead)
