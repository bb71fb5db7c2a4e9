## Refusals

packs-not-found = You have no such pack. It may have been deleted, or belong to another player.
packs-no-revision = That revision is no longer kept.
packs-link-dead = This link no longer works. Its pack has been deleted, or is no longer shared.
packs-too-many = You have { $limit } packs, the most that this server keeps for one player. Export and delete one to make room.
packs-no-room = This was not saved: your packs would take more than your { $megabytes } MB on this server. To make room, delete a pack, its earlier revisions (under History) or your unused pictures.
packs-too-much-today = This was not saved: too much has been stored from this address lately. Try again in { $seconds } s.
packs-too-many-drafts = This pack has too much unsaved work for the server to keep any more. Save or discard some of it.
packs-too-heavy = This took more than the { $seconds } seconds that the server gives to one pack or file. Try a smaller one, or use the command line.
packs-busy = The pack is being saved from somewhere else. Try again.
packs-changed-since = The pack has just been saved from another tab or device, so nothing was restored. Look at its history, and try again.

## Saving over a newer revision

packs-conflict-title = Which do you want to keep?
packs-conflict = Something that you changed here has also been changed in another tab or on another device.
packs-conflict-help = All other changes are kept, and the saved version stays in the history.
packs-side =
    { $side ->
        [mine] Here
       *[theirs] Saved elsewhere
    }
packs-keep =
    { $side ->
        [mine] Keep this one
       *[theirs] Keep the saved one
    }
packs-removed = Removed
packs-changed = Changed
packs-not-saved = Not saved. Your changes are still here.
packs-merged = Saved, together with the changes from another tab or device.

## History

packs-history-help = Every save is kept. Restoring a revision makes a new one, so you can always come back.
packs-revision = Revision { $number }
packs-current = Current
packs-restored = Revision { $number } restored.
packs-earlier = Show earlier ones
packs-delete-earlier = Delete earlier revisions
packs-delete-earlier-warning = Only the current revision will be kept. This cannot be undone.
packs-house-entries = { $section } of the house
packs-more = { $count } more

## Sharing

packs-share = Share
packs-share-title = Share "{ $name }"
packs-share-help = Anybody with the link can see the pack as you last saved it, and take a copy. Only you can change yours.
packs-link = Link to the pack
packs-make-link = Make a link
packs-stop-sharing = Stop sharing
packs-is-shared = Shared
packs-shared-with-you = This { $game } pack has been shared with you. Add a copy to your packs to play with it, print it or change it.
packs-holds = It adds, changes or leaves out: { $parts }.
packs-add-to-mine = Add to my packs

## Where packs are kept

packs-kept = Your packs are kept on the server, where they take { $used } of your { $most } MB.
packs-browser-copies = An earlier version of Árbitro left these packs in this browser, and they are not among yours on this server.
packs-delete-browser-copy = "{ $name }" will be deleted from this browser.

## Pictures

packs-picture = Picture
packs-picture-of = Picture of { $name }
packs-add-picture = Add a picture
packs-change-picture = Change
packs-remove-picture = Remove the picture
packs-pictures-help = A photo or a drawing of yours takes the place of the house's. It is shown in play, to your rival too, and in print.
packs-delete-unused = Delete unused pictures
packs-delete-unused-warning = The pictures that none of your packs or their revisions use will be deleted. Matches that had them will show the house's drawings.
packs-no-picture = There is no such picture.
packs-not-a-picture = This is not a picture that can be read, or it is damaged. Use a JPEG, PNG, WebP, AVIF, GIF or BMP file.
packs-picture-too-large = This picture has more than { $megapixels } megapixels. Reduce it, and try again.
packs-too-many-pictures = A pack can have at most { $limit } pictures.
packs-picture-needs-data = A picture is written as "data:image/png;base64,…". It is easier to add it in the workshop's page.
packs-picture-unused = The pack has no such entry, so its picture is left out.
