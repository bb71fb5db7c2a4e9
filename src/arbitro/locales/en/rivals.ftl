## Refusals

no-aids = Rated matches and those of an event have no hints or undo.
challenges-are-online = Only an online match can be rated, or offered as a challenge.
listed-or-direct = A challenge is either open to everybody or made to one player.
rated-needs-house-content = Only matches with the house content are rated. Leave out the pack, or the rating.
rated-seat-stays = A seat in a rated match stays with its player. To play from another device, choose “Add a device” under My player.
no-such-player = This player cannot be found. He may have left, or may keep his page private.
that-is-you = You cannot be your own rival.
rival-unavailable = You cannot play this player, because one of you has blocked the other.
challenge-gone = This challenge has been taken or withdrawn.
too-many-challenges = You have { $limit } challenges waiting, which is the most. Withdraw one first.
too-many-blocks = You have blocked { $limit } players, which is the most. Unblock one first.

## Challenges

rivals-title = Find a rival
rivals-about = Open challenges, rated matches and the ranking.
rivals-new = Make a challenge
rivals-none = Nobody is looking for a match just now. Make a challenge, and others will see it here.
rivals-nameless = A player with no name
rivals-challenged = { $name } challenges you
rivals-accept = Accept
rivals-withdraw = Withdraw
rivals-rated =
    { $rated ->
        [yes] Rated
       *[no] Unrated
    }
rivals-rated-help = It changes your rating, and has no hints or undo.
rivals-list-match = Offer it to anybody
rivals-list-match-help = It appears with your name under “Find a rival”. Otherwise only your link leads to it.
rivals-direct = A challenge to { $name }.
rivals-waiting =
    { $kind ->
        [open] Your challenge is listed under “Find a rival”. The match begins as soon as somebody accepts, so stay close.
        [direct] Your rival will see the challenge on his home page. The match begins as soon as he accepts.
        [declined] Your challenge has been declined.
       *[event] The match begins as soon as your rival opens it from the event's page.
    }
rivals-ranking = Ranking
rivals-ranking-help = It has only those who chose to be listed, in order of their rating less its margin.

## A player's page

rivals-record = My results and ratings
rivals-listed = List me publicly
rivals-listed-help = You appear in the ranking, and anybody can see this page and challenge you.
rivals-private = This player keeps his results private.
rivals-challenge = Challenge
rivals-block = Block
rivals-unblock = Unblock
rivals-block-help = If you block a player, neither of you can challenge the other, and he cannot join your events.
rivals-blocks = Blocked players
rivals-rating = Rating
rivals-rating-help =
    { $count ->
        [one] After 1 rated match.
       *[other] After { $count } rated matches.
    } The margin narrows with each one.
rivals-against =
    { $bots ->
        [yes] Against bots
       *[no] Against people
    }
rivals-history = History
rivals-no-history = No match has been finished yet.
rivals-more = Show more
rivals-outcome =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[drawn] Drawn
    }
rivals-at-table = at a table
