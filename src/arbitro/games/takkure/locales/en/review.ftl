takkure-review-when =
    { $half ->
        [1] First half
       *[other] Second half
    }, { $home }–{ $away }
takkure-review-run =
    { $way ->
        [still] Keep { $player } still
        [back] Move { $player } { $inches }″ back
        [across] Move { $player } { $inches }″ across
       *[forward] Move { $player } { $inches }″ forward
    }
takkure-review-stops = stops the attack { $percent }%
takkure-review-no-orders = Give no orders

## What the better action leads to by the next activation

takkure-review-figure-try = You score a try now { $better }% of the time, instead of { $worse }%.
takkure-review-figure-rival-try = You concede a try now { $better }% of the time, instead of { $worse }%.
takkure-review-figure-ball = You are the one attacking afterwards { $better }% of the time, instead of { $worse }%.
takkure-review-figure-ground = The ball ends { $better }″ from the rival try line on average, instead of { $worse }″.
takkure-review-figure-ground-kept = The ball ends { $better }″ from your try line on average, instead of { $worse }″.
takkure-review-figure-down = Your players down or off the pitch average { $better }, instead of { $worse }.
takkure-review-figure-rivals-down = Rivals down or off the pitch average { $better }, instead of { $worse }.
takkure-review-figure-fatigue = Your team's fatigue tokens average { $better }, instead of { $worse }.
takkure-review-figure-cards = Cards left in your hand: { $better }, instead of { $worse }.
takkure-review-figure-cover = Your defenders standing between the ball and your line average { $better }, instead of { $worse }.
takkure-review-figure-rival-cover = Defenders standing between the ball and their line average { $better }, instead of { $worse }.
