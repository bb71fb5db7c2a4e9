## Standing answers. Each game words its own as GAME-standing-NAME, and says that one was given
## with GAME-skipped-NAME.

page-standing = Standing answers
page-standing-help = The match answers these for you. Your rival cannot tell from them what you hold.
page-standing-no-card-fits = Online, pass for me when no card fits
page-standing-wait = Every pass then takes a few seconds, so that your rival cannot tell why you passed.
page-passing = No card of yours fits. Passing for you…
page-passing-slowly = Passing in a moment, so that your rival cannot tell that you had a card…
unknown-standing-answer = There is no standing answer “{ $name }”. This game has: { $choices }.

## Plans, and decisions that were skipped

nothing-can-follow = Nothing can be planned after those actions.
plan-upset =
    { $why ->
        [odds] The odds are no longer those that you planned on, so choose again.
        [illegal] What you planned is no longer possible, so choose again.
       *[options] Your options have changed since you planned, so choose again.
    }
skipped-no-card = You were not asked for a card, because none in your hand fits.
