kumite-review-when =
    { $round ->
        [0] Set-up
       *[other] Round { $round }
    }
kumite-review-go = Move to { $square }
kumite-review-odds =
    { $role ->
        [defence] you are hit { $percent }% of the time, for { $damage } damage on average
        [opposed] works { $percent }% of the time
       *[attack] hits { $percent }% undefended, for { $damage } damage on average
    }

## What the better plan leads to by the end of the round

kumite-review-figure-wins = You win within this round { $better }% of the time, instead of { $worse }%.
kumite-review-figure-loses = You lose within this round { $better }% of the time, instead of { $worse }%.
kumite-review-figure-dealt = You deal { $better } damage in the rest of the round on average, instead of { $worse }.
kumite-review-figure-taken = You take { $better } damage in the rest of the round on average, instead of { $worse }.
kumite-review-figure-healed = You recover { $better } Stamina, instead of { $worse }.
kumite-review-figure-down = You end the round down { $better }% of the time, instead of { $worse }%.
kumite-review-figure-rival-down = Your rival ends the round down { $better }% of the time, instead of { $worse }%.
kumite-review-figure-held = You end the round held { $better }% of the time, instead of { $worse }%.
kumite-review-figure-holding = You end the round holding your rival { $better }% of the time, instead of { $worse }%.
kumite-review-figure-edge = You end the round at the mat's edge { $better }% of the time, instead of { $worse }%.
kumite-review-figure-rival-edge = Your rival ends the round at the mat's edge { $better }% of the time, instead of { $worse }%.
kumite-review-figure-on-fire = You go On Fire { $better }% of the time, instead of { $worse }%.
kumite-review-figure-rival-on-fire = Your rival goes On Fire { $better }% of the time, instead of { $worse }%.
