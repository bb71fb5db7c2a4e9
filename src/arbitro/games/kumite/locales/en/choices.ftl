## Prompts

kumite-prompt-mat = Choose the mat.
kumite-prompt-deck = The mat is: { $mat }. Choose your deck.
kumite-prompt-mulligan =
    { $whole ->
        [yes] Keep this hand, or discard it and draw five?
       *[no]
            { $exchanged ->
                [0] You may exchange up to { $left } cards for new ones.
               *[other] You may exchange { $left } more, or keep the rest and draw { $exchanged }.
            }
    }
kumite-prompt-face = Choose which way to face.
kumite-prompt-discard =
    You may discard { $left ->
        [one] one more card
       *[other] up to { $left } cards
    }. You draw nothing until the next round.
kumite-prompt-turn = Your turn: { $ap } AP and { $mp } MP.
kumite-prompt-defend = You are attacked with { $card } (opportunity { $opportunity }). Defend with a card?
kumite-prompt-give-up =
    You must discard { $left ->
        [one] a card
       *[other] { $left } cards
    }.
kumite-prompt-give-way =
    You are pushed { $squares ->
        [one] one square
       *[other] { $squares } squares
    }. Choose which way.

## Actions

kumite-action-mat = Choose the mat: { $mat }
kumite-action-deck = Choose the deck: { $deck }
kumite-action-exchange = Exchange { $card }
kumite-action-keep = Keep the hand
kumite-action-mulligan = Discard the hand and draw five
kumite-action-face = Face { $facing }
kumite-action-discard = Discard { $card }
kumite-action-end-turn = End the turn
kumite-action-step = Step { $direction }
kumite-action-turn = Turn to face { $facing }
kumite-action-play = Play { $card }
kumite-action-momentum = Build momentum
kumite-action-recover = Recover
kumite-action-drop = Drop, facing { $facing }
kumite-action-rise = Get up, facing { $facing }
kumite-action-guard = On guard
kumite-action-struggle = Struggle
kumite-action-release = Release
kumite-action-escape = Try to escape
kumite-action-defend = Defend with { $card }
kumite-action-no-defence = No defence card
kumite-action-give-way = Give way to the { $direction }

## Refusals

kumite-not-in-hand = That card is not in your hand.
kumite-too-few-ap = It costs { $cost } AP, and you have { $ap }.
kumite-too-few-mp = You have no MP left.
kumite-too-few-mp-in-control = Stepping or turning this close to the rival takes 2 MP, and you have 1.
kumite-off-the-mat = Nobody may step off the mat.
kumite-square-taken = The rival is on that square.
kumite-same-facing = You already face that way.
kumite-momentum-comes-first = Momentum must be built before anything else in your turn.
kumite-recover-comes-first = Recovering must be the first thing in your turn.
kumite-momentum-after-guard = Going on guard was your first action, so it is too late to build momentum.
kumite-recover-after-guard = Going on guard was your first action, so it is too late to recover.
kumite-recovering = After recovering, you cannot attack or take another basic action in this turn.
kumite-posture-while-held = You cannot drop or get up while you are held.
kumite-posture-while-holding = You cannot drop or get up while you hold the rival.
kumite-already-down = You are already down.
kumite-already-standing = You are already standing.
kumite-guard-comes-first = Going on guard must come before anything else in your turn.
kumite-guard-taken = Somebody has already gone on guard in this round.
kumite-guard-needs-initiative = Only the winner of the initiative may go on guard.
kumite-not-held = Nobody is holding you.
kumite-already-struggling = You have already struggled in this round.
kumite-not-holding = You are not holding the rival.
kumite-defence-card-only = { $card } is a defence: keep it for when you are attacked.
kumite-not-a-defence-card = { $card } is neither a block nor a dodge.
kumite-no-opportunity-left = You have used this turn's three opportunities.
kumite-wrong-opportunity = { $card } cannot be played in opportunity { $opportunity }.
kumite-must-be-standing = You must be standing to play { $card }.
kumite-must-be-down = You must be down to play { $card }.
kumite-both-must-be-down = Both fighters must be down for { $card }.
kumite-need-unmet = { $card } can be played only if { $need }.
kumite-cost-unmet = You cannot pay all that { $card } asks.
kumite-limit-reached = You have already played { $card } as often as it allows.
kumite-answer-card-only = { $card } is played in answer to something. You will be asked when the moment comes.
kumite-card-forbidden = An ability in force forbids you to play { $card }.
kumite-basic-forbidden = An ability in force forbids you that action.
kumite-moving-forbidden = An ability in force forbids you to step or turn.
kumite-out-of-zone = The rival is not on a coloured square of { $card }.
kumite-moving-while-down = You cannot step or turn while you are down.
kumite-moving-in-hold = Neither fighter can step or turn during a hold.
kumite-attack-while-held = { $card } cannot be played while you are held.
kumite-escape-tried = You have no attempt to escape left in this turn.
kumite-no-sand = There is no sand on this mat.

## Faults in content, options and positions

kumite-deck-unknown-card = { $field }: there is no card called "{ $name }".
kumite-deck-copies = { $field }: { $count } copies of { $card }, and a deck may have at most { $most }.
kumite-deck-size = { $field }: a deck has exactly { $size } cards, and this one has { $count }.
kumite-unknown-art = { $field }: there is no martial art called "{ $name }".
kumite-unknown-trait = { $field }: there is no trait called “{ $name }”.
kumite-unknown-fighter = { $field }: there is no fighter called "{ $name }".
kumite-deck-id-taken = { $field }: "{ $name }" is the id of a fighter, and of his first deck. Give this deck another.
kumite-unknown-mat = There is no mat called "{ $name }". Choose from: { $choices }.
kumite-mat-must-be-rolled = These house rules do not allow an agreed mat.
kumite-square-off-mat = { $field }: { $square } is not on a mat of { $size } by { $size }.
kumite-same-square = { $field }: the two fighters cannot share a square.
kumite-no-exit = { $field }: only a mat with a safety zone can be left.
kumite-roll-taken = { $field }: a roll of { $total } already gives the mat { $mat }.
kumite-zone-needs-user = { $field }: the diagram needs one ^ for its user, and at least one G, Y or R.
kumite-zone-too-far = { $field }: a coloured square may be at most { $reach } squares from the ^.
kumite-card-opportunities = { $field }: an attack or a defence needs at least one opportunity, and a neutral card has none.
kumite-card-impact = { $field }: only an attack has an impact bonus.
kumite-card-opposed = { $field }: only a neutral card can have the keyword "opposed".
kumite-card-answers = { $field }: only a neutral card that is not opposed can be played in answer to something.
kumite-card-moment = { $field }: a card is in force only while it is resolved, so this moment would never come. Put it inside “next time” or “whenever”, which say how long they wait.
kumite-card-duration = { $field }: this would end with the card, before it could change anything. Say when it happens and how long it lasts.
