"""A phone that counts its taps."""

import json
from collections import Counter

from arbitro.core.basics import SEAT_NAMES
from arbitro.core.companion.match import TableMatch
from arbitro.core.patch import patched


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
