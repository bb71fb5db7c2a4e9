takkure-standing-never-boost = Never stop a roll to offer me a boost
takkure-standing-keep-winning-rolls = Keep a roll that is already winning
takkure-standing-always-catch = Always try to catch a kick
takkure-standing-always-receive = Always choose to receive
takkure-standing-never-respond = Never play a card before my defenders roll

takkure-skipped-never-boost = { $player } rolls with no boost, by your standing answer.
takkure-skipped-keep-winning-rolls = { $player } keeps a winning roll, by your standing answer.
takkure-skipped-always-catch = All who are near enough try to catch, by your standing answer.
takkure-skipped-always-receive = You receive, by your standing answer.
takkure-skipped-never-respond = You play no card before the roll, by your standing answer.
takkure-skipped-reroll = { $player } keeps the roll: no card in your hand would repeat it.
takkure-skipped-second-action =
    { $why ->
        [down] { $player } is down, and has no second action to take.
       *[other] { $player } has no second action to take.
    }
