kumite-title = Kumite
kumite-tagline = A martial-arts duel of footwork, cards and dice.
kumite-side-label = Fighter
kumite-credit = Kumite is a game by Imperio Wargames.

## Cards

kumite-page-impact = Impact +{ $impact }
kumite-page-card = { $name }. { $type_name }, { $cost } AP.
kumite-page-card-when = Opportunities: { $opportunities }.
kumite-page-zone =
    { $zone ->
        [green] Green: reroll a failed die.
        [red] Red: reroll your best success.
       *[yellow] Yellow: no reroll.
    }
kumite-page-hand = Your hand
kumite-page-not-now = Not possible now.
kumite-page-cards = Cards
kumite-page-no-cards = No cards.
kumite-page-discards = Discards ({ $count })
kumite-page-deck-list = Deck list

## The corners

kumite-page-round = Round
kumite-page-stamina = Stamina
kumite-page-ap = AP
kumite-page-mp = MP
kumite-page-short =
    { $attribute ->
        [initiative] INI
        [movement] MOV
        [action] ACT
        [dex] DEX
        [ref] REF
       *[res] RES
    }
kumite-page-opportunity =
    Opportunity { $number }: { $state ->
        [hit] hit
        [miss] missed
        [next] next
       *[open] unused
    }
kumite-page-hand-size = Cards in hand: { $count }
kumite-page-next-round = From the next round.
kumite-page-inspect = See the fighter, deck and discards
kumite-page-standing = Stamina { $stamina } of { $max_stamina }. Damage dealt: { $dealt }. Cards in hand: { $hand_size }. In the deck: { $deck_size }.

## The mat

kumite-page-mat = Mat
kumite-page-whereabouts = { $seat } is on { $square }, facing { $facing }.
kumite-page-self = You, on { $square }. Press to turn, or choose a square with the arrow keys.
kumite-page-walk =
    Walk to { $square }: { $mp } MP.{ $count ->
        [0] { "" }
       *[other] { " " }From there: { $card }.
    }
kumite-page-meets-edge = (into the edge)
kumite-page-three = Three in a row
kumite-page-miss = Miss
kumite-page-free = Free
kumite-page-how =
    { $prompt ->
        [turn]
            { $posture ->
                [down] You cannot walk while you are down. Get up, or pick a card that works from the floor.
                [held] You cannot walk while you are held. Struggle, try to escape, or pick a card that works in a hold.
                [holding] You cannot walk while you hold the rival. Pick a card, or release him.
               *[standing] Pick a card, or a square to walk to. From a dark marker, an attack would reach.
            }
        [mulligan] Mark the cards to exchange, or keep the hand. Then confirm.
        [whole] Keep the hand or exchange all of it. Then confirm.
        [discard] Mark the cards to discard, or keep the hand. Then confirm.
        [give-up] Mark what you will discard, and confirm.
        [ability-target] Pick a marked square on the mat, and confirm.
        [face] Pick an arrow on the mat, and confirm.
        [give-way] Pick an arrow on the mat, and confirm.
       *[other] { "" }
    }
kumite-page-turn =
    { $posture ->
        [down] You are down, with { $ap } AP.
        [held] You are held, with { $ap } AP.
        [holding] You hold the rival, with { $ap } AP.
       *[standing] Your turn: { $ap } AP and { $mp } MP.
    }
kumite-page-planned = Not sent yet. It leaves { $ap } AP and { $mp } MP: go on, or confirm.
kumite-page-attacked = You are attacked with { $card } (opportunity { $opportunity }, { $colour } zone). Defend?
kumite-page-could-play = You still have { $ap } AP and a card that you could play.
kumite-page-commit =
    { $kind ->
        [play] Play the card
        [defend] Defend
        [no-defence] Do not defend
        [end-turn] End it now
        [step] Walk
       *[other] Confirm
    }
kumite-page-give-up =
    { $kind ->
        [exchange] Exchange
       *[discard] Discard
    } { $count ->
        [one] one card
       *[other] { $count } cards
    }
kumite-page-marked-enough = You can mark no more than { $left }. Unmark one first.
kumite-page-sum = Successes: { $own } against { $rivals }.
kumite-page-sum-of-hit =
    Successes: { $own } against { $rivals }. { $own } − { $rivals }{ $bonus ->
        [0] { "" }
       *[other] { " " }{ $sign } { $bonus } (modifiers)
    } = { $impacts }.

## Basic actions

kumite-page-actions = Actions
kumite-page-basic =
    { $kind ->
        [turn] Turn
        [drop] Drop
        [rise] Get up
        [momentum] Momentum
        [recover] Recover
        [guard] On guard
        [struggle] Struggle
        [escape] Escape
       *[release] Release
    }
kumite-page-basic-text =
    { $kind ->
        [turn] Face any other way, for MP.
        [drop] Go to the floor, facing any way.
        [rise] Stand up, facing any way.
        [momentum] +1 MP. It must be the first thing in your turn.
        [recover] +1 Stamina, as the first thing in your turn. You may still move, but not attack.
        [guard] Let the rival go first, for +1 die DEX in this round.
        [struggle] +1 die REF in this round, for defending and for escaping.
        [escape] Your REF must beat the holder's DEX.
       *[release] Let the rival go. It ends your turn.
    }

## Odds

kumite-page-detail = Details and odds
kumite-page-enlarge = See it in full
kumite-page-against =
    { $against ->
        [opposed] Chance of success
        [any-card] Hit past a plain defence
        [card] Hits you, this card
       *[none]
            { $defending ->
                [yes] Hits you, no card
               *[no] Hit if undefended
            }
    }
kumite-page-plain-defence = You cannot see the rival's hand, so a plain defence stands for it: a card with no effects, on yellow, that no martial art favours.
kumite-page-knockout = K.O.
kumite-page-ring-out = Ring-out
kumite-page-knockdown = Down
kumite-page-dice =
    { $sizes } { $count ->
        [one] die
       *[other] dice
    }

## Setting up, the calculator and the summary

kumite-page-roll-mat = Roll for it
kumite-page-roll-mat-text = Two dice choose the mat.
kumite-page-deck-of-seat =
    { $index ->
        [0] Home deck
       *[1] Away deck
    }
kumite-page-own-deck = Choose once the mat is known
kumite-page-deck-of = { $name }'s deck
kumite-page-see-deck = See the deck
kumite-page-see-named-deck = See the cards of: { $name }
kumite-page-first-deck-text = The deck that the others are compared with.
kumite-page-see-rivals-deck = See the deck that { $seat } has
kumite-page-build-deck = Build a deck of your own in the workshop
kumite-page-attack-dice = Attacker's DEX dice
kumite-page-defence-dice = Defender's REF dice
kumite-page-resistance-dice = Defender's RES dice
kumite-page-bonus = Impact bonus, less what is absorbed
kumite-page-saves = Impacts saved by each RES success
kumite-page-attack-zone = Zone of the attack
kumite-page-defence-zone = Zone of the defence (yellow with no card)
kumite-page-house-rules = House rules
kumite-page-colour =
    { $zone ->
        [green] Green
        [red] Red
       *[yellow] Yellow
    }
kumite-page-to-hit = to hit
kumite-page-mean-damage = mean damage
kumite-page-calculator-note = The chance of each amount of damage, before the injury roll. Enter the dice as they are rolled: without a defence card, half of REF, rounded up.
kumite-page-fractions = Exact fractions
kumite-page-dealt = Damage dealt

## Abilities

kumite-page-tokens =
    { $count ->
        [one] 1 token
       *[other] { $count } tokens
    }
kumite-page-shown = Cards seen ({ $count })
kumite-page-abilities = Abilities
kumite-page-counted = Also counted: { $ability }.
kumite-page-optional-left-out = The odds assume that nobody uses an optional ability or answers with a card.
kumite-page-impacts = Impacts
