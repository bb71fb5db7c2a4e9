"""What somebody who writes a bot needs, besides a match."""

import json
from itertools import islice
from pathlib import Path

import httpx
import numpy as np
import pytest

import arbitro
from arbitro import Match
from arbitro.cli import main
from arbitro.envs import Agent, Decision, kumite_v1, takkure_v1
from arbitro.games import GAME_IDS
from arbitro.lab.analysis.ratings import ratings
from benchmarks.coverage import covered_choices
from tests.server.players import create, ok, refused, serving
from tests.support.server import Server, wait_until

EXAMPLES = Path(__file__).parents[2] / "examples"
MY_BOTS = """
import arbitro

class Marker(arbitro.Bot):
    game = "kumite"

    def choose(self, view):
        open(__file__ + ".asked", "w").close()
        return view.default

class Broken(arbitro.Bot):
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture
def my_bots(tmp_path, monkeypatch, request):
    """A module of a new name, since Python keeps those that it has imported."""
    name = f"bots_{request.node.name}"
    (tmp_path / f"{name}.py").write_text(MY_BOTS)
    monkeypatch.chdir(tmp_path)
    return name


class AnyIndex(Agent):
    def act(self, observation):
        return self.rng.choice(np.flatnonzero(observation["action_mask"]).tolist())


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("examples", [False, True])
def test_an_agent_that_picks_any_index_is_a_legal_bot(game, examples):
    pack = EXAMPLES / f"{game}.toml" if examples else None
    sides = ("scavengers", "foundry") if examples and game == "takkure" else ()
    for seed in range(2):
        assert Match(game, *sides, seed=seed, pack=pack).play(AnyIndex(), AnyIndex()).over


@pytest.mark.parametrize("module", [kumite_v1, takkure_v1])
def test_a_bot_observes_what_it_did_in_the_environment(module):
    env, rng = module.env(), np.random.default_rng(0)
    env.reset(seed=1)
    match = env.unwrapped.match
    for _ in range(25):
        decision = Decision(match.view(match.to_act))
        while decision.action is None:
            ours, theirs = decision.observation(), env.last()[0]
            assert all(np.array_equal(ours[key], theirs[key]) for key in theirs)
            index = rng.choice(list(decision.legal_actions))
            decision.choose(index)
            env.step(index)


def test_takkures_indexes_can_say_what_the_standard_bot_chooses():
    covered, made = covered_choices(2)
    assert covered.total() >= 0.95 * made.total()


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_house_bots_and_the_evaluator_are_public(game):
    match = Match(game, seed=3).play(arbitro.house_bot(game, "novice", seed=1))
    assert 0 < arbitro.evaluate(match.view(1), samples=2) < 1
    match.concede(1)
    assert [arbitro.evaluate(match.view(seat)) for seat in (0, 1, None)] == [1, 0, 1]


def awaited_decisions(client, game):
    """Of one match after another, since a server's dice may end a bout at once."""
    while True:
        made = ok(client.post("/api/matches", json={"game": game, "mode": "shared"}))
        path, token = f"/api/matches/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
        while (plain := ok(client.get(path, headers=token)))["to_act"] in (0, 1):
            yield path, token, plain


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_bot_plays_over_http_and_is_sent_no_hidden_card(game, tmp_path):
    bot = arbitro.house_bot(game, "novice")
    with serving(tmp_path / "matches.db") as client:
        guessed_wrong = 0
        for path, token, plain in islice(awaited_decisions(client, game), 25):
            seat = plain["to_act"]
            mine, theirs = (
                ok(client.get(path, headers=token, params={"seat": one, "with_view": True}))
                for one in (seat, 1 - seat)
            )
            view = arbitro.view_from_snapshot(mine)
            assert [action.to_json() for action in view.actions] == mine["options"]
            assert view.hand == mine["hand"]
            # Not even by asking for the rival's view of the position that was sent.
            peeked = arbitro.view_from_snapshot({"view": {**mine["view"], "seat": 1 - seat}})
            guessed_wrong += peeked.hand != theirs["hand"]
            act = {"type": "act", "version": mine["version"], "action": bot.choose(view).to_json()}
            ok(client.post(f"{path}/commands", headers=token, params={"seat": seat}, json=act))
        assert guessed_wrong > 10
        with pytest.raises(arbitro.ArbitroError, match="with_view"):
            arbitro.view_from_snapshot(plain)


def test_the_host_offers_his_own_bot_and_nobody_else_can_name_one(my_bots, tmp_path):
    server = Server(tmp_path, arguments=["--bot", f"{my_bots}:Marker"])
    with server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        offered = {game["id"]: game["bots"] for game in ok(client.get("/api/games"))}
        assert "Marker" in offered["kumite"]
        assert "Marker" not in offered["takkure"]
        wish = {"game": "kumite", "bot": f"{my_bots}:Broken"}
        assert refused(client.post("/api/matches", json=wish))[0] in (400, 404, 422)
        player = create(client, "kumite", mode="bot", bot="Marker")

        def has_been_asked():
            if (now := player.get())["your_turn"]:
                ok(player.act(now))
            return (tmp_path / f"{my_bots}.py.asked").exists()

        wait_until(has_been_asked)


def test_a_bot_that_crashes_in_the_terminal_is_reported_with_its_line(my_bots, capsys, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "1")
    assert main(["play", "kumite", "--seed", "1", "--bot", f"{my_bots}:Broken"]) != 0
    assert f"ZeroDivisionError: division by zero ({my_bots}.py:" in capsys.readouterr().err


def test_a_round_robin_ranks_the_bots_and_counts_forfeits(my_bots, capsys):
    bots = ["random", f"{my_bots}:Broken", "novice"]
    assert main(["round-robin", "kumite", *bots, "-n", "4", "--workers", "1", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["bots"]
    assert [row["name"] for row in rows] == ["novice", "random", bots[1]]
    assert [(row["matches"], row["forfeits"]) for row in rows] == [(16, 0), (16, 0), (16, 16)]
    assert rows[0]["against"]["random"] + rows[1]["against"]["novice"] == 1


def test_ratings_are_on_elos_scale():
    found = ratings(["a", "b"], {("a", "b"): 7_597, ("b", "a"): 2_403})
    assert (round(found["a"].value), round(found["b"].value)) == (1600, 1400)
    assert found["a"].high - found["a"].value == pytest.approx(4, abs=0.1)
