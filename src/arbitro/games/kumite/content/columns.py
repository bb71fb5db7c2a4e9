"""The words and columns of Kumite's spreadsheets."""

import re
from typing import Any

from arbitro.core.authoring.ability_lines import AbilityLine
from arbitro.core.authoring.cells import Cell, accidental_date
from arbitro.core.authoring.columns import (
    Choice,
    Column,
    Context,
    Numbers,
    Reference,
    Switch,
    Whole,
    split_cell,
)
from arbitro.core.authoring.deck_lines import read_line
from arbitro.core.authoring.deck_sections import marks_aside
from arbitro.core.authoring.layouts import Layout
from arbitro.core.authoring.names import UnreadableError
from arbitro.core.authoring.problems import quoted
from arbitro.core.authoring.terms import Terms
from arbitro.core.basics import Json
from arbitro.games.kumite.content import former_columns
from arbitro.games.kumite.content.schema import KumiteContent
from arbitro.games.kumite.rules.piles import DECK_SIZE

TERMS = Terms(
    "kumite",
    KumiteContent,
    synonyms={
        ("type", "punch"): ("Puñetazo",),
        ("type", "lock"): ("Llave",),
        ("type", "neutral"): ("Neutra",),
        ("edge", "fence"): ("Rejas",),
    },
)

_POOLS = ("initiative", "movement", "action", "dex", "ref", "res")


class Opportunities(Numbers):
    def parse(self, cell: Cell, context: Context) -> Any:
        date = accidental_date(cell)
        if date is None:
            found = super().parse(cell, context)
            return [int(digit) for number in found for digit in str(number)]
        # Their order means nothing, so 1/2 is certain. 1 and 3 may have been the range 1-3.
        found = {date.day, date.month} | ({date.year % 100} & {1, 2, 3})
        if found not in ({1, 2}, {2, 3}, {1, 2, 3}):
            raise UnreadableError("workshop-is-date", value=cell.text)
        meant = self.spell(sorted(found), context)
        context.remarks.append(("workshop-date-recovered", {"value": cell.text, "as": meant}))
        return sorted(found)


class Zone(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        """Rows may be on separate lines, and colours may be Verde, Amarillo and Rojo."""
        rows = re.sub(r"[^\S\n]", "", cell.text.upper().replace("…", "..."))
        return re.sub(r"[\n|/]+", "/", rows).translate(str.maketrans("VA·", "GY."))


class DeckList(Column):
    """A deck list on one line, or the name of the fighter or the deck to copy."""

    def parse(self, cell: Cell, context: Context) -> Any:
        for section, field in (("fighters", "deck"), ("decks", "cards")):
            for source in context.names(section).matches(cell.text):
                if deck := context.data[section][source].get(field):
                    return dict(deck)
        deck = {}
        for part in split_cell(cell.text, ",;", DECK_SIZE):
            line = read_line(part, context.names("cards"))
            if marks_aside(line.remark):
                context.remarks.append(("workshop-card-set-aside", {"value": quoted(part)}))
            else:
                deck[line.card] = deck.get(line.card, 0) + line.copies
        return deck

    def spell(self, value: Any, context: Context) -> str | int:
        return "; ".join(f"{n} {context.spelling('cards', card)}" for card, n in value.items() if n)


def _lend_deck(fighter: Json, before: Json, context: Context) -> None:
    """A fighter needs a deck, so he borrows that of whoever shares most of his arts."""
    if "deck" not in fighter:
        arts = set(fighter.get("arts", []))
        lender = max(before["fighters"].values(), key=lambda each: len(arts & set(each["arts"])))
        fighter["deck"] = dict(lender["deck"])
        context.remarks.append(("kumite-lent-deck", {"value": lender["name"][context.language]}))


def layouts() -> list[Layout]:
    types = TERMS.group("type", "cards.*.type")
    cards = [
        Choice("type", types),
        Whole("cost", "AP", "PA", "costo", "AP cost", "coste PA"),
        Opportunities("opportunities", "opportunity", "oportunidad"),
        Whole("impact", "impacts", "impactos", "impact bonus"),
        Zone("zone", "diagram", "diagrama"),
        Choice("keywords", TERMS.group("keyword", "cards.*.keywords.0"), "claves", many=True),
        AbilityLine(KumiteContent, "cards"),
        *former_columns.columns(TERMS),
    ]
    fighters = [
        Whole("initiative", "INI"),
        Whole("movement", "MOV", "move"),
        Whole("action", "ACT", "ACC"),
        Whole("dex", "DES"),
        Whole("ref"),
        Whole("res"),
        Whole("stamina", "estamina", "aguante"),
        Reference("arts", "arts", "artes", "art", "arte", "arte marcial", many=True),
        Reference("traits", "traits", "trait", "rasgo", many=True),
        DeckList("deck", "baraja"),
    ]
    decks = [Reference("fighter", "fighters"), DeckList("cards", "deck", "mazo", "baraja")]
    favoured = TERMS.group("type", "cards.*.type", also=_POOLS)
    arts = [
        Choice("favours", favoured, "favors", "favorable", many=True),
        Choice("disfavours", types, "disfavors", "desfavorable", many=True),
    ]
    mats = [
        Numbers("rolls"),
        Choice("edge", TERMS.group("edge", "mats.*.edge")),
        Whole("movement"),
        *(Switch(key) for key in ("sand", "exit_loses", "home_advantage")),
    ]
    # With a header of its own, its sheet cannot be taken for one of cards.
    usual = TERMS.spellings("column", "abilities")
    trait = AbilityLine(KumiteContent, "traits", "abilities", *usual, key="trait_abilities")
    return [
        Layout(TERMS, "cards", ("Card", "Carta"), cards, convert=former_columns.convert),
        Layout(
            TERMS,
            "fighters",
            ("Fighter", "Luchador"),
            fighters,
            blurb=True,
            examples=1,
            complete=_lend_deck,
        ),
        # With no name for each deck, a sheet of fighters and decks changes their first decks.
        Layout(
            TERMS,
            "decks",
            (),
            decks,
            within="fighter",
            recognised_by=("name", "fighter", "cards"),
            examples=1,
        ),
        Layout(TERMS, "traits", ("Trait", "Rasgo"), [trait]),
        Layout(TERMS, "arts", ("Martial art", "Arte marcial"), arts),
        Layout(TERMS, "mats", ("Mat", "Tatami"), mats),
    ]
