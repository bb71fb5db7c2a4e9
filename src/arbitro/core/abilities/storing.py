"""The ledger to and from JSON, by names alone."""

from typing import Any

from arbitro.core.abilities.state import AbilityState, Grant, Mark, Span
from arbitro.core.abilities.words import PIECE
from arbitro.core.basics import SEAT_NAMES, Json


def ledger_to_json(state: AbilityState) -> Json:
    """What is in force and what has been used. It is public, so a board may show it too."""
    ledger = state.ledger
    library = ledger.library

    def name(piece: int) -> str:
        return library.host.name(state, piece)

    def span(of: Span) -> Json:
        return {"period": of.period, "ends": of.ends, "waits": of.waits}

    return {
        "grants": [
            {"piece": name(grant.piece), "clause": grant.ability.key, **span(grant.span)}
            for grant in ledger.grants
        ],
        "marks": [
            {
                "piece": name(mark.piece),
                "word": mark.word.name,
                "params": {
                    mark.word.params[at].name: value
                    for at, value in zip(mark.word.passed, mark.passed, strict=True)
                },
                "amount": mark.amount,
                "ability": mark.entry.key,
                "giver": name(mark.giver),
                **span(mark.span),
            }
            for mark in ledger.marks
        ],
        "uses": [
            {
                "clause": key,
                "user": SEAT_NAMES[user] if library.abilities[key].entry.shared else name(user),
                "period": period,
                "count": count,
            }
            for (key, user, period), count in ledger.uses.items()
        ],
    }


def restore_ledger(state: AbilityState, data: Json) -> None:
    """Call it once the pieces are there. Damaged data raises `LookupError` or `ValueError`."""
    ledger = state.ledger
    library = ledger.library

    def piece(name: str) -> int:
        found = library.host.find(state, PIECE, name)
        if not isinstance(found, int):
            raise LookupError(name)
        return found

    def span(item: Json) -> Span:
        period = library.vocabulary.words[item["period"]]
        return Span(period.name, int(item["ends"]), int(item["waits"]))

    def mark(item: Json) -> Mark:
        word, entry = library.vocabulary.words[item["word"]], library.entries[item["ability"]]
        params = [word.params[at] for at in word.passed]
        passed: list[Any] = [item["params"].get(param.name, param.default) for param in params]
        on, giver = piece(item["piece"]), piece(item["giver"])
        return Mark(on, word, passed, int(item["amount"]), entry, giver, span(item))

    def user(item: Json) -> int:
        shared = library.abilities[item["clause"]].entry.shared
        return SEAT_NAMES.index(item["user"]) if shared else piece(item["user"])

    ledger.grants = [
        Grant(piece(item["piece"]), library.abilities[item["clause"]], span(item))
        for item in data.get("grants", [])
    ]
    ledger.marks = [mark(item) for item in data.get("marks", [])]
    ledger.uses = {
        (item["clause"], user(item), item["period"]): int(item["count"])
        for item in data.get("uses", [])
    }
