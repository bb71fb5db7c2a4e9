## Starting the server

serve-flag-host = The address to listen on. 0.0.0.0 lets other machines in.
serve-flag-port = The port. Without it, 8642 or the next one that is free.
serve-flag-bot = A bot of your own to offer too, from this folder. It may be repeated.
serve-bot-name-taken = Two bots are called “{ $name }”. Rename your class.
serve-flag-db = sqlite:///FILE or postgresql://… Without it, a file in the data folder.
serve-flag-no-browser = Do not open the browser.
serve-flag-allow-host = A name by which players reach this server. It may be repeated.
serve-flag-log-level = How much to log. debug adds a line for every request.
serve-ready = Árbitro is at { $address } (Ctrl+C stops it).
server-port-taken = Port { $port } is in use. Choose another with --port.
server-cannot-listen = The server cannot listen on { $host }: { $detail }.
server-bad-limit = { $name } must be a whole number above zero, and is "{ $value }".
page-not-built = The server is running, but its page has not been built. Install Árbitro as its README says, or run "npm ci && npm run build" in web/.

## The database

database-bad-url = The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME.
database-needs-driver = PostgreSQL needs its driver. Install Árbitro with the "postgres" extra.
database-unopened = The database at { $name } cannot be opened: { $detail }
database-not-utf8 = The PostgreSQL database has the encoding { $encoding }, and Árbitro needs UTF8. Make one with "createdb --encoding=UTF8 --template=template0 NAME". If this one holds matches, copy them there with pg_dump and pg_restore.
database-too-new = The database at { $name } was written by a newer Árbitro. Update this one.
database-locked = The database is locked by another program, so that was not saved. The match is safe; try again.
database-full = The server cannot write to its disk, which may be full, so that was not saved. The match is safe; try again once there is room.
database-unavailable = The server cannot reach its database. The match is safe; try again in a moment.

## Requests

server-fault = Something went wrong in the server. The match is safe, and the server's log has the details.
no-such-route = There is nothing at that address.
host-not-allowed = This server does not answer to the name "{ $name }". Its host can allow it with --allow-host.
origin-not-allowed = This request came from another site, so it was refused.
request-invalid = The request is not valid at "{ $field }".
request-not-json = The request is not valid JSON.
request-bad-value = The request holds a number or a text that cannot be stored.
request-too-deep = The request is nested more than { $limit } levels deep.
request-too-large = That is too large: the limit is { $kilobytes } kB.
request-too-slow = The request took too long to arrive.
text-too-long = That text is too long: the limit is { $limit } characters.
too-many-requests = Too many requests at once. Try again in { $seconds } s.
too-many-new-matches = Too many new matches from this address. Try again in { $seconds } s.
too-many-matches = This server is full: it holds { $limit } open matches.
too-many-connections = This match is already open in { $limit } places like this one. Close one and try again.
unknown-calculator = There is no calculator called "{ $name }". Choose from: { $choices }.

## Seats

token-needed = Opening a match needs the token of a seat or of a spectator.
no-such-match = This match cannot be opened from here. It may have been deleted, or the seat moved to another device.
not-your-seat = That seat is not yours.
spectators-only-watch = Spectators can only watch.
invitation-used = This link has already been used, and it seats one person only.
invitation-expired = This link has expired. Make a new one on the other device.
rival-has-left = Your rival has left this match.

## Matches

stale-action = The match has moved on since that choice was made, so it was not played.
dice-expected = The match is waiting for dice.
undo-rival-has-decided = Your rival has made a decision since yours, and it must be taken back first.
no-undo-asked = Your rival has not asked to undo anything.
chat-is-full = This match's chat is full: it holds { $limit } lines.
real-dice-are-local = Real dice are for matches at one screen, not online.
match-pack-other-game = The pack "{ $name }" is for another game ({ $game }).
match-not-started = The match has not started: the other seat is still free.
match-not-over = The match has not been played to its end.
match-still-live = Your rival is still playing this match. Concede it before you delete it.
match-needs-no-repair = This match can go on as it is.
match-broken = This version of Árbitro cannot go on with this match. You can still view, export and delete it.
bot-failed = { $count ->
        [one] The bot could not make a choice, so the default one was played for it.
       *[other] The bot has failed to make { $count } choices, so the default ones were played for it.
    }
clock-ran-out = Time ran out for { $seat }, so the default choice was played.
undo-was-declined = Your rival has already declined to undo that.
too-many-undo-requests = You have asked to undo { $limit } times without your rival agreeing, so you cannot ask again in this match.
clock-or-bank = A match has a clock for each decision or a time bank, and not both.
positions-are-local = Only a match at one screen or against a bot can start from a position.
match-not-online = Only an online match can be claimed or called off.
rival-not-gone = Your rival has not been away for long enough.
too-late-to-call-off = A match can be called off only until { $count } decisions have been made, or when your rival has gone.
forfeit-time = { $seat } runs out of time, and loses.
forfeit-claimed = { $seat } has been away too long, and loses.
record-too-many-values = This file holds more than { $limit } values, which is far more than the record of any match.
record-content-too-large = The cards and rules in this record take more than { $kilobytes } kB, which is more than this server plays with.
too-many-large-files = Too many large packs and records from this address. Try again in { $seconds } s.
push-service-unknown = This browser's notification service is not one that this server sends to. Try Chrome, Edge, Firefox or Safari.
