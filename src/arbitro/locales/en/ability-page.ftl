## At the table

ability-page-use = Use it
ability-page-adjustment = Adjustment
ability-page-propose = Propose
ability-page-in-force = In force
ability-page-on = { $piece }: { $ability }
ability-page-left-out =
    { $count ->
        [one] Bots cannot settle a printed text, so this is left out of a match against one: { $names }.
       *[other] Bots cannot settle a printed text, so these are left out of a match against one: { $names }.
    }

## The menus

ability-page-group =
    { $group ->
        [condition] Conditions
        [quantity] Compare a quantity
        [effect] Effects
        [modifier] Modifiers
       *[structure] Combinations
    }
ability-page-empty =
    { $kind ->
        [required] choose…
        [term] any
        [id] any
        [duration] as usual
        [condition] + condition
        [trigger] + in answer to…
        [number] no limit
       *[other] none
    }
ability-page-add =
    { $kind ->
        [cost] + cost
        [condition] + condition
       *[effect] + effect
    }
ability-page-fixed = just this number
ability-page-a-number = the number
ability-page-number = { $label } (number)
ability-page-comparison = Comparison

## The editor

ability-page-title = What it does
ability-page-numbered = Ability { $number }
ability-page-clause =
    { $clause ->
        [when] When
        [if] Only if
        [may] Its player may decline it
        [cost] Cost
        [repeat] Times in a row
        [limit] Limit
        [per] per
       *[do] Effect
    }
ability-page-always =
    { $card ->
        [yes] while it is in play
       *[no] always
    }
ability-page-new = Add an ability
ability-page-new-requirement = Add a requirement
ability-page-new-printed = Type a printed text
ability-page-printed = Printed text
ability-page-printed-help = For what the menus cannot say. The text is shown in the match, and the players agree on its adjustments. Bots and the lab leave this entry out.

## The reference page

ability-page-reference =
    { $name }: the words of abilities

    These are all the words that the workshop's menus offer, and that a spreadsheet or a pack may
    use. You may write a word by its name or by its id. A star marks a value that must be given.
    The page on [packs and spreadsheets](../packs.md#abilities) shows how they are put together.

    `python tools/list_words.py` writes this page from the game's table of words.
