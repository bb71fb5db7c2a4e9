## Events

conceded = { $seat } concedes.

## Refusals

action-needs-kind = An action must be an object with a "kind".
action-bad-argument = The action "{ $action }" needs a valid "{ $argument }".
action-not-on-offer = "{ $action }" is not one of the choices now.
dice-do-not-fit =
    { $count ->
        [one] This roll needs one die, from 1 to { $sides }.
       *[other] This roll needs { $count } dice, each from 1 to { $sides }.
    }
card-not-in-pile = A card must be drawn now, and { $card } is not in the pile.
decision-expected = The match is waiting for a decision, not for dice or a card.
match-is-over = The match is over.
not-your-turn = It is not your turn.
nothing-to-undo = There is nothing to undo since the last roll, draw or reveal.

## Names and content

unknown-game = There is no game called "{ $name }". Choose from: { $choices }.
unknown-side = There is no team or fighter called "{ $name }". Choose from: { $choices }.
unknown-bot = There is no bot called "{ $name }". Choose from: { $choices }.
content-invalid =
    { $field }: { $problem ->
        [missing] this is missing
        [unknown] there is no such key
        [low] it must be at least { $limit }
        [high] it must be at most { $limit }
        [choice] it must be { $limit }
        [few] there are too few entries
        [many] there are too many entries
        [empty] it cannot be empty
        [long] it must be at most { $limit } characters long
        [pattern] it must match { $limit }
        [whole] it must be a whole number
        [number] it must be a number
        [text] it must be text
        [switch] it must be true or false
       *[other] this value is not valid here
    }.

## Records

record-not-json = This is not a match record: its JSON breaks at line { $line }.
record-not-ours = This file is not an Árbitro match record.
record-too-new = This record has format { $version }, and this Árbitro reads up to { $supported }. Update it.
record-damaged = This record is damaged at "{ $field }".
record-bad-checkpoint = This match's checkpoint is damaged, so it can be viewed but not continued.
format-unknown = This was stored in format { $version }, and this Árbitro reads formats 1 to { $supported }. Update it.
format-damaged = This says that it is in format { $version }, but it does not fit that format.
rules-too-new = This match was played under version { $version } of the rules, and this Árbitro has version { $supported }. Update it to go on.
rules-changed = The rules have changed since this match was saved, and its last moves now give other results.

## Files

not-text = This is not text in UTF-8, UTF-16 or Windows-1252.
not-toml =
    { $line ->
        [0] This is not valid TOML: { $text }
       *[other] Line { $line }: this is not valid TOML: { $text }
    }
toml-twice =
    { $line ->
        [0] This is defined for the second time: { $text }
       *[other] Line { $line }: this is defined for the second time: { $text }
    }
toml-too-deep =
    { $line ->
        [0] This is nested too deeply.
       *[other] Line { $line }: this is nested too deeply.
    }
