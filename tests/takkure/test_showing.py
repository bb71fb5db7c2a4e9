import pytest
from pydantic import TypeAdapter

from arbitro.core.chance import Chance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rules import Setup
from tests.support.matches import new_match, played, prompts
from tests.takkure.pitch import GAME, Pitch, at, named, tackled


def refusals(node):
    if isinstance(node, dict):
        if node.get("refusal"):
            yield node["refusal"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from refusals(child)


def test_what_the_page_is_sent_fits_its_types_and_every_reason_has_words():
    board, hand, controls, preview, catalogue = map(TypeAdapter, GAME.page_types())
    driver, reasons = new_match(GAME, 3), {}
    sent = [(catalogue, GAME.catalogue(GAME.house.built, "es"))]
    for prompt in prompts(driver, 3):
        view = driver.view(prompt.seat)
        sent += [(board, view.board), (hand, view.hand), (controls, GAME.controls(view))]
        sent.append((preview, GAME.preview(view, view.actions[0])))
    for adapter, value in sent:
        assert adapter.validate_python(value, strict=True) == value
        reasons |= {refusal["code"]: refusal for refusal in refusals(value)}
    assert len(reasons) > 12
    for language in LANGUAGES:
        names = driver.setup.glossary(language)
        assert all(say(language, code, one["params"], names) for code, one in reasons.items())


@pytest.mark.parametrize("language", LANGUAGES)
def test_different_actions_are_described_differently(language):
    driver = new_match(GAME, 4)
    for count, prompt in enumerate(prompts(driver, 4)):
        if count < 15 or count % 5 == 0:
            view = driver.view(prompt.seat)
            actions = [action for action in set(view.actions) if action.kind != "move"]
            assert len({GAME.describe(view, action, language) for action in actions}) == len(
                actions
            )


def test_a_drag_past_the_reach_is_refused_with_the_nearest_legal_move():
    table = Pitch("home:wing", {"wing": (10, 10)}, {"wing": (20, 10), "forward": (12, 14)})
    found = table.preview("move", player="home:wing", to=at(40, 10))
    assert (found["refusal"]["rule"], found["action"]["path"]) == ("T6", [at(17, 10)])
    assert (found["paths"][0]["length"], found["paths"][0]["limit"]) == (7000, 7000)
    assert [one["player"] for one in found["challenges"]] == [table["away:wing"].id]
    table.move("home:wing")
    found = table.preview("orders", orders=table.orders(wing=("press", 12, 10)))
    assert (found["refusal"]["code"], found["paths"][0]["points"][-1]) == (
        "takkure-too-far",
        at(17, 10),
    )
    found = table.defend().preview("move", to=at(12, 13.5))
    assert found["refusal"]["code"] == "takkure-place-taken"
    assert found["action"]["path"] == [at(12, 12.8)]


def test_the_defence_starts_from_a_suggestion_and_sees_the_attackers_odds():
    table = Pitch("home:wing", {"wing": (10, 10)}, {"forward": (15, 12), "wing": {"down": 1}})
    controls = table.move("home:wing", (16, 10)).controls()
    orders = {order["player"]: order["do"] for order in controls["suggestion"]["orders"]}
    assert (orders[table["away:forward"].id], orders[table["away:wing"].id]) == (
        "tackle",
        "stand_up",
    )
    assert controls["orders"]["strip"] == [at(10, 10), at(16, 10)]
    found = table.preview("orders", orders=controls["suggestion"]["orders"])
    assert found["challenges"][0]["test"]["chance"]["fraction"] == "3/4"
    assert {odds["test"] for odds in found["next"]} == {"dodge", "charge", "pass"}


def test_the_second_action_shows_release_points_and_why_the_rest_is_barred():
    table = Pitch("home:wing", {"wing": (10, 10), "forward": (13, 13), "full_back": (18, 5)})
    second = table.move("home:wing", (16, 10)).defend().controls()["second"]
    receivers = {one["player"]: one for one in second["receivers"]}
    assert receivers[table["home:forward"].id]["release"] == [[at(13, 10), at(16, 10)]]
    assert receivers[table["home:full_back"].id]["refusal"]["code"] == "takkure-forward-pass"
    barred = {one["kind"]: one["refusal"]["rule"] for one in second["kinds"] if one["refusal"]}
    assert barred == {"pick_up": "T33", "dodge": "T34", "charge": "T35", "try": "T36"}
    assert (second["forward_line"], second["bands"][0]["reach"]) == (16_000, 2600)


def test_a_card_in_hand_says_what_it_goes_with_or_why_not():
    cards = tackled(home={"hand": ["t-pass", "t-run"]}).controls()["cards"]
    assert (cards[0]["goes_with"], cards[1]["refusal"]["code"]) == (
        ["pass"],
        "takkure-wrong-moment",
    )


def test_names_stay_text_in_the_drawing():
    overlay = {"teams": {"yamato": named("<b>&")}}
    setup = Setup(GAME.load(overlaid(GAME.house.data, overlay)), ("yamato", "dorikin"))
    assert "&lt;b&gt;&amp;" in Driver.start(setup, Chance()).view(0)._repr_svg_()


def test_the_tally_counts_a_match_and_random_play_passes_tackles_and_scores():
    tallies = []
    for seed in range(12):
        driver = played(GAME, seed)
        tally = GAME.tally(driver.state, driver.events)
        assert tally.counts["tries"] == sum(team.score for team in driver.state.teams)
        assert all(set(tally.played[seat]) <= set(tally.held[seat]) for seat in (0, 1))
        assert all(x > 0.88 for x, _ in tally.spots["tries"])
        tallies.append(tally)
    assert all(sum(t.counts[name] for t in tallies) for name in ("tries", "passes", "tackles"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_has_every_rule_and_every_house_value(language):
    page = (GAME.folder / "locales" / language / "rules.md").read_text(encoding="utf-8")
    assert [line.split()[1] for line in page.splitlines() if line.startswith("### ")] == [
        f"T{n}" for n in range(1, 45)
    ]
    assert [key for key in GAME.house.data["rules"] if f"`{key}`" not in page] == []
