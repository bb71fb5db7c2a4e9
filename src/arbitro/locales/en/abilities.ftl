## Events

ability-used = { $piece } uses { $ability }.
ability-chose = { $seat } chooses for { $ability }: “{ $clause }”
ability-prevented = { $ability } prevents it.
ability-cut-short = { $ability } does no more: too many effects at once.
ability-shown = { $ability } says: “{ $text }”
ability-proposed = { $seat } proposes for { $ability }: “{ "en" ->
       *[en] { $en }
        [es] { $es }
    }”
ability-answered =
    { $agreed ->
        [yes] { $seat } agrees.
       *[no] { $seat } does not agree.
    }
ability-modifier = { $ability }

## Prompts

ability-may = Use { $ability } ({ $piece })? “{ $clause }”
ability-which = { $ability }: choose an effect.
ability-target =
    { $ability }: choose { $sort ->
        [card] a card
        [place] a place
       *[piece] a target
    }.
ability-answer = You may answer with a card.
ability-settle = { $ability } says: “{ $text }” Propose the adjustments that it calls for.
ability-consent = { $ability } says: “{ $text }” { $rival_seat } proposes: “{ "en" ->
       *[en] { $en }
        [es] { $es }
    }”

## Actions

ability-decline = Decline
ability-use = Use { $ability } ({ $piece }): { $clause }
ability-choose = { $clause }
ability-pick =
    { $sort ->
        [card] { $card }
        [place] { $place }
       *[piece] { $piece }
    }
ability-respond = Play { $card } ({ $piece })
ability-propose = Propose adjustments
ability-agree = Agree
ability-done = Done

## Problems

ability-unknown =
    { $field }: “{ $value }” is not one of the words that can go here.{ $guess ->
        [none] { "" }
       *[other] { " " }Did you mean “{ $guess }”?
    }
ability-unreadable =
    { $field }: { $rest ->
        [none] the line ends too soon. Is a value or a closing bracket missing?
       *[other] the line cannot be read from “{ $rest }” on.
    }
ability-twice = { $field }: “{ $value }” may be given only once.
ability-too-big = { $field }: this ability is too long, or nested too deeply. Split it in two.
ability-none = “{ $name }” has no abilities.
ability-no-such = There is nothing called “{ $value }” in this match.
ability-misplaced =
    { $field }: “{ $word }” { $why ->
        [not-modifier] happens once, so the ability must say when
        [always] needs a trigger: an ability without one is always on
        [requirement] cannot be part of what it takes to play a card. Put it in another ability
        [no-choice] can only be the direct target of a cost or of a triggered effect
        [hidden] is hidden from the rival, so it can only be chosen from
        [nested] cannot go inside another word
        [no-adjustment] cannot be proposed as an adjustment
       *[needs] means nothing at that moment, or on this kind of entry. Choose another trigger or, for a modifier, say how long it lasts
    }.

## The grammar's words. A game may reword any message from here on as GAME-…

ability-word-play = you play this card
    .name = play
ability-word-to_play = you wish to play this card{ $on ->
        [none] { "" }
       *[other] { " " }and { $on }
    }
    .name = to play
ability-word-less = { $left } is less than { $right }
    .name = is less than
    .not = { $left } is at least { $right }
ability-word-at_most = { $left } is at most { $right }
    .name = is at most
    .not = { $left } is more than { $right }
ability-word-equal = { $left } equals { $right }
    .name = equals
    .not = { $left } is not { $right }
ability-word-at_least = { $left } is at least { $right }
    .name = is at least
    .not = { $left } is less than { $right }
ability-word-more = { $left } is more than { $right }
    .name = is more than
    .not = { $left } is at most { $right }
ability-word-and = { $of }
    .name = all of these
ability-word-or = { $of }
    .name = any of these
ability-word-not = it is not so that { $of }
    .name = not
ability-word-count = the number of { FORM($among, "many") }
    .name = number of
    .each = { FORM($among, "each") }
ability-word-lead = the lead of { $left } over { $right }
    .name = lead
    .each = point by which { $left } exceeds { $right }
ability-word-per = { $effect } for each { FORM($of, "each") }{ $most ->
        [none] { "" }
       *[other] , up to { $most }
    }
    .name = for each
ability-word-you = you
    .name = you
    .person = second
    .one = you
    .object = you
ability-word-that = that player
    .name = that player
ability-word-chosen = { FORM($among, "one") } of your choice
    .name = chosen
ability-word-named = { $id }
    .name = named
ability-word-all = { $do }
    .name = all
ability-word-choose = choose one: { $options }
    .name = choose
ability-word-branch = if { $if }, { $do }{ $else ->
        [none] { "" }
       *[other] ; otherwise, { $else }
    }
    .name = depending
ability-word-for_each = { PERSON($who) ->
        [plural] for each { FORM($who, "each") }, { $do }
       *[other] take { $who }: { $do }
    }
    .name = with each
ability-word-next = the next time { $when } { $for }, { $if ->
        [none] { $do }
       *[other] if { $if }, { $do }
    }
    .name = next time
ability-word-whenever = { $for }, whenever { $when }, { $if ->
        [none] { $do }
       *[other] if { $if }, { $do }
    }
    .name = whenever
ability-word-prevent = prevent it
    .name = prevent
ability-word-settled = “{ $text }” (settled by the players)
    .name = settled by the players
ability-word-match = match
    .name = match

## What a menu says of those words

ability-hint-play = when you play this card
ability-hint-to_play = a requirement, a cost, or what the card is played in answer to
ability-hint-all = several effects as one option
ability-hint-choose = its player chooses one of several effects
ability-hint-branch = one effect if a condition holds, and another if not
ability-hint-for_each = effects for each of several targets
ability-hint-next = effects that wait until something happens
ability-hint-whenever = effects each time that something happens, for a while
ability-hint-prevent = it does not happen, or the card is cancelled

## How the parts of a sentence are joined

ability-text-when = when { $trigger }, { $rest }
ability-text-if = if { $condition }, { $rest }
ability-text-may = if you wish, { $effects }
ability-text-paying = you may { $cost }. If you do, { $effects }
ability-text-play-when = play this card when { $trigger }
ability-text-only-if = only if { $condition }
ability-text-to-play = to play this card, you must { $cost }
ability-text-repeat = up to { $count } times in a row
ability-text-limit =
    { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    } per { $period }
ability-text-for = { $effect } { $duration }
ability-text-outcome = { $test }. { $outcome }, { $effects }
ability-text-comma = { $first }, { $rest }
ability-text-and = { $first } and { $rest }
ability-text-or = { $first } or { $rest }
ability-text-or-else = { $first }; or { $rest }
ability-text-then = { $first }. Then, { $rest }
ability-text-per-example = +1 for each card in your hand, up to 3
ability-text-columns = Word | Id | Takes | Reads as

## A test's outcomes

ability-outcome-success = on a success
ability-outcome-failure = on a failure
ability-outcome-critical = on a critical
ability-outcome-fumble = on a fumble

## The line form

ability-line-and = and
ability-line-or = or
ability-line-not = not
ability-line-per = per
ability-line-max = max
ability-line-yes = yes

## Parameters

ability-param-when = when
ability-param-if = if
ability-param-may = may
ability-param-cost = cost
ability-param-do = do
ability-param-repeat = repeat
ability-param-limit = limit
ability-param-per = per
ability-param-on = on
ability-param-left = left
ability-param-right = right
ability-param-of = of
ability-param-among = among
ability-param-each = each
ability-param-most = most
ability-param-id = id
ability-param-options = options
ability-param-who = who
ability-param-for = for
ability-param-text = text
ability-param-amount = amount
ability-param-success = success
ability-param-failure = failure
ability-param-critical = critical
ability-param-fumble = fumble
ability-param-else = else

## The reference page

ability-kind-trigger = Triggers
ability-kind-condition = Conditions
ability-kind-quantity = Quantities
ability-kind-amount = Amounts
ability-kind-selector = Targets
ability-kind-cost = Costs
ability-kind-effect = Effects
ability-kind-modifier = Modifiers
ability-kind-duration = Durations
ability-kind-period = Periods
