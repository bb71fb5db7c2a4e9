"""What each lesson says of its position, by the words that say it, and how to check that."""

import math


def odds(stop, *action, **args):
    return stop.preview(*action, **args)["odds"]


def own(stop, *action, **args):
    """The learner's Takkure test, as its base, modifiers, target and dice."""
    test = odds(stop, *action, **args)["own"]
    return test["base"], [each["value"] for each in test["modifiers"]], test["target"], test["dice"]


def gap(first, second):
    return math.dist(first, second) / 1000


def rolled(stop, count):
    return [(test["test"], test["dice"], test["result"]) for test in stop.last("test", count)]


def pressed(stop, name, by):
    return gap(stop[name]["at"], stop[by]["at"]) <= 1.2 + 2 and stop[by]["order"] == "press"


def best_kicker(stop):
    return stop.view.default["player"]


def attack(stop, card):
    return odds(stop, "play", card=card)[0]


def successes(stop):
    """Of the latest attack and of its defence, rerolls included."""
    totals = {}
    for event in stop.events:
        if event.code == "kumite-rolled":
            roll = event.params["roll"]
            totals[roll] = event.params["successes"]
        elif event.code == "kumite-rerolled":
            totals[roll] = event.params["total"]
    return totals["dex"], totals.get("ref")


def conditions(stop, name):
    return {each["id"] for each in stop[name]["conditions"]}


def points(stop, name):
    return stop[name]["ap"], stop[name]["mp"]


def lost(stop, name):
    return stop[name]["max_stamina"] - stop[name]["stamina"]


def steps_to(stop, name):
    """The square on which the action that is asked for leaves him."""
    x, y = {"north": (0, 1), "east": (1, 0)}[stop.wanted["direction"]]
    return "abcdefgh"[stop[name]["x"] + x] + str(stop[name]["y"] + y + 1)


TAKKURE = {
    "first-move": {
        "a wing's reach: 7″": lambda s: s.preview()["paths"][0]["limit"] == 7000,
        "6, plus 4, makes a target of 10": lambda s: own(s) == (6, [4], 10, 1),
        "one of your four tokens": lambda s: (s.board["tokens"], s.board["most_tokens"]) == (3, 4),
        "A third activation would tire Ren": lambda s: s["ren"]["activations"] == 2,
        "appears 2″ ahead": lambda s: s.view.setup.content.data["rules"]["stalling_gain"] == 2,
    },
    "passing": {
        "Ren is ahead of her": lambda s: s["ren"]["at"][0] > s["haruka"]["at"][0],
        "rolls made inside her violet circle are at −1": lambda s: (
            -1 in own(s, "pass", receiver="home:ren", at=s["haruka"]["at"])[1]
        ),
        "so he cannot take a pass": lambda s: (
            s.refusal("pass", receiver="home:takeshi") == "forward-pass"
        ),
        "+2 up to 4″": lambda s: (2 in own(s)[1]) == (2000 < odds(s)["distance"] <= 4000),
        "rolls two dice": lambda s: len(s.last("test")["dice"]) == 2,
        "just over 8″, so Ren needs a 4": lambda s: (
            8000 < odds(s)["distance"] < 8500 and own(s)[2] == 4
        ),
        "the ball scattered": lambda s: s.board["ball"]["holder"] is None,
    },
    "defence": {
        "see that his order is **Tackle**": lambda s: any(
            (order["player"], order["do"]) == ("home:isamu", "tackle")
            for order in s.view.default["orders"]
        ),
        "dodged with a 2 and Isamu tackled with a 5": lambda s: (
            rolled(s, 3)[:2] == [("dodge", [2, 11], "success"), ("tackle", [5, 10], "success")]
        ),
        "down and bruised": lambda s: (s["cheetah"]["down"], s["cheetah"]["bruises"]) == (1, 1),
        "her CdB of 8": lambda s: s["haruka"]["stats"]["control"] == 8,
        "four fresh tokens": lambda s: (s.board["attacker"], s.board["tokens"]) == (0, 4),
    },
    "contact": {
        "within Rhino's reach": lambda s: (
            "away:rhino" in [each["player"] for each in s.preview()["challenges"]]
        ),
        "REF 8 and two dice, but FUE 4": lambda s: (
            own(s) == (8, [], 8, 2) and own(s, "charge") == (4, [], 4, 1)
        ),
        "Your 7 beats his 3": lambda s: [dice for _, dice, _ in rolled(s, 2)] == [[7, 10], [3]],
        "a 2″ move": lambda s: s.view.params["limit"] == 2000,
        "two dice to **charge**, and Takeshi has FUE 9": lambda s: own(s) == (9, [], 9, 2),
        "Exactly 9: a critical": lambda s: rolled(s, 2)[0] == ("charge", [9, 4], "critical"),
    },
    "kick-off": {
        "**Haruka**, who has the best chance": lambda s: best_kicker(s) == "home:haruka",
        "less than 2″ away": lambda s: gap(s.wanted["at"], s["cheetah"]["at"]) > 0.9 + 2,
        "fetching the ball": lambda s: s.board["attacker"] == 1 and not s.board["ball"]["holder"],
    },
    "try": {
        "Ren has 9, less 1 for Vixen's pressure": lambda s: own(s, "try") == (9, [-1], 8, 1),
        "see the odds rise": lambda s: (
            odds(s)["success"]["value"] > odds(s, "try")["success"]["value"]
        ),
        "A 10 would have failed without the card": lambda s: (
            s.last("test")["dice"] == [10] and s.last("test")["target"] - 3 < 10
        ),
    },
    "set-play": {
        "Ren, the nearest, becomes partner 1": lambda s: (
            s.preview("play", play="switch", path=[])["action"]["players"] == ["home:ren"]
        ),
        "The defence has gone for Haruka": lambda s: pressed(s, "haruka", "vixen"),
        "with the play's +1": lambda s: 1 in own(s)[1],
        "for one token. You may break off": lambda s: s.board["tokens"] == 3,
    },
}

KUMITE = {
    "footwork": {
        "will cost 5 MP, and you have 4": lambda s: s["rocio"]["mp"] == 4,
        "1 AP for 1 MP": lambda s: s.preview()["ap"] == 1,
        "Step up to c4": lambda s: steps_to(s, "rocio") == "c4",
        "One more, to c5": lambda s: steps_to(s, "rocio") == "c5",
        "costs nothing extra. **Step right, to d5": lambda s: (
            steps_to(s, "rocio") == "d5"
            and {"x": 3, "y": 4} in s["zuri"]["control"]
            and s.preview()["mp"] == 1
        ),
        "costs double": lambda s: (s["rocio"]["mp"], s.preview()["mp"]) == (2, 2),
        "Your Jab does not reach her yet": lambda s: s.refusal("play", card="jab") == "out-of-zone",
        "your Jab has lit up": lambda s: not s.refusal("play", card="jab") and not s["rocio"]["mp"],
    },
    "attacks": {
        "Goro is on **green**": lambda s: attack(s, "jab")["attack"]["colour"] == "green",
        "with the reroll you have four": lambda s: successes(s) == (4, None),
        "Four against one: a hit, with three": lambda s: (
            successes(s) == (4, 1) and s.last("hit")["impacts"] == 3
        ),
        "Two damage, and the **injury roll** made him step back": lambda s: (
            lost(s, "goro") == 2 and s["goro"]["square"] == "d6"
        ),
        "now on the **red**": lambda s: attack(s, "cross")["attack"]["colour"] == "red",
        "Red took your 6, and a tie": lambda s: successes(s) == (1, 1),
    },
    "defence": {
        "you have just 1 AP": lambda s: s["anselmo"]["ap"] == 1,
        "It is free": lambda s: s.preview()["ap"] == 0,
        "Three successes each": lambda s: successes(s) == (3, 3),
        "you are **Countering**": lambda s: "countering" in conditions(s, "anselmo"),
        "would cost your only AP": lambda s: s.preview("defend", card="parry")["ap"] == 1,
        "Only one damage, and you still have your AP": lambda s: (
            (lost(s, "anselmo"), s["anselmo"]["ap"]) == (1, 1)
        ),
        "two more impacts": lambda s: (
            [each["value"] for each in attack(s, "gyaku-zuki")["impact_modifiers"]] == [2]
        ),
        "Four damage, and down she goes": lambda s: lost(s, "kanya") == 4 and s["kanya"]["down"],
    },
    "round": {
        "The Stomp needs": lambda s: s["rocio"]["hand_size"] == 6 and not s["vesna"]["down"],
        "The initiative is yours": lambda s: s.board["first"] == 0,
        "1 MP will not reach her": lambda s: (
            points(s, "rocio") == (4, 1) and s["vesna"]["x"] - s["rocio"]["x"] > 3
        ),
        "one step puts you in range, with an extra die": lambda s: (
            s["vesna"]["x"] - s["rocio"]["x"] == 2
            and (s["rocio"]["mp"], s["rocio"]["facing"]) == (1, "east")
            and "on-guard" in conditions(s, "rocio")
        ),
    },
    "combinations": {
        "cannot open a combination": lambda s: (
            {s.refusal("play", card=card) for card in ("cross", "uppercut")}
            == {"wrong-opportunity"}
        ),
        "He shrugged off the damage": lambda s: (
            lost(s, "bentor") == 0 and s.board["opportunities"][0] == "hit"
        ),
        "an extra impact after a hit": lambda s: attack(s, "cross")["impact_bonus"] == 1 + 1,
        "Two in a row": lambda s: s.board["opportunities"] == ["hit", "hit", "next"],
        "one more die in every pool": lambda s: (
            list(s["rocio"]["pools"].values()) == [4, 5, 6, 5, 5, 4]
        ),
    },
    "edge": {
        "pushes you two squares": lambda s: s.view.prompt == "give-way",
        "her back to the edge": lambda s: (s["zuri"]["x"], s["zuri"]["facing"]) == (6, "west"),
        "on f7": lambda s: steps_to(s, "bentor") == "f7",
        "the odds of a ring-out": lambda s: attack(s, "yorikiri")["ring_out"]["value"] > 0.5,
        "will be **On Fire**": lambda s: "on-fire" in conditions(s, "bentor"),
    },
    "holds": {
        "You are **down** and **held**": lambda s: s["goro"]["down"] and s.board["holder"] == 1,
        "Free!": lambda s: s.board["holder"] == -1,
        "the **Scarf Hold** lights up": lambda s: s.refusal("play", card="kesa-gatame") is None,
        "hits a held rival harder": lambda s: attack(s, "cross-choke")["impact_bonus"] == 1 + 1,
        "the chance of a knock-out": lambda s: attack(s, "cross-choke")["knockout"]["value"] > 0,
        "Knock-out!": lambda s: s["iara"]["stamina"] <= 0,
    },
}

CLAIMS = {"takkure": TAKKURE, "kumite": KUMITE}
