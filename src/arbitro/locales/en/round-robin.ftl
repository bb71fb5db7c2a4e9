cli-help-round-robin = Play several bots against each other, and rate them.
round-robin-arg-bots = Two bots or more: those that ship, or your own as module:Class.
round-robin-flag-matches = How many matches each pair plays each way round, with the same sides and seeds.
round-robin-bad-bots = Name two bots or more, and each only once.
round-robin-bot = Bot
round-robin-rating = Rating
round-robin-note = Each bot played { $matches } matches. A row gives its score against each column, with a draw as half a win. The margins are 95% intervals.
round-robin-forfeits =
    { $count ->
        [one] { $name } forfeited a match.
       *[other] { $name } forfeited { $count } matches.
    } `arbitro simulate` shows why.
