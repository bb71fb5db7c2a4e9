"""The screen: the round and its phase, each fighter with his pools, and his sheets."""

from arbitro.core.basics import NOBODY, SEAT_NAMES
from arbitro.core.companion.blind import Blindfold
from arbitro.core.companion.screen import (
    TableBlock,
    TableButton,
    TableCounter,
    TableLayout,
    TableSheet,
    Words,
    counter,
    switch,
)
from arbitro.core.events import Log
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.companion.taps import uses_of
from arbitro.games.kumite.presentation.catalogue import describe_mat
from arbitro.games.kumite.presentation.texts import texts
from arbitro.games.kumite.rules.content import UNKNOWN_DEFENCE, Library
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.moments import heard
from arbitro.games.kumite.rules.rolls import defence_pool
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import (
    ATTRIBUTES,
    Attribute,
    Basic,
    CardType,
    Colour,
    Mark,
    Phase,
)

_PHASES = 5
_BEFORE = 3
_IMPACT_BUTTONS = 7
_ANY_DEFENCE = Play(UNKNOWN_DEFENCE, Colour.YELLOW)


def _counter(fighter: Fighter, what: str, say: Words) -> TableCounter:
    label = say("kumite-table-counter", what=what)
    return counter(label, getattr(fighter, what), f"count {SEAT_NAMES[fighter.seat]} {what}")


def _mats(bout: Bout, verb: str, say: Words) -> list[TableButton]:
    return [
        {"label": say.names["mat"][key], "tap": f"{verb} {key}", "strong": mat is bout.mat}
        for key, mat in bout.library.mats.items()
    ]


def _set_up(bout: Bout, say: Words) -> TableLayout:
    checks = [say("kumite-table-before-step", step=n + 1) for n in range(_BEFORE)]
    bar: list[TableButton] = [
        {"label": say("kumite-table-roll-mat"), "tap": "begin", "strong": True}
    ]
    sheets: dict[str, TableSheet] = {}
    if bout.rules.agreed_mat:
        title = say("kumite-table-agree-mat")
        bar.insert(0, {"label": title, "open": "mat"})
        sheets["mat"] = {
            "title": title,
            "blocks": [{"buttons": _mats(bout, "agree", say), "across": 2}],
        }
    return {"top": [{"checks": checks}], "columns": [[], []], "bar": bar, "sheets": sheets}


def _conditions(bout: Bout, fighter: Fighter, say: Words) -> list[str]:
    names = say.names["condition"]
    now = [names[mark] for mark in sorted(fighter.marks)]
    now += [names[table.BLINDED]] * (fighter.blind_until > 0)
    coming = [names[mark] for mark in sorted(fighter.next_marks - fighter.marks)]
    lines = [", ".join(now)] if now else []
    if coming:
        lines.append(say("kumite-table-coming", list=", ".join(coming)))
    ledger = bout.ledger
    entries = [grant.ability.entry.key for grant in ledger.grants if grant.piece == fighter.seat]
    entries += [mark.entry.key for mark in ledger.marks if mark.piece == fighter.seat]
    abilities = say.names["ability"]
    return lines + [say("companion-in-force", name=abilities[k]) for k in dict.fromkeys(entries)]


def _pools(bout: Bout, fighter: Fighter, say: Words) -> list[tuple[str, str]]:
    """REF is given with a defence card and without one."""
    sizes = {pool: str(pool_of(bout, fighter, pool).size()) for pool in ATTRIBUTES}
    attack = next((card for card in bout.library.cards.values() if card.is_attack), None)
    if attack is not None:
        play = Play(attack, Colour.YELLOW)
        whole, bare = (defence_pool(bout, fighter, play, d).size() for d in (_ANY_DEFENCE, None))
        sizes[Attribute.REF] = f"{whole}/{bare}"
    return [(say("kumite-table-pool", pool=pool), size) for pool, size in sizes.items()]


def _column(bout: Bout, fighter: Fighter, say: Words) -> list[TableBlock]:
    seat, name = fighter.seat, SEAT_NAMES[fighter.seat]

    def named(button: TableButton) -> TableButton:
        return {**button, "name": say("kumite-table-of", label=button["label"], seat=seat)}

    main: TableButton = {
        "label": say.names["seat"][str(seat)],
        "figure": str(fighter.stamina),
        "hint": say("kumite-table-stamina", most=fighter.profile.stamina),
        "open": name,
        "strong": bout.has_turn(seat),
    }
    impacts: list[TableButton] = [
        {
            "label": str(count),
            "name": say("kumite-table-takes-count", seat=seat, count=count),
            "tap": f"hit {name} {count}",
        }
        for count in range(1, _IMPACT_BUTTONS + 1)
    ]
    impacts.append(
        {"label": "…", "name": say("kumite-table-takes", seat=seat), "tap": f"hit {name} many"}
    )
    quick: list[TableButton] = [
        switch(say("kumite-table-does", does="down"), fighter.down, f"down {name}"),
        switch(say("kumite-table-does", does="held"), bout.is_held(fighter), f"held {name}"),
        {"label": say("kumite-table-does", does="edge"), "tap": f"edge {name}"},
        {"label": say("kumite-table-does", does="state"), "open": f"{name}-conditions"},
        {"label": say("kumite-table-does", does="card"), "open": f"{name}-cards"},
        {"label": say("kumite-table-does", does="action"), "open": f"{name}-actions"},
    ]
    blocks: list[TableBlock] = [
        {"head": [main], "facts": _pools(bout, fighter, say)},
        {"title": say("kumite-table-impacts-taken"), "buttons": impacts, "across": 4},
        {"buttons": [named(button) for button in quick], "across": 3},
    ]
    if bout.home.ap or bout.home.mp or bout.away.ap or bout.away.mp:
        blocks.append({"counters": [_counter(fighter, what, say) for what in ("ap", "mp")]})
    return blocks + [{"title": line} for line in _conditions(bout, fighter, say)]


def _fighter_sheet(
    bout: Bout, fighter: Fighter, printed: Library, blindfold: Blindfold, say: Words
) -> TableSheet:
    name, names, lines = SEAT_NAMES[fighter.seat], say.names, [say("kumite-table-two-reflexes")]
    bout.log = Log([], None, {})
    for attribute in ATTRIBUTES:
        pool = pool_of(bout, fighter, attribute)
        if pool.modifiers:
            parts = " · ".join([str(pool.base), *say.modifiers(pool.modifiers)])
            lines.append(f"{names['attribute'][attribute]}: {parts}")
    bout.log = None
    for code, side in (("kumite-text-favours", 0), ("kumite-text-disfavours", 1)):
        types = [names["type"][t] for t, arts in fighter.profile.arts_by_type.items() if arts[side]]
        lines += [say(code, list=", ".join(types))] if types else []
    sentences = texts(printed, say.language)["sentences"]
    lines += [
        f"{names['ability'][trait.key]}: {' '.join(sentences[trait.key])}"
        for trait in fighter.profile.traits
    ]
    counters = [_counter(fighter, what, say) for what in ("stamina", "dealt", "ap", "mp", "tokens")]
    marks = [
        switch(names["condition"][mark], mark in fighter.marks, f"mark {name} {mark}")
        for mark in Mark
    ]
    blocks: list[TableBlock] = [
        {"facts": _pools(bout, fighter, say), "lines": lines},
        *blindfold.blocks(say, bout, blindfold.of_piece(bout, fighter.seat)),
        {"title": say("companion-correct"), "counters": counters},
        {"title": say("kumite-table-has-now"), "buttons": marks, "across": 3},
    ]
    return {"title": names["seat"][str(fighter.seat)], "blocks": blocks}


def _conditions_sheet(fighter: Fighter, say: Words) -> TableSheet:
    buttons: list[TableButton] = []
    for term in table.GIVEN:
        mark = table.MARKS.get(term)
        has = fighter.blind_until > 0 if mark is None else mark in fighter.next_marks
        buttons.append(
            {
                "label": say.names["condition"][mark or term],
                "hint": say(f"kumite-condition-{mark or term}-text"),
                "tap": f"give {SEAT_NAMES[fighter.seat]} {term} {'off' if has else 'on'}",
                "strong": has,
            }
        )
    buttons.append({"label": say("kumite-table-hurt"), "tap": f"hurt {SEAT_NAMES[fighter.seat]}"})
    title = say("kumite-table-give", seat=fighter.seat)
    return {"title": title, "blocks": [{"buttons": buttons, "across": 2}]}


def _cards_sheet(bout: Bout, fighter: Fighter, say: Words) -> TableSheet:
    """Those of his ready decks come first, though he may have built another."""
    name, library, names = SEAT_NAMES[fighter.seat], bout.library, say.names["card"]
    his = {card for deck in fighter.profile.decks for card in library.decks[deck]}
    groups: dict[CardType | None, list[TableButton]] = {kind: [] for kind in (None, *CardType)}
    answers: list[TableButton] = []
    for key in sorted(library.cards, key=names.__getitem__):
        card = library.cards[key]
        if card.entry.window is not None:
            answers.append(switch(names[key], key in fighter.hand, f"hold {name} {key}"))
        elif not card.is_defence:
            button: TableButton = {"label": names[key], "tap": f"play {name} {key}"}
            groups[None if key in his else card.type].append(button)
    blocks: list[TableBlock] = [
        {"title": say.names["type"][kind] if kind else "", "buttons": buttons, "across": 3}
        for kind, buttons in groups.items()
        if buttons
    ]
    if answers:
        lines = [say("companion-answers-help")]
        blocks.append({"title": say("companion-answers"), "lines": lines, "buttons": answers})
    return {"title": say("kumite-table-plays", seat=fighter.seat), "blocks": blocks}


def _actions_sheet(bout: Bout, fighter: Fighter, say: Words) -> TableSheet:
    name = SEAT_NAMES[fighter.seat]
    buttons: list[TableButton] = [
        {"label": say("kumite-table-basic", basic=basic), "tap": f"basic {name} {basic}"}
        for basic in Basic
    ]
    if heard(bout, table.STEPS):
        buttons.append({"label": say("kumite-table-basic", basic="step"), "tap": f"step {name}"})
    uses: list[TableButton] = [
        {
            "label": say.names["ability"][use.ability.entry.key],
            "hint": say.names["clause"][key],
            "tap": f"use {name} {key}",
        }
        for key, use in uses_of(bout, fighter).items()
    ]
    blocks: list[TableBlock] = [{"buttons": buttons, "across": 2}, {"buttons": uses, "across": 1}]
    return {"title": say("kumite-table-acts", seat=fighter.seat), "blocks": blocks}


def _round(bout: Bout, printed: Library, say: Words) -> tuple[TableBlock, TableSheet]:
    assert bout.mat is not None
    label = say("kumite-table-round", round=bout.round, rounds=bout.rules.rounds, mat=bout.mat.id)
    phase = "turn" if bout.phase is Phase.TURN else "draw" if bout.first == NOBODY else "points"
    hint = say("kumite-table-phase", phase=phase, seat=bout.active, hits=len(bout.hits))
    about = describe_mat(printed, bout.mat, say.language)
    phases = [say("kumite-table-round-step", step=n + 1) for n in range(_PHASES)]
    blocks: list[TableBlock] = [
        {"checks": phases},
        {"title": about["name"], "lines": about["text"]},
        {"title": say("companion-correct"), "buttons": _mats(bout, "mat", say), "across": 3},
        {"counters": [counter(say("kumite-table-counter", what="round"), bout.round, "round")]},
    ]
    head: list[TableButton] = [{"label": label, "hint": hint, "open": "round"}]
    return {"head": head}, {"title": label, "blocks": blocks}


def _bar(bout: Bout, say: Words) -> list[TableButton]:
    bar: list[TableButton] = []
    if bout.phase is Phase.TURN and not bout.second_turn:
        tap = f"end-turn {SEAT_NAMES[bout.active]}"
        bar.append({"label": say("kumite-action-end-turn"), "tap": tap})
    elif bout.phase is Phase.INITIATIVE and bout.first == NOBODY:
        for seat, name in enumerate(SEAT_NAMES):
            bar.append({"label": say("kumite-table-goes-first", seat=seat), "tap": f"first {name}"})
    elif bout.phase is Phase.INITIATIVE:
        bar.append({"label": say("kumite-table-count-points"), "tap": "points"})
    last = bout.round >= bout.rules.rounds
    return [*bar, {"label": say("kumite-table-next", last=last), "tap": "next", "strong": True}]


def layout(bout: Bout, printed: Library, blindfold: Blindfold, say: Words) -> TableLayout:
    if bout.phase is Phase.MAT:
        return _set_up(bout, say)
    top, sheet = _round(bout, printed, say)
    sheets, columns = {"round": sheet}, []
    for seat, name in enumerate(SEAT_NAMES):
        fighter = bout.fighter(seat)
        switches = blindfold.blocks(say, bout, blindfold.of_piece(bout, seat))
        columns.append(_column(bout, fighter, say) + switches)
        sheets[name] = _fighter_sheet(bout, fighter, printed, blindfold, say)
        sheets[f"{name}-conditions"] = _conditions_sheet(fighter, say)
        sheets[f"{name}-cards"] = _cards_sheet(bout, fighter, say)
        sheets[f"{name}-actions"] = _actions_sheet(bout, fighter, say)
    return {"top": [top], "columns": columns, "bar": _bar(bout, say), "sheets": sheets}
