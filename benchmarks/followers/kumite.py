"""Follows a Kumite bout, and checks the companion before every attack and after every turn."""

from collections import Counter

from arbitro.core.basics import SEAT_NAMES
from arbitro.games.kumite.abilities.table import GIVEN, term_of

_BASICS = {"built-momentum": "momentum", "on-guard": "guard", "struggled": "struggle"}
_EDGES = ("hit-ropes", "hit-fence", "hit-wall", "ring-out", "lost-by-ring-out")


def _conditions(fighter):
    return {term_of(c["id"]) for c in fighter["conditions"] if term_of(c["id"]) in GIVEN}


def _tell_kumite(phone, board):
    """Tap what cards have done, as far as the companion does not know it."""
    phone.finish_questions()
    for seat, name in enumerate(SEAT_NAMES):
        bout = phone.match.state
        shown, true = (
            phone.match.companion.game.board(bout)["fighters"][seat],
            board["fighters"][seat],
        )
        if shown["down"] != true["down"]:
            phone.press(f"down {name} {'on' if true['down'] else 'off'}")
        if (board["holder"] == 1 - seat) != (phone.match.state.holder == 1 - seat):
            phone.press(f"held {name} {'on' if board['holder'] == 1 - seat else 'off'}")
        coming = phone.match.state.fighter(seat).next_marks
        renewed = {term_of(c["id"]) for c in true["conditions"] if c["pending"]}
        for condition in sorted(
            _conditions(true) - _conditions(shown) | renewed - set(map(term_of, coming))
        ):
            phone.press(f"give {name} {condition} on", "conditions")
        for _ in range(shown["stamina"] - true["stamina"]):
            phone.press(f"hurt {name}", "conditions")
        phone.correct(
            f"count {name} stamina", min(shown["stamina"], true["stamina"]), true["stamina"]
        )


def _successes(phone, at):
    code, params, _ = phone.story[min(at + 1, len(phone.story) - 1)]
    return params["total"] if code == "rerolled" else phone.story[at][1]["successes"]


def follow_kumite(phone, everything):
    """With `everything`, each card, roll and point is entered too."""
    for at, (code, params, board) in enumerate(phone.story):
        name = SEAT_NAMES[params.get("seat", 0)]
        if code == "mat-settled":
            phone.press(f"agree {params['mat']}")
        elif code == "round-began" and params["round"] == 1:
            phone.set_up, phone.taps = phone.taps.total(), Counter()
        elif code in ("round-began", "won-on-damage", "drawn"):
            phone.press("next")
        elif code == "turn-ended":
            _tell_kumite(phone, board)
        elif code in ("rolled-off", "injury", "muddled"):
            for answer in [sum(params["dice"])] if code == "injury" else params["dice"]:
                phone.answer(answer)
        elif code in _EDGES:
            phone.press(f"edge {name}")
        elif code == "healed" and params["rule"] == "K18":
            phone.press(f"basic {name} recover")
        elif code in _BASICS and (everything or code != "built-momentum"):
            phone.press(f"basic {name} {_BASICS[code]}")
        else:
            (_enter_everything if everything else _enter_hits)(phone, at, name)


def _enter_hits(phone, at, name):
    (_, rolled, before), (code, params, _) = phone.story[at - 1], phone.story[at]
    if code in ("attacked", "resisted"):
        _tell_kumite(phone, before)
    if code == "resisted":
        impacts = params["impacts"]
        phone.press(f"hit {name} {impacts if impacts < 8 else 'many'}")
        for answer in [impacts] * (impacts >= 8) + [rolled.get("successes", 0)]:
            phone.answer(answer)


def _enter_everything(phone, at, name):
    code, params, _ = phone.story[at]
    if code == "initiative":
        phone.press(f"first {name}")
        phone.press("points")
    elif code in ("attacked", "played"):
        _tell_kumite(phone, phone.story[at - 1][2])
        phone.press(f"play {name} {params['card']}", "cards")
        # A card may ask about a position, for more dice. The successes are the record's anyway.
        phone.answer("yes")
    elif code in ("defended", "undefended"):
        phone.answer(params.get("card", "-"))
    elif code == "rolled" and params["roll"] != "initiative":
        phone.answer(_successes(phone, at))
    elif code in ("rose", "dropped") and params["rule"] == "K19":
        phone.press(f"basic {name} {'rise' if code == 'rose' else 'drop'}")
    elif code in ("stepped", "turned"):
        for _ in range(params["cost"]):
            phone.press(f"count {name} mp -1", "points")
