## The review of a match

review-no-inputs = This record has no review, because it holds the events of the match but not its choices, dice and cards. Each player can download the whole record once the match is over.
review-other-rules = This match has no review, because it was played under another version of the rules, and today's do not replay it. You can still watch it.
review-not-verified = This record has no review, because today's rules do not give its events from its choices and dice. You can still watch it.
review-too-long = This match has no review, because it has more than { $limit } decisions.
review-too-slow = This content takes the server too long to analyse.
review-not-over = The review is ready once the match is over.
review-nothing-to-play = Nobody decided anything in this match, so there is no point to play on from.
too-many-reviews = You have asked for many reviews. Try again in { $seconds } s.

review-verdict =
    { $cause ->
        [skill] { $seat } won by making better decisions.
        [both] { $seat } won with better decisions and better luck.
        [luck] { $seat } won mostly by luck.
        [despite-luck] { $seat } won by making better decisions, against the dice.
        [despite-errors] { $seat } won by luck, despite worse decisions.
        [conceded] { $seat } won before luck or errors had settled the match.
       *[other] { $seat } won, and neither luck nor errors explain much of it.
    }
review-drawn = The match was drawn.
review-unfinished = The match was not played to its end.
review-luck =
    { $band ->
        [good-much] Very lucky: dice and cards added { $points } points to the chance of winning.
        [good] Somewhat lucky: dice and cards added { $points } points to the chance of winning.
        [bad] Somewhat unlucky: dice and cards took { $points } points off the chance of winning.
        [bad-much] Very unlucky: dice and cards took { $points } points off the chance of winning.
       *[even] Neither lucky nor unlucky.
    }
review-error =
    { $points ->
        [0] Decisions gave nothing away
        [one] Decisions gave away 1 point
       *[other] Decisions gave away { $points } points
    }{ $mistakes ->
        [0] , with no clear mistake.
        [one] , with one clear mistake.
       *[other] , with { $mistakes } clear mistakes.
    }
review-points = A point is 1% of the chance of winning, and a draw counts as half a win.
review-swing-choice = { $seat }: { $choice }
review-reason-close = The two come to much the same.
review-reason-position = It gains nothing at once, but leaves a better position for what follows.
review-no-cards = No cards

review-title = Review
review-open = Luck or skill? Review the match
review-working = Reviewing the match…
review-graph = The graph is the chance of winning for { $name }. Plain steps are dice and cards, red ones are decisions, and dots are mistakes.
review-chance = { $name }: { $chance } to win
review-swing =
    { $cause ->
        [roll] Luck
       *[decision] A decision
    }{ $points ->
        [0] , which changed little.
       *[other] : +{ $points } for { $name }.
    }
review-swings = Biggest swings
review-moments = Costliest decisions
review-no-moments = No decision was clearly worse than another.
review-heading = { $when } · −{ $points } points
review-played = Played (wins { $chance })
review-better = Better (wins { $chance })
review-see = See it in the replay
review-try = Try it again
review-play-on = Play on from here
review-hands = Show both hands

## Hints

hint-reason = Better than “{ $other }” (wins { $better }%, against { $worse }%). { $reason }
hint-close = It is close: “{ $other }” is about as good.
hint-only-choice = There is nothing very different to choose.
hints-not-agreed = Online, there are hints only if both players agree to them.
hints-declined = Your rival prefers to play without hints.
hints-asked = You have asked your rival to allow hints for both of you.
hints-offer = { $name } asks to allow hints for both of you.

## Puzzles

puzzle-title = { $seat } against { $rival_seat } · { $when }
puzzle-gone = This puzzle needs the cards of a match that has been deleted.
puzzle-damaged = This puzzle cannot be opened. Open the match's review to get it again.
puzzle-page = Puzzles
puzzle-about = Find the best choice, and try your own mistakes again.
puzzle-intro = In each of these positions, one choice is clearly the best. Find it.
puzzle-own = Your own mistakes
puzzle-own-none = When you open the review of one of your matches, its mistakes are kept here for another try.
puzzle-own-full = Your list is full. New mistakes are kept again once you solve or remove some.
puzzle-own-remove = Remove from the list
puzzle-name = Puzzle { $number }{ $solved ->
        [yes] , solved
       *[no] {""}
    }
puzzle-task = Find the best choice, and play it.
puzzle-right = That's right!
puzzle-wrong = There is a better choice
puzzle-tempting = Worse (wins { $chance })
puzzle-show = Solution
puzzle-next = Next

## `arbitro review`

cli-help-review = Tell luck from skill in a match record, and show its costliest decisions.
cli-review-graph = { $seat }'s chance of winning, from start to end:
cli-review-percent = { $percent }%
