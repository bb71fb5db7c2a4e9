## Set-up and the round

kumite-table-before-step =
    { $step ->
        [1] Choose the fighters, and then the mat.
        [2] Choose decks of 40 cards, and draw six.
       *[3] Exchange cards if you wish, and set the fighters on the mat.
    }
kumite-table-roll-mat = Roll for the mat
kumite-table-agree-mat = Agree on a mat
kumite-table-free-choice = Free choice
kumite-table-round = Round { $round } of { $rounds } · { $mat }
kumite-table-phase =
    { $phase ->
        [draw] Draw up to six, then roll Initiative and points
        [points] Roll Movement and Action for points
       *[turn] Turn of { $seat } · Hits: { $hits }
    }
kumite-table-round-step =
    { $step ->
        [1] Draw: up to six cards, then discard up to three.
        [2] Initiative: more successes goes first.
        [3] Points: each success of Movement is 1 MP, and of Action 1 AP.
        [4] Actions: one whole turn each.
       *[5] Crowd: three hits in a turn, or a ring-out, give On Fire.
    }
kumite-table-goes-first = { $seat } first
kumite-table-count-points = Enter MP and AP
kumite-table-next =
    { $last ->
        [yes] End of the fight
       *[no] Next round
    }

## A fighter

kumite-table-stamina = of { $most } Stamina
kumite-table-pool =
    { $pool ->
        [initiative] Init.
        [movement] Move
        [action] Action
        [dex] DEX
        [ref] REF
       *[res] RES
    }
kumite-table-two-reflexes = The second REF pool is for defending with no card.
kumite-table-impacts-taken = Takes impacts
kumite-table-takes = How many impacts does { $seat } take?
kumite-table-takes-count = { $seat } takes impacts: { $count }
kumite-table-of = { $seat }: { $label }
kumite-table-does =
    { $does ->
        [down] Down
        [held] Held
        [edge] Hits edge
        [state] Status
        [card] Card
       *[action] Action
    }
kumite-table-coming = Next round: { $list }
kumite-table-counter =
    { $what ->
        [round] Round
        [stamina] Stamina
        [dealt] Damage dealt
        [ap] AP
        [mp] MP
       *[tokens] Tokens
    }
kumite-table-has-now = Conditions just now
kumite-table-give = A condition for { $seat }
kumite-table-hurt = One direct damage
kumite-table-plays = { $seat } plays a card
kumite-table-acts = An action by { $seat }
kumite-table-basic =
    { $basic ->
        [momentum] Build momentum
        [recover] Recover Stamina
        [drop] Drop
        [rise] Get up
        [guard] On guard
        [struggle] Struggle
        [release] Release
        [escape] Try to escape
       *[step] Step
    }

## Questions

kumite-table-successes =
    { $seat } rolls { $roll }: { $count ->
        [one] one die
       *[other] { $count } dice
    }. How many successes?
kumite-table-impacts = Impacts: { $count }.
kumite-table-damage = Damage { $damage }
kumite-table-after-zone = Count them after a green or red square’s reroll.
kumite-table-injury =
    { $injury ->
        [sturdy] Sturdy
        [step-back] Step back
        [driven-back] Driven back
        [knocked-down] Knocked down
        [disoriented] Disoriented
        [cut] Cut
        [stunned] Stunned
       *[scratch] Scratch
    }
kumite-table-pool-lost = { $seat } is disoriented. Roll a die for pool { $number } of 3, again if it repeats.
kumite-table-defends = Which card does { $seat } defend with?

## The log

kumite-table-pushed =
    { $seat } is pushed back { $squares ->
        [one] one square
       *[other] { $squares } squares
    }.
kumite-table-marked =
    { $on ->
        [yes] { $seat } now has: { $condition }.
       *[no] { $seat } no longer has: { $condition }.
    }
kumite-table-corrected = { $seat }: { kumite-table-counter }, { $value }.
