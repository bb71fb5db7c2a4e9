"""A table match: its taps in order, each of which can be undone, and its screen.

`now` holds the sides, the rules' state, the companion's notes and the taps that are `pending`:
one that waits for an answer, and any that came after it. A step keeps the patch that undoes it.
"""

import inspect
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from arbitro.core.basics import NOBODY, SEAT_NAMES, Json
from arbitro.core.companion.blind import MOST_MEASURED, TOLD, Sight, consulting
from arbitro.core.companion.companion import Companion
from arbitro.core.companion.run import SWITCHED, Question, Run, changed, one_of, require
from arbitro.core.companion.screen import (
    TableBlock,
    TableButton,
    TableLayout,
    TableSheet,
    Words,
)
from arbitro.core.errors import RefusedActionError
from arbitro.core.events import Event, Log
from arbitro.core.formats import Format
from arbitro.core.patch import changes, patched

FORMAT = Format(key="version")
SEATS = {name: seat for seat, name in enumerate(SEAT_NAMES)}
ROLL_FOR_ME = "*"
MOST_PENDING = 200
_RESULTS = {**SEATS, "draw": NOBODY}


class TableMatch:
    def __init__(self, companion: Companion[Any], stored: Json | None, language: str) -> None:
        self.companion = companion
        self.language = language
        data = self._new() if stored is None else FORMAT.upgraded(stored)
        self.now: Json = data["now"]
        self.steps: list[Json] = data["steps"]
        self.keys: list[str] = data["keys"]
        """Of every tap ever taken, so that one which is sent again counts once."""

    def _new(self) -> Json:
        known = self.companion.content.sides
        sides = [known[0], known[min(1, len(known) - 1)]]
        state = self.companion.store(self.companion.start((sides[0], sides[1])))
        now = {"sides": sides, "state": state, "notes": {"switches": {}}, "pending": []}
        return {"now": now, "steps": [], "keys": []}

    def to_json(self) -> Json:
        return FORMAT.stamped({"now": self.now, "steps": self.steps, "keys": self.keys})

    @property
    def say(self) -> Words:
        return self.companion.words(tuple(self.now["sides"]), self.language)

    @property
    def state(self) -> Any:
        return self.companion.restore(self.now["state"])

    @property
    def events(self) -> list[Json]:
        return [event for step in self.steps for event in step["events"]]

    # Taps

    def tap(self, key: str, tap: str) -> None:
        """A tap that no longer fits changes nothing, and the log says so."""
        if key in self.keys:
            return
        self.keys.append(key)
        verb, *words = tap.split(" ")
        if verb == "undo":
            # It names its step, so two people who both undo a slip take back only that.
            if self.steps and words == [self.steps[-1]["key"]]:
                self.now = patched(self.now, self.steps.pop()["undo"])
            return
        before, events = self.now, list[Json]()
        self.now = {**before, "pending": deepcopy(before["pending"])}
        pending = self.now["pending"]
        if verb in ("answer", "cancel"):
            if not self._reply(verb, words):
                self.now = before
                return
        elif len(pending) < MOST_PENDING:
            pending.append({"key": key, "tap": tap, "answers": []})
        else:
            events.append({"code": "companion-tap-stale", "params": {}})
        while pending and (told := self._carry_out(pending[0])) is not None:
            events += told
            del pending[0]
        self.steps.append({"key": key, "events": events, "undo": changes(self.now, before)})

    def refuse(self, key: str, code: str) -> None:
        """Say in the log why a tap was not taken."""
        self.steps.append({"key": key, "events": [{"code": code, "params": {}}], "undo": []})

    def _reply(self, verb: str, words: list[str]) -> bool:
        """A reply names its question, which the other phone may have answered already."""
        asking = self._asking()
        if asking is None or words[:1] != [asking[0]]:
            return False
        _, question, run = asking
        if verb == "cancel":
            del self.now["pending"][0]
            return True
        answer = " ".join(words[1:])
        if answer == ROLL_FOR_ME and question.roll is not None:
            answer = question.roll()
        self.now["pending"][0]["answers"] = [*run.answers[: run.asked], answer]
        return answer in question.options

    def _begin(self, pending: Json) -> Run[Any]:
        state, notes = self.state, deepcopy(self.now["notes"])
        state.log = Log([], None, {})
        return self.companion.run(
            self.companion.game.id, state, notes, pending["answers"], self.say
        )

    def _carry_out(self, pending: Json) -> list[Json] | None:
        """Its events, or None while it waits for an answer."""
        run = self._begin(pending)
        try:
            sides = self._apply(run, pending["tap"])
        except Question:
            return None
        except RefusedActionError as refusal:
            return [{"code": refusal.code, "params": refusal.params}]
        events: list[Event] = run.state.log.events if run.state.log else []
        self.now |= {"sides": sides, "state": self.companion.store(run.state), "notes": run.notes}
        return [{"code": event.code, "params": event.params} for event in events]

    def _apply(self, run: Run[Any], tap: str) -> list[str]:
        """It gives the sides, which only one tap changes."""
        verb, *words = tap.split(" ")
        sides: list[str] = list(self.now["sides"])
        require(not run.state.over)
        if verb == "side":
            require(len(words) == 2 and words[1] in self.companion.content.sides)
            require(self.companion.setting_up(run.state))
            seat = one_of(SEATS, words[0])
            sides[seat] = words[1]
            run.state = self.companion.change_side(run.state, (sides[0], sides[1]), seat)
            return sides
        function = one_of({**_TAPS, **self.companion.taps}, verb)
        require(len(inspect.signature(function).parameters) == 1 + len(words))
        with consulting(Sight(run.notes["switches"], run)):
            function(run, *words)
        return sides

    def _asking(self) -> tuple[str, Question, Run[Any]] | None:
        """The waiting question, with its name and the tap as far as it got."""
        for pending in self.now["pending"][:1]:
            run = self._begin(pending)
            try:
                self._apply(run, pending["tap"])
            except Question as question:
                return f"{pending['key']}.{run.asked}", question, run
            except RefusedActionError:
                break
        return None

    # The screen

    def lines(self, events: list[Json], say: Words) -> list[str]:
        lines = []
        for event in events:
            code, params = (
                self.companion.reworded.get(event["code"], event["code"]),
                event["params"],
            )
            if code == TOLD:
                lines.append(self.companion.blindfold.told(say, params["node"], params["piece"]))
            elif code:
                lines.append(say(code, **params))
        return lines

    def log(self, most: int) -> list[str]:
        """One paragraph for each of the latest steps, the newest first."""
        say = self.say
        told = (" ".join(self.lines(step["events"], say)) for step in self.steps[: -most - 1 : -1])
        return [paragraph for paragraph in told if paragraph]

    def question(self) -> tuple[str, TableSheet] | None:
        asking = self._asking()
        if asking is None:
            return None
        name, question, run = asking
        so_far = [event.seen_by(NOBODY) for event in run.state.log.events]
        lines = [*self.lines(so_far, run.say)[-3:], *question.notes]
        buttons: list[TableButton] = [
            {
                "label": label,
                "hint": question.hints.get(answer, ""),
                "tap": f"answer {name} {answer}",
            }
            for answer, label in question.options.items()
        ]
        longest = max(map(len, [*question.options.values(), *question.hints.values()]))
        across = 4 if longest <= 4 else 3 if longest <= 14 else 2 if longest <= 32 else 1
        blocks: list[TableBlock] = [{"lines": lines, "buttons": buttons, "across": across}]
        if question.roll is not None:
            roll = f"answer {name} {ROLL_FOR_ME}"
            blocks.append({"buttons": [{"label": run.say("companion-roll"), "tap": roll}]})
        if behind := len(self.now["pending"]) - 1:
            blocks.append({"lines": [run.say("companion-behind", count=behind)]})
        return name, {"title": question.text, "blocks": blocks}

    def layout(self, picks: Mapping[str, str], names: tuple[str, str]) -> TableLayout:
        state, say, notes = self.state, self.say, self.now["notes"]
        with consulting(Sight(notes["switches"])):
            layout = self.companion.layout(state, notes, picks, say)
        if self.companion.setting_up(state) and not state.over:
            for seat, column in enumerate(layout["columns"]):
                column.insert(0, self._sides(seat, names[seat] or say("page-seat", index=seat)))
        if state.over:
            layout["top"] = [{"title": result(say, state.winner)}]
            layout["bar"] = []
            layout["columns"] = [_final(column) for column in layout["columns"]]
            layout["sheets"] = {}
        else:
            ends: list[TableButton] = [
                {"label": result(say, winner), "tap": f"end {name}"}
                for name, winner in _RESULTS.items()
            ]
            block: TableBlock = {"lines": [say("companion-end-help")], "buttons": ends, "across": 1}
            layout["sheets"]["end"] = {"title": say("companion-end"), "blocks": [block]}
        return layout

    def _sides(self, seat: int, title: str) -> TableBlock:
        content = self.companion.printed
        buttons: list[TableButton] = [
            {
                "label": entry["name"][self.language],
                "tap": f"side {SEAT_NAMES[seat]} {side}",
                "on": side == self.now["sides"][seat],
            }
            for side, entry in content.data[content.game.side_section].items()
        ]
        return {"title": title, "buttons": buttons, "across": 1 if len(buttons) < 5 else 2}


def result(say: Words, winner: int) -> str:
    return say("companion-draw") if winner == NOBODY else say("companion-winner", seat=winner)


def _final(column: list[TableBlock]) -> list[TableBlock]:
    """A side's name and its figure, with nothing left to tap."""
    heads = [button for block in column for button in block.get("head", [])]
    return [{"facts": [(head["label"], head["figure"])]} for head in heads if "figure" in head]


def _end(run: Run[Any], name: str) -> None:
    winner = one_of(_RESULTS, name)
    run.state.finish(winner)
    run.tell("companion-ended")


def _switch(run: Run[Any], name: str, position: str) -> None:
    run.notes["switches"][name] = int(one_of(SWITCHED, position))


def _measure(run: Run[Any], name: str, change: str) -> None:
    switches = run.notes["switches"]
    switches[name] = changed(switches.get(name, 0), change, most=MOST_MEASURED)


_TAPS: dict[str, Callable[..., None]] = {"end": _end, "switch": _switch, "measure": _measure}
