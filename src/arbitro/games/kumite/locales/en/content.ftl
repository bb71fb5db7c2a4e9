## Names

kumite-attribute-initiative = Initiative
kumite-attribute-movement = Movement
kumite-attribute-action = Action
kumite-attribute-dex = Dexterity
kumite-attribute-ref = Reflexes
kumite-attribute-res = Resistance
kumite-type-punch = Punch
kumite-type-kick = Kick
kumite-type-throw = Throw
kumite-type-submission = Submission
kumite-type-lock = Joint lock
kumite-type-ground = Ground
kumite-type-block = Block
kumite-type-dodge = Dodge
kumite-type-neutral = Neutral
kumite-keyword-ground = Ground
kumite-keyword-ground_only = Ground only
kumite-keyword-both_down = Both down
kumite-keyword-hold = Hold
kumite-keyword-while_held = While held
kumite-keyword-opposed = Opposed
kumite-keyword-sand = Sand
kumite-keyword-ground-text = Playable standing or down.
kumite-keyword-ground_only-text = You must be down.
kumite-keyword-both_down-text = Both fighters must be down.
kumite-keyword-hold-text = On a success, the rival is held.
kumite-keyword-while_held-text = Playable while you are held.
kumite-keyword-opposed-text = Your DEX must beat the rival's REF.
kumite-keyword-sand-text = Only on a mat with sand.
kumite-colour-green = green
kumite-colour-yellow = yellow
kumite-colour-red = red
kumite-direction-north = north
kumite-direction-east = east
kumite-direction-south = south
kumite-direction-west = west

## Conditions of a fighter

kumite-condition-down = Down
kumite-condition-down-text = On the floor: no steps, turns or zone of control, and fewer REF dice.
kumite-condition-held = Held
kumite-condition-held-text = Cannot move or be pushed, and attacks only with cards that allow it.
kumite-condition-holding = Holding
kumite-condition-holding-text = Cannot move. A missed attack lets the rival go.
kumite-condition-blinded = Blinded
kumite-condition-blinded-text = Rolls fewer DEX and REF dice.
kumite-condition-on-fire = On Fire
kumite-condition-on-fire-text = +1 die to every pool for a round.
kumite-condition-stunned = Stunned
kumite-condition-stunned-text = −1 die to every pool for a round.
kumite-condition-disoriented = Disoriented
kumite-condition-disoriented-text = −1 die to three random pools for a round.
kumite-condition-on-guard = On guard
kumite-condition-on-guard-text = +1 die DEX in this round.
kumite-condition-struggling = Struggling
kumite-condition-struggling-text = +1 die REF in this round.
kumite-condition-fenced = Against the fence
kumite-condition-fenced-text = Fewer REF dice against the next attack of this turn.
kumite-condition-rebounding = On the ropes
kumite-condition-rebounding-text = Extra MP in the next turn.
kumite-condition-countering = Countering
kumite-condition-countering-text = A defence card has worked. Some cards gain by it, until the end of this fighter's next turn.
kumite-condition-slowed = Slowed
kumite-condition-slowed-text = −1 die Movement for a round.
kumite-condition-winded = Winded
kumite-condition-winded-text = −1 die Action for a round.
kumite-condition-numbed = Numbed
kumite-condition-numbed-text = −1 die DEX.
kumite-condition-focused = Focused
kumite-condition-focused-text = +1 die DEX.
kumite-condition-alert = Alert
kumite-condition-alert-text = +1 die REF.
kumite-condition-braced = Braced
kumite-condition-braced-text = +1 die RES.
kumite-condition-rallied = Rallied
kumite-condition-rallied-text = +1 die Initiative and Action for a round.
kumite-condition-at-home = Own dojo
kumite-condition-at-home-text = +1 die Initiative for the match.

## The text of cards, arts and mats

kumite-text-favours = +1 die: { $list }.
kumite-text-disfavours = −1 die: { $list }.
kumite-text-ropes = Ropes: whoever is pushed into them has +{ $ropes_mp } MP in the next turn.
kumite-text-fence = Fence: whoever is pushed into it has −{ $fence_dice } REF against the next attack of that turn.
kumite-text-wall = Walls: whoever is pushed into one takes { $wall_damage } damage.
kumite-text-safety = Safety zone: push the rival off the mat to go On Fire.
kumite-text-exit = Whoever is pushed off the mat loses at once.
kumite-text-movement =
    { $sign }{ $amount } { $amount ->
        [one] die
       *[other] dice
    } Movement for both.
kumite-text-sand = Sand may be thrown.
kumite-text-home_advantage = It may be one fighter's own dojo: +1 die Initiative.

## House rules

kumite-rule-agreed_mat = The players may agree on a mat (K5)
kumite-rule-mulligans = Times an opening hand may be exchanged (K7)
kumite-rule-exchange_whole_hand = The whole opening hand is exchanged for five cards, instead of up to five one for one (K7)
kumite-rule-mat_size = Squares along the mat (K8)
kumite-rule-home_start = Starting square, home (K8)
kumite-rule-away_start = Starting square, away (K8)
kumite-rule-rounds = Rounds in a match (K14)
kumite-rule-control_diagonals = The zone of control includes diagonals (K16)
kumite-rule-control_counts_at = The end of a step at which control counts (K16)
kumite-rule-momentum_cost = AP to build momentum (K17)
kumite-rule-recover_cost = AP to recover (K18)
kumite-rule-posture_cost = AP to drop or get up (K19)
kumite-rule-guard_cost = AP to go on guard (K20)
kumite-rule-struggle_cost = AP to struggle (K21)
kumite-rule-red_binds_defence = Red squares force a reroll on defence cards too (K26)
kumite-rule-bare_defence_percent = Percentage of REF rolled without a card (K27)
kumite-rule-saves_per_success = Impacts cancelled by a RES success (K28)
kumite-rule-ropes_mp = MP given by the ropes (K31)
kumite-rule-fence_dice = REF dice lost at the fence (K31)
kumite-rule-wall_damage = Damage done by a wall (K31)
kumite-rule-down_dice = REF dice lost while down (K32)
kumite-rule-escape_cost = AP to try to escape (K33)
kumite-rule-escape_tries = Attempts to escape in a turn (K33)
kumite-rule-hold_rounds = Further rounds that a hold lasts (K33)
kumite-rule-blind_dice = DEX and REF dice lost while blinded (K34)
kumite-rule-blind_rounds = Further rounds that blindness lasts (K34)

## The terminal's line for an action

kumite-describe-ap = { $ap } AP
kumite-describe-mp = { $mp } MP
kumite-describe-attack = if undefended, hits { $percent }%, { $damage } damage on average
kumite-describe-defence = you are hit { $percent }%, { $damage } damage on average
kumite-describe-opposed = works { $percent }%
kumite-describe-deck = with { $more_card }; without { $fewer_card }
kumite-first-deck = Usual deck
