## The grammar, in Kumite's own terms

kumite-word-that = that fighter
    .name = that fighter
kumite-word-match = fight
    .name = fight
kumite-text-when =
    { FORM($trigger, "lead", "none") ->
        [none] when { $trigger }
       *[other] { FORM($trigger, "lead") }
    }, { $rest }

## Periods and durations

kumite-word-roll = roll
    .name = roll
kumite-word-action = action
    .name = action
kumite-word-turn = turn
    .name = turn
kumite-word-round = round
    .name = round
kumite-word-next_roll = for the next roll
    .name = next roll
kumite-word-this_action = during this action
    .name = this action
kumite-word-this_turn = this turn
    .name = this turn
kumite-word-this_round = this round
    .name = this round
kumite-word-next_round = next round
    .name = next round
kumite-word-until_next_round_ends = until the end of the next round
    .name = this round and the next
kumite-word-rest_of_fight = for the rest of the fight
    .name = rest of the fight

## Triggers. `.lead` opens a sentence in place of "when".

kumite-word-round_starts = a round starts
    .lead = at the start of each round
    .name = round starts
kumite-word-round_ends = a round ends
    .lead = at the end of each round
    .name = round ends
kumite-word-wins_initiative =
    { PERSON($who) ->
        [second] you win the initiative
       *[third] { FORM($who, "any") } wins the initiative
    }
    .name = wins the initiative
kumite-word-turn_starts =
    { PERSON($who) ->
        [second] your turn starts
       *[third] { FORM($who, "any") }'s turn starts
    }
    .lead =
        { PERSON($who) ->
            [second] at the start of your turn
           *[third] at the start of { FORM($who, "any") }'s turn
        }
    .name = turn starts
kumite-word-turn_ends =
    { PERSON($who) ->
        [second] your turn ends
       *[third] { FORM($who, "any") }'s turn ends
    }
    .lead =
        { PERSON($who) ->
            [second] at the end of your turn
           *[third] at the end of { FORM($who, "any") }'s turn
        }
    .name = turn ends
kumite-word-at_will =
    { PERSON($who) ->
        [second] you choose to, in your turn
       *[third] { FORM($who, "any") } chooses to
    }
    .lead = whenever you like in your turn
    .name = at will
kumite-word-steps =
    { PERSON($who) ->
        [second] you take a step
       *[third] { FORM($who, "any") } takes a step
    }
    .name = takes a step
kumite-word-takes_action =
    { PERSON($who) ->
        [second] you are about to
       *[third] { FORM($who, "any") } is about to
    } { $basic ->
        [none] take a basic action
       *[other] { $basic }
    }
    .name = takes a basic action
kumite-word-plays_card =
    { PERSON($who) ->
        [second] you play
       *[third] { FORM($who, "any") } plays
    } { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    }
    .name = plays a card
kumite-word-attacks =
    { PERSON($who) ->
        [second] you attack
       *[third] { FORM($who, "any") } attacks
    }{ $type ->
        [none] { "" }
       *[other] { " " }with { FORM($type, "one") }
    }
    .name = attacks
kumite-word-defends =
    { PERSON($who) ->
        [second] you defend
       *[third] { FORM($who, "any") } defends
    } with { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    }
    .name = defends
kumite-word-plays_no_defence =
    { PERSON($who) ->
        [second] you answer
       *[third] { FORM($who, "any") } answers
    } an attack with no card
    .name = plays no defence
kumite-word-about_to_roll =
    { PERSON($who) ->
        [second] you are
       *[third] { FORM($who, "any") } is
    } about to roll { $pool ->
        [none] in a technique
       *[other] { FORM($pool, "rolled") }
    }{ $type ->
        [none] { "" }
       *[other] { " " }with { FORM($type, "one") }
    }
    .name = is about to roll
kumite-word-rolled =
    { PERSON($who) ->
        [second] you roll
       *[third] { FORM($who, "any") } rolls
    } { $pool ->
        [none] in a technique
       *[other] { FORM($pool, "rolled") }
    }{ $type ->
        [none] { "" }
       *[other] { " " }with { FORM($type, "one") }
    }
    .name = has rolled
kumite-word-succeeds =
    { PERSON($who) ->
        [second] you succeed
       *[third] { FORM($who, "any") } succeeds
    } with { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    }
    .lead =
        { $type ->
            [none] { PERSON($who) ->
                [second] on a success
               *[third] if { FORM($who, "any") } succeeds
            }
           *[other] when { PERSON($who) ->
                [second] you succeed
               *[third] { FORM($who, "any") } succeeds
            } with { FORM($type, "one") }
        }
    .name = succeeds
kumite-word-fails =
    { PERSON($who) ->
        [second] you fail
       *[third] { FORM($who, "any") } fails
    } with { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    }
    .lead =
        { $type ->
            [none] if { PERSON($who) ->
                [second] you miss
               *[third] { FORM($who, "any") } misses
            }
           *[other] when { PERSON($who) ->
                [second] you fail
               *[third] { FORM($who, "any") } fails
            } with { FORM($type, "one") }
        }
    .name = fails
kumite-word-would_be_hurt =
    { PERSON($who) ->
        [second] you would take damage
       *[third] { FORM($who, "any") } would take damage
    }
    .name = would take damage
kumite-word-is_hurt =
    { PERSON($who) ->
        [second] you take damage
       *[third] { FORM($who, "any") } takes damage
    }
    .name = takes damage
kumite-word-would_be_knocked_out =
    { PERSON($who) ->
        [second] you would be knocked out
       *[third] { FORM($who, "any") } would be knocked out
    }
    .name = would be knocked out
kumite-word-injury_rolled =
    { PERSON($who) ->
        [second] you roll for an injury
       *[third] { FORM($who, "any") } rolls for an injury
    }
    .name = has rolled for an injury
kumite-word-would_fall =
    { PERSON($who) ->
        [second] you would be knocked down
       *[third] { FORM($who, "any") } would be knocked down
    }
    .name = would be knocked down
kumite-word-falls =
    { PERSON($who) ->
        [second] you are knocked down
       *[third] { FORM($who, "any") } is knocked down
    }
    .name = is knocked down
kumite-word-would_be_pushed =
    { PERSON($who) ->
        [second] you would be pushed
       *[third] { FORM($who, "any") } would be pushed
    }
    .name = would be pushed
kumite-word-is_pushed =
    { PERSON($who) ->
        [second] you are pushed
       *[third] { FORM($who, "any") } is pushed
    }
    .name = is pushed
kumite-word-meets_edge =
    { PERSON($who) ->
        [second] a push takes you into the edge
       *[third] a push takes { FORM($who, "any") } into the edge
    }
    .name = is pushed into the edge
kumite-word-would_be_held =
    { PERSON($who) ->
        [second] you would be held
       *[third] { FORM($who, "any") } would be held
    }
    .name = would be held
kumite-word-takes_hold =
    { PERSON($who) ->
        [second] you take a hold
       *[third] { FORM($who, "any") } takes a hold
    }
    .name = takes a hold
kumite-word-gets_free =
    { PERSON($who) ->
        [second] you get free of a hold
       *[third] { FORM($who, "any") } gets free of a hold
    }
    .name = gets free
kumite-word-would_become =
    { PERSON($who) ->
        [second] you would
       *[third] { FORM($who, "any") } would
    } { $condition ->
        [none] get a condition
       *[other] become { $condition }
    }
    .name = would get a condition

## Targets. `.any` is for triggers and conditions.

kumite-word-rival = the rival
    .each = rival
    .many = rivals
    .name = rival
kumite-word-both = each fighter
    .any = either fighter
    .one = a fighter
    .each = fighter
    .many = fighters
    .name = both fighters
kumite-word-free_squares =
    each free square { $within ->
        [one] next to
       *[other] within { $within } squares of
    } { PERSON($who) ->
        [second] you
       *[third] { $who }
    }
    .any_one =
        any free square { $within ->
            [one] next to
           *[other] within { $within } squares of
        } { PERSON($who) ->
            [second] you
           *[third] { $who }
        }
    .name = free squares
kumite-word-discards =
    every { $type ->
        [none] card
       *[other] { FORM($type, "each") }
    } in your discards
    .any_one =
        { $type ->
            [none] a card
           *[other] { FORM($type, "one") }
        } from your discards
    .name = your discards
kumite-word-chosen =
    { FORM($among, "any_one", "none") ->
        [none] { FORM($among, "one") } of your choice
       *[other] { FORM($among, "any_one") }
    }
    .name = chosen

## Conditions

kumite-word-down =
    { PERSON($who) ->
        [second] you are
       *[third] { FORM($who, "any") } is
    } down
    .not =
        { PERSON($who) ->
            [second] you are
           *[third] { $who } is
        } standing
    .name = down
kumite-word-standing =
    { PERSON($who) ->
        [second] you are
       *[third] { FORM($who, "any") } is
    } standing
    .not =
        { PERSON($who) ->
            [second] you are
           *[third] { $who } is
        } down
    .name = standing
kumite-word-held =
    { PERSON($who) ->
        [second] you are
       *[third] { FORM($who, "any") } is
    } held
    .not =
        { PERSON($who) ->
            [second] you are
           *[third] { $who } is
        } not held
    .name = held
kumite-word-is =
    { PERSON($who) ->
        [second] you are
       *[third] { FORM($who, "any") } is
    } { $condition }
    .not =
        { PERSON($who) ->
            [second] you are
           *[third] { $who } is
        } not { $condition }
    .name = has a condition
kumite-word-badly_hurt =
    { PERSON($who) ->
        [second] you have
       *[third] { FORM($who, "any") } has
    } half Stamina or less
    .not =
        { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        } more than half Stamina
    .name = at half Stamina
kumite-word-at_edge =
    { PERSON($who) ->
        [second] you are
       *[third] { FORM($who, "any") } is
    } at the edge
    .not =
        { PERSON($who) ->
            [second] you are
           *[third] { $who } is
        } not at the edge
    .name = at the edge
kumite-word-turned_away =
    { PERSON($who) ->
        [second] the rival is beside or behind you
       *[third] { FORM($who, "any") } is side-on or turned away
    }
    .not =
        { PERSON($who) ->
            [second] the rival is in front of you
           *[third] { $who } is facing the other
        }
    .name = turned away
kumite-word-knows =
    { PERSON($who) ->
        [second] you know
       *[third] { FORM($who, "any") } knows
    } { $art }
    .not =
        { PERSON($who) ->
            [second] you do
           *[third] { $who } does
        } not know { $art }
    .name = knows an art
kumite-word-has_turn =
    it is { PERSON($who) ->
        [second] your
       *[third] { FORM($who, "any") }'s
    } turn
    .not =
        it is not { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } turn
    .name = has the turn
kumite-word-won_initiative =
    { PERSON($who) ->
        [second] you
       *[third] { FORM($who, "any") }
    } won this round's initiative
    .not =
        { PERSON($who) ->
            [second] you
           *[third] { $who }
        } did not win this round's initiative
    .name = won the initiative
kumite-word-after_hit = your last attack this turn hit
    .not = you have not just hit in this turn
    .name = after a hit
kumite-word-against = the attack is { FORM($type, "one") }
    .not = the attack is not { FORM($type, "one") }
    .name = the attack is
kumite-word-defended =
    the attack is answered with { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    }
    .not =
        the attack is not answered with { $type ->
            [none] a card
           *[other] { FORM($type, "one") }
        }
    .name = the defence is
kumite-word-in_zone = you played your card with the rival on a { $colour } square
    .not = you did not play your card with the rival on a { $colour } square
    .name = the zone is
kumite-word-edge_is = the mat has { FORM($edge, "some") }
    .not = the mat does not have { FORM($edge, "some") }
    .name = the edge is

## Quantities

kumite-word-stamina =
    { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } Stamina
    .each =
        point of { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } Stamina
    .name = Stamina
kumite-word-stamina_lost =
    the Stamina that { PERSON($who) ->
        [second] you have
       *[third] { $who } has
    } lost
    .each =
        point of Stamina that { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        } lost
    .name = Stamina lost
kumite-word-damage_dealt =
    the damage that { PERSON($who) ->
        [second] you have
       *[third] { $who } has
    } dealt
    .each =
        point of damage that { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        } dealt
    .name = damage dealt
kumite-word-ap =
    the number of AP that { PERSON($who) ->
        [second] you have
       *[third] { $who } has
    } left
    .each =
        AP that { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        } left
    .name = AP
kumite-word-mp =
    the number of MP that { PERSON($who) ->
        [second] you have
       *[third] { $who } has
    } left
    .each =
        MP that { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        } left
    .name = MP
kumite-word-tokens =
    the number of tokens that { PERSON($who) ->
        [second] you have
       *[third] { $who } has
    }
    .each =
        token that { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        }
    .name = tokens
kumite-word-attribute =
    { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } { $pool }
    .each =
        die of { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } { $pool }
    .name = attribute
kumite-word-cards_in_hand =
    the number of cards in { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } hand
    .each =
        card in { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } hand
    .name = cards in hand
kumite-word-cards_in_deck =
    the number of cards in { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } deck
    .each =
        card in { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } deck
    .name = cards in the deck
kumite-word-cards_discarded =
    the number of { $type ->
        [none] cards
       *[other] { FORM($type, "many") }
    } in { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } discards
    .each =
        { $type ->
            [none] card
           *[other] { FORM($type, "each") }
        } in { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } discards
    .name = cards discarded
kumite-word-round_number = the round number
    .each = round so far
    .name = round number
kumite-word-distance = the distance to the rival
    .each = square of distance to the rival
    .name = distance
kumite-word-room_to_edge =
    the number of squares between { PERSON($who) ->
        [second] you
       *[third] { $who }
    } and the edge
    .each =
        square between { PERSON($who) ->
            [second] you
           *[third] { $who }
        } and the edge
    .name = squares to the edge
kumite-word-squares_moved =
    the number of squares that { PERSON($who) ->
        [second] you have
       *[third] { $who } has
    } moved this turn
    .each =
        square that { PERSON($who) ->
            [second] you have
           *[third] { $who } has
        } moved this turn
    .name = squares moved
kumite-word-attacks_made = the number of earlier attacks this turn
    .each = earlier attack this turn
    .name = attacks this turn
kumite-word-hits_made = the number of hits this turn
    .each = hit this turn
    .name = hits this turn
kumite-word-card_cost = that card's cost
    .each = AP of that card's cost
    .name = cost of the card
kumite-word-successes = the number of successes
    .each = success
    .name = successes
kumite-word-sixes = the number of 6s rolled
    .each = 6 rolled
    .name = sixes
kumite-word-ones = the number of 1s rolled
    .each = 1 rolled
    .name = ones
kumite-word-failed_dice = the number of failed dice
    .each = failed die
    .name = failed dice
kumite-word-impacts_scored = the number of impacts
    .each = impact
    .name = impacts scored
kumite-word-that_damage = that damage
    .each = point of that damage
    .name = that damage
kumite-word-injury_roll = the injury roll
    .each = point of the injury roll
    .name = injury roll

## Costs

kumite-word-pay_stamina = pay { $amount } Stamina
    .name = pay Stamina
kumite-word-pay_ap = pay { $amount } AP
    .name = pay AP
kumite-word-pay_mp = pay { $amount } MP
    .name = pay MP
kumite-word-pay_cards =
    discard { $amount ->
        [one] a card
       *[other] { $amount } cards
    }
    .name = discard cards
kumite-word-spend_tokens =
    spend { $amount ->
        [one] a token
       *[other] { $amount } tokens
    }
    .name = spend tokens

## Modifiers

kumite-word-dice =
    { PERSON($who) ->
        [second] { "" }
       *[third] { $who } has{ " " }
    }{ SIGNED($amount) } { ABS($amount) ->
        [one] die
       *[other] dice
    }{ $pool ->
        [none] { "" }
       *[other] { " " }{ FORM($pool, "dice") }
    }{ $type ->
        [none] { "" }
       *[other] { " " }with { FORM($type, "many") }
    }
    .name = dice
kumite-word-impact =
    { PERSON($who) ->
        [second] { "" }
       *[third] { $who } scores{ " " }
    }{ SIGNED($amount) } { ABS($amount) ->
        [one] impact
       *[other] impacts
    }{ $type ->
        [none] { "" }
       *[other] { " " }with { FORM($type, "many") }
    }
    .name = impacts
kumite-word-recolour =
    { PERSON($who) ->
        [second] count
       *[third] { $who } counts
    } { $colour } squares as { $as }
    .name = change a colour
kumite-word-whole_ref =
    { PERSON($who) ->
        [second] roll all your
       *[third] { $who } rolls all
    } Reflexes even with no defence card
    .name = whole Reflexes
kumite-word-ap_cost =
    { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } { $type ->
        [none] cards
       *[other] { FORM($type, "many") }
    } cost { ABS($amount) } AP { SIGN($amount) ->
        [minus] less
       *[other] more
    }
    .name = cost of cards
kumite-word-action_cost =
    it costs { PERSON($who) ->
        [second] you
       *[third] { $who }
    } { ABS($amount) } AP { SIGN($amount) ->
        [minus] less
       *[other] more
    } to { $basic ->
        [none] take a basic action
       *[other] { $basic }
    }
    .name = cost of basic actions
kumite-word-round_ap =
    { PERSON($who) ->
        [second] you get
       *[third] { $who } gets
    } { ABS($amount) } AP { SIGN($amount) ->
        [minus] less
       *[other] more
    }
    .name = AP for the round
kumite-word-round_mp =
    { PERSON($who) ->
        [second] you get
       *[third] { $who } gets
    } { ABS($amount) } MP { SIGN($amount) ->
        [minus] less
       *[other] more
    }
    .name = MP for the round
kumite-word-hand_limit =
    { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } hand is filled to { SIGNED($amount) } { ABS($amount) ->
        [one] card
       *[other] cards
    }
    .name = size of the hand
kumite-word-forbid =
    { PERSON($who) ->
        [second] you
       *[third] { $who }
    } cannot play { $type ->
        [none] cards
       *[other] { FORM($type, "many") }
    }
    .name = forbid cards
kumite-word-forbid_action =
    { PERSON($who) ->
        [second] you
       *[third] { $who }
    } cannot { $basic ->
        [none] take basic actions
       *[other] { $basic }
    }
    .name = forbid a basic action
kumite-word-forbid_moving =
    { PERSON($who) ->
        [second] you
       *[third] { $who }
    } cannot step or turn
    .name = forbid moving
kumite-word-ignore_control =
    { PERSON($who) ->
        [second] ignore the rival's zone of control
       *[third] { $who } ignores the zone of control
    }
    .name = ignore the zone of control

## Effects

kumite-word-damage =
    { PERSON($who) ->
        [second] take
       *[third] { $who } takes
    } { $amount } direct damage
    .name = direct damage
kumite-word-knock_out =
    { PERSON($who) ->
        [second] you are knocked out
       *[third] knock { $who } out
    }
    .name = knock out
kumite-word-heal =
    { PERSON($who) ->
        [second] regain
       *[third] { $who } regains
    } { $amount } Stamina
    .name = heal
kumite-word-injure =
    { PERSON($who) ->
        [second] roll
       *[third] { $who } rolls
    } on the injury table
    .name = roll for an injury
kumite-word-gain_ap =
    { PERSON($who) ->
        [second] gain
       *[third] { $who } gains
    } { $amount } AP
    .name = gain AP
kumite-word-gain_mp =
    { PERSON($who) ->
        [second] gain
       *[third] { $who } gains
    } { $amount } MP
    .name = gain MP
kumite-word-gain_tokens =
    { PERSON($who) ->
        [second] gain
       *[third] { $who } gains
    } { $amount ->
        [one] a token
       *[other] { $amount } tokens
    }
    .name = gain tokens
kumite-word-lose_ap =
    { PERSON($who) ->
        [second] lose
       *[third] { $who } loses
    } { $amount } AP
    .name = lose AP
kumite-word-lose_mp =
    { PERSON($who) ->
        [second] lose
       *[third] { $who } loses
    } { $amount } MP
    .name = lose MP
kumite-word-lose_tokens =
    { PERSON($who) ->
        [second] lose
       *[third] { $who } loses
    } { $amount ->
        [one] a token
       *[other] { $amount } tokens
    }
    .name = lose tokens
kumite-word-push =
    { PERSON($who) ->
        [second] you are pushed
       *[third] push { $who }
    } { $amount ->
        [one] one square
       *[other] { $amount } squares
    }
    .name = push
kumite-word-advance =
    { PERSON($who) ->
        [second] close
       *[third] { $who } closes
    } in { $amount ->
        [one] one square
       *[other] up to { $amount } squares
    }
    .name = close in
kumite-word-retreat =
    { PERSON($who) ->
        [second] back
       *[third] { $who } backs
    } off { $amount ->
        [one] one square
       *[other] { $amount } squares
    }
    .name = back off
kumite-word-put =
    { PERSON($who) ->
        [second] move to
       *[third] put { $who } on
    } { $square }
    .name = put on a square
kumite-word-swap = swap squares with the rival
    .name = swap squares
kumite-word-face =
    { PERSON($who) ->
        [second] face the rival
       *[third] { $who } turns to face the other
    }
    .name = face the rival
kumite-word-spin =
    { PERSON($who) ->
        [second] turn your back on the rival
       *[third] spin { $who } round
    }
    .name = turn away
kumite-word-turn_freely =
    { PERSON($who) ->
        [second] face any way that you like
       *[third] { $who } faces any way
    }
    .name = turn freely
kumite-word-knock_down =
    { PERSON($who) ->
        [second] you fall
       *[third] knock { $who } down
    }
    .name = knock down
kumite-word-drop =
    { PERSON($who) ->
        [second] go
       *[third] { $who } goes
    } to the floor
    .name = go to the floor
kumite-word-rise =
    { PERSON($who) ->
        [second] get
       *[third] { $who } gets
    } up
    .name = get up
kumite-word-hold =
    { PERSON($who) ->
        [second] the rival holds you
       *[third] hold { $who }
    }
    .name = hold
kumite-word-escape =
    { PERSON($who) ->
        [second] escape
       *[third] { $who } escapes
    } any hold
    .name = escape
kumite-word-become =
    { PERSON($who) ->
        [second] you are
       *[third] { $who } is
    } { $condition }{ FORM($condition, "means", "") }
    .name = give a condition
kumite-word-cease =
    { PERSON($who) ->
        [second] you are
       *[third] { $who } is
    } no longer { $condition }
    .name = remove a condition
kumite-word-draw =
    { PERSON($who) ->
        [second] draw
       *[third] { $who } draws
    } { $amount ->
        [one] a card
       *[other] { $amount } cards
    }
    .name = draw
kumite-word-discard =
    { PERSON($who) ->
        [second] discard
       *[third] { $who } discards
    } { $amount ->
        [one] a card
       *[other] { $amount } cards
    }
    .name = discard
kumite-word-discard_at_random =
    { PERSON($who) ->
        [second] discard
       *[third] { $who } discards
    } { $amount ->
        [one] a card
       *[other] { $amount } cards
    } at random
    .name = discard at random
kumite-word-show_hand =
    { PERSON($who) ->
        [second] show your hand
       *[third] look at { $who }'s hand
    }
    .name = look at a hand
kumite-word-take_back = take { $card } into your hand
    .name = take back
kumite-word-shuffle_back = shuffle { $card } into your deck
    .name = shuffle back
kumite-word-cancel_effects =
    cancel the effects of { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } card
    .name = cancel a card's effects
kumite-word-test =
    { PERSON($who) ->
        [second] roll
       *[third] { $who } rolls
    } { $pool }, needing { $needing ->
        [one] one success
       *[other] { $needing } successes
    }
    .name = test
kumite-word-contest =
    { PERSON($who) ->
        [second] roll { $pool } against the rival's { $versus }
       *[third] { $who } rolls { $pool } against the other's { $versus }
    }
    .name = opposed roll
kumite-word-roll_die =
    roll a die, needing { $needing ->
        [6] a 6
       *[other] { $needing } or more
    }
    .name = roll a die
kumite-outcome-success = if that succeeds
kumite-outcome-failure = if that fails
kumite-word-reroll_failures =
    { PERSON($who) ->
        [second] reroll
       *[third] { $who } rerolls
    } { $amount ->
        [one] a failed die
       *[other] up to { $amount } failed dice
    }
    .name = reroll failed dice
kumite-word-reroll_successes =
    { PERSON($who) ->
        [second] reroll
       *[third] { $who } rerolls
    } the { $amount ->
        [one] highest successful die
       *[other] { $amount } highest successful dice
    }
    .name = reroll the best dice
kumite-word-add_successes =
    { PERSON($who) ->
        [second] add
       *[third] { $who } adds
    } { $amount ->
        [one] one success
       *[other] { $amount } successes
    }
    .name = add successes
kumite-word-lose_successes =
    { PERSON($who) ->
        [second] lose
       *[third] { $who } loses
    } { $amount ->
        [one] one success
       *[other] { $amount } successes
    }
    .name = lose successes
kumite-word-less_damage =
    { PERSON($who) ->
        [second] take
       *[third] { $who } takes
    } { $amount } damage less
    .name = less damage
kumite-word-more_damage =
    { PERSON($who) ->
        [second] take
       *[third] { $who } takes
    } { $amount } damage more
    .name = more damage
kumite-word-lower_injury =
    take { $amount } from { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } injury roll
    .name = lower the injury roll
kumite-word-raise_injury =
    add { $amount } to { PERSON($who) ->
        [second] your
       *[third] { $who }'s
    } injury roll
    .name = raise the injury roll
kumite-word-reroll_injury =
    { PERSON($who) ->
        [second] reroll
       *[third] { $who } rerolls
    } the injury
    .name = reroll the injury
kumite-word-search_deck =
    search your deck for { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    }, show it and take it into your hand
    .name = search the deck
kumite-word-discard_seen =
    look at the rival's hand and choose { $type ->
        [none] a card
       *[other] { FORM($type, "one") }
    } for him to discard
    .name = look and choose a discard

## Modifiers of the rules for techniques

kumite-word-keep_opportunity =
    { $type ->
        [none] { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } attack uses
       *[other] { PERSON($who) ->
            [second] your
           *[third] { $who }'s
        } { FORM($type, "many") } use
    } no opportunity
    .name = use no opportunity
kumite-word-any_opportunity =
    { PERSON($who) ->
        [second] you
       *[third] { $who }
    } may play { $type ->
        [none] cards
       *[other] { FORM($type, "many") }
    } in any opportunity
    .name = in any opportunity
kumite-word-no_resistance =
    { PERSON($who) ->
        [second] you
       *[third] { $who }
    } cannot roll Resistance against damage
    .name = no Resistance roll

## Terms

kumite-term-type-punch = punch
    .one = a punch
    .many = punches
    .each = punch
kumite-term-type-kick = kick
    .one = a kick
    .many = kicks
kumite-term-type-throw = throw
    .one = a throw
    .many = throws
kumite-term-type-submission = submission
    .one = a submission
    .many = submissions
kumite-term-type-lock = joint lock
    .one = a joint lock
    .many = joint locks
kumite-term-type-ground = ground attack
    .one = a ground attack
    .many = ground attacks
kumite-term-type-block = block
    .one = a block
    .many = blocks
kumite-term-type-dodge = dodge
    .one = a dodge
    .many = dodges
kumite-term-type-neutral = neutral card
    .one = a neutral card
    .many = neutral cards
kumite-term-type-attack = attack
    .one = an attack
    .many = attacks
kumite-term-type-strike = strike
    .one = a punch or a kick
    .many = punches and kicks
    .each = punch or kick
kumite-term-type-grapple = grapple
    .one = a throw, submission or lock
    .many = throws, submissions and locks
    .each = throw, submission or lock
kumite-term-type-defence = defence
    .one = a block or a dodge
    .many = blocks and dodges
    .each = block or dodge
kumite-term-pool-initiative = Initiative
kumite-term-pool-movement = Movement
kumite-term-pool-action = Action
kumite-term-pool-dex = Dexterity
kumite-term-pool-ref = Reflexes
kumite-term-pool-res = Resistance
kumite-term-pool-any = any attribute
    .dice = to any attribute
kumite-term-versus-initiative = Initiative
kumite-term-versus-movement = Movement
kumite-term-versus-action = Action
kumite-term-versus-dex = Dexterity
kumite-term-versus-ref = Reflexes
kumite-term-versus-res = Resistance
kumite-term-colour-green = green
kumite-term-colour-yellow = yellow
kumite-term-colour-red = red
kumite-term-as-green = green
kumite-term-as-yellow = yellow
kumite-term-as-red = red
kumite-term-edge-ropes = ropes
kumite-term-edge-fence = fence
    .some = a fence
kumite-term-edge-wall = walls
kumite-term-edge-safety = safety zone
    .some = a safety zone
kumite-term-basic-momentum = build momentum
kumite-term-basic-recover = recover
kumite-term-basic-drop = drop
kumite-term-basic-rise = get up
kumite-term-basic-guard = go on guard
kumite-term-basic-struggle = struggle
kumite-term-basic-release = release
kumite-term-basic-escape = try to escape
kumite-term-condition-on_fire = On Fire
    .means = { " " }next round
kumite-term-condition-stunned = stunned
kumite-term-condition-disoriented = disoriented
kumite-term-condition-blinded = blinded
kumite-term-condition-slowed = slowed
    .means = { " " }(−1 die Movement next round)
kumite-term-condition-winded = winded
    .means = { " " }(−1 die Action next round)
kumite-term-condition-rallied = rallied
    .means = { " " }(+1 die Initiative and Action next round)
kumite-term-condition-numbed = numbed
    .means = { " " }(−1 die Dexterity this round and the next)
kumite-term-condition-focused = focused
    .means = { " " }(+1 die Dexterity this round and the next)
kumite-term-condition-alert = alert
    .means = { " " }(+1 die Reflexes this round and the next)
kumite-term-condition-braced = braced
    .means = { " " }(+1 die Resistance this round and the next)
kumite-term-condition-on_guard = on guard
kumite-term-condition-struggling = struggling
kumite-term-condition-fenced = against the fence
kumite-term-condition-rebounding = on the ropes
kumite-term-condition-countering = countering
kumite-term-condition-at_home = at home

## Parameters

kumite-param-type = type
kumite-param-pool = attribute
kumite-param-versus = against
kumite-param-colour = colour
kumite-param-as = as
kumite-param-edge = edge
kumite-param-basic = action
kumite-param-condition = condition
kumite-param-art = art
kumite-param-within = within
kumite-param-square = square
kumite-param-card = card
kumite-param-needing = needing
