## Set-up

kumite-rolled-for-mat = The roll for the mat is { $total }.
kumite-free-choice = Free choice: the higher die picks the mat.
kumite-rolled-off = { $seat } rolls { $dice }.
kumite-mat-settled = The mat is: { $mat }.
kumite-at-home = This is { $seat }'s own dojo: +1 die Initiative for the match.
kumite-nobody-at-home = The dojo is nobody's own.
kumite-deck-chosen = { $seat } fights with the deck: { $deck }.
kumite-mulligan = { $seat } exchanges the opening hand: { $shown_card }.
kumite-faced = { $seat } faces { $facing }.

## A round

kumite-round-began = Round { $round }.
kumite-drew =
    { $seat } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
kumite-drew-own = { $seat } draws: { $drawn_card }.
kumite-reshuffled = { $seat } shuffles the discards into a new deck.
kumite-discarded = { $seat } discards { $card }.
kumite-kept =
    { $seat } keeps { $count ->
        [one] one card
       *[other] { $count } cards
    }.
kumite-rolled =
    { $seat } rolls { $roll }: { $successes ->
        [one] one success
       *[other] { $successes } successes
    }.
kumite-rerolled =
    { $seat } rerolls a { $replaced } for the { $colour } zone: now { $total ->
        [one] one success
       *[other] { $total } successes
    }.
kumite-initiative = { $seat } wins the initiative.
kumite-points = { $seat } has { $mp } MP and { $ap } AP.
kumite-turn-began = { $seat }'s turn.
kumite-turn-ended = { $seat } ends the turn.
kumite-three-in-a-row = Three techniques in a row! The crowd is with { $seat }.
kumite-on-fire = { $seat } is On Fire: +1 die to every pool in the coming round.
kumite-knocked-out = Knock-out! { $seat } cannot go on, and { $rival_seat } wins.
kumite-won-on-damage = Time! { $seat } wins on damage dealt, { $damage } to { $against }.
kumite-drawn = Time! It is a draw, with { $damage } damage dealt by each.

## Moves and basic actions

kumite-stepped = { $seat } steps to { $square } ({ $cost } MP).
kumite-turned = { $seat } turns to face { $facing } ({ $cost } MP).
kumite-built-momentum = { $seat } builds momentum: +1 MP.
kumite-healed = { $seat } recovers { $amount } Stamina, and has { $stamina }.
kumite-dropped = { $seat } drops to the floor.
kumite-rose = { $seat } gets up.
kumite-on-guard = { $seat } goes on guard: the rival acts first, for +1 die DEX this round.
kumite-struggled = { $seat } struggles: +1 die REF this round.
kumite-tried-to-escape = { $seat } tries to escape.
kumite-still-held = { $seat } cannot break free.

## Techniques

kumite-attacked = { $seat } attacks with { $card } (opportunity { $opportunity }, { $colour } zone).
kumite-defended = { $seat } defends with { $card } ({ $colour } zone).
kumite-undefended = { $seat } plays no defence card.
kumite-played = { $seat } plays { $card }.
kumite-hit =
    { $card } lands, with { $impacts ->
        [one] one impact
       *[other] { $impacts } impacts
    }.
kumite-missed = { $card } fails.
kumite-succeeded = { $card } works for { $seat }.
kumite-resisted =
    { $seat } resists. Impacts { $impacts } − saves { $saved } = damage { $damage }.{ $unsavable ->
        [0] { "" }
       *[other] { " " }Of the impacts, { $unsavable } cannot be saved.
    }
kumite-injury =
    Injury roll for { $seat }: { $injury ->
        [sturdy] sturdy, one damage less
        [step-back] a step back
        [driven-back] driven back
        [knocked-down] knocked down
        [disoriented] disoriented
        [cut] a cut
        [stunned] stunned
       *[scratch] only a scratch
    }.
kumite-damaged = { $seat } takes { $damage } damage, and has { $stamina } Stamina.
kumite-gained =
    { $seat } gains { $amount } { $points ->
        [mp] MP
       *[ap] AP
    }.
kumite-drained =
    { $seat } loses { $amount } { $points ->
        [mp] MP
       *[ap] AP
    }.
kumite-shifted = { $seat } moves to { $square } with the technique.
kumite-swapped = { $seat } and { $rival_seat } change places.

## Pushes and conditions

kumite-pushed =
    { $squares ->
        [0] { $seat } is pushed { $direction }, with no room left at { $square }
       *[other] { $seat } is pushed { $direction }, to { $square }
    }.
# Only the records of rules version 1 have this event.
kumite-held-in-place = The hold keeps { $seat } in place.
kumite-hit-ropes = { $seat } is stopped by the ropes.
kumite-rebounded = { $seat } springs off the ropes: +{ $amount } MP.
kumite-hit-fence = { $seat } is pinned against the fence.
kumite-hit-wall = { $seat } slams into the wall.
kumite-ring-out = { $seat } is pushed off the mat! The crowd is with { $rival_seat }.
kumite-lost-by-ring-out = { $seat } is pushed off the raised mat, and { $rival_seat } wins.
kumite-knocked-down = { $seat } is knocked down.
kumite-blinded = { $seat } is blinded until the end of round { $round }.
kumite-marked-next = { $seat }, in the next round: { $condition }.
kumite-marked-now = { $seat }, until the end of the next round: { $condition }.
kumite-muddled =
    { $seat } is disoriented, with a die less in: { $lost_attribute }.{ $missing ->
        [0] { "" }
       *[other] { " Repeats are rolled again." }
    }
kumite-held =
    { $reversal ->
        [yes] { $seat } reverses the hold on { $rival_seat }
       *[no] { $seat } holds { $rival_seat }
    }.
kumite-freed =
    { $cause ->
        [missed] The holder misses, and { $seat } slips free
        [released] { $seat } is let go
        [expired] The hold wears out, and { $seat } is free
        [broken] The grip is broken, and { $seat } is free
       *[escaped] { $seat } escapes
    }.

## What only abilities do

kumite-paid-stamina = { $seat } pays { $amount } Stamina, and has { $stamina } left.
kumite-tokens =
    { $seat } now has { $count ->
        [0] no tokens
        [one] one token
       *[other] { $count } tokens
    }.
kumite-placed = { $seat } ends up on { $square }.
kumite-ceased = { $seat } loses a condition: { $condition }.
kumite-lost-card = { $seat } discards at random: { $card }.
kumite-showed-hand = The hand of { $seat } is shown: { $shown_card }.
kumite-took-back = { $seat } takes { $card } back from the discards.
kumite-found = { $seat } takes { $card } from the deck.
kumite-shuffled-back = { $seat } shuffles { $card } back into the deck.
kumite-cancelled = { $card } is cancelled.
kumite-effects-cancelled = The effects of { $card } are cancelled.
kumite-tested =
    { $passed ->
        [yes] The roll succeeds for { $seat }
       *[no] The roll fails for { $seat }
    }.
kumite-rolled-die = { $seat } rolls a { $dice }.
kumite-rolled-again = { $seat } rerolls { $old }, and gets { $dice }. Successes: { $total }.
kumite-successes-changed = Successes for { $seat } now: { $total }.
kumite-damage-changed = The damage to { $seat } becomes { $damage }.
kumite-injury-changed =
    The injury roll of { $seat } becomes { $total }: { $injury ->
        [sturdy] sturdy, one damage less
        [step-back] a step back
        [driven-back] driven back
        [knocked-down] knocked down
        [disoriented] disoriented
        [cut] a cut
        [stunned] stunned
       *[scratch] only a scratch
    }.
kumite-altered =
    { $ability } changes the { $what ->
        [ap] AP
        [mp] MP
       *[impacts] impacts
    } of { $seat } by { $amount }.
kumite-turn-too-long = { $seat } has done all that one turn allows.

## Rolls and their modifiers

kumite-roll-initiative =
    { $purpose ->
        [test]
            { $seat } rolls Initiative for an ability.{ $against ->
                [-1] { "" }
               *[other] { " " }Successes needed: { $against }.
            }
       *[other]
            { $against ->
                [-1] { $seat } rolls Initiative to go before { $rival_seat }, who rolls next.
               *[other] { $seat } rolls Initiative to go first. Successes to beat: { $against }.
            }
    }
kumite-roll-movement =
    { $purpose ->
        [test]
            { $seat } rolls Movement for an ability.{ $against ->
                [-1] { "" }
               *[other] { " " }Successes needed: { $against }.
            }
       *[other] { $seat } rolls Movement. Each success is 1 MP for this round.
    }
kumite-roll-action =
    { $purpose ->
        [test]
            { $seat } rolls Action for an ability.{ $against ->
                [-1] { "" }
               *[other] { " " }Successes needed: { $against }.
            }
       *[other] { $seat } rolls Action. Each success is 1 AP for this round.
    }
kumite-roll-dex =
    { $purpose ->
        [test]
            { $seat } rolls Dexterity for an ability.{ $against ->
                [-1] { "" }
               *[other] { " " }Successes needed: { $against }.
            }
        [escape] { $seat } rolls Dexterity to keep hold of { $rival_seat }. Successes to match: { $against }.
        [opposed] { $seat } rolls Dexterity for { $card }, against the Reflexes of { $rival_seat }.
       *[attack] { $seat } rolls Dexterity to attack with { $card }, against the Reflexes of { $rival_seat }.
    }
kumite-roll-ref =
    { $purpose ->
        [test]
            { $seat } rolls Reflexes for an ability.{ $against ->
                [-1] { "" }
               *[other] { " " }Successes needed: { $against }.
            }
        [escape] { $seat } rolls Reflexes to escape, against the Dexterity of { $rival_seat }.
       *[attack] { $seat } rolls Reflexes to stop { $rival_seat }'s { $card }. Successes to match: { $against }.
    }
kumite-roll-res =
    { $purpose ->
        [test]
            { $seat } rolls Resistance for an ability.{ $against ->
                [-1] { "" }
               *[other] { " " }Successes needed: { $against }.
            }
       *[other]
            { $seat } rolls Resistance to reduce the damage of { $against ->
                [one] one impact
               *[other] { $against } impacts
            }.
    }
kumite-roll-reroll = { $seat } rerolls a { $replaced } for the { $colour } zone. The new result stands.
kumite-roll-roll-off =
    { $seat } rolls one die to see { $prize ->
        [dojo] whose dojo it is
       *[mat] who chooses the mat
    }. { $against ->
        [-1] { $rival_seat } rolls next
       *[other] { $rival_seat } rolled { $against }
    }.
kumite-roll-die = { $seat } rolls one die for an ability, and needs { $needing } or more.
kumite-roll-again = { $seat } rerolls these dice for an ability: { $old }.
kumite-roll-mat = Either player rolls two dice for the mat.
kumite-roll-injury = { $seat } has taken damage, and rolls two dice on the injury table.
kumite-roll-disorientation = { $seat } is disoriented, and rolls to see which pools lose a die: 1 Initiative, 2 Movement, 3 Action, 4 Dexterity, 5 Reflexes, 6 Resistance.
kumite-modifier-condition = { $condition }
kumite-modifier-card = { $card }
kumite-modifier-mat = Mat: { $mat }
kumite-modifier-favoured = Favoured by { $art }
kumite-modifier-disfavoured = Disfavoured by { $art }

## Tallies

kumite-count-rounds = Rounds
kumite-count-knockouts = Knock-outs
kumite-count-on_fire = Times On Fire
kumite-count-ring_outs = Ring-outs
kumite-count-attacks = Attacks
kumite-count-hits = Hits
kumite-count-defences = Defence cards
kumite-count-knockdowns = Knock-downs
kumite-count-holds = Holds
kumite-count-damage = Damage
kumite-fact-mat = Mat
kumite-fact-ending = Ending
kumite-ending-knockout = Knock-out
kumite-ending-ring-out = Ring-out
kumite-ending-decision = Won on damage
kumite-ending-draw = Draw
kumite-ending-concession = Concession

## The text board

kumite-draw-set-up = Before the first round
kumite-draw-round = Round { $round } of { $rounds }. Mat: { $mat }
kumite-draw-fighter = { $seat }, { $square }, Stamina { $stamina }/{ $max_stamina }, { $ap } AP, { $mp } MP
kumite-draw-hand = Hand: { $card }
kumite-draw-shown = Known in the hand of { $seat }: { $card }
kumite-draw-in-force = In force: { $ability }
