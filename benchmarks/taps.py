"""How many taps the table companion takes, following recorded matches.

    python benchmarks/taps.py [--matches 20] [RECORD ...]

With no records it follows seeded matches between the standard bots. It presses the buttons that
the screen really shows, and counts the taps that open and close a sheet too. As it goes it
compares the companion with the record's boards, and each correction is counted as well.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from arbitro.api import Match
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.companion.match import TableMatch
from arbitro.core.patch import patched
from arbitro.games import find_companion, find_game
from arbitro.games.kumite.abilities.table import GIVEN, term_of


class Phone:
    """`story` holds each event's code, less the game's name, its parameters and the next board."""

    def __init__(self, companion, sides, events):
        self.match = TableMatch(companion, None, "en")
        self.set_up = 0
        self.taps, self.corrected, self.story, board = Counter(), Counter(), [], {}
        for event in events:
            board = patched(board, event.get("changes", []))
            code = event["code"].removeprefix(f"{companion.game.id}-")
            self.story.append((code, {**event["params"], "rule": event["rule"]}, board))
        for seat, side in zip(SEAT_NAMES, sides, strict=True):
            self.press(f"side {seat} {side}", "set-up")

    def _send(self, tap):
        self.match.tap(str(len(self.match.keys)), tap)
        assert "companion-tap-stale" not in str(self.match.steps[-1]["events"]), tap

    def press(self, tap, kind=""):
        self.finish_questions()
        if not self.match.now["state"]["over"]:
            self.taps[kind or tap.split()[0]] += self._cost(tap)
            self._send(tap)

    def _cost(self, tap):
        """One on the screen, two in a sheet, and three if the sheet must then be closed."""
        layout = self.match.layout({}, ("", ""))
        sheets = layout.pop("sheets")
        if json.dumps(tap) in json.dumps(layout):
            return 1
        for block in (block for sheet in sheets.values() for block in sheet["blocks"]):
            for button in block.get("buttons", []):
                if button.get("tap") == tap:
                    return 3 if "on" in button else 2
            if any(tap in counter.values() for counter in block.get("counters", [])):
                return 3
        raise LookupError(f"no button sends {tap}")

    def offered(self):
        question = self.match.question()
        buttons = question[1]["blocks"][0]["buttons"] if question else []
        return {button["tap"].split(" ", 2)[2]: button["tap"] for button in buttons}

    def answer(self, answer):
        """If that is asked for."""
        if tap := self.offered().get(str(answer)):
            self.taps["answers"] += 1
            self._send(tap)

    def finish_questions(self):
        """What the record does not say gets the first answer."""
        while offered := self.offered():
            self.answer(next(iter(offered)))

    def correct(self, tap, shown, true):
        for _ in range(abs(true - shown)):
            self.corrected[tap.split()[-1]] += 1
            self.press(f"{tap} {1 if true > shown else -1}", "corrections")

    def finish(self, winner):
        self.finish_questions()
        if not self.match.state.over:
            self.corrected["end"] += 1
            self.press(f"end {winner or 'draw'}")


# Takkure

_CLEARING = ("cleared", "turnover", "tokens-drawn", "stalled", "kick-off", "half-time")
_CLEARING += ("won", "drawn", "deserted", "wiped-out")
_OF_PLAYER = ("activations", "down", "bruises", "inactive_fatigue", "tokens")


def _check_takkure(phone, board):
    phone.finish_questions()
    state = phone.match.state
    for what in ("half", "level", "tokens"):
        phone.correct(f"clock {what}", getattr(state, what), board[what])
    for name, team, true in zip(SEAT_NAMES, state.teams, board["teams"], strict=True):
        phone.correct(f"team {name} pool", team.pool, true["pool"])
    for player, true in zip(state.players, board["players"], strict=True):
        for what in _OF_PLAYER:
            phone.correct(f"player {player.id} {what}", getattr(player, what), true[what])
        phone.correct(f"player {player.id} fatigue", player.active_fatigue(), true["fatigue"])


def _fall(phone, at):
    name, hitter = phone.story[at][1]["player"], "nobody"
    for code, params, _ in reversed(phone.story[:at]):
        if code in ("tackled", "charged", "fell", "activated"):
            hitter = params["player"] if params.get("rival_player") == name else hitter
            break
    later = (e for e in phone.story[at + 1 :] if e[0] in ("bruised", "fell", "activated"))
    bruised = next(later, ("",))[0] == "bruised"
    if not next(player for player in phone.match.state.players if player.id == name).down:
        phone.press(f"fall{'-bruised' * bruised} {name}", "falls")
        phone.answer(hitter)
    elif bruised:
        phone.press(f"bruise {name}", "falls")


def _tracked_card(rules, card):
    """Whether it changes tokens. The others only change a roll."""
    card = rules.cards[card]
    return card.entry.on_play or any(node.word.name == "pin" for node in card.modifiers)


def follow_takkure(phone):
    acting, ending = False, ""
    for at, (code, params, _) in enumerate(phone.story):
        if acting and (code in _CLEARING or params["rule"] == "T37"):
            if ending != "try":
                _check_takkure(phone, phone.story[at - 1][2])
            if ending:
                phone.press(ending)
            acting, ending = False, ""
        acting = acting or code == "activated"
        # A try is tapped after the falls that come with it.
        ending = {"try": "try", "no-try": "restart"}.get(code, ending)
        _match_goes_on(phone, at)
        _befalls_player(phone, at)


def _match_goes_on(phone, at):
    code, params, _ = phone.story[at]
    if code == "lined-up":
        fielded = [player.id for player in phone.match.state.players]
        for player in params["players"]:
            if player not in fielded:
                phone.press(f"field {player.replace(':', ' ')}", "set-up")
    elif code == "coin":
        phone.press("begin", "set-up")
    elif code == "activated":
        phone.press(f"activate {params['player']}")
    elif code == "stalled":
        phone.press("restart")
    elif code in ("half-time", "won", "drawn"):
        _end_half(phone, phone.story[at - 1][2], code == "half-time")


def _befalls_player(phone, at):
    code, params, _ = phone.story[at]
    name, rules = params.get("player"), phone.match.companion.content.built
    if code == "fell":
        _fall(phone, at)
    elif code == "injury-roll":
        phone.answer("reroll")
        phone.answer(params["dice"][0])
    elif code == "rose" and (params["rule"] == "T28" or _kept_down(phone, params)):
        phone.press(f"rise {name}")
    elif code == "ability-used" and (verb := _ability_tap(rules, params["clause"])):
        phone.press(f"{verb} {params['piece']} {params['clause']}", "abilities")
    elif code == "token-spent":
        for _ in range(params["count"]):
            phone.press(f"team {name.partition(':')[0]} pool -1", "abilities")
    elif code == "card-played" and _tracked_card(rules, params["card"]):
        phone.press(f"card {name} {params['card']}", "cards")
    elif params["rule"] == "T29":
        phone.press(f"rest {name}")


def _kept_down(phone, params):
    """A tackled carrier stays down in the companion until he is tapped."""
    carrier = phone.match.state.carrier() if params["rule"] in ("T23", "T37") else None
    return carrier is not None and carrier.id == params["player"]


def _ability_tap(rules, clause):
    """The companion sets off all others by itself."""
    trigger = rules.library.abilities[clause].trigger
    return trigger and {"at_will": "use", "rolled": "pay"}.get(trigger.word.name)


def _end_half(phone, board, again):
    phone.finish_questions()
    state = phone.match.state
    if state.phase == "set_up":
        phone.press(f"activate {state.side(board['attacker'])[0].id}")
    elif state.phase != "half_time":
        phone.press(f"draw {SEAT_NAMES[board['attacker']]}")
    if again:
        phone.press("half")


# Kumite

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
    elif code in ("defended", "undefended"):
        phone.answer(params.get("card", "-"))
    elif code == "rolled" and params["roll"] != "initiative":
        phone.answer(_successes(phone, at))
    elif code in ("rose", "dropped") and params["rule"] == "K19":
        phone.press(f"basic {name} {'rise' if code == 'rose' else 'drop'}")
    elif code in ("stepped", "turned"):
        for _ in range(params["cost"]):
            phone.press(f"count {name} mp -1", "points")


def follow(companion, sides, events, winner, everything=False):
    phone = Phone(companion, sides, events)
    if companion.game.id == "takkure":
        follow_takkure(phone)
    else:
        follow_kumite(phone, everything)
    phone.finish(winner)
    return phone


def _records(files, matches):
    for file in files:
        yield json.loads(file.read_bytes())
    for game in () if files else ("takkure", "kumite"):
        for seed in range(matches):
            with TemporaryDirectory() as folder:
                file = Path(folder, "match.json")
                Match(game, seed=seed).play("standard", "standard", seed=seed).save(file)
                yield json.loads(file.read_bytes())


def _report(title, phones, units):
    taps = [sum(phone.taps.values()) for phone in phones]
    kinds = sum((phone.taps for phone in phones), Counter())
    each = [count / unit for count, unit in zip(taps, units, strict=True)]
    print(f"{title}: {sum(taps) / sum(units):.1f} taps ({min(each):.1f} to {max(each):.1f})")
    print("  " + ", ".join(f"{kind} {n / sum(units):.1f}" for kind, n in kinds.most_common()))
    corrected = sum((phone.corrected for phone in phones), Counter())
    print(f"  {len(phones)} matches, with corrections of: {dict(corrected) or 'nothing'}")
    if set_up := mean(phone.set_up for phone in phones):
        print(f"  {mean(units):.1f} rounds a match, and {set_up:.1f} taps before the first")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("records", nargs="*", type=Path)
    parser.add_argument("--matches", type=int, default=20)
    given = parser.parse_args()
    followed = {"A Takkure match": [], "A Kumite round": [], "With every card, roll and point": []}
    takkure, kumite, everything = followed.values()
    for record in _records(given.records, given.matches):
        game = find_game(record["game"])
        companion = find_companion(game.id)(game.load_stored(record["content"]))
        match = companion, record["sides"], record["events"], record["winner"]
        (takkure if game.id == "takkure" else kumite).append(follow(*match))
        if game.id == "kumite":
            everything.append(follow(*match, everything=True))
    for title, phones in followed.items():
        if phones:
            _report(title, phones, [phone.story[-1][2].get("round", 1) for phone in phones])


if __name__ == "__main__":
    main()
