## The vocabulary, as the editors show it and spreadsheets hold it.
## Users' files contain these words: one may be added, but never changed.

kumite-term-section =
    { $id ->
        [cards] Cards
        [fighters] Fighters
        [decks] Further decks
        [traits] Traits
        [arts] Martial arts
        [mats] Mats
        [rules] House rules
       *[other] { $id }
    }
kumite-term-column =
    { $id ->
        [type] Type
        [cost] Cost
        [opportunities] Opportunities
        [impact] Impact
        [zone] Zone
        [keywords] Keywords
        [abilities] What it does
        [trait_abilities] What the trait does
        [needs] Needs
        [effects] Effects
        [initiative] Initiative
        [movement] Movement
        [action] Action
        [dex] Dexterity
        [ref] Reflexes
        [res] Resistance
        [stamina] Stamina
        [traits] Traits
        [arts] Martial arts
        [deck] Deck
        [favours] Favours
        [disfavours] Disfavours
        [rolls] Rolls
        [edge] Edge
        [sand] Sand
        [exit_loses] Leaving loses
        [home_advantage] Home advantage
        [fighter] Fighter
        [cards] Cards
        [id] Id
        [name] Name
        [blurb] Description
       *[other] { $id }
    }
kumite-term-type =
    { $id ->
        [punch] Punch
        [kick] Kick
        [throw] Throw
        [submission] Submission
        [lock] Joint lock
        [ground] Ground
        [block] Block
        [dodge] Dodge
        [neutral] Neutral
        [initiative] Initiative
        [movement] Movement
        [action] Action
        [dex] Dexterity
        [ref] Reflexes
        [res] Resistance
       *[other] { $id }
    }
kumite-term-keyword =
    { $id ->
        [ground] Ground
        [ground_only] Ground only
        [both_down] Both down
        [hold] Hold
        [while_held] While held
        [opposed] Opposed
        [sand] Sand
       *[other] { $id }
    }
kumite-term-trigger =
    { $id ->
        [play] When played
        [success] On success
       *[other] { $id }
    }
kumite-term-condition =
    { $id ->
        [rival_down] Rival down
        [rival_standing] Rival standing
        [rival_held] Rival held
        [rival_at_edge] Rival at the edge
        [rival_turned] Rival facing away
        [self_down] You are down
        [self_held] You are held
        [self_hurt] You are hurt
        [after_hit] After a hit
        [after_defence] After a defence
        [against_punch] Against a punch
        [against_kick] Against a kick
        [against_grapple] Against a grapple
        [against_ground] Against a ground attack
       *[other] { $id }
    }
kumite-term-effect =
    { $id ->
        [dice] Your dice
        [rival_dice] Rival's dice
        [impact] Impacts
        [pierce] Pierce
        [absorb] Absorb
        [damage] Damage
        [heal] Heal
        [draw] Draw
        [gain_ap] Gain AP
        [gain_mp] Gain MP
        [drain_ap] Drain AP
        [drain_mp] Drain MP
        [push] Push
        [advance] Advance
        [retreat] Retreat
        [swap] Swap places
        [face] Face the rival
        [spin] Spin the rival
        [knock_down] Knock down
        [drop] Drop
        [rise] Get up
        [escape] Escape
        [blind] Blind
        [stun] Stun
        [disorient] Disorient
        [slow] Slow
        [wind] Wind
        [numb] Numb
        [focus] Focus
        [alert] Alert
        [brace] Brace
        [rally] Rally
       *[other] { $id }
    }
kumite-term-edge =
    { $id ->
        [ropes] Ropes
        [fence] Fence
        [wall] Wall
        [safety] Safety zone
       *[other] { $id }
    }
kumite-term-rule =
    { $id ->
        [start] Where it begins
        [end] Where it ends
       *[other] { $id }
    }

## Files

kumite-not-a-zone = "{ $value }" is not a zone. Write up to seven rows of up to seven squares (G, Y, R, a dot, or ^ for the fighter), joined by /.
kumite-not-a-square = "{ $value }" is not a square such as c3.
kumite-lent-deck = No deck is given, so this fighter starts with that of { $value }.

## Printed cards

kumite-print-fighter = Fighter · Stamina { $stamina }
kumite-print-cost = { $cost } AP
kumite-print-deck = Deck · { $fighter }
kumite-print-first-deck = First deck

## The editors

kumite-workshop-tab =
    { $id ->
        [decks] Decks
        [further-decks] Further decks
       *[other] { kumite-term-section }
    }
kumite-workshop-about =
    { $id ->
        [decks] Each fighter has a first deck. Choose the fighter whose deck you want to build.
        [further-decks] A fighter may bring more decks, and choose one once the mat is known (K5).
       *[other] Open one to change it, or make your own.
    }
kumite-workshop-new =
    { $id ->
        [traits] New trait
        [fighters] New fighter
        [arts] New martial art
        [mats] New mat
        [further-decks] New deck
       *[other] New card
    }
kumite-workshop-traits-help = Write a trait on the Traits tab, and then give it to the fighter here.
kumite-workshop-opportunity =
    { $number ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
kumite-workshop-impact = impact +{ $impact }
kumite-workshop-zone-brush = Paint with
kumite-workshop-zone-colour =
    { $colour ->
        [green] Green
        [yellow] Yellow
        [red] Red
       *[blank] Blank
    }
kumite-workshop-zone-user = The fighter, facing up
kumite-workshop-zone-way =
    { $way ->
        [behind] { $count } behind
        [left] { $count } left
        [right] { $count } right
       *[ahead] { $count } ahead
    }
kumite-workshop-zone-mirror = Both sides
kumite-workshop-zone-help = Tap or drag to paint, or use the arrow keys and Space. The rival must be on a coloured square: green rerolls a miss, and red your best success.
kumite-workshop-attributes = Attributes
kumite-workshop-points = { $spent } of { $limit } points
kumite-workshop-points-left =
    { $count ->
        [one] 1 point left
       *[other] { $count } points left
    }
kumite-workshop-points-over = { $count } over the budget
kumite-workshop-price =
    { $count ->
        [one] 1 point each
       *[other] { $count } points each
    }
kumite-workshop-budget-help = The budget is what the dearest house fighter costs. It is a guide, not a rule: the lab will tell you how strong yours really is.
kumite-workshop-deck-of = Deck, copied from
kumite-workshop-own-deck = Their own
kumite-workshop-deck-later = Once the fighter is saved, change the deck under Decks.
kumite-workshop-mat-rolls = Totals on 2d6
kumite-workshop-deck-count = { $count } of { $size } cards
kumite-workshop-cost-curve = Cost in AP (mean { $mean })
kumite-workshop-covered =
    { $role ->
        [attack] Attacks by opportunity
       *[defence] Defences by opportunity
    }
kumite-workshop-fit-title = Fit with the fighter's arts
kumite-workshop-fit =
    { $fit ->
        [0] ▼ −1 die
        [2] ▲ +1 die
       *[1] Even
    }
kumite-workshop-show = Show
kumite-workshop-show-only =
    { $value ->
        [held] In the deck
       *[favoured] Favoured
    }
kumite-workshop-any = All
kumite-workshop-deck-import = Import a deck list
kumite-workshop-deck-paste = Paste or type the list
kumite-workshop-deck-example =
    2 Jab
    2x Low Kick
    Parry x2
kumite-workshop-deck-read = Replace the deck
