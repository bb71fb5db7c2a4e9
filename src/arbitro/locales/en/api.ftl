api-pack-of-other-game = This pack is for { $pack_game }, not for { $wanted }.
api-unknown-seat = { $value } is not a seat. Use arbitro.HOME or arbitro.AWAY.
api-not-an-action = { $value } is not an Action.
api-unknown-language = There is no language "{ $name }". Choose from: { $choices }.
api-unknown-roll = There are no odds called "{ $name }". Choose from: { $choices }.
api-imagined-match = An imagined match has no history, so it cannot be saved.
api-action-masked = Action { $index } is not legal now: see the action mask.
api-snapshot-without-view = This snapshot has no view. Ask for it with ?with_view=true, while the match is being played.
api-snapshot-other-rules = The server plays another version of the rules. Install the same release of Árbitro.
