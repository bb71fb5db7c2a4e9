// Generated from the server by `npm run types`. Do not edit.

export interface paths {
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Health
         * @description 200 if the database answers, and 503 if not.
         */
        get: operations["get_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/rules/{language}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Rulebook */
        get: operations["get_rulebook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Games */
        get: operations["list_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/{language}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Messages
         * @description The whole Fluent catalogue.
         */
        get: operations["get_messages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/catalogue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Catalogue
         * @description The house content, for display.
         */
        get: operations["get_catalogue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/details": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Pack Details
         * @description The content that a match with this pack would have. The glossary is empty.
         */
        post: operations["get_pack_details"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/details/{digest}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Large Details
         * @description What a snapshot leaves out of a large pack's details. Its `rest` gives this address.
         */
        get: operations["get_large_details"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/odds/{calculator}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Calculate Odds */
        post: operations["calculate_odds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open Record
         * @description Make a record's file ready for the replay viewer. Nothing is stored.
         */
        post: operations["open_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/abilities/{game}/words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Ability Words
         * @description The game's table of words, with each one's parameters, label and example.
         */
        get: operations["get_ability_words"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/abilities/{game}/texts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Word Abilities
         * @description The text of each ability of one entry. That of an unfinished or faulty one is empty.
         */
        post: operations["word_abilities"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/abilities/{game}/settled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List Settled Entries
         * @description The names of the pack's entries that the players settle, which bots leave out.
         */
        post: operations["list_settled_entries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Lessons */
        get: operations["list_lessons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/lessons/{lesson_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play Lesson
         * @description Where the replies lead. A wrong one is refused, as an illegal action is in a match.
         */
        post: operations["play_lesson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/lessons/{lesson_id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview In Lesson */
        post: operations["preview_in_lesson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create Match */
        post: operations["create_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/my-matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * My Matches
         * @description The matches of the tokens given, and their rematches.
         */
        post: operations["my_matches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Own Matches
         * @description The player's unfinished matches, and the latest of those that are `finished`.
         */
        get: operations["list_own_matches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/matches/{match_id}/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Own Token
         * @description This device's token for one of its player's matches.
         */
        post: operations["get_own_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Snapshot */
        get: operations["get_snapshot"];
        put?: never;
        post?: never;
        /**
         * Delete Match
         * @description Give up the token. The match is erased when no player holds one.
         */
        delete: operations["delete_match"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send Command
         * @description The command is stored before it is answered.
         */
        post: operations["send_command"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Action
         * @description What an action would do, and its odds, from what this seat knows.
         */
        post: operations["preview_action"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/ahead": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Look Ahead
         * @description The seat's next prompt if these actions were played, or null if nothing can follow them.
         */
        post: operations["look_ahead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Links */
        get: operations["get_links"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/transfer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Transfer Seat */
        post: operations["transfer_seat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Invitation
         * @description What an invitation or a transfer code offers, without using it.
         */
        get: operations["get_invitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join Match
         * @description Exchange an invitation or a transfer code for a seat's token, once.
         */
        post: operations["join_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Record
         * @description The record. It holds only what the token may know, so it is whole once the match ends.
         */
        get: operations["export_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Review Match
         * @description One JSON object a line, as the work goes on. A player's own mistakes are kept.
         */
        post: operations["review_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/hands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Hands Of Match
         * @description Each change of either hand, in order.
         */
        post: operations["get_hands_of_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/play-on": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play On From Match
         * @description A new match against a bot, from a point of this one.
         */
        post: operations["play_on_from_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/records/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Review Record
         * @description One JSON object a line, as the work goes on. A player's own mistakes are kept.
         */
        post: operations["review_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/records/hands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get Hands Of Record
         * @description Each change of either hand, in order.
         */
        post: operations["get_hands_of_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/records/play-on": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play On From Record
         * @description A new match against a bot, from a point of this one.
         */
        post: operations["play_on_from_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Hint
         * @description A good action and its reason, from what this seat knows. Online, both must have agreed.
         */
        get: operations["get_hint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{match_id}/hints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Agree To Hints
         * @description Ask for hints in an online match or agree to them, or else decline or end them.
         */
        post: operations["agree_to_hints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Puzzles */
        get: operations["list_puzzles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/mistakes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Mistakes
         * @description Those of the reviews that he has opened, the latest first.
         */
        get: operations["list_mistakes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/mistakes/{puzzle_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove Mistake */
        delete: operations["remove_mistake"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/puzzles/position": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pose Puzzle */
        post: operations["pose_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/puzzles/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview In Puzzle */
        post: operations["preview_in_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/puzzles/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer Puzzle */
        post: operations["answer_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Me */
        get: operations["get_me"];
        put?: never;
        post?: never;
        /**
         * Delete Me
         * @description Concede his live matches, and erase all that is his. His rivals keep their matches.
         */
        delete: operations["delete_me"];
        options?: never;
        head?: never;
        /**
         * Change Me
         * @description Set these preferences, and add these lessons to those completed.
         */
        patch: operations["change_me"];
        trace?: never;
    };
    "/api/me/visit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Visit
         * @description The page's first request. It renews the cookie, and adopts what the browser holds.
         */
        post: operations["visit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export Me */
        get: operations["export_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Password */
        put: operations["set_password"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Devices */
        get: operations["list_devices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/devices/{device_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign Out Device
         * @description It loses its cookie, its seats' tokens and its open sockets.
         */
        delete: operations["sign_out_device"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/device-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make Device Link */
        post: operations["make_device_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign In */
        post: operations["sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sign-in/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe Link
         * @description What a link would do, without using it. Send its code as the token.
         */
        get: operations["describe_link"];
        put?: never;
        /** Sign In By Link */
        post: operations["sign_in_by_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/qr": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make Qr Code
         * @description A POST, because the text is often a secret link, and URLs get logged.
         */
        post: operations["make_qr_code"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/alerts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Alerts */
        get: operations["get_alerts"];
        /** Start Alerts */
        put: operations["start_alerts"];
        post?: never;
        /** Stop Alerts */
        delete: operations["stop_alerts"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/alerts/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Push Key */
        get: operations["get_push_key"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/alerts/viewing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report Viewing
         * @description For a minute, none of the player's devices is alerted about the match that he is viewing.
         */
        post: operations["report_viewing"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Packs */
        get: operations["list_packs"];
        put?: never;
        /** Create Pack */
        post: operations["create_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Pack
         * @description Add a pack from its file, with a new `name` if one is given.
         */
        post: operations["import_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/adopt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adopt Pack
         * @description Take in a pack that the first release kept in the browser, valid or not, with its drafts.
         */
        post: operations["adopt_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Open Pack */
        get: operations["open_pack"];
        /**
         * Save Pack
         * @description Merges with any newer revision. If both changed one entry, a 409 lists the conflicts.
         */
        put: operations["save_pack"];
        post?: never;
        /** Delete Pack */
        delete: operations["delete_pack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Pack Text
         * @description Its TOML, as a match takes it: pictures are named by their hashes.
         */
        get: operations["get_pack_text"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Pack
         * @description Its TOML with its pictures inside. If `whole`, it needs no house content.
         */
        get: operations["export_pack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/pages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Print Pack
         * @description A4 pages of cards and profiles, as one self-contained document.
         */
        get: operations["print_pack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Revisions
         * @description Fifty at a time, from the latest back.
         */
        get: operations["list_revisions"];
        put?: never;
        post?: never;
        /** Delete Earlier Revisions */
        delete: operations["delete_earlier_revisions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/revisions/{number}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore Revision */
        post: operations["restore_revision"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Drafts */
        get: operations["list_drafts"];
        put?: never;
        /** Write Draft */
        post: operations["write_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/packs/{pack_id}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Share Pack */
        put: operations["share_pack"];
        post?: never;
        /** Stop Sharing Pack */
        delete: operations["stop_sharing_pack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shared-pack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Shared Pack
         * @description The latest revision of the pack whose link's code is the token.
         */
        get: operations["get_shared_pack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shared-pack/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export Shared Pack */
        get: operations["export_shared_pack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Picture */
        post: operations["add_picture"];
        /**
         * Delete Unused Pictures
         * @description Those that no revision or draft of his packs names. Matches that showed them lose them.
         */
        delete: operations["delete_unused_pictures"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pictures/{digest}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Picture
         * @description For anybody who has been told its hash, as a rival and a spectator are.
         */
        get: operations["get_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Challenges
         * @description Make one with `POST /api/matches`, and withdraw it by deleting its match.
         */
        get: operations["list_challenges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges/{match_id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept Challenge */
        post: operations["accept_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges/{match_id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline Challenge
         * @description For one that was made to this player.
         */
        post: operations["decline_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/ranking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Ranking
         * @description The best of the players who chose to be listed.
         */
        get: operations["get_ranking"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Own Record */
        get: operations["get_own_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/listed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Listed */
        put: operations["set_listed"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{player_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Player Record
         * @description Of a player who is listed, or whom the caller has come across.
         */
        get: operations["get_player_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{player_id}/blocked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Blocked */
        put: operations["set_blocked"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Events
         * @description Those that the player organises or has entered.
         */
        get: operations["list_events"];
        put?: never;
        /** Create Event */
        post: operations["create_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Event */
        get: operations["get_event"];
        put?: never;
        post?: never;
        /** Delete Event */
        delete: operations["delete_event"];
        options?: never;
        head?: never;
        /** Change Event */
        patch: operations["change_event"];
        trace?: never;
    };
    "/api/events/{event_id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join Event
         * @description With an entrant's personal code, he takes that place, under its name.
         */
        post: operations["join_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}/entrants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Entrants */
        post: operations["add_entrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}/entrants/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Entrant */
        patch: operations["change_entrant"];
        trace?: never;
    };
    "/api/events/{event_id}/rounds/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Pair Round
         * @description If that round has been paired already, nothing changes.
         */
        put: operations["pair_round"];
        post?: never;
        /**
         * Unpair Round
         * @description The latest round, while nobody has played in it.
         */
        delete: operations["unpair_round"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}/pairings/{number}/match": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open Pairing */
        post: operations["open_pairing"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}/pairings/{number}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Report Result
         * @description A player's word on a match at a real table. His rival confirms it by saying the same.
         */
        put: operations["report_result"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}/pairings/{number}/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Result */
        put: operations["set_result"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{event_id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Results
         * @description The file that `arbitro event` reads.
         */
        get: operations["export_results"];
        put?: never;
        /**
         * Import Results
         * @description Add a file's people, pairings and results. `file` is its name, for messages.
         */
        post: operations["import_results"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Table Matches
         * @description The latest changed comes first.
         */
        get: operations["list_table_matches"];
        put?: never;
        /**
         * Create Table Match
         * @description Its id. Its maker is at home, and the sides are chosen on its screen.
         */
        post: operations["create_table_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/for-pairing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open Table Pairing
         * @description The id of the pairing's one table match, which is made when it is first asked for.
         */
        post: operations["open_table_pairing"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join Table Match */
        post: operations["join_table_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/revision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Table Revision
         * @description It rises with every change. A phone asks now and then, to follow the other.
         */
        get: operations["get_table_revision"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}/taps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send Table Taps
         * @description Take the taps in order, if there are any, and give the screen.
         */
        post: operations["send_table_taps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tables/{table_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave Table Match */
        delete: operations["leave_table_match"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game}/reference/{language}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Quick Reference
         * @description A page of its own, with the values of the house content or of a match's.
         */
        get: operations["get_quick_reference"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Lab Jobs
         * @description The player's, the latest first.
         */
        get: operations["list_lab_jobs"];
        put?: never;
        /**
         * Start Lab Job
         * @description With a cookie it is that player's. With none, its id is the only key to it.
         */
        post: operations["start_lab_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs/{job_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lab Job */
        get: operations["lab_job"];
        put?: never;
        post?: never;
        /** Delete Lab Job */
        delete: operations["delete_lab_job"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs/{job_id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop Lab Job
         * @description It keeps the matches played, and reports on them.
         */
        post: operations["stop_lab_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs/{job_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resume Lab Job */
        post: operations["resume_lab_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs/{job_id}/repeat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Repeat Lab Job
         * @description Starts a new job with the same content, sides, bots and seed.
         */
        post: operations["repeat_lab_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs/{job_id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lab Report */
        get: operations["lab_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lab/jobs/{job_id}/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lab Spreadsheet */
        get: operations["lab_spreadsheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/house/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Workshop House
         * @description The house content as packs write it, and the bounds of every field.
         */
        get: operations["get_workshop_house"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/schema/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Pack Schema */
        get: operations["get_pack_schema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check Pack */
        post: operations["check_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set Up Trial
         * @description A match to ask for, in which one entry of the pack can be tried out.
         */
        post: operations["set_up_trial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Into Pack
         * @description The pack with the rows of CSV or xlsx files added.
         */
        post: operations["import_into_pack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Export Spreadsheet */
        post: operations["export_spreadsheet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/deck/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read Deck List
         * @description The list need not be a whole deck.
         */
        post: operations["read_deck_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workshop/deck/write": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Write Deck List */
        post: operations["write_deck_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Refusal
         * @description `code` is the id of a message in the catalogues, and `params` are its arguments.
         */
        Refusal: {
            /** Code */
            code: string;
            /** Rule */
            rule: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /**
         * Abandon
         * @description End an outdated or broken match, with no winner.
         */
        Abandon: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "abandon";
        };
        /** Act */
        Act: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "act";
            /**
             * Version
             * @description Of the snapshot in which the action was chosen.
             */
            version: number;
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /**
             * Then
             * @description A plan: his answers to the prompts that follow.
             * @default []
             */
            then?: {
                [key: string]: unknown;
            }[];
        };
        /** AnswerUndo */
        AnswerUndo: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "answer-undo";
            /** Version */
            version: number;
            /** Accept */
            accept: boolean;
        };
        /**
         * CallOff
         * @description End an online match with no winner, if it has hardly begun or could be claimed.
         */
        CallOff: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "call-off";
        };
        /**
         * Claim
         * @description Win an online match whose other player has been away for `claim_after` seconds.
         */
        Claim: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "claim";
        };
        /** Concede */
        Concede: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "concede";
        };
        /** GiveDice */
        GiveDice: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice";
            /** Version */
            version: number;
            /**
             * Faces
             * @description Null lets the server roll.
             */
            faces: number[] | null;
        };
        /**
         * Here
         * @description Say that one has not gone. Any other command says so too.
         */
        Here: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "here";
        };
        /**
         * Rematch
         * @description Offer or accept a rematch; with `accept` false, decline or withdraw it.
         */
        Rematch: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rematch";
            /**
             * Accept
             * @default true
             */
            accept?: boolean;
        };
        /**
         * Rewind
         * @description Go on under today's rules, keeping the moves on which the old and the new agree.
         */
        Rewind: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rewind";
        };
        /** Say */
        Say: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chat";
            /** Text */
            text: string;
        };
        /**
         * Standing
         * @description Replace the seat's standing answers for this match.
         */
        Standing: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "standing";
            /** Answers */
            answers: string[];
        };
        /**
         * Undo
         * @description Take back one's last decision. Online, it asks the rival.
         *
         *     At a shared screen, it is refused once the rival has made a decision of his own.
         */
        Undo: {
            /**
             * Key
             * @description Unique to this command, so that it can be resent.
             */
            key?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo";
            /** Version */
            version: number;
        };
        Command: components["schemas"]["Act"] | components["schemas"]["Standing"] | components["schemas"]["GiveDice"] | components["schemas"]["Undo"] | components["schemas"]["AnswerUndo"] | components["schemas"]["Rewind"] | components["schemas"]["Concede"] | components["schemas"]["Claim"] | components["schemas"]["CallOff"] | components["schemas"]["Abandon"] | components["schemas"]["Here"] | components["schemas"]["Rematch"] | components["schemas"]["Say"];
        /**
         * Hello
         * @description A socket's first message. Sent again, it changes the seat viewed or the cursor.
         */
        Hello: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hello";
            /** Token */
            token: string;
            /**
             * Seat
             * @default null
             */
            seat?: number | null;
            /**
             * Cursor
             * @default null
             */
            cursor?: string | null;
        };
        /** Ping */
        Ping: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ping";
        };
        ClientMessage: components["schemas"]["Hello"] | components["schemas"]["Ping"] | components["schemas"]["Act"] | components["schemas"]["Standing"] | components["schemas"]["GiveDice"] | components["schemas"]["Undo"] | components["schemas"]["AnswerUndo"] | components["schemas"]["Rewind"] | components["schemas"]["Concede"] | components["schemas"]["Claim"] | components["schemas"]["CallOff"] | components["schemas"]["Abandon"] | components["schemas"]["Here"] | components["schemas"]["Rematch"] | components["schemas"]["Say"];
        /**
         * AckMessage
         * @description The command is stored.
         */
        AckMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ack";
            /** Key */
            key: string | null;
        };
        /** Bank */
        Bank: {
            /** Seconds */
            seconds: number;
            /** Increment */
            increment: number;
            /**
             * Remaining
             * @description Seconds left for each seat.
             */
            remaining: number[];
        };
        /** ChatLine */
        ChatLine: {
            /** Seat */
            seat: number;
            /** Text */
            text: string;
            /** At */
            at: number;
        };
        /** Clock */
        Clock: {
            /** Seconds */
            seconds: number;
            /**
             * Remaining
             * @description Seconds left for this decision, if it is timed.
             */
            remaining: number | null;
            /**
             * Ran Out
             * @description The seat whose time-out made the latest move.
             */
            ran_out?: number | null;
        };
        /**
         * Details
         * @description What does not change during a match. `catalogue` and `glossary` are by language.
         */
        Details: {
            /** Catalogue */
            catalogue: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            /** Glossary */
            glossary: {
                [key: string]: {
                    [key: string]: {
                        [key: string]: string;
                    };
                };
            };
            /** Pack */
            pack: string | null;
            /**
             * House Rules
             * @description The ⚙ values that differ from ours.
             */
            house_rules: components["schemas"]["HouseRule"][];
            /**
             * Changed
             * @description By section, the entries that a pack sets.
             */
            changed: {
                [key: string]: string[];
            };
            /**
             * Pictures
             * @description By section and entry, the hash of its picture.
             * @default {}
             */
            pictures?: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            /**
             * Rest
             * @description Of a large pack: where to GET `catalogue`, `glossary` and `changed`.
             */
            rest?: string | null;
        };
        /** ErrorMessage */
        ErrorMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
            /** Key */
            key: string | null;
            /** Status */
            status: number;
            error: components["schemas"]["Refusal"];
        };
        /** HouseRule */
        HouseRule: {
            /** Key */
            key: string;
            /** Value */
            value: unknown;
            /** Default */
            default: unknown;
        };
        /**
         * MatchEvent
         * @description Each of `changes` is a path and a value, to set on the board as of the previous event.
         */
        MatchEvent: {
            /** Code */
            code: string;
            /** Rule */
            rule: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
            /** Changes */
            changes?: unknown[];
        };
        /**
         * Note
         * @description Why a seat was not asked, or was asked after all. `code` is the id of a message.
         */
        Note: {
            /** Code */
            code: string;
            /** Rule */
            rule: string;
            /**
             * Params
             * @default {}
             */
            params?: {
                [key: string]: unknown;
            };
            /**
             * At
             * @default 0
             */
            at?: number;
        };
        /** Player */
        Player: {
            /** Name */
            name: string;
            /** Side */
            side: string | null;
            /** Bot */
            bot: string | null;
            /** Seated */
            seated: boolean;
        };
        /** PongMessage */
        PongMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
        };
        /** PromptInfo */
        PromptInfo: {
            /** Seat */
            seat: number;
            /** Kind */
            kind: string;
            /** Rule */
            rule: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /** RollInfo */
        RollInfo: {
            /** Seat */
            seat: number;
            /** Kind */
            kind: string;
            /** Rule */
            rule: string;
            /** Count */
            count: number;
            /** Sides */
            sides: number;
            /**
             * Params
             * @description With `seat`, the arguments of the message `GAME-roll-KIND`.
             */
            params: {
                [key: string]: unknown;
            };
        };
        /**
         * Snapshot
         * @description All that one seat may know. Keep `events_from` of your events, and add `events` to them.
         */
        Snapshot: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Mode
             * @enum {string}
             */
            mode: "bot" | "shared" | "online";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "finished" | "outdated" | "broken";
            /** Players */
            players: components["schemas"]["Player"][];
            /**
             * Seats
             * @description The seats that this token holds.
             */
            seats: number[];
            /** To Act */
            to_act: number;
            /** Your Turn */
            your_turn: boolean;
            /**
             * Winner
             * @description -1 until the match ends, and for a draw.
             */
            winner: number;
            /** Pack */
            pack: string | null;
            clock: components["schemas"]["Clock"] | null;
            bank?: components["schemas"]["Bank"] | null;
            /**
             * Timing
             * @description The seat whose time is running.
             */
            timing?: number | null;
            /**
             * Claim After
             * @description Online, how long a player may be away before the win can be claimed.
             */
            claim_after?: number | null;
            /**
             * Ending
             * @description How a finished match ended, if that is known.
             */
            ending?: ("played" | "conceded" | "time" | "claimed" | "called-off" | "abandoned") | null;
            /**
             * Rated
             * @default false
             */
            rated?: boolean;
            /**
             * Aids
             * @description Whether hints and undo are allowed.
             * @default true
             */
            aids?: boolean;
            /**
             * Challenge
             * @description How the free seat was offered.
             */
            challenge?: ("open" | "direct" | "declined") | null;
            /**
             * Event
             * @description The id of the event that it is a pairing of.
             */
            event?: string | null;
            /**
             * Next Match
             * @description The rematch, which the same token opens.
             */
            next_match: string | null;
            /** Created */
            created: number;
            /** Updated */
            updated: number;
            /**
             * Seat
             * @description Whose view this is.
             */
            seat: number;
            /**
             * Version
             * @description Rises when the position changes. Commands quote it.
             */
            version: number;
            /**
             * Revision
             * @description Rises at every change, chat and offers included.
             */
            revision: number;
            /**
             * Cursor
             * @description Send it back to get only what is new.
             */
            cursor: string;
            /** @description Present when `events_from` is 0. */
            details: components["schemas"]["Details"] | null;
            /** Real Dice */
            real_dice: boolean;
            /** Board */
            board: {
                [key: string]: unknown;
            } | null;
            /** Hand */
            hand: {
                [key: string]: unknown;
            } | null;
            prompt: components["schemas"]["PromptInfo"] | null;
            /** @description The real dice that the match waits for. */
            roll: components["schemas"]["RollInfo"] | null;
            /**
             * Controls
             * @description Present when this seat must decide.
             */
            controls: {
                [key: string]: unknown;
            } | null;
            /** Options */
            options: {
                [key: string]: unknown;
            }[];
            /** Default */
            default: {
                [key: string]: unknown;
            } | null;
            /**
             * Standing
             * @description This seat's standing answers.
             */
            standing: string[];
            /**
             * Skipped
             * @description Why this seat was lately not asked, or was.
             */
            skipped: components["schemas"]["Note"][];
            /**
             * Wait To Pass
             * @description Whether the page delays a pass, and gives it if no card fits.
             */
            wait_to_pass: boolean;
            /** @description For `arbitro.view_from_snapshot`. */
            view?: components["schemas"]["StoredView"] | null;
            /** Events From */
            events_from: number;
            /** Events */
            events: components["schemas"]["MatchEvent"][];
            /** Chat From */
            chat_from: number;
            /** Chat */
            chat: components["schemas"]["ChatLine"][];
            /**
             * Can Undo
             * @description Whether this seat may take back its last decision.
             */
            can_undo: boolean;
            /**
             * Undo Seat
             * @description Which of the token's seats may do so, if any.
             */
            undo_seat?: number | null;
            /**
             * Undo Offer
             * @description The seat that asks to undo.
             */
            undo_offer: number | null;
            /** Rematch Offer */
            rematch_offer: number | null;
            /**
             * Hints
             * @description Whether `GET /hint` is allowed.
             * @default false
             */
            hints?: boolean;
            /**
             * Hints Offer
             * @description The seat that asks to allow hints.
             */
            hints_offer?: number | null;
            /**
             * Away
             * @description How long each seat had been away at `waiting_since`.
             * @default [
             *       0,
             *       0
             *     ]
             */
            away?: number[];
            /**
             * Waiting Since
             * @description Since when `timing` has been running.
             */
            waiting_since?: number | null;
            /**
             * Bot Failures
             * @description How often a bot failed, and the default was played.
             * @default 0
             */
            bot_failures?: number;
            /**
             * Can Call Off
             * @description Whether the match has hardly begun.
             * @default false
             */
            can_call_off?: boolean;
            /** @description Why it is `outdated` or `broken`. */
            problem?: components["schemas"]["Refusal"] | null;
        };
        /** SnapshotMessage */
        SnapshotMessage: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
            snapshot: components["schemas"]["Snapshot"];
            /**
             * Time
             * @description The server's, to compare with `waiting_since`.
             * @default null
             */
            time?: number | null;
        };
        /**
         * StoredView
         * @description A position that fits the view. Its hidden cards are guesses, made from the view alone.
         */
        StoredView: {
            /** Game */
            game: string;
            /** Rules Version */
            rules_version: number;
            /** Content */
            content: string;
            /** Sides */
            sides: [
                string,
                string
            ];
            /** Options */
            options: {
                [key: string]: unknown;
            };
            /** State */
            state: {
                [key: string]: unknown;
            };
            /** Inputs */
            inputs: unknown[];
            /** Seat */
            seat: number;
        };
        ServerMessage: components["schemas"]["SnapshotMessage"] | components["schemas"]["AckMessage"] | components["schemas"]["ErrorMessage"] | components["schemas"]["PongMessage"];
        /**
         * TakkureActivation
         * @description `path` is the declared move, from its start. `play` is "?" while it lies face down.
         */
        TakkureActivation: {
            /** Player */
            player: string;
            /** First */
            first: string;
            /** Path */
            path: number[][];
            /** Play */
            play: string | null;
            /** Partners */
            partners: string[];
            /** Step */
            step: number;
        };
        /**
         * TakkureBall
         * @description `at` is null until the ball is kicked.
         */
        TakkureBall: {
            /** At */
            at: number[] | null;
            /** Holder */
            holder: string | null;
        };
        /**
         * TakkurePitch
         * @description The lines are x values: home's, then away's.
         */
        TakkurePitch: {
            /** Length */
            length: number;
            /** Width */
            width: number;
            /** Try Lines */
            try_lines: number[];
            /** Kick Off Lines */
            kick_off_lines: number[];
            /** Base Radius */
            base_radius: number;
            /** Ball Radius */
            ball_radius: number;
            /** Template Radius */
            template_radius: number;
        };
        /**
         * TakkurePlayer
         * @description `at` is null off the pitch. `fatigue` counts active tokens, permanent ones included.
         *
         *     `skills` are those that work now. `pressure` is the circle that a rival's base must touch to
         *     be pressed by him, while he presses.
         */
        TakkurePlayer: {
            /** Id */
            id: string;
            /** Seat */
            seat: number;
            /** Profile */
            profile: string;
            /** Position */
            position: string;
            /**
             * Status
             * @enum {string}
             */
            status: "playing" | "waiting" | "injured" | "out";
            /** At */
            at: number[] | null;
            stats: components["schemas"]["TakkureStats"];
            /** Skills */
            skills: string[];
            /** Injuries */
            injuries: string[];
            /** Down */
            down: number;
            /** Bruises */
            bruises: number;
            /** Fatigue */
            fatigue: number;
            /** Inactive Fatigue */
            inactive_fatigue: number;
            /** Tokens */
            tokens: number;
            /** Activations */
            activations: number;
            /** Order */
            order: string | null;
            /** Reached */
            reached: boolean;
            /** Pressure */
            pressure: number | null;
            /** Cards */
            cards: string[];
        };
        /**
         * TakkureStalling
         * @description T44, while no defender has rolled for the ball since the draw.
         *
         *     `line` is the x that the ball must reach, `inches` away, unless there is no ground left to gain.
         *     `reason` is why the attack would lose the ball as things stand. It is `urgent` in the last
         *     activations of the draw.
         */
        TakkureStalling: {
            /** Line */
            line: number | null;
            /** Inches */
            inches: number;
            /** Reason */
            reason: string | null;
            /** Urgent */
            urgent: boolean;
        };
        /**
         * TakkureStats
         * @description Moves are in inches here, as a profile prints them.
         */
        TakkureStats: {
            /** Move Attack */
            move_attack: number;
            /** Move Defence */
            move_defence: number;
            /** Control */
            control: number;
            /** Control Try */
            control_try: number;
            /** Strength */
            strength: number;
            /** Reflexes */
            reflexes: number;
            /** Intelligence */
            intelligence: number;
            /** Armour */
            armour: number;
            /** Body */
            body: number;
        };
        /**
         * TakkureTeam
         * @description `hand` and `plays` count the cards that may still be played. `pool` is for T13.
         *
         *     `known` are the cards of the hand that the rival has seen.
         */
        TakkureTeam: {
            /** Id */
            id: string;
            /** Lined Up */
            lined_up: boolean;
            /** Score */
            score: number;
            /** Time Active */
            time_active: boolean;
            /** Pool */
            pool: number;
            /** Hand */
            hand: number;
            /** Deck */
            deck: number;
            /** Discards */
            discards: string[];
            /** Plays */
            plays: number;
            /** Used Plays */
            used_plays: string[];
            /** Shares Tokens */
            shares_tokens?: boolean;
            /** Known */
            known?: string[];
        };
        /**
         * TakkureBoard
         * @description `players` are home's forward, scrum-half, wing and full-back, then away's.
         */
        TakkureBoard: {
            pitch: components["schemas"]["TakkurePitch"];
            /** Phase */
            phase: string;
            /** Half */
            half: number;
            /** Halves */
            halves: number;
            /** Level */
            level: number;
            /** Levels */
            levels: number;
            /** Tokens */
            tokens: number;
            /** Most Tokens */
            most_tokens: number;
            /** Attacker */
            attacker: number;
            /** Kicker */
            kicker: number;
            /** Teams */
            teams: components["schemas"]["TakkureTeam"][];
            /** Players */
            players: components["schemas"]["TakkurePlayer"][];
            ball: components["schemas"]["TakkureBall"];
            /** Template */
            template: number[] | null;
            activation: components["schemas"]["TakkureActivation"] | null;
            stalling?: components["schemas"]["TakkureStalling"] | null;
            /** Abilities */
            abilities?: {
                [key: string]: unknown;
            };
        };
        /**
         * TakkureHand
         * @description `plays` are all the chosen ones, used or not, and `laid` is the one in progress.
         */
        TakkureHand: {
            /** Seat */
            seat: number;
            /** Cards */
            cards: string[];
            /** Plays */
            plays: string[];
            /** Laid */
            laid: string | null;
        };
        /**
         * TakkureAttacker
         * @description `tires` says that this would be his third activation token (T40).
         */
        TakkureAttacker: {
            /** Player */
            player: string;
            /** Reach */
            reach: number;
            /** Tires */
            tires: boolean;
            /** Kinds */
            kinds: components["schemas"]["TakkureKind"][];
        };
        /**
         * TakkureBand
         * @description A receiver whose base touches this circle round the release point is in the band.
         */
        TakkureBand: {
            /** Reach */
            reach: number | null;
            /** Inches */
            inches: number | null;
            /** Modifier */
            modifier: number;
            /** Reception */
            reception: number;
        };
        /** TakkureChance */
        TakkureChance: {
            /** Fraction */
            fraction: string;
            /** Value */
            value: number;
        };
        /**
         * TakkureChoice
         * @description `odds` are the attacker's, if the defender gives this answer to what was declared.
         */
        TakkureChoice: {
            /** Action */
            action: {
                [key: string]: unknown;
            };
            test: components["schemas"]["TakkureTest"] | null;
            figure?: components["schemas"]["TakkureFigure"];
            reroll?: components["schemas"]["TakkureReroll"];
            odds?: components["schemas"]["TakkureOdds"];
        };
        /**
         * TakkureDeclared
         * @description The second action that a defender may answer, and both sides' cards so far (T38).
         */
        TakkureDeclared: {
            /** Player */
            player: string;
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /** Cards */
            cards: components["schemas"]["TakkurePlayedCard"][];
        };
        /**
         * TakkureDefender
         * @description `tackle_reach` is as far as his base's edge can get; `pressure`, his circle to press.
         */
        TakkureDefender: {
            /** Player */
            player: string;
            /** Reach */
            reach: number;
            /** Tackle Reach */
            tackle_reach: number;
            /** Pressure */
            pressure: number;
            /** Most Boost */
            most_boost: number;
            /** Kinds */
            kinds: components["schemas"]["TakkureKind"][];
        };
        /**
         * TakkureFigure
         * @description A chance, and what it is the chance of: the message `takkure-chance`, with `meaning`.
         */
        TakkureFigure: {
            /**
             * Meaning
             * @enum {string}
             */
            meaning: "succeeds" | "wins" | "kicks" | "catches" | "catches_opposed" | "lands" | "lands_opposed" | "foils" | "stops";
            chance: components["schemas"]["TakkureChance"];
        };
        /** TakkureFirstControls */
        TakkureFirstControls: {
            /** Attackers */
            attackers: components["schemas"]["TakkureAttacker"][];
            /** Plays */
            plays: components["schemas"]["TakkureHeldPlay"][];
            /** Defenders */
            defenders: components["schemas"]["TakkureDefender"][];
        };
        /**
         * TakkureHeldCard
         * @description A card in hand: the players it may be played on, or the second actions it may go with.
         */
        TakkureHeldCard: {
            /** Card */
            card: string;
            /** Players */
            players: string[];
            /** Goes With */
            goes_with: string[];
            refusal: components["schemas"]["TakkureRefusal"] | null;
        };
        /**
         * TakkureHeldPlay
         * @description `players` suggests the partners, in the order of their roles, from among `free`.
         */
        TakkureHeldPlay: {
            /** Play */
            play: string;
            /** Players */
            players: string[];
            /** Free */
            free: string[];
            refusal: components["schemas"]["TakkureRefusal"] | null;
        };
        /**
         * TakkureKind
         * @description Something that may be done, or else why not.
         */
        TakkureKind: {
            /** Kind */
            kind: string;
            refusal: components["schemas"]["TakkureRefusal"] | null;
        };
        /**
         * TakkureModifier
         * @description Worded by the message `code`.
         */
        TakkureModifier: {
            /** Code */
            code: string;
            /** Params */
            params: {
                [key: string]: string | number;
            };
            /** Value */
            value: number;
            /** Rule */
            rule: string;
        };
        /** TakkureMoveControls */
        TakkureMoveControls: {
            /** Player */
            player: string;
            /** Reach */
            reach: number;
        };
        /**
         * TakkureOdds
         * @description The outcomes add up to 1, and `success` is the sum of the good ones.
         *
         *     `first` are tests that come before, such as a card's INT test. `splits` says that the coach
         *     may share out his dice with the argument `against`.
         */
        TakkureOdds: {
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /** Test */
            test: string;
            success: components["schemas"]["TakkureChance"];
            /** Outcomes */
            outcomes: components["schemas"]["TakkureOutcome"][];
            own: components["schemas"]["TakkureTest"];
            /** Rivals */
            rivals: components["schemas"]["TakkureTest"][];
            /** First */
            first: components["schemas"]["TakkureTest"][];
            reception: components["schemas"]["TakkureTest"] | null;
            /** At */
            at: number[];
            /** Distance */
            distance: number | null;
            /** Splits */
            splits: boolean;
        };
        /**
         * TakkureOrderControls
         * @description For the defence and the kick-off's moves. A base that touches `strip` reaches the carrier.
         */
        TakkureOrderControls: {
            /** Defenders */
            defenders: components["schemas"]["TakkureDefender"][];
            /** Strip */
            strip: number[][];
            /** Strip Radius */
            strip_radius: number;
        };
        /**
         * TakkureOutcome
         * @description Worded by the message `takkure-outcome`, with `outcome` and the odds' `test`.
         */
        TakkureOutcome: {
            /** Outcome */
            outcome: string;
            /** Good */
            good: boolean;
            chance: components["schemas"]["TakkureChance"];
        };
        /**
         * TakkurePlayControls
         * @description Choose `count` of the plays. `mixed` players hold both kinds of fatigue token (T19).
         */
        TakkurePlayControls: {
            /** Count */
            count: number;
            /** Plays */
            plays: string[];
            /** Mixed */
            mixed: string[];
        };
        /** TakkurePlayedCard */
        TakkurePlayedCard: {
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /**
         * TakkurePreset
         * @description Worded by the message `takkure-preset`, with `name`.
         */
        TakkurePreset: {
            /** Name */
            name: string;
            /** Action */
            action: {
                [key: string]: unknown;
            };
        };
        /**
         * TakkureReceiver
         * @description `release` holds the stretches of the move, of two points each, where the pass is legal.
         */
        TakkureReceiver: {
            /** Player */
            player: string;
            refusal: components["schemas"]["TakkureRefusal"] | null;
            /** Release */
            release: number[][][];
            odds: components["schemas"]["TakkureOdds"] | null;
        };
        /** TakkureRefusal */
        TakkureRefusal: {
            /** Code */
            code: string;
            /** Rule */
            rule: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /**
         * TakkureReroll
         * @description The chances of beating, and of equalling, the rivals' dice as they lie.
         *
         *     `to_beat` is their best face, 13 for a critical, or 0 if any success will do. A card's INT
         *     test is `first`, and is counted. `critical` is given where a critical would do more than win.
         */
        TakkureReroll: {
            /** To Beat */
            to_beat: number;
            wins: components["schemas"]["TakkureChance"];
            ties: components["schemas"]["TakkureChance"];
            critical?: components["schemas"]["TakkureChance"];
            /** First */
            first: components["schemas"]["TakkureTest"][];
        };
        /**
         * TakkureRing
         * @description With `half`, only the half towards a greater x (1) or a lesser (-1) is in reach.
         */
        TakkureRing: {
            /** Centre */
            centre: number[];
            /** Radius */
            radius: number;
            /** Half */
            half?: number;
        };
        /**
         * TakkureSecondControls
         * @description Nobody past the x of `forward_line`, the way that `direction` points, can be passed to.
         */
        TakkureSecondControls: {
            /** Player */
            player: string;
            /** Route */
            route: number[][];
            /** Reach */
            reach: number;
            /** Kinds */
            kinds: components["schemas"]["TakkureSecondKind"][];
            /** Receivers */
            receivers: components["schemas"]["TakkureReceiver"][];
            /** Bands */
            bands: components["schemas"]["TakkureBand"][];
            /** Forward Line */
            forward_line: number;
            /** Direction */
            direction: number;
            /** Most Boost */
            most_boost: number;
        };
        /** TakkureSecondKind */
        TakkureSecondKind: {
            /** Kind */
            kind: string;
            refusal: components["schemas"]["TakkureRefusal"] | null;
            odds: components["schemas"]["TakkureOdds"] | null;
        };
        /**
         * TakkureTest
         * @description `chance` is that of succeeding unopposed. `faces` is how many active dice a rival faces.
         *
         *     `pending` are the abilities that will act just before the roll. Every chance counts them,
         *     but `target` does not.
         */
        TakkureTest: {
            /** Player */
            player: string;
            /** Test */
            test: string;
            /** Rule */
            rule: string;
            /** Base */
            base: number;
            /** Modifiers */
            modifiers: components["schemas"]["TakkureModifier"][];
            /** Target */
            target: number;
            /** Dice */
            dice: number;
            chance: components["schemas"]["TakkureChance"];
            /** Pending */
            pending: string[];
            /** Faces */
            faces?: number;
        };
        /**
         * TakkureZone
         * @description Where a centre may go, bounds included.
         */
        TakkureZone: {
            /** Min X */
            min_x: number;
            /** Max X */
            max_x: number;
            /** Min Y */
            min_y: number;
            /** Max Y */
            max_y: number;
        };
        /**
         * TakkureControls
         * @description Each prompt fills in the parts that it needs. `suggestion` is always legal.
         *
         *     `choices` lists the answers to a prompt with few of them, and `tokens` what is used at will.
         *     The server adds `again`, the coach's last set-up in the same role.
         */
        TakkureControls: {
            /** Prompt */
            prompt: string;
            /** Suggestion */
            suggestion: {
                [key: string]: unknown;
            } | null;
            /** Choices */
            choices: components["schemas"]["TakkureChoice"][];
            /** Presets */
            presets: components["schemas"]["TakkurePreset"][];
            /** Cards */
            cards: components["schemas"]["TakkureHeldCard"][];
            /** Tokens */
            tokens: {
                [key: string]: unknown;
            }[];
            first?: components["schemas"]["TakkureFirstControls"];
            orders?: components["schemas"]["TakkureOrderControls"];
            second?: components["schemas"]["TakkureSecondControls"];
            move?: components["schemas"]["TakkureMoveControls"];
            zone?: components["schemas"]["TakkureZone"];
            ring?: components["schemas"]["TakkureRing"];
            plays?: components["schemas"]["TakkurePlayControls"];
            declared?: components["schemas"]["TakkureDeclared"];
            /** Again */
            again?: {
                [key: string]: unknown;
            };
            /** Roster */
            roster?: string[][];
        };
        /**
         * TakkureChallenge
         * @description A defender's tackle or steal. With no `test`, it does not reach, or waits for a pass.
         *
         *     `figure` is the chance that he is the one who brings the carrier down or takes the ball, against
         *     `answer`, the attack's safest second action. A set play's answer is not known, so it has none.
         */
        TakkureChallenge: {
            /** Player */
            player: string;
            /** Order */
            order: string;
            test: components["schemas"]["TakkureTest"] | null;
            figure?: components["schemas"]["TakkureFigure"];
            /** Answer */
            answer?: {
                [key: string]: unknown;
            };
        };
        /**
         * TakkurePath
         * @description From its start.
         */
        TakkurePath: {
            /** Player */
            player: string;
            /** Points */
            points: number[][];
            /** Length */
            length: number;
            /** Limit */
            limit: number;
        };
        /**
         * TakkureRehearsal
         * @description A set play's rolls in order, if its players make these runs. `stop` is why it ends early.
         */
        TakkureRehearsal: {
            /** Rolls */
            rolls: components["schemas"]["TakkureOdds"][];
            /** Runs */
            runs: components["schemas"]["TakkureRun"][];
            stop: components["schemas"]["TakkureRefusal"] | null;
        };
        /** TakkureRun */
        TakkureRun: {
            /** Player */
            player: string;
            /** Points */
            points: number[][];
        };
        /**
         * TakkurePreview
         * @description `action` is what to send. After a refusal it is the nearest legal action, if there is one.
         *
         *     `next` holds the odds of each second action that would then be open to the attacker, and
         *     `challenges` the tackles and steals ordered or, for a first action, those that could be.
         */
        TakkurePreview: {
            refusal: components["schemas"]["TakkureRefusal"] | null;
            /** Action */
            action: {
                [key: string]: unknown;
            } | null;
            /** Paths */
            paths: components["schemas"]["TakkurePath"][];
            odds: components["schemas"]["TakkureOdds"] | null;
            /** Challenges */
            challenges: components["schemas"]["TakkureChallenge"][];
            /** Next */
            next: components["schemas"]["TakkureOdds"][];
            rehearsal?: components["schemas"]["TakkureRehearsal"];
        };
        /**
         * TakkureCard
         * @description An individual card has a `moment`, and a collective one has `steps` and `partners`.
         *
         *     `theme` picks an individual card's picture: its first effect's test, or else that effect's kind.
         */
        TakkureCard: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "individual" | "collective";
            /** Team */
            team: string | null;
            /** Moment */
            moment: string | null;
            /** Theme */
            theme: string;
            /** Timing */
            timing: string;
            /** Text */
            text: string;
            /** Copies */
            copies: number;
            /** Partners */
            partners: number;
            /** Steps */
            steps: components["schemas"]["TakkureStep"][];
        };
        /** TakkureProfile */
        TakkureProfile: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Team */
            team: string;
            /** Position */
            position: string;
            /** Position Name */
            position_name: string;
            stats: components["schemas"]["TakkureStats"];
            /** Skills */
            skills: components["schemas"]["TakkureSkill"][];
        };
        /** TakkureSide */
        TakkureSide: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Blurb */
            blurb: string;
            /** Colour */
            colour: string;
            /** Helmet */
            helmet: string;
            /** Ability Name */
            ability_name: string;
            /** Ability Text */
            ability_text: string;
            /** Players */
            players: components["schemas"]["TakkureProfile"][];
            /** Cards */
            cards: string[];
            /** Plays */
            plays: string[];
        };
        /** TakkureSkill */
        TakkureSkill: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Kind */
            kind: string;
            /** Text */
            text: string;
        };
        /** TakkureStep */
        TakkureStep: {
            /** Who */
            who: string;
            /** Do */
            do: string;
            /** To */
            to: string | null;
            /** Distance */
            distance: number | null;
            /** Bonus */
            bonus: number;
            /** Text */
            text: string;
        };
        /** TakkureCatalogue */
        TakkureCatalogue: {
            /** Sides */
            sides: components["schemas"]["TakkureSide"][];
            /** Cards */
            cards: components["schemas"]["TakkureCard"][];
            /** Skills */
            skills: components["schemas"]["TakkureSkill"][];
            pitch: components["schemas"]["TakkurePitch"];
        };
        /**
         * FirstKind
         * @description A first action (T22 to T24), an idle activation (T17) or a set play (T39).
         * @enum {string}
         */
        FirstKind: "move" | "stand_up" | "ground_pass" | "wait" | "play";
        /**
         * Injury
         * @description The results of the two tables (T43).
         * @enum {string}
         */
        Injury: "tired" | "battered" | "head_cut" | "hurt_shoulder" | "broken_finger" | "broken_toe" | "hurt_eye" | "broken_rib" | "neck_sprain" | "dislocated_shoulder" | "ankle_sprain" | "serious" | "scare" | "broken_arm" | "broken_leg" | "broken_vertebra" | "broken_skull" | "carried_off";
        /**
         * Order
         * @description What a defender does (T25 to T29).
         * @enum {string}
         */
        Order: "none" | "move" | "press" | "steal" | "tackle" | "stand_up" | "rest";
        /**
         * Result
         * @description How one test went (T1).
         * @enum {string}
         */
        Result: "critical" | "success" | "failure" | "fumble";
        /**
         * Stall
         * @description Why the attack would lose the ball (T44).
         * @enum {string}
         */
        Stall: "short" | "walled_in" | "in_goal";
        /** TakkureAbilityAnsweredEvent */
        TakkureAbilityAnsweredEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-answered";
            params: components["schemas"]["TakkureAbilityAnsweredParams"];
        };
        /** TakkureAbilityAnsweredParams */
        TakkureAbilityAnsweredParams: {
            /** Seat */
            seat: number;
            /** Agreed */
            agreed: boolean;
        };
        /** TakkureAbilityChoseEvent */
        TakkureAbilityChoseEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-chose";
            params: components["schemas"]["TakkureAbilityChoseParams"];
        };
        /** TakkureAbilityChoseParams */
        TakkureAbilityChoseParams: {
            /** Seat */
            seat: number;
            /** Ability */
            ability: string;
            /** Clause */
            clause: string;
        };
        /** TakkureAbilityCutShortEvent */
        TakkureAbilityCutShortEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-cut-short";
            params: components["schemas"]["TakkureAbilityCutShortParams"];
        };
        /** TakkureAbilityCutShortParams */
        TakkureAbilityCutShortParams: {
            /** Ability */
            ability: string;
        };
        /** TakkureAbilityPreventedEvent */
        TakkureAbilityPreventedEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-prevented";
            params: components["schemas"]["TakkureAbilityPreventedParams"];
        };
        /** TakkureAbilityPreventedParams */
        TakkureAbilityPreventedParams: {
            /** Ability */
            ability: string;
        };
        /** TakkureAbilityProposedEvent */
        TakkureAbilityProposedEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-proposed";
            params: components["schemas"]["TakkureAbilityProposedParams"];
        };
        /** TakkureAbilityProposedParams */
        TakkureAbilityProposedParams: {
            /** Seat */
            seat: number;
            /** Ability */
            ability: string;
            /** Effects */
            effects: {
                [key: string]: unknown;
            }[];
            /** En */
            en: string;
            /** Es */
            es: string;
        };
        /** TakkureAbilityShownEvent */
        TakkureAbilityShownEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-shown";
            params: components["schemas"]["TakkureAbilityShownParams"];
        };
        /** TakkureAbilityShownParams */
        TakkureAbilityShownParams: {
            /** Ability */
            ability: string;
            /** Text */
            text: string;
        };
        /** TakkureAbilityUsedEvent */
        TakkureAbilityUsedEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-used";
            params: components["schemas"]["TakkureAbilityUsedParams"];
        };
        /** TakkureAbilityUsedParams */
        TakkureAbilityUsedParams: {
            /** Seat */
            seat: number;
            /** Piece */
            piece: string;
            /** Ability */
            ability: string;
            /** Clause */
            clause: string;
        };
        /** TakkureActionLostEvent */
        TakkureActionLostEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-action-lost";
            params: components["schemas"]["TakkureActionLostParams"];
        };
        /** TakkureActionLostParams */
        TakkureActionLostParams: {
            /** Player */
            player: string;
        };
        /** TakkureActivatedEvent */
        TakkureActivatedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-activated";
            params: components["schemas"]["TakkureActivatedParams"];
        };
        /** TakkureActivatedParams */
        TakkureActivatedParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
            /** First */
            first: components["schemas"]["FirstKind"] | "stay";
        };
        /** TakkureActivationsChangedEvent */
        TakkureActivationsChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-activations-changed";
            params: components["schemas"]["TakkureActivationsChangedParams"];
        };
        /** TakkureActivationsChangedParams */
        TakkureActivationsChangedParams: {
            /** Seat */
            seat: number;
            /** Tokens */
            tokens: number;
        };
        /** TakkureAimedEvent */
        TakkureAimedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-aimed";
            params: components["schemas"]["TakkureAimedParams"];
        };
        /** TakkureAimedParams */
        TakkureAimedParams: {
            /** Seat */
            seat: number;
        };
        /** TakkureAnnulledEvent */
        TakkureAnnulledEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-annulled";
            params: components["schemas"]["TakkureAnnulledParams"];
        };
        /** TakkureAnnulledParams */
        TakkureAnnulledParams: {
            /** Player */
            player: string;
            /** Rival Player */
            rival_player: string;
        };
        /** TakkureBallLandedEvent */
        TakkureBallLandedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-ball-landed";
            params: components["schemas"]["TakkureBallLandedParams"];
        };
        /** TakkureBallLandedParams */
        TakkureBallLandedParams: {
            /** Seat */
            seat: number;
            /** To */
            to: number[];
        };
        /** TakkureBothWipedOutEvent */
        TakkureBothWipedOutEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-both-wiped-out";
            params: components["schemas"]["TakkureBothWipedOutParams"];
        };
        /** TakkureBothWipedOutParams */
        TakkureBothWipedOutParams: Record<string, never>;
        /** TakkureBruisedEvent */
        TakkureBruisedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-bruised";
            params: components["schemas"]["TakkureBruisedParams"];
        };
        /** TakkureBruisedParams */
        TakkureBruisedParams: {
            /** Player */
            player: string;
            /** Bruises */
            bruises: number;
            /** Body */
            body: number;
        };
        /** TakkureCardCancelledEvent */
        TakkureCardCancelledEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-cancelled";
            params: components["schemas"]["TakkureCardCancelledParams"];
        };
        /** TakkureCardCancelledParams */
        TakkureCardCancelledParams: {
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /** TakkureCardFailedEvent */
        TakkureCardFailedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-failed";
            params: components["schemas"]["TakkureCardFailedParams"];
        };
        /** TakkureCardFailedParams */
        TakkureCardFailedParams: {
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /** TakkureCardPlayedEvent */
        TakkureCardPlayedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-played";
            params: components["schemas"]["TakkureCardPlayedParams"];
        };
        /** TakkureCardPlayedParams */
        TakkureCardPlayedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /** TakkureCardRecalledEvent */
        TakkureCardRecalledEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-recalled";
            params: components["schemas"]["TakkureCardRecalledParams"];
        };
        /** TakkureCardRecalledParams */
        TakkureCardRecalledParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** TakkureCardRerollsEvent */
        TakkureCardRerollsEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-rerolls";
            params: components["schemas"]["TakkureCardRerollsParams"];
        };
        /** TakkureCardRerollsParams */
        TakkureCardRerollsParams: {
            /** Player */
            player: string;
            /** Card */
            card: string;
        };
        /** TakkureCardStoppedEvent */
        TakkureCardStoppedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-stopped";
            params: components["schemas"]["TakkureCardStoppedParams"];
        };
        /** TakkureCardStoppedParams */
        TakkureCardStoppedParams: {
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /** TakkureCardTakenBackEvent */
        TakkureCardTakenBackEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-card-taken-back";
            params: components["schemas"]["TakkureCardTakenBackParams"];
        };
        /** TakkureCardTakenBackParams */
        TakkureCardTakenBackParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** TakkureCaughtKickEvent */
        TakkureCaughtKickEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-caught-kick";
            params: components["schemas"]["TakkureCaughtKickParams"];
        };
        /** TakkureCaughtKickParams */
        TakkureCaughtKickParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureChargedEvent */
        TakkureChargedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-charged";
            params: components["schemas"]["TakkureChargedParams"];
        };
        /** TakkureChargedParams */
        TakkureChargedParams: {
            /** Player */
            player: string;
            /** Rival Player */
            rival_player: string;
            /** Critical */
            critical: boolean;
        };
        /** TakkureChosePlaysEvent */
        TakkureChosePlaysEvent: {
            /**
             * Code
             * @enum {string}
             */
            code: "takkure-chose-plays" | "takkure-chose-plays-own";
            params: components["schemas"]["TakkureChosePlaysParams"];
        };
        /** TakkureChosePlaysParams */
        TakkureChosePlaysParams: {
            /** Seat */
            seat: number;
            /** Plays */
            plays?: string[];
        };
        /** TakkureClearedEvent */
        TakkureClearedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-cleared";
            params: components["schemas"]["TakkureClearedParams"];
        };
        /** TakkureClearedParams */
        TakkureClearedParams: {
            /** Seat */
            seat: number;
            /** Tokens */
            tokens: number;
        };
        /** TakkureClockRunEvent */
        TakkureClockRunEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-clock-run";
            params: components["schemas"]["TakkureClockRunParams"];
        };
        /** TakkureClockRunParams */
        TakkureClockRunParams: {
            /** Level */
            level: number;
        };
        /** TakkureClosedInEvent */
        TakkureClosedInEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-closed-in";
            params: components["schemas"]["TakkureClosedInParams"];
        };
        /** TakkureClosedInParams */
        TakkureClosedInParams: {
            /** Player */
            player: string;
            /** Path */
            path: number[][];
            /** Inches */
            inches: number;
        };
        /** TakkureCoinEvent */
        TakkureCoinEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-coin";
            params: components["schemas"]["TakkureCoinParams"];
        };
        /** TakkureCoinParams */
        TakkureCoinParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Kicking Seat */
            kicking_seat: number;
        };
        /** TakkureConcededEvent */
        TakkureConcededEvent: {
            /**
             * Code
             * @constant
             */
            code: "conceded";
            params: components["schemas"]["TakkureConcededParams"];
        };
        /** TakkureConcededParams */
        TakkureConcededParams: {
            /** Seat */
            seat: number;
        };
        /** TakkureDesertedEvent */
        TakkureDesertedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-deserted";
            params: components["schemas"]["TakkureDesertedParams"];
        };
        /** TakkureDesertedParams */
        TakkureDesertedParams: {
            /** Seat */
            seat: number;
        };
        /** TakkureDieChangedEvent */
        TakkureDieChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-die-changed";
            params: components["schemas"]["TakkureDieChangedParams"];
        };
        /** TakkureDieChangedParams */
        TakkureDieChangedParams: {
            /** Player */
            player: string;
            /** Faces */
            faces: number[];
            result: components["schemas"]["Result"];
        };
        /** TakkureDiscardedEvent */
        TakkureDiscardedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-discarded";
            params: components["schemas"]["TakkureDiscardedParams"];
        };
        /** TakkureDiscardedParams */
        TakkureDiscardedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** TakkureDodgedEvent */
        TakkureDodgedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-dodged";
            params: components["schemas"]["TakkureDodgedParams"];
        };
        /** TakkureDodgedParams */
        TakkureDodgedParams: {
            /** Player */
            player: string;
        };
        /** TakkureDrawnEvent */
        TakkureDrawnEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-drawn";
            params: components["schemas"]["TakkureDrawnParams"];
        };
        /** TakkureDrawnParams */
        TakkureDrawnParams: {
            /** Home */
            home: number;
            /** Away */
            away: number;
        };
        /** TakkureDrewEvent */
        TakkureDrewEvent: {
            /**
             * Code
             * @enum {string}
             */
            code: "takkure-drew" | "takkure-drew-own";
            params: components["schemas"]["TakkureDrewParams"];
        };
        /** TakkureDrewParams */
        TakkureDrewParams: {
            /** Seat */
            seat: number;
            /** Card */
            card?: string;
        };
        /** TakkureDroppedEvent */
        TakkureDroppedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-dropped";
            params: components["schemas"]["TakkureDroppedParams"];
        };
        /** TakkureDroppedParams */
        TakkureDroppedParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureFatigueGainedEvent */
        TakkureFatigueGainedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-fatigue-gained";
            params: components["schemas"]["TakkureFatigueGainedParams"];
        };
        /** TakkureFatigueGainedParams */
        TakkureFatigueGainedParams: {
            /** Player */
            player: string;
            /** Active */
            active: number;
            /** Inactive */
            inactive: number;
        };
        /** TakkureFatigueRemovedEvent */
        TakkureFatigueRemovedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-fatigue-removed";
            params: components["schemas"]["TakkureFatigueRemovedParams"];
        };
        /** TakkureFatigueRemovedParams */
        TakkureFatigueRemovedParams: {
            /** Player */
            player: string;
            /** Active */
            active: number;
            /** Inactive */
            inactive: number;
        };
        /** TakkureFatigueTurnedEvent */
        TakkureFatigueTurnedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-fatigue-turned";
            params: components["schemas"]["TakkureFatigueTurnedParams"];
        };
        /** TakkureFatigueTurnedParams */
        TakkureFatigueTurnedParams: {
            /** Player */
            player: string;
            /** Active */
            active: number;
            /** Inactive */
            inactive: number;
        };
        /** TakkureFellEvent */
        TakkureFellEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-fell";
            params: components["schemas"]["TakkureFellParams"];
        };
        /** TakkureFellParams */
        TakkureFellParams: {
            /** Player */
            player: string;
        };
        /** TakkureHalfTimeEvent */
        TakkureHalfTimeEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-half-time";
            params: components["schemas"]["TakkureHalfTimeParams"];
        };
        /** TakkureHalfTimeParams */
        TakkureHalfTimeParams: {
            /** Home */
            home: number;
            /** Away */
            away: number;
        };
        /** TakkureHandShownEvent */
        TakkureHandShownEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-hand-shown";
            params: components["schemas"]["TakkureHandShownParams"];
        };
        /** TakkureHandShownParams */
        TakkureHandShownParams: {
            /** Seat */
            seat: number;
            /** Hand Card */
            hand_card: string[];
        };
        /** TakkureHealedEvent */
        TakkureHealedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-healed";
            params: components["schemas"]["TakkureHealedParams"];
        };
        /** TakkureHealedParams */
        TakkureHealedParams: {
            /** Player */
            player: string;
        };
        /** TakkureInactiveFatigueEvent */
        TakkureInactiveFatigueEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-inactive-fatigue";
            params: components["schemas"]["TakkureInactiveFatigueParams"];
        };
        /** TakkureInactiveFatigueParams */
        TakkureInactiveFatigueParams: {
            /** Player */
            player: string;
            /** Active */
            active: number;
            /** Inactive */
            inactive: number;
        };
        /** TakkureInjuredEvent */
        TakkureInjuredEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-injured";
            params: components["schemas"]["TakkureInjuredParams"];
        };
        /** TakkureInjuredParams */
        TakkureInjuredParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureInjuryChangedEvent */
        TakkureInjuryChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-injury-changed";
            params: components["schemas"]["TakkureInjuryChangedParams"];
        };
        /** TakkureInjuryChangedParams */
        TakkureInjuryChangedParams: {
            /** Player */
            player: string;
            /** Face */
            face: number;
            injury: components["schemas"]["Injury"];
        };
        /** TakkureInjuryRollEvent */
        TakkureInjuryRollEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-injury-roll";
            params: components["schemas"]["TakkureInjuryRollParams"];
        };
        /** TakkureInjuryRollParams */
        TakkureInjuryRollParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Player */
            player: string;
            injury: components["schemas"]["Injury"];
        };
        /** TakkureKickOffEvent */
        TakkureKickOffEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-kick-off";
            params: components["schemas"]["TakkureKickOffParams"];
        };
        /** TakkureKickOffParams */
        TakkureKickOffParams: {
            /** Seat */
            seat: number;
            /** Half */
            half: number;
        };
        /** TakkureLinedUpEvent */
        TakkureLinedUpEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-lined-up";
            params: components["schemas"]["TakkureLinedUpParams"];
        };
        /** TakkureLinedUpParams */
        TakkureLinedUpParams: {
            /** Seat */
            seat: number;
            /** Players */
            players: string[];
        };
        /** TakkureMovedEvent */
        TakkureMovedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-moved";
            params: components["schemas"]["TakkureMovedParams"];
        };
        /** TakkureMovedParams */
        TakkureMovedParams: {
            /** Player */
            player: string;
            /** Path */
            path: number[][];
            /** Inches */
            inches: number;
        };
        /** TakkureNoTryEvent */
        TakkureNoTryEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-no-try";
            params: components["schemas"]["TakkureNoTryParams"];
        };
        /** TakkureNoTryParams */
        TakkureNoTryParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureOrderAnnulledEvent */
        TakkureOrderAnnulledEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-order-annulled";
            params: components["schemas"]["TakkureOrderAnnulledParams"];
        };
        /** TakkureOrderAnnulledParams */
        TakkureOrderAnnulledParams: {
            /** Player */
            player: string;
        };
        /** TakkureOrderedEvent */
        TakkureOrderedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-ordered";
            params: components["schemas"]["TakkureOrderedParams"];
        };
        /** TakkureOrderedParams */
        TakkureOrderedParams: {
            /** Player */
            player: string;
            order: components["schemas"]["Order"];
        };
        /** TakkureOutEvent */
        TakkureOutEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-out";
            params: components["schemas"]["TakkureOutParams"];
        };
        /** TakkureOutParams */
        TakkureOutParams: {
            /** Player */
            player: string;
        };
        /** TakkureOverdriveEvent */
        TakkureOverdriveEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-overdrive";
            params: components["schemas"]["TakkureOverdriveParams"];
        };
        /** TakkureOverdriveParams */
        TakkureOverdriveParams: {
            /** Player */
            player: string;
            /** Active */
            active: number;
            /** Inactive */
            inactive: number;
        };
        /** TakkurePassTooLongEvent */
        TakkurePassTooLongEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-pass-too-long";
            params: components["schemas"]["TakkurePassTooLongParams"];
        };
        /** TakkurePassTooLongParams */
        TakkurePassTooLongParams: {
            /** Player */
            player: string;
        };
        /** TakkurePassingEvent */
        TakkurePassingEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-passing";
            params: components["schemas"]["TakkurePassingParams"];
        };
        /** TakkurePassingParams */
        TakkurePassingParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
            /** Receiver */
            receiver: string;
            /** At */
            at: number[];
            /** Band */
            band: number;
        };
        /** TakkurePickedUpEvent */
        TakkurePickedUpEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-picked-up";
            params: components["schemas"]["TakkurePickedUpParams"];
        };
        /** TakkurePickedUpParams */
        TakkurePickedUpParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkurePlayLaidEvent */
        TakkurePlayLaidEvent: {
            /**
             * Code
             * @enum {string}
             */
            code: "takkure-play-laid" | "takkure-play-laid-own";
            params: components["schemas"]["TakkurePlayLaidParams"];
        };
        /** TakkurePlayLaidParams */
        TakkurePlayLaidParams: {
            /** Seat */
            seat: number;
            /** Players */
            players: string[];
            /** Count */
            count: number;
            /** Play */
            play?: string;
        };
        /** TakkurePlayShownEvent */
        TakkurePlayShownEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-play-shown";
            params: components["schemas"]["TakkurePlayShownParams"];
        };
        /** TakkurePlayShownParams */
        TakkurePlayShownParams: {
            /** Seat */
            seat: number;
            /** Play */
            play: string;
        };
        /** TakkurePlaysRegainedEvent */
        TakkurePlaysRegainedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-plays-regained";
            params: components["schemas"]["TakkurePlaysRegainedParams"];
        };
        /** TakkurePlaysRegainedParams */
        TakkurePlaysRegainedParams: {
            /** Seat */
            seat: number;
            /** Plays */
            plays: string[];
        };
        /** TakkurePushedEvent */
        TakkurePushedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-pushed";
            params: components["schemas"]["TakkurePushedParams"];
        };
        /** TakkurePushedParams */
        TakkurePushedParams: {
            /** Player */
            player: string;
            /** Path */
            path: number[][];
            /** Inches */
            inches: number;
        };
        /** TakkureReceivedEvent */
        TakkureReceivedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-received";
            params: components["schemas"]["TakkureReceivedParams"];
        };
        /** TakkureReceivedParams */
        TakkureReceivedParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureRerollsEvent */
        TakkureRerollsEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-rerolls";
            params: components["schemas"]["TakkureRerollsParams"];
        };
        /** TakkureRerollsParams */
        TakkureRerollsParams: {
            /** Player */
            player: string;
            /** Ability */
            ability: string;
        };
        /** TakkureReturnedEvent */
        TakkureReturnedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-returned";
            params: components["schemas"]["TakkureReturnedParams"];
        };
        /** TakkureReturnedParams */
        TakkureReturnedParams: {
            /** Player */
            player: string;
        };
        /** TakkureRoseEvent */
        TakkureRoseEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-rose";
            params: components["schemas"]["TakkureRoseParams"];
        };
        /** TakkureRoseParams */
        TakkureRoseParams: {
            /** Player */
            player: string;
            /** Left */
            left: number;
        };
        /** TakkureScatteredEvent */
        TakkureScatteredEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-scattered";
            params: components["schemas"]["TakkureScatteredParams"];
        };
        /** TakkureScatteredParams */
        TakkureScatteredParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Slid */
            slid: boolean;
            /** Centre */
            centre: number[];
            /** To */
            to: number[];
        };
        /** TakkureScoreChangedEvent */
        TakkureScoreChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-score-changed";
            params: components["schemas"]["TakkureScoreChangedParams"];
        };
        /** TakkureScoreChangedParams */
        TakkureScoreChangedParams: {
            /** Seat */
            seat: number;
            /** Score */
            score: number;
        };
        /** TakkureScoredEvent */
        TakkureScoredEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-try";
            params: components["schemas"]["TakkureScoredParams"];
        };
        /** TakkureScoredParams */
        TakkureScoredParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
            /** At */
            at: number[];
        };
        /** TakkureScrumEvent */
        TakkureScrumEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-scrum";
            params: components["schemas"]["TakkureScrumParams"];
        };
        /** TakkureScrumParams */
        TakkureScrumParams: {
            /** Players */
            players: string[];
        };
        /** TakkureScrumTiedEvent */
        TakkureScrumTiedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-scrum-tied";
            params: components["schemas"]["TakkureScrumTiedParams"];
        };
        /** TakkureScrumTiedParams */
        TakkureScrumTiedParams: {
            /** Players */
            players: string[];
        };
        /** TakkureSentOffEvent */
        TakkureSentOffEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-sent-off";
            params: components["schemas"]["TakkureSentOffParams"];
        };
        /** TakkureSentOffParams */
        TakkureSentOffParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureSetUpEvent */
        TakkureSetUpEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-set-up";
            params: components["schemas"]["TakkureSetUpParams"];
        };
        /** TakkureSetUpParams */
        TakkureSetUpParams: {
            /** Seat */
            seat: number;
        };
        /** TakkureShiftedEvent */
        TakkureShiftedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-shifted";
            params: components["schemas"]["TakkureShiftedParams"];
        };
        /** TakkureShiftedParams */
        TakkureShiftedParams: {
            /** Player */
            player: string;
            /** Path */
            path: number[][];
            /** Inches */
            inches: number;
        };
        /** TakkureSkillRerollsEvent */
        TakkureSkillRerollsEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-skill-rerolls";
            params: components["schemas"]["TakkureSkillRerollsParams"];
        };
        /** TakkureSkillRerollsParams */
        TakkureSkillRerollsParams: {
            /** Player */
            player: string;
            /** Skill */
            skill: string;
        };
        /** TakkureStallWarningEvent */
        TakkureStallWarningEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-stall-warning";
            params: components["schemas"]["TakkureStallWarningParams"];
        };
        /** TakkureStallWarningParams */
        TakkureStallWarningParams: {
            /** Seat */
            seat: number;
            reason: components["schemas"]["Stall"];
            /** Inches */
            inches: number;
            /** Tokens */
            tokens: number;
        };
        /** TakkureStalledEvent */
        TakkureStalledEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-stalled";
            params: components["schemas"]["TakkureStalledParams"];
        };
        /** TakkureStalledParams */
        TakkureStalledParams: {
            /** Seat */
            seat: number;
            reason: components["schemas"]["Stall"];
        };
        /** TakkureStoleEvent */
        TakkureStoleEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-stole";
            params: components["schemas"]["TakkureStoleParams"];
        };
        /** TakkureStoleParams */
        TakkureStoleParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureTackleShortEvent */
        TakkureTackleShortEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-tackle-short";
            params: components["schemas"]["TakkureTackleShortParams"];
        };
        /** TakkureTackleShortParams */
        TakkureTackleShortParams: {
            /** Player */
            player: string;
        };
        /** TakkureTackledEvent */
        TakkureTackledEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-tackled";
            params: components["schemas"]["TakkureTackledParams"];
        };
        /** TakkureTackledParams */
        TakkureTackledParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
            /** Rival Player */
            rival_player: string;
            /** Critical */
            critical: boolean;
            /** At */
            at: number[];
        };
        /** TakkureTestedEvent */
        TakkureTestedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-test";
            params: components["schemas"]["TakkureTestedParams"];
        };
        /** TakkureTestedParams */
        TakkureTestedParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Player */
            player: string;
            test: components["schemas"]["TestKind"];
            /** Kept */
            kept: number[];
            /** Target */
            target: number;
            /** Base */
            base: number;
            /** Modifiers */
            modifiers: components["schemas"]["TakkureModifier"][];
            /** Successes */
            successes: number;
            /** Expected */
            expected: number;
            result: components["schemas"]["Result"];
        };
        /** TakkureTiedEvent */
        TakkureTiedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-tied";
            params: components["schemas"]["TakkureTiedParams"];
        };
        /** TakkureTiedParams */
        TakkureTiedParams: {
            /** Player */
            player: string;
            /** Rival Player */
            rival_player: string;
        };
        /** TakkureTokenGainedEvent */
        TakkureTokenGainedEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-token-gained";
            params: components["schemas"]["TakkureTokenGainedParams"];
        };
        /** TakkureTokenGainedParams */
        TakkureTokenGainedParams: {
            /** Player */
            player: string;
            /** Count */
            count: number;
        };
        /** TakkureTokenSpentEvent */
        TakkureTokenSpentEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-token-spent";
            params: components["schemas"]["TakkureTokenSpentParams"];
        };
        /** TakkureTokenSpentParams */
        TakkureTokenSpentParams: {
            /** Player */
            player: string;
            /** Count */
            count: number;
            use: components["schemas"]["TokenUse"];
        };
        /** TakkureTokensDrawnEvent */
        TakkureTokensDrawnEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-tokens-drawn";
            params: components["schemas"]["TakkureTokensDrawnParams"];
        };
        /** TakkureTokensDrawnParams */
        TakkureTokensDrawnParams: {
            /** Seat */
            seat: number;
            /** Level */
            level: number;
        };
        /** TakkureTokensLostEvent */
        TakkureTokensLostEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-tokens-lost";
            params: components["schemas"]["TakkureTokensLostParams"];
        };
        /** TakkureTokensLostParams */
        TakkureTokensLostParams: {
            /** Player */
            player: string;
            /** Count */
            count: number;
        };
        /** TakkureTokensPaidEvent */
        TakkureTokensPaidEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-tokens-paid";
            params: components["schemas"]["TakkureTokensPaidParams"];
        };
        /** TakkureTokensPaidParams */
        TakkureTokensPaidParams: {
            /** Player */
            player: string;
            /** Count */
            count: number;
        };
        /** TakkureTookBallEvent */
        TakkureTookBallEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-took-ball";
            params: components["schemas"]["TakkureTookBallParams"];
        };
        /** TakkureTookBallParams */
        TakkureTookBallParams: {
            /** Seat */
            seat: number;
            /** Player */
            player: string;
        };
        /** TakkureTurnoverEvent */
        TakkureTurnoverEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-turnover";
            params: components["schemas"]["TakkureTurnoverParams"];
        };
        /** TakkureTurnoverParams */
        TakkureTurnoverParams: {
            /** Seat */
            seat: number;
        };
        /** TakkureUnableEvent */
        TakkureUnableEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-unable";
            params: components["schemas"]["TakkureUnableParams"];
        };
        /** TakkureUnableParams */
        TakkureUnableParams: {
            /** Player */
            player: string;
        };
        /** TakkureWillReturnEvent */
        TakkureWillReturnEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-will-return";
            params: components["schemas"]["TakkureWillReturnParams"];
        };
        /** TakkureWillReturnParams */
        TakkureWillReturnParams: {
            /** Player */
            player: string;
        };
        /** TakkureWipedOutEvent */
        TakkureWipedOutEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-wiped-out";
            params: components["schemas"]["TakkureWipedOutParams"];
        };
        /** TakkureWipedOutParams */
        TakkureWipedOutParams: {
            /** Seat */
            seat: number;
        };
        /** TakkureWonEvent */
        TakkureWonEvent: {
            /**
             * Code
             * @constant
             */
            code: "takkure-won";
            params: components["schemas"]["TakkureWonParams"];
        };
        /** TakkureWonParams */
        TakkureWonParams: {
            /** Home */
            home: number;
            /** Away */
            away: number;
            /** Seat */
            seat: number;
        };
        /**
         * TestKind
         * @enum {string}
         */
        TestKind: "pass" | "reception" | "pick_up" | "dodge" | "charge" | "try" | "tackle" | "steal" | "kick" | "catch" | "stay_up" | "resistance" | "intelligence" | "body" | "control" | "strength" | "reflexes";
        /**
         * TokenUse
         * @description What team tokens are spent on (T12, T13).
         * @enum {string}
         */
        TokenUse: "rise" | "refresh" | "boost" | "reroll";
        TakkureEvent: components["schemas"]["TakkureAbilityUsedEvent"] | components["schemas"]["TakkureAbilityChoseEvent"] | components["schemas"]["TakkureAbilityPreventedEvent"] | components["schemas"]["TakkureAbilityCutShortEvent"] | components["schemas"]["TakkureAbilityShownEvent"] | components["schemas"]["TakkureAbilityProposedEvent"] | components["schemas"]["TakkureAbilityAnsweredEvent"] | components["schemas"]["TakkureConcededEvent"] | components["schemas"]["TakkureLinedUpEvent"] | components["schemas"]["TakkureDrewEvent"] | components["schemas"]["TakkureChosePlaysEvent"] | components["schemas"]["TakkureDiscardedEvent"] | components["schemas"]["TakkureHalfTimeEvent"] | components["schemas"]["TakkureWonEvent"] | components["schemas"]["TakkureDrawnEvent"] | components["schemas"]["TakkureDesertedEvent"] | components["schemas"]["TakkureWipedOutEvent"] | components["schemas"]["TakkureBothWipedOutEvent"] | components["schemas"]["TakkureCoinEvent"] | components["schemas"]["TakkureKickOffEvent"] | components["schemas"]["TakkureReturnedEvent"] | components["schemas"]["TakkureSetUpEvent"] | components["schemas"]["TakkureAimedEvent"] | components["schemas"]["TakkureBallLandedEvent"] | components["schemas"]["TakkureScatteredEvent"] | components["schemas"]["TakkureCaughtKickEvent"] | components["schemas"]["TakkureTokensDrawnEvent"] | components["schemas"]["TakkureTurnoverEvent"] | components["schemas"]["TakkureClearedEvent"] | components["schemas"]["TakkureStallWarningEvent"] | components["schemas"]["TakkureStalledEvent"] | components["schemas"]["TakkureActivatedEvent"] | components["schemas"]["TakkureMovedEvent"] | components["schemas"]["TakkurePushedEvent"] | components["schemas"]["TakkureClosedInEvent"] | components["schemas"]["TakkureRoseEvent"] | components["schemas"]["TakkureOrderedEvent"] | components["schemas"]["TakkureTestedEvent"] | components["schemas"]["TakkureAnnulledEvent"] | components["schemas"]["TakkureTiedEvent"] | components["schemas"]["TakkureScrumEvent"] | components["schemas"]["TakkureScrumTiedEvent"] | components["schemas"]["TakkureTackleShortEvent"] | components["schemas"]["TakkureTackledEvent"] | components["schemas"]["TakkureChargedEvent"] | components["schemas"]["TakkureDodgedEvent"] | components["schemas"]["TakkureStoleEvent"] | components["schemas"]["TakkurePassingEvent"] | components["schemas"]["TakkurePassTooLongEvent"] | components["schemas"]["TakkureReceivedEvent"] | components["schemas"]["TakkureDroppedEvent"] | components["schemas"]["TakkurePickedUpEvent"] | components["schemas"]["TakkureScoredEvent"] | components["schemas"]["TakkureNoTryEvent"] | components["schemas"]["TakkureCardPlayedEvent"] | components["schemas"]["TakkureCardStoppedEvent"] | components["schemas"]["TakkureCardCancelledEvent"] | components["schemas"]["TakkureCardTakenBackEvent"] | components["schemas"]["TakkureHandShownEvent"] | components["schemas"]["TakkurePlaysRegainedEvent"] | components["schemas"]["TakkureRerollsEvent"] | components["schemas"]["TakkureTokensPaidEvent"] | components["schemas"]["TakkureTokensLostEvent"] | components["schemas"]["TakkureScoreChangedEvent"] | components["schemas"]["TakkureActivationsChangedEvent"] | components["schemas"]["TakkureShiftedEvent"] | components["schemas"]["TakkureSentOffEvent"] | components["schemas"]["TakkureClockRunEvent"] | components["schemas"]["TakkureDieChangedEvent"] | components["schemas"]["TakkureTookBallEvent"] | components["schemas"]["TakkureOrderAnnulledEvent"] | components["schemas"]["TakkureActionLostEvent"] | components["schemas"]["TakkureInactiveFatigueEvent"] | components["schemas"]["TakkureInjuryChangedEvent"] | components["schemas"]["TakkurePlayLaidEvent"] | components["schemas"]["TakkurePlayShownEvent"] | components["schemas"]["TakkureTokenGainedEvent"] | components["schemas"]["TakkureTokenSpentEvent"] | components["schemas"]["TakkureFatigueGainedEvent"] | components["schemas"]["TakkureFatigueTurnedEvent"] | components["schemas"]["TakkureFatigueRemovedEvent"] | components["schemas"]["TakkureFellEvent"] | components["schemas"]["TakkureBruisedEvent"] | components["schemas"]["TakkureHealedEvent"] | components["schemas"]["TakkureInjuredEvent"] | components["schemas"]["TakkureInjuryRollEvent"] | components["schemas"]["TakkureWillReturnEvent"] | components["schemas"]["TakkureOutEvent"] | components["schemas"]["TakkureUnableEvent"] | components["schemas"]["TakkureCardFailedEvent"] | components["schemas"]["TakkureCardRerollsEvent"] | components["schemas"]["TakkureSkillRerollsEvent"] | components["schemas"]["TakkureCardRecalledEvent"] | components["schemas"]["TakkureOverdriveEvent"];
        /**
         * DiceShare
         * @description How many of the active player's dice a rival faces (T4).
         */
        DiceShare: {
            /** Player */
            player: string;
            /** Dice */
            dice: number;
        };
        /** GivenOrder */
        GivenOrder: {
            /** Path */
            path?: number[][];
            /** To */
            to?: number[];
            /** Player */
            player: string;
            do: components["schemas"]["Order"];
            /** Boost */
            boost?: number;
        };
        /** TakkureAbilityAgreeAction */
        TakkureAbilityAgreeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-agree";
        };
        /** TakkureAbilityChooseAction */
        TakkureAbilityChooseAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-choose";
            /** Clause */
            clause: string;
        };
        /** TakkureAbilityDeclineAction */
        TakkureAbilityDeclineAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-decline";
        };
        /** TakkureAbilityDoneAction */
        TakkureAbilityDoneAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-done";
        };
        /** TakkureAbilityPickAction */
        TakkureAbilityPickAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-pick";
            /**
             * Sort
             * @enum {string}
             */
            sort: "piece" | "card" | "place";
            /** Piece */
            piece?: string;
            /** Card */
            card?: string;
            /** Place */
            place?: string;
        };
        /** TakkureAbilityProposeAction */
        TakkureAbilityProposeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-propose";
            /** Effects */
            effects: {
                [key: string]: unknown;
            }[];
        };
        /** TakkureAbilityRespondAction */
        TakkureAbilityRespondAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-respond";
            /** Card */
            card: string;
            /** Piece */
            piece: string;
        };
        /** TakkureAbilityUseAction */
        TakkureAbilityUseAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-use";
            /** Ability */
            ability: string;
            /** Clause */
            clause: string;
            /** Piece */
            piece: string;
        };
        /** TakkureBoostAction */
        TakkureBoostAction: {
            /**
             * Kind
             * @constant
             */
            kind: "boost";
            /** Boost */
            boost: number;
        };
        /** TakkureCardAction */
        TakkureCardAction: {
            /**
             * Kind
             * @constant
             */
            kind: "card";
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /** TakkureCatchAction */
        TakkureCatchAction: {
            /**
             * Kind
             * @constant
             */
            kind: "catch";
            /** Players */
            players: string[];
        };
        /** TakkureChargeAction */
        TakkureChargeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "charge";
            /** Boost */
            boost?: number;
            /** Cards */
            cards?: string[];
            /** Against */
            against?: components["schemas"]["DiceShare"][];
        };
        /** TakkureConcedeAction */
        TakkureConcedeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "concede";
            /** Seat */
            seat: number;
        };
        /** TakkureDiscardAction */
        TakkureDiscardAction: {
            /**
             * Kind
             * @constant
             */
            kind: "discard";
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** TakkureDodgeAction */
        TakkureDodgeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "dodge";
            /** Boost */
            boost?: number;
            /** Cards */
            cards?: string[];
            /** Against */
            against?: components["schemas"]["DiceShare"][];
        };
        /** TakkureEndAction */
        TakkureEndAction: {
            /**
             * Kind
             * @constant
             */
            kind: "end";
        };
        /** TakkureGoOnAction */
        TakkureGoOnAction: {
            /**
             * Kind
             * @constant
             */
            kind: "go_on";
        };
        /** TakkureGroundPassAction */
        TakkureGroundPassAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ground_pass";
            /** Player */
            player: string;
        };
        /** TakkureHalfTimeAction */
        TakkureHalfTimeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "half_time";
            /** Plays */
            plays: string[];
            /** Discards */
            discards: string[];
            /** Inactive */
            inactive: string[];
        };
        /** TakkureKeepAction */
        TakkureKeepAction: {
            /**
             * Kind
             * @constant
             */
            kind: "keep";
        };
        /** TakkureKickAction */
        TakkureKickAction: {
            /**
             * Kind
             * @constant
             */
            kind: "kick";
            /** Player */
            player: string;
            /** Boost */
            boost?: number;
        };
        /** TakkureKickOffAction */
        TakkureKickOffAction: {
            /**
             * Kind
             * @constant
             */
            kind: "kick_off";
        };
        /** TakkureLineUpAction */
        TakkureLineUpAction: {
            /**
             * Kind
             * @constant
             */
            kind: "line_up";
            /** Profiles */
            profiles: string[];
        };
        /** TakkureMoveAction */
        TakkureMoveAction: {
            /**
             * Kind
             * @constant
             */
            kind: "move";
            /** Path */
            path?: number[][];
            /** To */
            to?: number[];
            /** Player */
            player?: string;
        };
        /** TakkureOrdersAction */
        TakkureOrdersAction: {
            /**
             * Kind
             * @constant
             */
            kind: "orders";
            /** Orders */
            orders: components["schemas"]["GivenOrder"][];
        };
        /** TakkurePassAction */
        TakkurePassAction: {
            /**
             * Kind
             * @constant
             */
            kind: "pass";
            /** Boost */
            boost?: number;
            /** Cards */
            cards?: string[];
            /** Against */
            against?: components["schemas"]["DiceShare"][];
            /** Receiver */
            receiver?: string;
            /** At */
            at?: number[];
        };
        /** TakkurePickUpAction */
        TakkurePickUpAction: {
            /**
             * Kind
             * @constant
             */
            kind: "pick_up";
            /** Boost */
            boost?: number;
            /** Cards */
            cards?: string[];
            /** Against */
            against?: components["schemas"]["DiceShare"][];
        };
        /** TakkurePlaceBallAction */
        TakkurePlaceBallAction: {
            /**
             * Kind
             * @constant
             */
            kind: "place_ball";
            /** At */
            at: number[];
        };
        /** TakkurePlayAction */
        TakkurePlayAction: {
            /**
             * Kind
             * @constant
             */
            kind: "play";
            /** Path */
            path?: number[][];
            /** To */
            to?: number[];
            /** Play */
            play: string;
            /** Players */
            players: string[];
        };
        /** TakkurePlaysAction */
        TakkurePlaysAction: {
            /**
             * Kind
             * @constant
             */
            kind: "plays";
            /** Plays */
            plays: string[];
        };
        /** TakkurePushAction */
        TakkurePushAction: {
            /**
             * Kind
             * @constant
             */
            kind: "push";
            /** To */
            to: number[];
        };
        /** TakkureRecallAction */
        TakkureRecallAction: {
            /**
             * Kind
             * @constant
             */
            kind: "recall";
            /** Card */
            card: string;
        };
        /** TakkureReceiveAction */
        TakkureReceiveAction: {
            /**
             * Kind
             * @constant
             */
            kind: "receive";
        };
        /** TakkureRerollAction */
        TakkureRerollAction: {
            /**
             * Kind
             * @constant
             */
            kind: "reroll";
        };
        /** TakkureResolveAction */
        TakkureResolveAction: {
            /**
             * Kind
             * @constant
             */
            kind: "resolve";
            /** Card */
            card: string;
            /** Player */
            player: string;
        };
        /** TakkureSetUpAction */
        TakkureSetUpAction: {
            /**
             * Kind
             * @constant
             */
            kind: "set_up";
            /** Places */
            places?: {
                [key: string]: number[];
            };
            /** Formation */
            formation?: string;
        };
        /** TakkureSpotAction */
        TakkureSpotAction: {
            /**
             * Kind
             * @constant
             */
            kind: "spot";
            /** At */
            at: number[];
        };
        /** TakkureStandUpAction */
        TakkureStandUpAction: {
            /**
             * Kind
             * @constant
             */
            kind: "stand_up";
            /** Player */
            player: string;
        };
        /** TakkureTakeBackAction */
        TakkureTakeBackAction: {
            /**
             * Kind
             * @constant
             */
            kind: "take_back";
            /** Card */
            card: string;
        };
        /** TakkureTemplateAction */
        TakkureTemplateAction: {
            /**
             * Kind
             * @constant
             */
            kind: "template";
            /** At */
            at: number[];
        };
        /** TakkureTokenAction */
        TakkureTokenAction: {
            /**
             * Kind
             * @constant
             */
            kind: "token";
            /** Player */
            player: string;
            use: components["schemas"]["TokenUse"];
        };
        /** TakkureTryAction */
        TakkureTryAction: {
            /**
             * Kind
             * @constant
             */
            kind: "try";
            /** Boost */
            boost?: number;
            /** Cards */
            cards?: string[];
            /** Against */
            against?: components["schemas"]["DiceShare"][];
        };
        /** TakkureWaitAction */
        TakkureWaitAction: {
            /**
             * Kind
             * @constant
             */
            kind: "wait";
            /** Player */
            player: string;
        };
        TakkureAction: components["schemas"]["TakkureAbilityDeclineAction"] | components["schemas"]["TakkureAbilityUseAction"] | components["schemas"]["TakkureAbilityChooseAction"] | components["schemas"]["TakkureAbilityPickAction"] | components["schemas"]["TakkureAbilityRespondAction"] | components["schemas"]["TakkureAbilityProposeAction"] | components["schemas"]["TakkureAbilityAgreeAction"] | components["schemas"]["TakkureAbilityDoneAction"] | components["schemas"]["TakkureConcedeAction"] | components["schemas"]["TakkureLineUpAction"] | components["schemas"]["TakkurePlaysAction"] | components["schemas"]["TakkureHalfTimeAction"] | components["schemas"]["TakkureReceiveAction"] | components["schemas"]["TakkureKickOffAction"] | components["schemas"]["TakkureSetUpAction"] | components["schemas"]["TakkureTemplateAction"] | components["schemas"]["TakkureKickAction"] | components["schemas"]["TakkurePlaceBallAction"] | components["schemas"]["TakkureCatchAction"] | components["schemas"]["TakkureMoveAction"] | components["schemas"]["TakkureStandUpAction"] | components["schemas"]["TakkureGroundPassAction"] | components["schemas"]["TakkureWaitAction"] | components["schemas"]["TakkurePlayAction"] | components["schemas"]["TakkureOrdersAction"] | components["schemas"]["TakkurePushAction"] | components["schemas"]["TakkurePassAction"] | components["schemas"]["TakkurePickUpAction"] | components["schemas"]["TakkureDodgeAction"] | components["schemas"]["TakkureChargeAction"] | components["schemas"]["TakkureTryAction"] | components["schemas"]["TakkureEndAction"] | components["schemas"]["TakkureCardAction"] | components["schemas"]["TakkureTokenAction"] | components["schemas"]["TakkureRecallAction"] | components["schemas"]["TakkureTakeBackAction"] | components["schemas"]["TakkureDiscardAction"] | components["schemas"]["TakkureSpotAction"] | components["schemas"]["TakkureGoOnAction"] | components["schemas"]["TakkureResolveAction"] | components["schemas"]["TakkureBoostAction"] | components["schemas"]["TakkureKeepAction"] | components["schemas"]["TakkureRerollAction"];
        /**
         * Attribute
         * @description The six pools of dice (K3).
         * @enum {string}
         */
        Attribute: "initiative" | "movement" | "action" | "dex" | "ref" | "res";
        /**
         * Colour
         * @enum {string}
         */
        Colour: "green" | "yellow" | "red";
        /**
         * Direction
         * @enum {string}
         */
        Direction: "north" | "east" | "south" | "west";
        /**
         * Edge
         * @enum {string}
         */
        Edge: "ropes" | "fence" | "wall" | "safety";
        /**
         * Ending
         * @enum {string}
         */
        Ending: "knockout" | "ring-out" | "decision" | "draw" | "concession";
        /**
         * KumiteCondition
         * @description Named by `kumite-condition-ID`, and explained by `kumite-condition-ID-text`.
         */
        KumiteCondition: {
            /** Id */
            id: string;
            /** Rule */
            rule: string;
            /** Good */
            good: boolean;
            /** Pending */
            pending: boolean;
        };
        /** KumiteFighter */
        KumiteFighter: {
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Id */
            id: string;
            /** Square */
            square: string;
            facing: components["schemas"]["Direction"];
            /** Down */
            down: boolean;
            /** Stamina */
            stamina: number;
            /** Max Stamina */
            max_stamina: number;
            /** Dealt */
            dealt: number;
            /** Ap */
            ap: number;
            /** Mp */
            mp: number;
            /** Pools */
            pools: {
                [key: string]: number;
            };
            /** Conditions */
            conditions: components["schemas"]["KumiteCondition"][];
            /** Control */
            control: components["schemas"]["KumiteSquare"][];
            /** Hand Size */
            hand_size: number;
            /** Deck Size */
            deck_size: number;
            /** Discards */
            discards: string[];
            /** Deck List */
            deck_list: {
                [key: string]: number;
            };
            /** Shown */
            shown?: string[];
            /** Tokens */
            tokens?: number;
        };
        /**
         * KumitePlay
         * @description A card on the table. `colour` is the one that the rival stood on when it was played.
         */
        KumitePlay: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            colour: components["schemas"]["Colour"];
        };
        /** KumiteSquare */
        KumiteSquare: {
            /** X */
            x: number;
            /** Y */
            y: number;
        };
        /**
         * Phase
         * @description Where a match is, between steps.
         * @enum {string}
         */
        Phase: "mat" | "decks" | "mulligan" | "facing" | "discard" | "initiative" | "turn" | "crowd";
        /** KumiteBoard */
        KumiteBoard: {
            /** Size */
            size: number;
            /** Mat */
            mat: string | null;
            edge: components["schemas"]["Edge"] | null;
            /** Round */
            round: number;
            /** Rounds */
            rounds: number;
            phase: components["schemas"]["Phase"];
            /** Active */
            active: number;
            /** First */
            first: number;
            /** Opportunities */
            opportunities: ("hit" | "miss" | "next" | "open")[];
            /** Holder */
            holder: number;
            /** Fighters */
            fighters: components["schemas"]["KumiteFighter"][];
            attack: components["schemas"]["KumitePlay"] | null;
            defence: components["schemas"]["KumitePlay"] | null;
            /** Winner */
            winner: number;
            ending: components["schemas"]["Ending"] | null;
            /** Abilities */
            abilities?: {
                [key: string]: unknown;
            };
        };
        /** KumiteHand */
        KumiteHand: {
            /** Cards */
            cards: string[];
        };
        /**
         * Basic
         * @description The basic actions (K17 to K22), and the attempt to escape (K33).
         * @enum {string}
         */
        Basic: "momentum" | "recover" | "drop" | "rise" | "guard" | "struggle" | "release" | "escape";
        /**
         * KumiteBasic
         * @description `actions` has one form for each facing where the action takes one.
         */
        KumiteBasic: {
            kind: components["schemas"]["Basic"];
            /** Rule */
            rule: string;
            /** Ap */
            ap: number;
            /** Actions */
            actions: {
                [key: string]: unknown;
            }[];
            refusal: components["schemas"]["KumiteRefusal"] | null;
        };
        /** KumiteCardOffer */
        KumiteCardOffer: {
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /** Ap */
            ap: number;
            /** Mp */
            mp: number;
            refusal: components["schemas"]["KumiteRefusal"] | null;
            /** Card */
            card: string;
            /** Zone */
            zone: components["schemas"]["KumiteZoneSquare"][];
            colour: components["schemas"]["Colour"] | null;
        };
        /**
         * KumiteOffer
         * @description An action, worded by `kumite-action-KIND`. It can be taken now if it has no refusal.
         */
        KumiteOffer: {
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /** Ap */
            ap: number;
            /** Mp */
            mp: number;
            refusal: components["schemas"]["KumiteRefusal"] | null;
        };
        /** KumitePushWay */
        KumitePushWay: {
            /** Action */
            action: {
                [key: string]: unknown;
            };
            direction: components["schemas"]["Direction"];
            to: components["schemas"]["KumiteSquare"];
            /** Meets Edge */
            meets_edge: boolean;
        };
        /** KumiteRefusal */
        KumiteRefusal: {
            /** Code */
            code: string;
            /** Rule */
            rule: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
        };
        /**
         * KumiteWalk
         * @description The cheapest way to a square. Send the actions in order.
         */
        KumiteWalk: {
            /** X */
            x: number;
            /** Y */
            y: number;
            /** Square */
            square: string;
            /** Mp */
            mp: number;
            /** Path */
            path: components["schemas"]["KumiteSquare"][];
            /** Actions */
            actions: {
                [key: string]: unknown;
            }[];
            /** Cards */
            cards: string[];
        };
        /** KumiteZoneSquare */
        KumiteZoneSquare: {
            /** X */
            x: number;
            /** Y */
            y: number;
            colour: components["schemas"]["Colour"];
        };
        /**
         * KumiteControls
         * @description Lists that do not apply to the prompt are empty.
         */
        KumiteControls: {
            /** Prompt */
            prompt: string;
            /** Cards */
            cards: components["schemas"]["KumiteCardOffer"][];
            /** Walks */
            walks: components["schemas"]["KumiteWalk"][];
            walk_refusal: components["schemas"]["KumiteRefusal"] | null;
            /** Facings */
            facings: components["schemas"]["KumiteOffer"][];
            /** Basics */
            basics: components["schemas"]["KumiteBasic"][];
            /** Ways */
            ways: components["schemas"]["KumitePushWay"][];
            /** Others */
            others: {
                [key: string]: unknown;
            }[];
            /** Abilities */
            abilities: {
                [key: string]: unknown;
            }[];
        };
        /** KumiteChance */
        KumiteChance: {
            /** Fraction */
            fraction: string;
            /** Value */
            value: number;
        };
        /**
         * KumiteModifier
         * @description Dice added to a pool or taken from it. `code` and `params` say why.
         */
        KumiteModifier: {
            /** Code */
            code: string;
            /** Params */
            params: {
                [key: string]: string;
            };
            /** Value */
            value: number;
            /** Rule */
            rule: string;
        };
        /**
         * KumiteOdds
         * @description `hit` is the roller's chance of success. The rest tell what befalls his rival.
         */
        KumiteOdds: {
            /**
             * Against
             * @enum {string}
             */
            against: "none" | "card" | "any-card" | "opposed";
            attack: components["schemas"]["KumitePool"];
            defence: components["schemas"]["KumitePool"];
            resistance: components["schemas"]["KumitePool"] | null;
            /** Impact Bonus */
            impact_bonus: number;
            /** Impact Modifiers */
            impact_modifiers: components["schemas"]["KumiteModifier"][];
            /** Abilities */
            abilities: string[];
            hit: components["schemas"]["KumiteChance"];
            /** Damage */
            damage: components["schemas"]["KumiteChance"][];
            /** Mean Damage */
            mean_damage: number;
            knockout: components["schemas"]["KumiteChance"];
            ring_out: components["schemas"]["KumiteChance"];
            knockdown: components["schemas"]["KumiteChance"];
        };
        /** KumitePool */
        KumitePool: {
            /** Seat */
            seat: number;
            attribute: components["schemas"]["Attribute"];
            /** Base */
            base: number;
            /** Modifiers */
            modifiers: components["schemas"]["KumiteModifier"][];
            /** Size */
            size: number;
            colour: components["schemas"]["Colour"];
        };
        /**
         * KumitePreview
         * @description An attack has odds against no card and, if the rival holds cards, against a plain one.
         */
        KumitePreview: {
            refusal: components["schemas"]["KumiteRefusal"] | null;
            /** Ap */
            ap: number;
            /** Mp */
            mp: number;
            /** Odds */
            odds: components["schemas"]["KumiteOdds"][];
        };
        /**
         * CardType
         * @enum {string}
         */
        CardType: "punch" | "kick" | "throw" | "submission" | "lock" | "ground" | "block" | "dodge" | "neutral";
        /** KumiteArtEntry */
        KumiteArtEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Favours */
            favours: string[];
            /** Disfavours */
            disfavours: string[];
            /** Text */
            text: string[];
        };
        /** KumiteCardEntry */
        KumiteCardEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            type: components["schemas"]["CardType"];
            /** Type Name */
            type_name: string;
            /**
             * Role
             * @enum {string}
             */
            role: "attack" | "defence" | "neutral";
            /** Cost */
            cost: number;
            /** Opportunities */
            opportunities: number[];
            /** Impact */
            impact: number;
            /** Keywords */
            keywords: string[];
            /** Keyword Names */
            keyword_names: string[];
            /** Zone */
            zone: components["schemas"]["KumiteCell"][];
            /** Text */
            text: string[];
            /** Settled */
            settled: boolean;
        };
        /** KumiteCell */
        KumiteCell: {
            /** Right */
            right: number;
            /** Ahead */
            ahead: number;
            colour: components["schemas"]["Colour"];
        };
        /**
         * KumiteDeckEntry
         * @description A ready deck. A fighter's first has his own id.
         */
        KumiteDeckEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Fighter */
            fighter: string;
            /** Cards */
            cards: {
                [key: string]: number;
            };
        };
        /** KumiteMatEntry */
        KumiteMatEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Rolls */
            rolls: number[];
            edge: components["schemas"]["Edge"];
            /** Sand */
            sand: boolean;
            /** Exit Loses */
            exit_loses: boolean;
            /** Home Advantage */
            home_advantage: boolean;
            /** Text */
            text: string[];
        };
        /** KumiteSideEntry */
        KumiteSideEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Blurb */
            blurb: string;
            /** Pools */
            pools: {
                [key: string]: number;
            };
            /** Stamina */
            stamina: number;
            /** Arts */
            arts: string[];
            /** Traits */
            traits: string[];
            /** Favoured */
            favoured: string[];
            /** Disfavoured */
            disfavoured: string[];
            /** Deck */
            deck: {
                [key: string]: number;
            };
        };
        /** KumiteTraitEntry */
        KumiteTraitEntry: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Text */
            text: string[];
            /** Settled */
            settled: boolean;
        };
        /** KumiteCatalogue */
        KumiteCatalogue: {
            /** Sides */
            sides: components["schemas"]["KumiteSideEntry"][];
            /** Cards */
            cards: components["schemas"]["KumiteCardEntry"][];
            /** Decks */
            decks: components["schemas"]["KumiteDeckEntry"][];
            /** Arts */
            arts: components["schemas"]["KumiteArtEntry"][];
            /** Traits */
            traits: components["schemas"]["KumiteTraitEntry"][];
            /** Mats */
            mats: components["schemas"]["KumiteMatEntry"][];
            /** Agreed Mat */
            agreed_mat: boolean;
            /** Deck Size */
            deck_size: number;
            /** Most Copies */
            most_copies: number;
        };
        /**
         * KumiteAttackAnswer
         * @description The `attack` calculator's answer.
         */
        KumiteAttackAnswer: {
            /** Hit */
            hit: string;
            /** Damage */
            damage: {
                [key: string]: string;
            };
        };
        /**
         * HoldEnd
         * @enum {string}
         */
        HoldEnd: "escaped" | "missed" | "released" | "expired" | "broken";
        /**
         * InjuryResult
         * @description A result of the injury table (K29).
         * @enum {string}
         */
        InjuryResult: "sturdy" | "scratch" | "step-back" | "driven-back" | "knocked-down" | "disoriented" | "cut" | "stunned";
        /** KumiteAbilityAnsweredEvent */
        KumiteAbilityAnsweredEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-answered";
            params: components["schemas"]["KumiteAbilityAnsweredParams"];
        };
        /** KumiteAbilityAnsweredParams */
        KumiteAbilityAnsweredParams: {
            /** Seat */
            seat: number;
            /** Agreed */
            agreed: boolean;
        };
        /** KumiteAbilityChoseEvent */
        KumiteAbilityChoseEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-chose";
            params: components["schemas"]["KumiteAbilityChoseParams"];
        };
        /** KumiteAbilityChoseParams */
        KumiteAbilityChoseParams: {
            /** Seat */
            seat: number;
            /** Ability */
            ability: string;
            /** Clause */
            clause: string;
        };
        /** KumiteAbilityCutShortEvent */
        KumiteAbilityCutShortEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-cut-short";
            params: components["schemas"]["KumiteAbilityCutShortParams"];
        };
        /** KumiteAbilityCutShortParams */
        KumiteAbilityCutShortParams: {
            /** Ability */
            ability: string;
        };
        /** KumiteAbilityPreventedEvent */
        KumiteAbilityPreventedEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-prevented";
            params: components["schemas"]["KumiteAbilityPreventedParams"];
        };
        /** KumiteAbilityPreventedParams */
        KumiteAbilityPreventedParams: {
            /** Ability */
            ability: string;
        };
        /** KumiteAbilityProposedEvent */
        KumiteAbilityProposedEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-proposed";
            params: components["schemas"]["KumiteAbilityProposedParams"];
        };
        /** KumiteAbilityProposedParams */
        KumiteAbilityProposedParams: {
            /** Seat */
            seat: number;
            /** Ability */
            ability: string;
            /** Effects */
            effects: {
                [key: string]: unknown;
            }[];
            /** En */
            en: string;
            /** Es */
            es: string;
        };
        /** KumiteAbilityShownEvent */
        KumiteAbilityShownEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-shown";
            params: components["schemas"]["KumiteAbilityShownParams"];
        };
        /** KumiteAbilityShownParams */
        KumiteAbilityShownParams: {
            /** Ability */
            ability: string;
            /** Text */
            text: string;
        };
        /** KumiteAbilityUsedEvent */
        KumiteAbilityUsedEvent: {
            /**
             * Code
             * @constant
             */
            code: "ability-used";
            params: components["schemas"]["KumiteAbilityUsedParams"];
        };
        /** KumiteAbilityUsedParams */
        KumiteAbilityUsedParams: {
            /** Seat */
            seat: number;
            /** Piece */
            piece: string;
            /** Ability */
            ability: string;
            /** Clause */
            clause: string;
        };
        /** KumiteAlteredEvent */
        KumiteAlteredEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-altered";
            params: components["schemas"]["KumiteAlteredParams"];
        };
        /** KumiteAlteredParams */
        KumiteAlteredParams: {
            /** Seat */
            seat: number;
            /** Ability */
            ability: string;
            /**
             * What
             * @enum {string}
             */
            what: "impacts" | "ap" | "mp";
            /** Amount */
            amount: number;
        };
        /** KumiteAtHomeEvent */
        KumiteAtHomeEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-at-home";
            params: components["schemas"]["KumiteAtHomeParams"];
        };
        /** KumiteAtHomeParams */
        KumiteAtHomeParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteAttackedEvent */
        KumiteAttackedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-attacked";
            params: components["schemas"]["KumiteAttackedParams"];
        };
        /** KumiteAttackedParams */
        KumiteAttackedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            colour: components["schemas"]["Colour"];
            /** Opportunity */
            opportunity: number;
        };
        /** KumiteBlindedEvent */
        KumiteBlindedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-blinded";
            params: components["schemas"]["KumiteBlindedParams"];
        };
        /** KumiteBlindedParams */
        KumiteBlindedParams: {
            /** Seat */
            seat: number;
            /** Round */
            round: number;
        };
        /** KumiteBuiltMomentumEvent */
        KumiteBuiltMomentumEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-built-momentum";
            params: components["schemas"]["KumiteBuiltMomentumParams"];
        };
        /** KumiteBuiltMomentumParams */
        KumiteBuiltMomentumParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteCancelledEvent */
        KumiteCancelledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-cancelled";
            params: components["schemas"]["KumiteCancelledParams"];
        };
        /** KumiteCancelledParams */
        KumiteCancelledParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteCeasedEvent */
        KumiteCeasedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-ceased";
            params: components["schemas"]["KumiteCeasedParams"];
        };
        /** KumiteCeasedParams */
        KumiteCeasedParams: {
            /** Seat */
            seat: number;
            /** Condition */
            condition: string;
        };
        /** KumiteConcededEvent */
        KumiteConcededEvent: {
            /**
             * Code
             * @constant
             */
            code: "conceded";
            params: components["schemas"]["KumiteConcededParams"];
        };
        /** KumiteConcededParams */
        KumiteConcededParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteDamageChangedEvent */
        KumiteDamageChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-damage-changed";
            params: components["schemas"]["KumiteDamageChangedParams"];
        };
        /** KumiteDamageChangedParams */
        KumiteDamageChangedParams: {
            /** Seat */
            seat: number;
            /** Damage */
            damage: number;
        };
        /** KumiteDamagedEvent */
        KumiteDamagedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-damaged";
            params: components["schemas"]["KumiteDamagedParams"];
        };
        /** KumiteDamagedParams */
        KumiteDamagedParams: {
            /** Seat */
            seat: number;
            /** Damage */
            damage: number;
            /** Stamina */
            stamina: number;
        };
        /** KumiteDeckChosenEvent */
        KumiteDeckChosenEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-deck-chosen";
            params: components["schemas"]["KumiteDeckChosenParams"];
        };
        /** KumiteDeckChosenParams */
        KumiteDeckChosenParams: {
            /** Seat */
            seat: number;
            /** Deck */
            deck: string;
        };
        /** KumiteDefendedEvent */
        KumiteDefendedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-defended";
            params: components["schemas"]["KumiteDefendedParams"];
        };
        /** KumiteDefendedParams */
        KumiteDefendedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            colour: components["schemas"]["Colour"];
        };
        /** KumiteDiscardedEvent */
        KumiteDiscardedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-discarded";
            params: components["schemas"]["KumiteDiscardedParams"];
        };
        /** KumiteDiscardedParams */
        KumiteDiscardedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteDisorientedEvent */
        KumiteDisorientedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-muddled";
            params: components["schemas"]["KumiteDisorientedParams"];
        };
        /** KumiteDisorientedParams */
        KumiteDisorientedParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Lost Attribute */
            lost_attribute: components["schemas"]["Attribute"][];
            /** Missing */
            missing: number;
        };
        /** KumiteDrainedEvent */
        KumiteDrainedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-drained";
            params: components["schemas"]["KumiteDrainedParams"];
        };
        /** KumiteDrainedParams */
        KumiteDrainedParams: {
            /** Seat */
            seat: number;
            /** Amount */
            amount: number;
            /**
             * Points
             * @enum {string}
             */
            points: "ap" | "mp";
        };
        /** KumiteDrawnEvent */
        KumiteDrawnEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-drawn";
            params: components["schemas"]["KumiteDrawnParams"];
        };
        /** KumiteDrawnParams */
        KumiteDrawnParams: {
            /** Damage */
            damage: number;
        };
        /** KumiteDrewEvent */
        KumiteDrewEvent: {
            /**
             * Code
             * @enum {string}
             */
            code: "kumite-drew" | "kumite-drew-own";
            params: components["schemas"]["KumiteDrewParams"];
        };
        /** KumiteDrewParams */
        KumiteDrewParams: {
            /** Seat */
            seat: number;
            /** Count */
            count: number;
            /** Drawn Card */
            drawn_card?: string[];
        };
        /** KumiteDroppedEvent */
        KumiteDroppedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-dropped";
            params: components["schemas"]["KumiteDroppedParams"];
        };
        /** KumiteDroppedParams */
        KumiteDroppedParams: {
            /** Seat */
            seat: number;
            facing?: components["schemas"]["Direction"];
        };
        /** KumiteEffectsCancelledEvent */
        KumiteEffectsCancelledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-effects-cancelled";
            params: components["schemas"]["KumiteEffectsCancelledParams"];
        };
        /** KumiteEffectsCancelledParams */
        KumiteEffectsCancelledParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteFacedEvent */
        KumiteFacedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-faced";
            params: components["schemas"]["KumiteFacedParams"];
        };
        /** KumiteFacedParams */
        KumiteFacedParams: {
            /** Seat */
            seat: number;
            facing: components["schemas"]["Direction"];
        };
        /** KumiteFoundEvent */
        KumiteFoundEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-found";
            params: components["schemas"]["KumiteFoundParams"];
        };
        /** KumiteFoundParams */
        KumiteFoundParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteFreeChoiceEvent */
        KumiteFreeChoiceEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-free-choice";
            params: components["schemas"]["KumiteFreeChoiceParams"];
        };
        /** KumiteFreeChoiceParams */
        KumiteFreeChoiceParams: Record<string, never>;
        /** KumiteFreedEvent */
        KumiteFreedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-freed";
            params: components["schemas"]["KumiteFreedParams"];
        };
        /** KumiteFreedParams */
        KumiteFreedParams: {
            /** Seat */
            seat: number;
            cause: components["schemas"]["HoldEnd"];
        };
        /** KumiteGainedEvent */
        KumiteGainedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-gained";
            params: components["schemas"]["KumiteGainedParams"];
        };
        /** KumiteGainedParams */
        KumiteGainedParams: {
            /** Seat */
            seat: number;
            /** Amount */
            amount: number;
            /**
             * Points
             * @enum {string}
             */
            points: "ap" | "mp";
        };
        /** KumiteGotPointsEvent */
        KumiteGotPointsEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-points";
            params: components["schemas"]["KumiteGotPointsParams"];
        };
        /** KumiteGotPointsParams */
        KumiteGotPointsParams: {
            /** Seat */
            seat: number;
            /** Mp */
            mp: number;
            /** Ap */
            ap: number;
        };
        /** KumiteHandExchangedEvent */
        KumiteHandExchangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-mulligan";
            params: components["schemas"]["KumiteHandExchangedParams"];
        };
        /** KumiteHandExchangedParams */
        KumiteHandExchangedParams: {
            /** Seat */
            seat: number;
            /** Shown Card */
            shown_card: string[];
        };
        /** KumiteHealedEvent */
        KumiteHealedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-healed";
            params: components["schemas"]["KumiteHealedParams"];
        };
        /** KumiteHealedParams */
        KumiteHealedParams: {
            /** Seat */
            seat: number;
            /** Amount */
            amount: number;
            /** Stamina */
            stamina: number;
        };
        /** KumiteHeldEvent */
        KumiteHeldEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-held";
            params: components["schemas"]["KumiteHeldParams"];
        };
        /** KumiteHeldParams */
        KumiteHeldParams: {
            /** Seat */
            seat: number;
            /** Rival Seat */
            rival_seat: number;
            /** Reversal */
            reversal: boolean;
        };
        /** KumiteHitEvent */
        KumiteHitEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-hit";
            params: components["schemas"]["KumiteHitParams"];
        };
        /** KumiteHitFenceEvent */
        KumiteHitFenceEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-hit-fence";
            params: components["schemas"]["KumiteHitFenceParams"];
        };
        /** KumiteHitFenceParams */
        KumiteHitFenceParams: {
            /** Seat */
            seat: number;
            direction: components["schemas"]["Direction"];
        };
        /** KumiteHitParams */
        KumiteHitParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
            /** Impacts */
            impacts: number;
        };
        /** KumiteHitRopesEvent */
        KumiteHitRopesEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-hit-ropes";
            params: components["schemas"]["KumiteHitRopesParams"];
        };
        /** KumiteHitRopesParams */
        KumiteHitRopesParams: {
            /** Seat */
            seat: number;
            direction: components["schemas"]["Direction"];
        };
        /** KumiteHitWallEvent */
        KumiteHitWallEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-hit-wall";
            params: components["schemas"]["KumiteHitWallParams"];
        };
        /** KumiteHitWallParams */
        KumiteHitWallParams: {
            /** Seat */
            seat: number;
            direction: components["schemas"]["Direction"];
        };
        /** KumiteInjuryChangedEvent */
        KumiteInjuryChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-injury-changed";
            params: components["schemas"]["KumiteInjuryChangedParams"];
        };
        /** KumiteInjuryChangedParams */
        KumiteInjuryChangedParams: {
            /** Seat */
            seat: number;
            /** Total */
            total: number;
            injury: components["schemas"]["InjuryResult"];
        };
        /** KumiteInjuryRolledEvent */
        KumiteInjuryRolledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-injury";
            params: components["schemas"]["KumiteInjuryRolledParams"];
        };
        /** KumiteInjuryRolledParams */
        KumiteInjuryRolledParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            injury: components["schemas"]["InjuryResult"];
        };
        /** KumiteKeptEvent */
        KumiteKeptEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-kept";
            params: components["schemas"]["KumiteKeptParams"];
        };
        /** KumiteKeptParams */
        KumiteKeptParams: {
            /** Seat */
            seat: number;
            /** Count */
            count: number;
        };
        /** KumiteKnockedDownEvent */
        KumiteKnockedDownEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-knocked-down";
            params: components["schemas"]["KumiteKnockedDownParams"];
        };
        /** KumiteKnockedDownParams */
        KumiteKnockedDownParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteKnockedOutEvent */
        KumiteKnockedOutEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-knocked-out";
            params: components["schemas"]["KumiteKnockedOutParams"];
        };
        /** KumiteKnockedOutParams */
        KumiteKnockedOutParams: {
            /** Seat */
            seat: number;
            /** Rival Seat */
            rival_seat: number;
        };
        /** KumiteLostByRingOutEvent */
        KumiteLostByRingOutEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-lost-by-ring-out";
            params: components["schemas"]["KumiteLostByRingOutParams"];
        };
        /** KumiteLostByRingOutParams */
        KumiteLostByRingOutParams: {
            /** Seat */
            seat: number;
            direction: components["schemas"]["Direction"];
            /** Rival Seat */
            rival_seat: number;
        };
        /** KumiteLostCardEvent */
        KumiteLostCardEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-lost-card";
            params: components["schemas"]["KumiteLostCardParams"];
        };
        /** KumiteLostCardParams */
        KumiteLostCardParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteMarkedNextEvent */
        KumiteMarkedNextEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-marked-next";
            params: components["schemas"]["KumiteMarkedNextParams"];
        };
        /** KumiteMarkedNextParams */
        KumiteMarkedNextParams: {
            /** Seat */
            seat: number;
            condition: components["schemas"]["Mark"];
        };
        /** KumiteMarkedNowEvent */
        KumiteMarkedNowEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-marked-now";
            params: components["schemas"]["KumiteMarkedNowParams"];
        };
        /** KumiteMarkedNowParams */
        KumiteMarkedNowParams: {
            /** Seat */
            seat: number;
            condition: components["schemas"]["Mark"];
        };
        /** KumiteMatSettledEvent */
        KumiteMatSettledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-mat-settled";
            params: components["schemas"]["KumiteMatSettledParams"];
        };
        /** KumiteMatSettledParams */
        KumiteMatSettledParams: {
            /** Mat */
            mat: string;
        };
        /** KumiteMissedEvent */
        KumiteMissedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-missed";
            params: components["schemas"]["KumiteMissedParams"];
        };
        /** KumiteMissedParams */
        KumiteMissedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteNobodyAtHomeEvent */
        KumiteNobodyAtHomeEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-nobody-at-home";
            params: components["schemas"]["KumiteNobodyAtHomeParams"];
        };
        /** KumiteNobodyAtHomeParams */
        KumiteNobodyAtHomeParams: Record<string, never>;
        /** KumiteOnFireEvent */
        KumiteOnFireEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-on-fire";
            params: components["schemas"]["KumiteOnFireParams"];
        };
        /** KumiteOnFireParams */
        KumiteOnFireParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteOnGuardEvent */
        KumiteOnGuardEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-on-guard";
            params: components["schemas"]["KumiteOnGuardParams"];
        };
        /** KumiteOnGuardParams */
        KumiteOnGuardParams: {
            /** Seat */
            seat: number;
        };
        /** KumitePaidStaminaEvent */
        KumitePaidStaminaEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-paid-stamina";
            params: components["schemas"]["KumitePaidStaminaParams"];
        };
        /** KumitePaidStaminaParams */
        KumitePaidStaminaParams: {
            /** Seat */
            seat: number;
            /** Amount */
            amount: number;
            /** Stamina */
            stamina: number;
        };
        /** KumitePlacedEvent */
        KumitePlacedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-placed";
            params: components["schemas"]["KumitePlacedParams"];
        };
        /** KumitePlacedParams */
        KumitePlacedParams: {
            /** Seat */
            seat: number;
            /** Square */
            square: string;
        };
        /** KumitePlayedEvent */
        KumitePlayedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-played";
            params: components["schemas"]["KumitePlayedParams"];
        };
        /** KumitePlayedParams */
        KumitePlayedParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumitePushedEvent */
        KumitePushedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-pushed";
            params: components["schemas"]["KumitePushedParams"];
        };
        /** KumitePushedParams */
        KumitePushedParams: {
            /** Seat */
            seat: number;
            /** Squares */
            squares: number;
            direction: components["schemas"]["Direction"];
            /** Square */
            square: string;
        };
        /** KumiteReboundedEvent */
        KumiteReboundedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rebounded";
            params: components["schemas"]["KumiteReboundedParams"];
        };
        /** KumiteReboundedParams */
        KumiteReboundedParams: {
            /** Seat */
            seat: number;
            /** Amount */
            amount: number;
        };
        /** KumiteRerolledEvent */
        KumiteRerolledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rerolled";
            params: components["schemas"]["KumiteRerolledParams"];
        };
        /** KumiteRerolledParams */
        KumiteRerolledParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            colour: components["schemas"]["Colour"];
            /** Replaced */
            replaced: number;
            /** Successes */
            successes: number;
            /** Expected */
            expected: number;
            /** Total */
            total: number;
        };
        /** KumiteReshuffledEvent */
        KumiteReshuffledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-reshuffled";
            params: components["schemas"]["KumiteReshuffledParams"];
        };
        /** KumiteReshuffledParams */
        KumiteReshuffledParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteResistedEvent */
        KumiteResistedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-resisted";
            params: components["schemas"]["KumiteResistedParams"];
        };
        /** KumiteResistedParams */
        KumiteResistedParams: {
            /** Seat */
            seat: number;
            /** Impacts */
            impacts: number;
            /** Unsavable */
            unsavable: number;
            /** Saved */
            saved: number;
            /** Damage */
            damage: number;
        };
        /** KumiteRingOutEvent */
        KumiteRingOutEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-ring-out";
            params: components["schemas"]["KumiteRingOutParams"];
        };
        /** KumiteRingOutParams */
        KumiteRingOutParams: {
            /** Seat */
            seat: number;
            direction: components["schemas"]["Direction"];
            /** Rival Seat */
            rival_seat: number;
        };
        /** KumiteRolledAgainEvent */
        KumiteRolledAgainEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rolled-again";
            params: components["schemas"]["KumiteRolledAgainParams"];
        };
        /** KumiteRolledAgainParams */
        KumiteRolledAgainParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Old */
            old: number[];
            /** Total */
            total: number;
        };
        /** KumiteRolledDieEvent */
        KumiteRolledDieEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rolled-die";
            params: components["schemas"]["KumiteRolledDieParams"];
        };
        /** KumiteRolledDieParams */
        KumiteRolledDieParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
        };
        /** KumiteRolledEvent */
        KumiteRolledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rolled";
            params: components["schemas"]["KumiteRolledParams"];
        };
        /** KumiteRolledForMatEvent */
        KumiteRolledForMatEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rolled-for-mat";
            params: components["schemas"]["KumiteRolledForMatParams"];
        };
        /** KumiteRolledForMatParams */
        KumiteRolledForMatParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            /** Total */
            total: number;
        };
        /** KumiteRolledOffEvent */
        KumiteRolledOffEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rolled-off";
            params: components["schemas"]["KumiteRolledOffParams"];
        };
        /** KumiteRolledOffParams */
        KumiteRolledOffParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
        };
        /** KumiteRolledParams */
        KumiteRolledParams: {
            /** Seat */
            seat: number;
            /** Sides */
            sides: number;
            /** Dice */
            dice: number[];
            roll: components["schemas"]["Attribute"];
            /** Base */
            base: number;
            /** Modifiers */
            modifiers: components["schemas"]["KumiteModifier"][];
            /** Successes */
            successes: number;
            /** Expected */
            expected: number;
        };
        /** KumiteRoseEvent */
        KumiteRoseEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-rose";
            params: components["schemas"]["KumiteRoseParams"];
        };
        /** KumiteRoseParams */
        KumiteRoseParams: {
            /** Seat */
            seat: number;
            facing?: components["schemas"]["Direction"];
        };
        /** KumiteRoundBeganEvent */
        KumiteRoundBeganEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-round-began";
            params: components["schemas"]["KumiteRoundBeganParams"];
        };
        /** KumiteRoundBeganParams */
        KumiteRoundBeganParams: {
            /** Round */
            round: number;
        };
        /** KumiteShiftedEvent */
        KumiteShiftedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-shifted";
            params: components["schemas"]["KumiteShiftedParams"];
        };
        /** KumiteShiftedParams */
        KumiteShiftedParams: {
            /** Seat */
            seat: number;
            /** Square */
            square: string;
        };
        /** KumiteShowedHandEvent */
        KumiteShowedHandEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-showed-hand";
            params: components["schemas"]["KumiteShowedHandParams"];
        };
        /** KumiteShowedHandParams */
        KumiteShowedHandParams: {
            /** Seat */
            seat: number;
            /** Shown Card */
            shown_card: string[];
        };
        /** KumiteShuffledBackEvent */
        KumiteShuffledBackEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-shuffled-back";
            params: components["schemas"]["KumiteShuffledBackParams"];
        };
        /** KumiteShuffledBackParams */
        KumiteShuffledBackParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteSteppedEvent */
        KumiteSteppedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-stepped";
            params: components["schemas"]["KumiteSteppedParams"];
        };
        /** KumiteSteppedParams */
        KumiteSteppedParams: {
            /** Seat */
            seat: number;
            /** Square */
            square: string;
            /** Cost */
            cost: number;
        };
        /** KumiteStillHeldEvent */
        KumiteStillHeldEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-still-held";
            params: components["schemas"]["KumiteStillHeldParams"];
        };
        /** KumiteStillHeldParams */
        KumiteStillHeldParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteStruggledEvent */
        KumiteStruggledEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-struggled";
            params: components["schemas"]["KumiteStruggledParams"];
        };
        /** KumiteStruggledParams */
        KumiteStruggledParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteSucceededEvent */
        KumiteSucceededEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-succeeded";
            params: components["schemas"]["KumiteSucceededParams"];
        };
        /** KumiteSucceededParams */
        KumiteSucceededParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteSuccessesChangedEvent */
        KumiteSuccessesChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-successes-changed";
            params: components["schemas"]["KumiteSuccessesChangedParams"];
        };
        /** KumiteSuccessesChangedParams */
        KumiteSuccessesChangedParams: {
            /** Seat */
            seat: number;
            /** Total */
            total: number;
        };
        /** KumiteSwappedEvent */
        KumiteSwappedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-swapped";
            params: components["schemas"]["KumiteSwappedParams"];
        };
        /** KumiteSwappedParams */
        KumiteSwappedParams: {
            /** Seat */
            seat: number;
            /** Rival Seat */
            rival_seat: number;
        };
        /** KumiteTestedEvent */
        KumiteTestedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-tested";
            params: components["schemas"]["KumiteTestedParams"];
        };
        /** KumiteTestedParams */
        KumiteTestedParams: {
            /** Seat */
            seat: number;
            /** Passed */
            passed: boolean;
        };
        /** KumiteThreeInARowEvent */
        KumiteThreeInARowEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-three-in-a-row";
            params: components["schemas"]["KumiteThreeInARowParams"];
        };
        /** KumiteThreeInARowParams */
        KumiteThreeInARowParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteTokensChangedEvent */
        KumiteTokensChangedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-tokens";
            params: components["schemas"]["KumiteTokensChangedParams"];
        };
        /** KumiteTokensChangedParams */
        KumiteTokensChangedParams: {
            /** Seat */
            seat: number;
            /** Count */
            count: number;
        };
        /** KumiteTookBackEvent */
        KumiteTookBackEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-took-back";
            params: components["schemas"]["KumiteTookBackParams"];
        };
        /** KumiteTookBackParams */
        KumiteTookBackParams: {
            /** Seat */
            seat: number;
            /** Card */
            card: string;
        };
        /** KumiteTriedToEscapeEvent */
        KumiteTriedToEscapeEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-tried-to-escape";
            params: components["schemas"]["KumiteTriedToEscapeParams"];
        };
        /** KumiteTriedToEscapeParams */
        KumiteTriedToEscapeParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteTurnBeganEvent */
        KumiteTurnBeganEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-turn-began";
            params: components["schemas"]["KumiteTurnBeganParams"];
        };
        /** KumiteTurnBeganParams */
        KumiteTurnBeganParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteTurnEndedEvent */
        KumiteTurnEndedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-turn-ended";
            params: components["schemas"]["KumiteTurnEndedParams"];
        };
        /** KumiteTurnEndedParams */
        KumiteTurnEndedParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteTurnTooLongEvent */
        KumiteTurnTooLongEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-turn-too-long";
            params: components["schemas"]["KumiteTurnTooLongParams"];
        };
        /** KumiteTurnTooLongParams */
        KumiteTurnTooLongParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteTurnedEvent */
        KumiteTurnedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-turned";
            params: components["schemas"]["KumiteTurnedParams"];
        };
        /** KumiteTurnedParams */
        KumiteTurnedParams: {
            /** Seat */
            seat: number;
            facing: components["schemas"]["Direction"];
            /** Cost */
            cost: number;
        };
        /** KumiteUndefendedEvent */
        KumiteUndefendedEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-undefended";
            params: components["schemas"]["KumiteUndefendedParams"];
        };
        /** KumiteUndefendedParams */
        KumiteUndefendedParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteWonInitiativeEvent */
        KumiteWonInitiativeEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-initiative";
            params: components["schemas"]["KumiteWonInitiativeParams"];
        };
        /** KumiteWonInitiativeParams */
        KumiteWonInitiativeParams: {
            /** Seat */
            seat: number;
        };
        /** KumiteWonOnDamageEvent */
        KumiteWonOnDamageEvent: {
            /**
             * Code
             * @constant
             */
            code: "kumite-won-on-damage";
            params: components["schemas"]["KumiteWonOnDamageParams"];
        };
        /** KumiteWonOnDamageParams */
        KumiteWonOnDamageParams: {
            /** Seat */
            seat: number;
            /** Damage */
            damage: number;
            /** Against */
            against: number;
        };
        /**
         * Mark
         * @description A condition that a fighter either has or lacks, so that none stacks with itself (K35).
         * @enum {string}
         */
        Mark: "on-fire" | "stunned" | "disoriented" | "on-guard" | "struggling" | "fenced" | "rebounding" | "countering" | "slowed" | "winded" | "numbed" | "focused" | "alert" | "braced" | "rallied" | "at-home";
        KumiteEvent: components["schemas"]["KumiteAbilityUsedEvent"] | components["schemas"]["KumiteAbilityChoseEvent"] | components["schemas"]["KumiteAbilityPreventedEvent"] | components["schemas"]["KumiteAbilityCutShortEvent"] | components["schemas"]["KumiteAbilityShownEvent"] | components["schemas"]["KumiteAbilityProposedEvent"] | components["schemas"]["KumiteAbilityAnsweredEvent"] | components["schemas"]["KumiteConcededEvent"] | components["schemas"]["KumiteRolledForMatEvent"] | components["schemas"]["KumiteFreeChoiceEvent"] | components["schemas"]["KumiteRolledOffEvent"] | components["schemas"]["KumiteMatSettledEvent"] | components["schemas"]["KumiteAtHomeEvent"] | components["schemas"]["KumiteNobodyAtHomeEvent"] | components["schemas"]["KumiteDeckChosenEvent"] | components["schemas"]["KumiteHandExchangedEvent"] | components["schemas"]["KumiteFacedEvent"] | components["schemas"]["KumiteRoundBeganEvent"] | components["schemas"]["KumiteDrewEvent"] | components["schemas"]["KumiteReshuffledEvent"] | components["schemas"]["KumiteDiscardedEvent"] | components["schemas"]["KumiteKeptEvent"] | components["schemas"]["KumiteRolledEvent"] | components["schemas"]["KumiteRerolledEvent"] | components["schemas"]["KumiteWonInitiativeEvent"] | components["schemas"]["KumiteGotPointsEvent"] | components["schemas"]["KumiteTurnBeganEvent"] | components["schemas"]["KumiteTurnEndedEvent"] | components["schemas"]["KumiteThreeInARowEvent"] | components["schemas"]["KumiteOnFireEvent"] | components["schemas"]["KumiteKnockedOutEvent"] | components["schemas"]["KumiteWonOnDamageEvent"] | components["schemas"]["KumiteDrawnEvent"] | components["schemas"]["KumiteSteppedEvent"] | components["schemas"]["KumiteTurnedEvent"] | components["schemas"]["KumiteBuiltMomentumEvent"] | components["schemas"]["KumiteHealedEvent"] | components["schemas"]["KumiteDroppedEvent"] | components["schemas"]["KumiteRoseEvent"] | components["schemas"]["KumiteOnGuardEvent"] | components["schemas"]["KumiteStruggledEvent"] | components["schemas"]["KumiteTriedToEscapeEvent"] | components["schemas"]["KumiteStillHeldEvent"] | components["schemas"]["KumiteAttackedEvent"] | components["schemas"]["KumiteDefendedEvent"] | components["schemas"]["KumiteUndefendedEvent"] | components["schemas"]["KumitePlayedEvent"] | components["schemas"]["KumiteHitEvent"] | components["schemas"]["KumiteMissedEvent"] | components["schemas"]["KumiteSucceededEvent"] | components["schemas"]["KumiteResistedEvent"] | components["schemas"]["KumiteInjuryRolledEvent"] | components["schemas"]["KumiteDamagedEvent"] | components["schemas"]["KumiteGainedEvent"] | components["schemas"]["KumiteDrainedEvent"] | components["schemas"]["KumiteShiftedEvent"] | components["schemas"]["KumiteSwappedEvent"] | components["schemas"]["KumitePushedEvent"] | components["schemas"]["KumiteHitRopesEvent"] | components["schemas"]["KumiteReboundedEvent"] | components["schemas"]["KumiteHitFenceEvent"] | components["schemas"]["KumiteHitWallEvent"] | components["schemas"]["KumiteRingOutEvent"] | components["schemas"]["KumiteLostByRingOutEvent"] | components["schemas"]["KumiteKnockedDownEvent"] | components["schemas"]["KumiteBlindedEvent"] | components["schemas"]["KumiteMarkedNextEvent"] | components["schemas"]["KumiteMarkedNowEvent"] | components["schemas"]["KumiteDisorientedEvent"] | components["schemas"]["KumiteHeldEvent"] | components["schemas"]["KumiteFreedEvent"] | components["schemas"]["KumitePaidStaminaEvent"] | components["schemas"]["KumiteTokensChangedEvent"] | components["schemas"]["KumitePlacedEvent"] | components["schemas"]["KumiteCeasedEvent"] | components["schemas"]["KumiteLostCardEvent"] | components["schemas"]["KumiteShowedHandEvent"] | components["schemas"]["KumiteTookBackEvent"] | components["schemas"]["KumiteFoundEvent"] | components["schemas"]["KumiteShuffledBackEvent"] | components["schemas"]["KumiteCancelledEvent"] | components["schemas"]["KumiteEffectsCancelledEvent"] | components["schemas"]["KumiteTestedEvent"] | components["schemas"]["KumiteRolledDieEvent"] | components["schemas"]["KumiteRolledAgainEvent"] | components["schemas"]["KumiteSuccessesChangedEvent"] | components["schemas"]["KumiteDamageChangedEvent"] | components["schemas"]["KumiteInjuryChangedEvent"] | components["schemas"]["KumiteAlteredEvent"] | components["schemas"]["KumiteTurnTooLongEvent"];
        /** KumiteAbilityAgreeAction */
        KumiteAbilityAgreeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-agree";
        };
        /** KumiteAbilityChooseAction */
        KumiteAbilityChooseAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-choose";
            /** Clause */
            clause: string;
        };
        /** KumiteAbilityDeclineAction */
        KumiteAbilityDeclineAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-decline";
        };
        /** KumiteAbilityDoneAction */
        KumiteAbilityDoneAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-done";
        };
        /** KumiteAbilityPickAction */
        KumiteAbilityPickAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-pick";
            /**
             * Sort
             * @enum {string}
             */
            sort: "piece" | "card" | "place";
            /** Piece */
            piece?: string;
            /** Card */
            card?: string;
            /** Place */
            place?: string;
        };
        /** KumiteAbilityProposeAction */
        KumiteAbilityProposeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-propose";
            /** Effects */
            effects: {
                [key: string]: unknown;
            }[];
        };
        /** KumiteAbilityRespondAction */
        KumiteAbilityRespondAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-respond";
            /** Card */
            card: string;
            /** Piece */
            piece: string;
        };
        /** KumiteAbilityUseAction */
        KumiteAbilityUseAction: {
            /**
             * Kind
             * @constant
             */
            kind: "ability-use";
            /** Ability */
            ability: string;
            /** Clause */
            clause: string;
            /** Piece */
            piece: string;
        };
        /** KumiteChooseDeckAction */
        KumiteChooseDeckAction: {
            /**
             * Kind
             * @constant
             */
            kind: "deck";
            /** Deck */
            deck: string;
        };
        /** KumiteChooseMatAction */
        KumiteChooseMatAction: {
            /**
             * Kind
             * @constant
             */
            kind: "mat";
            /** Mat */
            mat: string;
        };
        /** KumiteConcedeAction */
        KumiteConcedeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "concede";
            /** Seat */
            seat: number;
        };
        /** KumiteDefendAction */
        KumiteDefendAction: {
            /**
             * Kind
             * @constant
             */
            kind: "defend";
            /** Card */
            card: string;
        };
        /** KumiteDiscardAction */
        KumiteDiscardAction: {
            /**
             * Kind
             * @constant
             */
            kind: "discard";
            /** Card */
            card: string;
        };
        /** KumiteDropAction */
        KumiteDropAction: {
            /**
             * Kind
             * @constant
             */
            kind: "drop";
            facing: components["schemas"]["Direction"];
        };
        /** KumiteEndTurnAction */
        KumiteEndTurnAction: {
            /**
             * Kind
             * @constant
             */
            kind: "end-turn";
        };
        /** KumiteEscapeAction */
        KumiteEscapeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "escape";
        };
        /** KumiteExchangeAction */
        KumiteExchangeAction: {
            /**
             * Kind
             * @constant
             */
            kind: "exchange";
            /** Card */
            card: string;
        };
        /** KumiteFaceAction */
        KumiteFaceAction: {
            /**
             * Kind
             * @constant
             */
            kind: "face";
            facing: components["schemas"]["Direction"];
        };
        /** KumiteGiveWayAction */
        KumiteGiveWayAction: {
            /**
             * Kind
             * @constant
             */
            kind: "give-way";
            direction: components["schemas"]["Direction"];
        };
        /** KumiteGuardAction */
        KumiteGuardAction: {
            /**
             * Kind
             * @constant
             */
            kind: "guard";
        };
        /** KumiteKeepAction */
        KumiteKeepAction: {
            /**
             * Kind
             * @constant
             */
            kind: "keep";
        };
        /** KumiteMomentumAction */
        KumiteMomentumAction: {
            /**
             * Kind
             * @constant
             */
            kind: "momentum";
        };
        /** KumiteMulliganAction */
        KumiteMulliganAction: {
            /**
             * Kind
             * @constant
             */
            kind: "mulligan";
        };
        /** KumiteNoDefenceAction */
        KumiteNoDefenceAction: {
            /**
             * Kind
             * @constant
             */
            kind: "no-defence";
        };
        /** KumitePlayCardAction */
        KumitePlayCardAction: {
            /**
             * Kind
             * @constant
             */
            kind: "play";
            /** Card */
            card: string;
        };
        /** KumiteRecoverAction */
        KumiteRecoverAction: {
            /**
             * Kind
             * @constant
             */
            kind: "recover";
        };
        /** KumiteReleaseAction */
        KumiteReleaseAction: {
            /**
             * Kind
             * @constant
             */
            kind: "release";
        };
        /** KumiteRiseAction */
        KumiteRiseAction: {
            /**
             * Kind
             * @constant
             */
            kind: "rise";
            facing: components["schemas"]["Direction"];
        };
        /** KumiteStepAction */
        KumiteStepAction: {
            /**
             * Kind
             * @constant
             */
            kind: "step";
            direction: components["schemas"]["Direction"];
        };
        /** KumiteStruggleAction */
        KumiteStruggleAction: {
            /**
             * Kind
             * @constant
             */
            kind: "struggle";
        };
        /** KumiteTurnAction */
        KumiteTurnAction: {
            /**
             * Kind
             * @constant
             */
            kind: "turn";
            facing: components["schemas"]["Direction"];
        };
        KumiteAction: components["schemas"]["KumiteAbilityDeclineAction"] | components["schemas"]["KumiteAbilityUseAction"] | components["schemas"]["KumiteAbilityChooseAction"] | components["schemas"]["KumiteAbilityPickAction"] | components["schemas"]["KumiteAbilityRespondAction"] | components["schemas"]["KumiteAbilityProposeAction"] | components["schemas"]["KumiteAbilityAgreeAction"] | components["schemas"]["KumiteAbilityDoneAction"] | components["schemas"]["KumiteConcedeAction"] | components["schemas"]["KumiteChooseMatAction"] | components["schemas"]["KumiteChooseDeckAction"] | components["schemas"]["KumiteExchangeAction"] | components["schemas"]["KumiteMulliganAction"] | components["schemas"]["KumiteKeepAction"] | components["schemas"]["KumiteFaceAction"] | components["schemas"]["KumiteDiscardAction"] | components["schemas"]["KumiteEndTurnAction"] | components["schemas"]["KumitePlayCardAction"] | components["schemas"]["KumiteStepAction"] | components["schemas"]["KumiteTurnAction"] | components["schemas"]["KumiteMomentumAction"] | components["schemas"]["KumiteRecoverAction"] | components["schemas"]["KumiteDropAction"] | components["schemas"]["KumiteRiseAction"] | components["schemas"]["KumiteGuardAction"] | components["schemas"]["KumiteStruggleAction"] | components["schemas"]["KumiteReleaseAction"] | components["schemas"]["KumiteEscapeAction"] | components["schemas"]["KumiteDefendAction"] | components["schemas"]["KumiteNoDefenceAction"] | components["schemas"]["KumiteGiveWayAction"];
        /** AbilitiesDraft */
        AbilitiesDraft: {
            /** Section */
            section: string;
            /** Abilities */
            abilities: {
                [key: string]: unknown;
            }[];
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "es";
            /**
             * Names
             * @description By id, the entries that they refer to.
             * @default {}
             */
            names?: {
                [key: string]: string;
            };
        };
        /** AbilitiesPack */
        AbilitiesPack: {
            /** Pack */
            pack: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "es";
        };
        /** Agreement */
        Agreement: {
            /** Agree */
            agree: boolean;
        };
        /**
         * Ahead
         * @description A seat's next prompt, as it would be after the steps of a plan.
         */
        Ahead: {
            /** Board */
            board: {
                [key: string]: unknown;
            };
            /** Hand */
            hand: {
                [key: string]: unknown;
            };
            prompt: components["schemas"]["PromptInfo"];
            /** Controls */
            controls: {
                [key: string]: unknown;
            };
            /** Options */
            options: {
                [key: string]: unknown;
            }[];
        };
        /** Alerts */
        Alerts: {
            /**
             * Here
             * @description Whether this device gets alerts.
             */
            here: boolean;
            /**
             * Anywhere
             * @description Whether any of the player's devices does.
             */
            anywhere: boolean;
        };
        /** Blurb */
        Blurb: {
            /**
             * En
             * @default
             */
            en?: string;
            /**
             * Es
             * @default
             */
            es?: string;
        };
        /** CalculatorInfo */
        CalculatorInfo: {
            /** Name */
            name: string;
            /**
             * Question
             * @description The JSON Schema of the question.
             */
            question: {
                [key: string]: unknown;
            };
        };
        /** Changes */
        Changes: {
            /**
             * Preferences
             * @default {}
             */
            preferences?: {
                [key: string]: boolean | number | string;
            };
            /**
             * Lessons
             * @default []
             */
            lessons?: string[];
        };
        /** Chapter */
        Chapter: {
            /** Title */
            title: string;
            /** Rules */
            rules: components["schemas"]["Rule"][];
        };
        /** Confirmation */
        Confirmation: {
            /**
             * Password
             * @default
             */
            password?: string;
        };
        /** Credentials */
        Credentials: {
            /** Username */
            username: string;
            /** Password */
            password: string;
        };
        /** Detail */
        Detail: {
            /** Label */
            label: string;
            /** Before */
            before: string;
            /** After */
            after: string;
        };
        /** Device */
        Device: {
            /** Id */
            id: string;
            /** Label */
            label: string;
            /** Created */
            created: number;
            /** Seen */
            seen: number;
            /** Current */
            current: boolean;
        };
        /** DeviceLink */
        DeviceLink: {
            /**
             * Code
             * @description It works once, as the token of `/api/sign-in/link`.
             */
            code: string;
            /** Seconds */
            seconds: number;
        };
        /**
         * Difference
         * @description An entry or a ⚙ value. Only one that is `changed` has `details`.
         */
        Difference: {
            /** Section */
            section: string;
            /** Id */
            id: string;
            /** Name */
            name: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "added" | "changed" | "removed";
            /** Details */
            details?: components["schemas"]["Detail"][];
        };
        /** Element */
        Element: {
            /** Tag */
            tag: string;
            /** Children */
            children: (components["schemas"]["Element"] | string)[];
        };
        /** Entering */
        Entering: {
            /** Name */
            name: string;
        };
        /** EntrantChanges */
        EntrantChanges: {
            /**
             * Name
             * @description Only the organiser may change it.
             */
            name?: string | null;
            /**
             * Active
             * @description False drops him, and true brings him back.
             */
            active?: boolean | null;
        };
        /** EntrantView */
        EntrantView: {
            /** Number */
            number: number;
            /** Name */
            name: string;
            /** Active */
            active: boolean;
            /** Bot */
            bot: string | null;
            /**
             * Player
             * @description His id, if he has a device.
             */
            player: string | null;
            /**
             * Code
             * @description For the organiser: it gives this place to a device.
             */
            code: string | null;
        };
        /** Errors */
        Errors: {
            /** Home */
            home: number;
            /** Away */
            away: number;
        };
        /** EventChanges */
        EventChanges: {
            /** Name */
            name?: string | null;
            /**
             * Open
             * @description Whether its link lets people join.
             */
            open?: boolean | null;
            /** Ended */
            ended?: boolean | null;
        };
        /** EventLine */
        EventLine: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Game */
            game: string;
            /**
             * Format
             * @enum {string}
             */
            format: "swiss" | "league" | "knock-out" | "ladder";
            /** Organises */
            organises: boolean;
            /**
             * To Play
             * @description Whether a pairing of his awaits its result.
             */
            to_play: boolean;
            /** Updated */
            updated: number;
        };
        /** EventView */
        EventView: {
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            settings: components["schemas"]["Settings"];
            /**
             * Round
             * @description The latest that has been paired.
             */
            round: number;
            /**
             * Shown
             * @description The round that `board` shows.
             */
            shown: number;
            /** Over */
            over: boolean;
            /** Takes Entries */
            takes_entries: boolean;
            /** Can Join */
            can_join: boolean;
            /**
             * Place
             * @description The name that a personal link offers.
             */
            place: string | null;
            me: components["schemas"]["EntrantView"] | null;
            /**
             * Mine
             * @description His that await a result, or else his latest.
             */
            mine: components["schemas"]["PairingView"][];
            /**
             * Watching
             * @description The code that shows the event, and allows nothing else.
             */
            watching: string;
            organising: components["schemas"]["Organising"] | null;
            /**
             * Board
             * @description The standings or the bracket, and the pairings, as HTML.
             */
            board: string;
        };
        /** GameInfo */
        GameInfo: {
            /** Id */
            id: string;
            /** Rules Version */
            rules_version: number;
            /** Bots */
            bots: string[];
            /** Calculators */
            calculators: components["schemas"]["CalculatorInfo"][];
            /** Standing Answers */
            standing_answers: string[];
        };
        /** Health */
        Health: {
            /**
             * Status
             * @constant
             */
            status: "ok";
            /** Version */
            version: string;
            /** Database */
            database: string;
        };
        /**
         * Held
         * @description What a browser holds by itself. A preference that the player already has is left alone.
         */
        Held: {
            /**
             * Preferences
             * @default {}
             */
            preferences?: {
                [key: string]: boolean | number | string;
            };
            /**
             * Lessons
             * @default []
             */
            lessons?: string[];
            /**
             * Tickets
             * @default []
             */
            tickets?: components["schemas"]["Ticket"][];
            /**
             * Lab Jobs
             * @default []
             */
            lab_jobs?: string[];
        };
        /** HeldCards */
        HeldCards: {
            /** Seat */
            seat: number;
            /**
             * Event
             * @description It is the seat's once there have been so many events.
             */
            event: number;
            /** Text */
            text: {
                [key: string]: string;
            };
        };
        /** Hint */
        Hint: {
            /** Version */
            version: number;
            /** Action */
            action: {
                [key: string]: unknown;
            };
            /**
             * Text
             * @description The action in words, by language, with what it prepares.
             */
            text: {
                [key: string]: string;
            };
            /** Reason */
            reason: {
                [key: string]: string;
            };
        };
        /** ImportedResults */
        ImportedResults: {
            /** Notes */
            notes: components["schemas"]["Problem"][];
        };
        /** Invitation */
        Invitation: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "invitation" | "transfer";
            /** @description Its `seats` are those on offer. */
            match: components["schemas"]["MatchSummary"];
            details: components["schemas"]["Details"];
        };
        /** Join */
        Join: {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Side
             * @description Used if the host left the guest's side open.
             */
            side?: string | null;
            /**
             * Options
             * @description Only his own seat's part counts, such as his deck.
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /**
             * Key
             * @description Random and secret. Resending it gives the same token again.
             */
            key?: string | null;
        };
        /** KeptPack */
        KeptPack: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** Revision */
            revision: number;
            /** Updated */
            updated: number;
            /** Share Code */
            share_code: string | null;
        };
        /** LabJob */
        LabJob: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Packs
             * @description Each version's name; empty for the house content.
             */
            packs: string[];
            /** Created */
            created: number;
            /**
             * State
             * @enum {string}
             */
            state: "queued" | "running" | "reporting" | "finished" | "stopped" | "failed";
            /** Matches */
            matches: number;
            /** Done */
            done: number;
            /** Seconds */
            seconds: number;
            /**
             * Reported
             * @description The matches that the results cover; 0 if there are none.
             */
            reported: number;
            problem: components["schemas"]["Refusal"] | null;
            /**
             * Outdated
             * @description Another version began it. Resuming only reports on the matches played.
             */
            outdated: boolean;
        };
        /** LabRequest */
        LabRequest: {
            /** Game */
            game: string;
            /**
             * Packs
             * @description Each is TOML, or null for the house content. Two are compared.
             * @default [
             *       null
             *     ]
             */
            packs?: (string | null)[];
            /**
             * Sides
             * @description Home and away. An unnamed side is drawn for each match.
             * @default [
             *       null,
             *       null
             *     ]
             */
            sides?: [
                string | null,
                string | null
            ];
            /**
             * Bots
             * @default [
             *       "standard",
             *       "standard"
             *     ]
             */
            bots?: [
                string,
                string
            ];
            /**
             * Matches
             * @default 200
             */
            matches?: number;
            /**
             * Seed
             * @default 0
             */
            seed?: number;
            /**
             * Options
             * @description The game's own options; see its reference page.
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
        };
        /** LessonInfo */
        LessonInfo: {
            /** Id */
            id: string;
            title: components["schemas"]["Name"] | null;
            summary: components["schemas"]["Blurb"] | null;
            /**
             * Stops
             * @description How many replies complete it.
             */
            stops: number;
        };
        /** LessonProgress */
        LessonProgress: {
            /**
             * Replies
             * @description So far: an action where one was asked, null to read on.
             * @default []
             */
            replies?: ({
                [key: string]: unknown;
            } | null)[];
            /** Cursor */
            cursor?: string | null;
        };
        /** LessonProposal */
        LessonProposal: {
            /**
             * Replies
             * @description So far: an action where one was asked, null to read on.
             * @default []
             */
            replies?: ({
                [key: string]: unknown;
            } | null)[];
            /** Cursor */
            cursor?: string | null;
            /** Action */
            action: {
                [key: string]: unknown;
            };
        };
        /** LessonState */
        LessonState: {
            lesson: components["schemas"]["LessonInfo"];
            /** Complete */
            complete: boolean;
            say: components["schemas"]["Blurb"] | null;
            /**
             * Prose
             * @description By language, `say` with its Markdown parsed.
             */
            prose: {
                [key: string]: (components["schemas"]["Element"] | string)[];
            };
            /**
             * Wanted
             * @description The action asked for; null if he only reads on.
             */
            wanted: {
                [key: string]: unknown;
            } | null;
            /**
             * Adjusted
             * @description Whether the script's choice replaced his last reply.
             */
            adjusted: boolean;
            snapshot: components["schemas"]["Snapshot"];
        };
        /** LinkOffer */
        LinkOffer: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "device" | "recovery" | "owner";
            /**
             * Name
             * @description Of the player that it signs in as.
             */
            name: string;
            /**
             * Already
             * @description Whether this device is his already.
             */
            already: boolean;
            /**
             * Merges
             * @description Whether all that this device's player has would become his.
             */
            merges: boolean;
        };
        /** Links */
        Links: {
            /**
             * Invitation
             * @description A code for `join`, while the seat is free.
             */
            invitation: string | null;
            /**
             * Spectator
             * @description A token that sees only public facts.
             */
            spectator: string;
        };
        /** MadeEvent */
        MadeEvent: {
            /** Id */
            id: string;
        };
        /**
         * MatchSummary
         * @description A line of "my matches". Times are seconds since 1970.
         */
        MatchSummary: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Mode
             * @enum {string}
             */
            mode: "bot" | "shared" | "online";
            /**
             * Status
             * @enum {string}
             */
            status: "waiting" | "playing" | "finished" | "outdated" | "broken";
            /** Players */
            players: components["schemas"]["Player"][];
            /**
             * Seats
             * @description The seats that this token holds.
             */
            seats: number[];
            /** To Act */
            to_act: number;
            /** Your Turn */
            your_turn: boolean;
            /**
             * Winner
             * @description -1 until the match ends, and for a draw.
             */
            winner: number;
            /** Pack */
            pack: string | null;
            clock: components["schemas"]["Clock"] | null;
            bank?: components["schemas"]["Bank"] | null;
            /**
             * Timing
             * @description The seat whose time is running.
             */
            timing?: number | null;
            /**
             * Claim After
             * @description Online, how long a player may be away before the win can be claimed.
             */
            claim_after?: number | null;
            /**
             * Ending
             * @description How a finished match ended, if that is known.
             */
            ending?: ("played" | "conceded" | "time" | "claimed" | "called-off" | "abandoned") | null;
            /**
             * Rated
             * @default false
             */
            rated?: boolean;
            /**
             * Aids
             * @description Whether hints and undo are allowed.
             * @default true
             */
            aids?: boolean;
            /**
             * Challenge
             * @description How the free seat was offered.
             */
            challenge?: ("open" | "direct" | "declined") | null;
            /**
             * Event
             * @description The id of the event that it is a pairing of.
             */
            event?: string | null;
            /**
             * Next Match
             * @description The rematch, which the same token opens.
             */
            next_match: string | null;
            /** Created */
            created: number;
            /** Updated */
            updated: number;
        };
        /** Me */
        Me: {
            /**
             * Id
             * @description Empty until he has stored something.
             */
            id: string;
            /**
             * Username
             * @description What he signs in with, if he has a password.
             */
            username: string | null;
            /**
             * Asks Password
             * @description Whether changing it or deleting him needs it here.
             */
            asks_password: boolean;
            /**
             * Is Owner
             * @description Whether `arbitro` opens the browser as him.
             */
            is_owner: boolean;
            /**
             * Preferences
             * @description `name` is the one that rivals see.
             */
            preferences: {
                [key: string]: boolean | number | string;
            };
            /**
             * Lessons
             * @description Those completed, each as `GAME/LESSON`.
             */
            lessons: string[];
        };
        /** Mistakes */
        Mistakes: {
            /** Puzzles */
            puzzles: components["schemas"]["Puzzle"][];
            /**
             * Full
             * @description Whether no more are kept until he solves or removes some.
             */
            full: boolean;
        };
        /**
         * Moment
         * @description A decision that was worse than another by more than the noise.
         */
        Moment: {
            played: components["schemas"]["ShownChoice"];
            better: components["schemas"]["ShownChoice"];
            /** Reason */
            reason: {
                [key: string]: string;
            };
            /**
             * Seat
             * @enum {string}
             */
            seat: "home" | "away";
            /** Loss */
            loss: number;
            /**
             * Margin
             * @description Of `loss`, at two standard errors.
             */
            margin: number;
            /**
             * Decision
             * @description Its index in `chance`.
             */
            decision: number;
            /**
             * Event
             * @description How many events came before it.
             */
            event: number;
            /**
             * Until
             * @description The `event` of its swing.
             */
            until: number;
            /**
             * Heading
             * @description When it was, and what it cost.
             */
            heading: {
                [key: string]: string;
            };
            puzzle: components["schemas"]["Puzzle"];
        };
        /** MyMatches */
        MyMatches: {
            /** Matches */
            matches: components["schemas"]["MatchSummary"][];
            /**
             * Missing
             * @description Ids that were deleted, or whose seat was moved.
             */
            missing: string[];
            /**
             * Damaged
             * @description Ids whose stored match is unreadable. Delete them.
             */
            damaged: string[];
            /**
             * Earlier
             * @description How many finished matches are left out.
             */
            earlier: number;
        };
        /** Name */
        Name: {
            /** En */
            en: string;
            /** Es */
            es: string;
        };
        /** NewCredentials */
        NewCredentials: {
            /** Username */
            username: string;
            /** Password */
            password: string;
            /**
             * Current Password
             * @default
             */
            current_password?: string;
        };
        /** NewEntrants */
        NewEntrants: {
            /**
             * Names
             * @description Of people who have no device.
             * @default []
             */
            names?: string[];
            /**
             * Bots
             * @description A level for each bot.
             * @default []
             */
            bots?: string[];
            /**
             * Language
             * @description Of the names that the bots are given.
             * @default en
             * @enum {string}
             */
            language?: "en" | "es";
        };
        /** NewEvent */
        NewEvent: {
            /** Name */
            name: string;
            /** Game */
            game: string;
            /**
             * Format
             * @default swiss
             * @enum {string}
             */
            format?: "swiss" | "league" | "knock-out" | "ladder";
            /**
             * @description Of the matches that are played online.
             * @default {}
             */
            timing?: components["schemas"]["Timing"];
            /**
             * Rated
             * @description Whether those matches are. Not with a pack.
             * @default false
             */
            rated?: boolean;
            /**
             * Win
             * @default 3
             */
            win?: number;
            /**
             * Draw
             * @default 1
             */
            draw?: number;
            /**
             * Loss
             * @default 0
             */
            loss?: number;
            /**
             * Bye
             * @description In a Swiss event. Null is as much as a win.
             */
            bye?: number | null;
            /**
             * Legs
             * @description In a league, how often each pair meets.
             * @default 1
             * @enum {integer}
             */
            legs?: 1 | 2;
            /**
             * By Lot
             * @description Seed a knock-out by lot, or else in order of entry.
             * @default true
             */
            by_lot?: boolean;
            /**
             * Pack
             * @description A content pack, as TOML.
             */
            pack?: string | null;
            /**
             * Language
             * @description Of the names that a ladder's bots are given.
             * @default en
             * @enum {string}
             */
            language?: "en" | "es";
        };
        /** NewMatch */
        NewMatch: {
            /**
             * Clock
             * @description Seconds for each decision, after which its default is played.
             */
            clock?: number | null;
            /** @description Instead of `clock`. */
            bank?: components["schemas"]["TimeBank"] | null;
            /**
             * Claim After
             * @description Online, how long a player may be away before his rival can claim the win. Null chooses a time that suits the clock.
             */
            claim_after?: number | null;
            /** Game */
            game: string;
            /**
             * Mode
             * @default bot
             * @enum {string}
             */
            mode?: "bot" | "shared" | "online";
            /**
             * Seat
             * @description The creator's seat; null draws it.
             * @default 0
             */
            seat?: number | null;
            /**
             * Sides
             * @description Home and away. An unnamed side is drawn, or left to the guest.
             * @default [
             *       null,
             *       null
             *     ]
             */
            sides?: [
                string | null,
                string | null
            ];
            /**
             * Names
             * @default [
             *       "",
             *       ""
             *     ]
             */
            names?: [
                string,
                string
            ];
            /**
             * Bot
             * @default standard
             */
            bot?: string;
            /**
             * Options
             * @description The game's own options; see its reference page.
             * @default {}
             */
            options?: {
                [key: string]: unknown;
            };
            /**
             * Real Dice
             * @description Ask for dice rolled by hand. Not online.
             * @default false
             */
            real_dice?: boolean;
            /**
             * Pack
             * @description A content pack, as TOML.
             */
            pack?: string | null;
            /**
             * Position
             * @description Where to start, as a scenario's `[position]`. Not online.
             */
            position?: {
                [key: string]: unknown;
            } | null;
            /**
             * Rated
             * @description Online, with no pack. It allows no hints or undo.
             * @default false
             */
            rated?: boolean;
            /**
             * Listed
             * @description Offer the free seat to anybody, as an open challenge.
             * @default false
             */
            listed?: boolean;
            /**
             * Rival
             * @description Or offer it to the player with this id.
             */
            rival?: string | null;
        };
        /** NewTableMatch */
        NewTableMatch: {
            /** Game */
            game: string;
            /**
             * Names
             * @description His own, and his rival's.
             * @default [
             *       "",
             *       ""
             *     ]
             */
            names?: [
                string,
                string
            ];
            /**
             * Pack
             * @description A content pack, as TOML.
             */
            pack?: string | null;
        };
        /** OpenChallenge */
        OpenChallenge: {
            /** @description Its `seats` are those on offer. */
            match: components["schemas"]["MatchSummary"];
            player: components["schemas"]["Person"];
            /** @description Given if it is rated, or if he is listed. */
            rating: components["schemas"]["Rating"] | null;
            /** Own */
            own: boolean;
        };
        /**
         * OpenPack
         * @description With no `pack`, this release cannot play it, and `problems` say why.
         */
        OpenPack: {
            /** Revision */
            revision: number;
            pack: components["schemas"]["WorkshopPack"] | null;
            /**
             * Problems
             * @default []
             */
            problems?: components["schemas"]["WorkshopProblem"][];
            /**
             * Merged
             * @description Whether a save was joined with a newer revision.
             * @default false
             */
            merged?: boolean;
        };
        /** Organising */
        Organising: {
            /**
             * Invitation
             * @description The code that lets people join.
             */
            invitation: string;
            /** Entrants */
            entrants: components["schemas"]["EntrantView"][];
            /**
             * Pairings
             * @description Of the round shown.
             */
            pairings: components["schemas"]["PairingView"][];
            /** @description Why the next round cannot be paired now. */
            obstacle: components["schemas"]["Refusal"] | null;
            /** Can Unpair */
            can_unpair: boolean;
        };
        /** PackChanges */
        PackChanges: {
            /**
             * Parts
             * @description The first few.
             * @default []
             */
            parts?: components["schemas"]["PackPart"][];
            /**
             * Count
             * @default 0
             */
            count?: number;
            /**
             * Restored
             * @description The revision that this one brought back.
             */
            restored?: number | null;
        };
        /**
         * PackDraft
         * @description The unsaved work of one editor.
         */
        PackDraft: {
            /** Id */
            id: string;
            /**
             * Serial
             * @description It rises with each write, so a late one is ignored.
             */
            serial: number;
            /**
             * Key
             * @description What is being edited, such as `cards/jab`.
             */
            key: string;
            /**
             * Format
             * @description The pack format that its fields are in.
             */
            format: number;
            /**
             * Edits
             * @description The fields that differ from what is saved.
             */
            edits: {
                [key: string]: unknown;
            };
            /**
             * Before
             * @description What was saved in those fields when they were edited.
             * @default {}
             */
            before?: {
                [key: string]: unknown;
            };
        };
        /** PackList */
        PackList: {
            /** Packs */
            packs: components["schemas"]["KeptPack"][];
            /** Used Bytes */
            used_bytes: number;
            /** Most Bytes */
            most_bytes: number;
            /** Unused Picture Bytes */
            unused_picture_bytes: number;
        };
        /**
         * PackPart
         * @description An entry, a ⚙ value, a picture or the pack's name, by its path in the pack.
         */
        PackPart: {
            /** Path */
            path: string[];
            /**
             * Name
             * @description The entry's name, by language.
             */
            name: {
                [key: string]: string;
            } | null;
        };
        /** PackRevision */
        PackRevision: {
            /** Number */
            number: number;
            /** Saved */
            saved: number;
            changes: components["schemas"]["PackChanges"];
        };
        /** PackText */
        PackText: {
            /** Pack */
            pack: string;
        };
        /** PairingView */
        PairingView: {
            /** Number */
            number: number;
            /** Round */
            round: number;
            /** Table */
            table: number;
            /**
             * Rivals
             * @description Home and away, or one who has the bye.
             */
            rivals: components["schemas"]["EntrantView"][];
            /**
             * Seat
             * @description The viewer's.
             */
            seat: number | null;
            /** Result */
            result: ("home" | "away" | "draw") | "bye" | null;
            /** Source */
            source: ("online" | "ruling" | "players" | "bots" | "organiser" | "file" | "walkover") | null;
            /**
             * Reports
             * @description What home and away say the result is.
             */
            reports: (("home" | "away" | "draw") | null)[];
            /**
             * Online
             * @description Whether it can be played online.
             */
            online: boolean;
            /**
             * Opened
             * @description Whether its online match has been made.
             */
            opened: boolean;
        };
        /** PastMatch */
        PastMatch: {
            /**
             * Match
             * @description Its id, for a player who can still open it.
             */
            match: string | null;
            /** Game */
            game: string;
            /**
             * Venue
             * @enum {string}
             */
            venue: "online" | "bot" | "table";
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "won" | "drawn" | "lost";
            /** Side */
            side: string;
            /** Rival Side */
            rival_side: string;
            /**
             * Rival Name
             * @description Of a bot, its level. Empty if it may not be shown.
             */
            rival_name: string;
            /** Rival Id */
            rival_id: string | null;
            /**
             * Rating Change
             * @description Null unless it was rated.
             */
            rating_change: number | null;
            /** At */
            at: number;
        };
        /** Person */
        Person: {
            /** Id */
            id: string;
            /** Name */
            name: string;
        };
        /**
         * PlayerRecord
         * @description Unless it is his own or he is listed, it holds his name and nothing else.
         */
        PlayerRecord: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Own */
            own: boolean;
            /** Listed */
            listed: boolean;
            /**
             * Blocked
             * @description Whether the caller has blocked him.
             */
            blocked: boolean;
            /**
             * Ratings
             * @default []
             */
            ratings?: components["schemas"]["Rating"][];
            /**
             * Sides
             * @default []
             */
            sides?: components["schemas"]["SideResults"][];
            /**
             * History
             * @description The latest first.
             * @default []
             */
            history?: components["schemas"]["PastMatch"][];
            /**
             * Earlier
             * @description How many matches are left out.
             * @default 0
             */
            earlier?: number;
            /**
             * Blocks
             * @description On his own page, those whom he has blocked.
             * @default []
             */
            blocks?: components["schemas"]["Person"][];
        };
        /** Posing */
        Posing: {
            puzzle: components["schemas"]["Puzzle"];
            /**
             * Content
             * @description That of an uploaded record, from its review.
             */
            content?: string | null;
        };
        /**
         * Problem
         * @description A message and its place. `line` is 0 where the whole file is meant.
         */
        Problem: {
            /** Code */
            code: string;
            /** Params */
            params?: {
                [key: string]: unknown;
            };
            /**
             * File
             * @default
             */
            file?: string;
            /**
             * Line
             * @default 0
             */
            line?: number;
            /**
             * Field
             * @default
             */
            field?: string;
            /**
             * Suggestion
             * @default
             */
            suggestion?: string;
            /**
             * Rule
             * @default
             */
            rule?: string;
        };
        /**
         * Proposal
         * @description An action to preview.
         */
        Proposal: {
            /**
             * After
             * @description The steps of a plan so far.
             * @default []
             */
            after?: {
                [key: string]: unknown;
            }[];
            /** Action */
            action: {
                [key: string]: unknown;
            };
        };
        /** PushKey */
        PushKey: {
            /**
             * Key
             * @description The `applicationServerKey` to subscribe with.
             */
            key: string;
        };
        /** PushKeys */
        PushKeys: {
            /** P256Dh */
            p256dh: string;
            /** Auth */
            auth: string;
        };
        /**
         * PushWish
         * @description A browser's push subscription, and the language to write to it in.
         */
        PushWish: {
            /** Endpoint */
            endpoint: string;
            keys: components["schemas"]["PushKeys"];
            /**
             * Language
             * @enum {string}
             */
            language: "en" | "es";
        };
        /**
         * Puzzle
         * @description A decision, with all that is needed to pose it again. Send it back as it is.
         */
        Puzzle: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Title */
            title: {
                [key: string]: string;
            };
            /**
             * Content
             * @description An edition of the house content, or a content's hash.
             */
            content: number | string;
            /** Sides */
            sides: [
                string,
                string
            ];
            /** State */
            state: {
                [key: string]: unknown;
            };
            /**
             * Inputs
             * @description Those since `state`.
             */
            inputs: ({
                [key: string]: unknown;
            } | number[] | string)[];
            /** Best */
            best: {
                [key: string]: unknown;
            }[];
            /** Worse */
            worse: {
                [key: string]: unknown;
            }[];
            /**
             * Only
             * @description Whether every other option on offer was found worse.
             * @default false
             */
            only?: boolean;
        };
        /** PuzzleAnswer */
        PuzzleAnswer: {
            puzzle: components["schemas"]["Puzzle"];
            /**
             * Content
             * @description That of an uploaded record, from its review.
             */
            content?: string | null;
            /** Actions */
            actions: {
                [key: string]: unknown;
            }[];
        };
        /**
         * PuzzleGrade
         * @description After a right answer, `better` is that answer and `played` is a tempting, worse one.
         */
        PuzzleGrade: {
            played: components["schemas"]["ShownChoice"];
            better: components["schemas"]["ShownChoice"];
            /** Reason */
            reason: {
                [key: string]: string;
            };
            /** Right */
            right: boolean;
        };
        /** PuzzlePosition */
        PuzzlePosition: {
            /** Seat */
            seat: number;
            /** Players */
            players: components["schemas"]["Player"][];
            details: components["schemas"]["Details"];
            /** Board */
            board: {
                [key: string]: unknown;
            };
            /** Hand */
            hand: {
                [key: string]: unknown;
            };
            prompt: components["schemas"]["PromptInfo"];
            /** Controls */
            controls: {
                [key: string]: unknown;
            };
        };
        /** PuzzleProposal */
        PuzzleProposal: {
            puzzle: components["schemas"]["Puzzle"];
            /**
             * Content
             * @description That of an uploaded record, from its review.
             */
            content?: string | null;
            /** Action */
            action: {
                [key: string]: unknown;
            };
        };
        /** QrCode */
        QrCode: {
            /**
             * Rows
             * @description 1 is a dark module. Leave four light ones round them.
             */
            rows: string[];
        };
        /** QrText */
        QrText: {
            /** Text */
            text: string;
        };
        /** Ranked */
        Ranked: {
            /** Game */
            game: string;
            /** Rating */
            rating: number;
            /**
             * Margin
             * @description Two standard deviations.
             */
            margin: number;
            /** Matches */
            matches: number;
            player: components["schemas"]["Person"];
        };
        /** Rating */
        Rating: {
            /** Game */
            game: string;
            /** Rating */
            rating: number;
            /**
             * Margin
             * @description Two standard deviations.
             */
            margin: number;
            /** Matches */
            matches: number;
        };
        /**
         * Replay
         * @description A record, ready to show. Boards come from the events' changes, starting from `{}`.
         */
        Replay: {
            /** Game */
            game: string;
            /** Players */
            players: components["schemas"]["Player"][];
            /** Finished */
            finished: boolean;
            /** Winner */
            winner: number;
            details: components["schemas"]["Details"];
            /** Events */
            events: components["schemas"]["MatchEvent"][];
        };
        /** Review */
        Review: {
            /**
             * Start
             * @description Home's expected score before anything is chosen or rolled.
             */
            start: number;
            /**
             * Chance
             * @description Home's, after each decision and the rolls it led to.
             */
            chance: number[];
            /**
             * Luck
             * @description What rolls and draws gave home beyond their expectation.
             */
            luck: number;
            /** @description What each seat's decisions gave away. */
            error: components["schemas"]["Errors"];
            /** Verdict */
            verdict: {
                [key: string]: string;
            };
            /**
             * Summaries
             * @description Each seat's luck and error, in words.
             */
            summaries: {
                [key: string]: string;
            }[];
            /**
             * Moments
             * @description The costliest first.
             */
            moments: components["schemas"]["Moment"][];
            /** Swings */
            swings: components["schemas"]["Swing"][];
        };
        /**
         * ReviewLine
         * @description One line of a review's answer. The last has the `review`, or else a `refusal`.
         */
        ReviewLine: {
            /**
             * Done
             * @description The share of the work that is done.
             */
            done: number;
            review?: components["schemas"]["Review"] | null;
            /**
             * Content
             * @description If set, send it with the review's puzzles.
             */
            content?: string | null;
            refusal?: components["schemas"]["Refusal"] | null;
        };
        /** Rule */
        Rule: {
            /**
             * Id
             * @description Empty for a passage that is not a numbered rule.
             */
            id: string;
            /** Title */
            title: string;
            /** Body */
            body: (components["schemas"]["Element"] | string)[];
        };
        /** SeatOffer */
        SeatOffer: {
            /**
             * Id
             * @description The match's.
             */
            id: string;
            /**
             * Code
             * @description A code for `join`, or null if the seat is his already.
             */
            code: string | null;
        };
        /**
         * Seated
         * @description Keep the token: it is shown once, and the server stores only its hash.
         */
        Seated: {
            /** Id */
            id: string;
            /** Token */
            token: string;
            /** Seats */
            seats: number[];
        };
        /**
         * Settings
         * @description It is stored, so a new field needs a default.
         */
        Settings: {
            /** Name */
            name: string;
            /** Game */
            game: string;
            /**
             * Format
             * @default swiss
             * @enum {string}
             */
            format?: "swiss" | "league" | "knock-out" | "ladder";
            /**
             * @description Of the matches that are played online.
             * @default {}
             */
            timing?: components["schemas"]["Timing"];
            /**
             * Rated
             * @description Whether those matches are. Not with a pack.
             * @default false
             */
            rated?: boolean;
            /**
             * Win
             * @default 3
             */
            win?: number;
            /**
             * Draw
             * @default 1
             */
            draw?: number;
            /**
             * Loss
             * @default 0
             */
            loss?: number;
            /**
             * Bye
             * @description In a Swiss event. Null is as much as a win.
             */
            bye?: number | null;
            /**
             * Legs
             * @description In a league, how often each pair meets.
             * @default 1
             * @enum {integer}
             */
            legs?: 1 | 2;
            /**
             * By Lot
             * @description Seed a knock-out by lot, or else in order of entry.
             * @default true
             */
            by_lot?: boolean;
            /** Pack */
            pack?: string | null;
            /**
             * Open
             * @default true
             */
            open?: boolean;
            /**
             * Ended
             * @default false
             */
            ended?: boolean;
        };
        /** SharedPack */
        SharedPack: {
            /** Game */
            game: string;
            /** Name */
            name: string;
            /** Text */
            text: string;
            changes: components["schemas"]["PackChanges"];
            /** Pictures */
            pictures: string[];
        };
        /** ShownChoice */
        ShownChoice: {
            /**
             * Actions
             * @description The action, and any that it prepares.
             */
            actions: {
                [key: string]: unknown;
            }[];
            /**
             * Chance
             * @description The seat's expected score after it, by what it could know.
             */
            chance: number;
            /** Text */
            text: {
                [key: string]: string;
            };
            /**
             * Picture
             * @description The board with the choice drawn on it, as SVG.
             */
            picture: {
                [key: string]: string;
            };
        };
        /** SideResults */
        SideResults: {
            /** Game */
            game: string;
            /**
             * Side
             * @description The name of a team or fighter. Null in a row by seat.
             */
            side: string | null;
            /** Seat */
            seat: number | null;
            /**
             * Bots
             * @description Whether these were against bots.
             */
            bots: boolean;
            /** Won */
            won: number;
            /** Drawn */
            drawn: number;
            /** Lost */
            lost: number;
        };
        /** StoredPicture */
        StoredPicture: {
            /** Hash */
            hash: string;
        };
        /** Supposition */
        Supposition: {
            /**
             * After
             * @description The steps of a plan so far.
             * @default []
             */
            after?: {
                [key: string]: unknown;
            }[];
        };
        /**
         * Swing
         * @description A step of the graph. A roll stands for all the dice and draws between two decisions.
         */
        Swing: {
            /**
             * Cause
             * @enum {string}
             */
            cause: "roll" | "decision";
            /**
             * Seat
             * @description Who decided.
             */
            seat: ("home" | "away") | null;
            /**
             * Event
             * @description How many events there had been by its end.
             */
            event: number;
            /**
             * Chance
             * @description Home's, after it.
             */
            chance: number;
            /** Change */
            change: number;
            /**
             * Text
             * @description What happened, for the largest swings.
             */
            text?: {
                [key: string]: string;
            } | null;
        };
        /** Switch */
        Switch: {
            /** On */
            on: boolean;
        };
        /**
         * TableBlock
         * @description Its parts are drawn in this order. `head` is a row whose first button takes the room.
         */
        TableBlock: {
            /** Title */
            title?: string;
            /** Head */
            head?: components["schemas"]["TableButton"][];
            /** Facts */
            facts?: [
                string,
                string
            ][];
            /** Lines */
            lines?: string[];
            /** Checks */
            checks?: string[];
            /** Buttons */
            buttons?: components["schemas"]["TableButton"][];
            /** Across */
            across?: number;
            /** Counters */
            counters?: components["schemas"]["TableCounter"][];
        };
        /**
         * TableButton
         * @description It sends a `tap`, opens a sheet, or changes what a look-up is asked (`pick`).
         *
         *     `figure` is a number to be read from across the table.
         *     `name` is the label with what goes before it, for a screen reader and for the list of unsent
         *     taps. With `on` it is a switch, and then it leaves its sheet open.
         */
        TableButton: {
            /** Label */
            label?: string;
            /** Name */
            name?: string;
            /** Figure */
            figure?: string;
            /** Hint */
            hint?: string;
            /** Tap */
            tap?: string;
            /** Open */
            open?: string;
            /** Pick */
            pick?: {
                [key: string]: string;
            };
            /** On */
            on?: boolean;
            /** Strong */
            strong?: boolean;
            /** Off */
            off?: boolean;
        };
        /**
         * TableCounter
         * @description `less` and `more` are taps.
         */
        TableCounter: {
            /** Label */
            label?: string;
            /** Value */
            value?: string;
            /** Less */
            less?: string;
            /** More */
            more?: string;
        };
        /** TableJoin */
        TableJoin: {
            /** Code */
            code: string;
        };
        /**
         * TableLayout
         * @description `columns` are home's and away's. `bar` stays under the thumb.
         */
        TableLayout: {
            /** Top */
            top: components["schemas"]["TableBlock"][];
            /** Columns */
            columns: components["schemas"]["TableBlock"][][];
            /** Bar */
            bar: components["schemas"]["TableButton"][];
            /** Sheets */
            sheets: {
                [key: string]: components["schemas"]["TableSheet"];
            };
        };
        /** TablePairing */
        TablePairing: {
            /** Event */
            event: string;
            /** Pairing */
            pairing: number;
        };
        /** TableScreen */
        TableScreen: {
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Title */
            title: string;
            /** Code */
            code: string;
            /**
             * Reference
             * @description The path of the quick reference for its content.
             */
            reference: string;
            /** Event */
            event: string | null;
            layout: components["schemas"]["TableLayout"];
            /**
             * Question
             * @description With its name.
             */
            question: [
                string,
                components["schemas"]["TableSheet"]
            ] | null;
            /**
             * Log
             * @description The newest first.
             */
            log: string[];
            /**
             * Undo
             * @description The keys of the latest taps, the newest last.
             */
            undo: string[];
        };
        /**
         * TableSheet
         * @description `foot` stays in view while the blocks scroll.
         */
        TableSheet: {
            /** Title */
            title?: string;
            /** Blocks */
            blocks?: components["schemas"]["TableBlock"][];
            foot?: components["schemas"]["TableBlock"];
        };
        /** TableSummary */
        TableSummary: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Result */
            result: string | null;
            /** Updated */
            updated: number;
        };
        /** TableTap */
        TableTap: {
            /**
             * Key
             * @description Random. A tap whose key has been seen is not taken again.
             */
            key: string;
            /**
             * Tap
             * @description A button's or a counter's, `undo KEY` or `cancel QUESTION`.
             */
            tap: string;
        };
        /** TableTaps */
        TableTaps: {
            /**
             * Taps
             * @default []
             */
            taps?: components["schemas"]["TableTap"][];
            /**
             * Picks
             * @description Those of a look-up.
             * @default {}
             */
            picks?: {
                [key: string]: string;
            };
        };
        /** Ticket */
        Ticket: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /** Tickets */
        Tickets: {
            /** Tickets */
            tickets: components["schemas"]["Ticket"][];
        };
        /**
         * TimeBank
         * @description A player's time for the whole match. He loses if it runs out.
         */
        TimeBank: {
            /** Seconds */
            seconds: number;
            /**
             * Increment
             * @description Added after each of his decisions.
             * @default 0
             */
            increment?: number;
        };
        /** Timing */
        Timing: {
            /**
             * Clock
             * @description Seconds for each decision, after which its default is played.
             */
            clock?: number | null;
            /** @description Instead of `clock`. */
            bank?: components["schemas"]["TimeBank"] | null;
            /**
             * Claim After
             * @description Online, how long a player may be away before his rival can claim the win. Null chooses a time that suits the clock.
             */
            claim_after?: number | null;
        };
        /** Transfer */
        Transfer: {
            /**
             * Code
             * @description A code for `join`. Using it revokes the token that made it.
             */
            code: string;
        };
        /** Verdict */
        Verdict: {
            /**
             * Result
             * @description Null takes it back.
             */
            result: ("home" | "away" | "draw") | null;
        };
        /** Viewing */
        Viewing: {
            /** Match */
            match: string;
            /** Viewing */
            viewing: boolean;
        };
        /** Visit */
        Visit: {
            me: components["schemas"]["Me"];
            /**
             * Cookie
             * @description Unless it was known, nothing was adopted, and this answer sets another.
             * @enum {string}
             */
            cookie: "known" | "new" | "signed-out";
            /**
             * Adopted
             * @description The matches and lab jobs sent that are now his.
             */
            adopted: string[];
            /**
             * Room Address
             * @description For a page on loopback, the address at which other devices reach the server.
             */
            room_address: string | null;
        };
        /**
         * WorkshopCheck
         * @description Unfinished work is the usual state of an editor, so it is an answer and not a refusal.
         */
        WorkshopCheck: {
            pack: components["schemas"]["WorkshopPack"] | null;
            /** Problems */
            problems: components["schemas"]["WorkshopProblem"][];
        };
        /** WorkshopDeck */
        WorkshopDeck: {
            /** Cards */
            cards: {
                [key: string]: number;
            };
            /** Problems */
            problems: components["schemas"]["WorkshopProblem"][];
            /** Notes */
            notes: components["schemas"]["WorkshopProblem"][];
        };
        /** WorkshopHouse */
        WorkshopHouse: {
            /** Data */
            data: {
                [key: string]: unknown;
            };
            /** Content Schema */
            content_schema: {
                [key: string]: unknown;
            };
            /** Side Section */
            side_section: string;
            /**
             * Sheets
             * @description The sections that have a spreadsheet.
             */
            sheets: string[];
            /**
             * Shared Ids
             * @description Sections between which no id may be repeated.
             */
            shared_ids: string[];
            /**
             * Pictured
             * @description The sections whose entries may have a picture.
             */
            pictured: string[];
            /**
             * Tried
             * @description The sections whose entries can be tried in a position.
             */
            tried: string[];
        };
        /** WorkshopImported */
        WorkshopImported: {
            pack: components["schemas"]["WorkshopPack"] | null;
            /** Problems */
            problems: components["schemas"]["WorkshopProblem"][];
            /** Changes */
            changes: components["schemas"]["Difference"][];
        };
        /** WorkshopPack */
        WorkshopPack: {
            /** Document */
            document: {
                [key: string]: unknown;
            };
            /**
             * Data
             * @description All the content that a match with it has.
             */
            data: {
                [key: string]: unknown;
            };
            /**
             * Earlier House
             * @description The house content under it, if not today's.
             */
            earlier_house: {
                [key: string]: unknown;
            } | null;
            /** Catalogue */
            catalogue: {
                [key: string]: unknown;
            };
            /** Notes */
            notes: components["schemas"]["WorkshopProblem"][];
        };
        /** WorkshopProblem */
        WorkshopProblem: {
            /** Code */
            code: string;
            /** Params */
            params: {
                [key: string]: unknown;
            };
            /** File */
            file: string;
            /** Line */
            line: number;
            /** Field */
            field: string;
            /** Suggestion */
            suggestion: string;
            /** Rule */
            rule: string;
        };
        /** WorkshopTrial */
        WorkshopTrial: {
            match: components["schemas"]["NewMatch"];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    get_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_rulebook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                language: "en" | "es";
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chapter"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameInfo"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_messages: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                language: "en" | "es";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_catalogue: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_pack_details: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Details"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_large_details: {
        parameters: {
            query?: {
                side?: string[] | null;
            };
            header?: never;
            path: {
                digest: string;
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Details"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    calculate_odds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                calculator: string;
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    open_record: {
        parameters: {
            query?: {
                seat?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_ability_words: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    word_abilities: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AbilitiesDraft"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_settled_entries: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AbilitiesPack"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_lessons: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonInfo"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    play_lesson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                lesson_id: string;
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LessonProgress"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonState"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    preview_in_lesson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                lesson_id: string;
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LessonProposal"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    create_match: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMatch"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seated"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    my_matches: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Tickets"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyMatches"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_own_matches: {
        parameters: {
            query?: {
                finished?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyMatches"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_own_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seated"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_snapshot: {
        parameters: {
            query?: {
                /** @description At a shared screen: whose view, or who acts. */
                seat?: number | null;
                cursor?: string | null;
                with_view?: boolean;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    send_command: {
        parameters: {
            query?: {
                /** @description At a shared screen: whose view, or who acts. */
                seat?: number | null;
                cursor?: string | null;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Act"] | components["schemas"]["Standing"] | components["schemas"]["GiveDice"] | components["schemas"]["Undo"] | components["schemas"]["AnswerUndo"] | components["schemas"]["Rewind"] | components["schemas"]["Concede"] | components["schemas"]["Claim"] | components["schemas"]["CallOff"] | components["schemas"]["Abandon"] | components["schemas"]["Here"] | components["schemas"]["Rematch"] | components["schemas"]["Say"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    preview_action: {
        parameters: {
            query?: {
                /** @description At a shared screen: whose view, or who acts. */
                seat?: number | null;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Proposal"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    look_ahead: {
        parameters: {
            query?: {
                /** @description At a shared screen: whose view, or who acts. */
                seat?: number | null;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Supposition"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ahead"] | null;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_links: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Links"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    transfer_seat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_invitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    join_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Join"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seated"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    review_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["ReviewLine"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_hands_of_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldCards"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    play_on_from_match: {
        parameters: {
            query: {
                /** @description It starts at the next decision. */
                events: number;
                /** @description Or whoever decides. */
                seat?: number | null;
                bot?: string;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seated"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    review_record: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["ReviewLine"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_hands_of_record: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldCards"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    play_on_from_record: {
        parameters: {
            query: {
                /** @description It starts at the next decision. */
                events: number;
                /** @description Or whoever decides. */
                seat?: number | null;
                bot?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seated"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_hint: {
        parameters: {
            query?: {
                /** @description At a shared screen: whose view, or who acts. */
                seat?: number | null;
                /** @description The `standard` bot's choice, unworded. */
                quick?: boolean;
            };
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    agree_to_hints: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Agreement"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_puzzles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_mistakes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mistakes"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    remove_mistake: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                puzzle_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    pose_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Posing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzlePosition"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    preview_in_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PuzzleProposal"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    answer_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PuzzleAnswer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleGrade"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    change_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Changes"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    visit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Held"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Visit"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": unknown;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCredentials"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_devices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Device"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    sign_out_device: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    make_device_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceLink"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    describe_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LinkOffer"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    sign_in_by_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    make_qr_code: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QrText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QrCode"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_alerts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Alerts"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    start_alerts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushWish"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    stop_alerts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_push_key: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    report_viewing: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Viewing"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_packs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackList"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    create_pack: {
        parameters: {
            query: {
                /** @description Chosen by the sender, so that he may safely resend. */
                id: string;
                game: string;
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeptPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    import_pack: {
        parameters: {
            query: {
                /** @description Chosen by the sender, so that he may safely resend. */
                id: string;
                file?: string;
                name?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeptPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    adopt_pack: {
        parameters: {
            query: {
                /** @description Chosen by the sender, so that he may safely resend. */
                id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeptPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    open_pack: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    save_pack: {
        parameters: {
            query: {
                /** @description The revision that the sender last saw. */
                base: number;
                /** @description Chosen by the sender, so that he may safely resend. */
                key: string;
            };
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_pack_text: {
        parameters: {
            query?: {
                revision?: number | null;
            };
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_pack: {
        parameters: {
            query?: {
                revision?: number | null;
                whole?: boolean;
            };
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    print_pack: {
        parameters: {
            query?: {
                language?: "en" | "es";
                side?: string | null;
                own?: boolean;
            };
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_revisions: {
        parameters: {
            query?: {
                before?: number | null;
            };
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackRevision"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_earlier_revisions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    restore_revision: {
        parameters: {
            query: {
                /** @description The revision that the sender last saw. */
                base: number;
                /** @description Chosen by the sender, so that he may safely resend. */
                key: string;
            };
            header?: never;
            path: {
                number: number;
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_drafts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PackDraft"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    write_draft: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    share_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeptPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    stop_sharing_pack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pack_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeptPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_shared_pack: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SharedPack"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_shared_pack: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_picture: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredPicture"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_unused_pictures: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                digest: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/webp": unknown;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_challenges: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenChallenge"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    accept_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOffer"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    decline_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                match_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_ranking: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ranked"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_own_record: {
        parameters: {
            query?: {
                language?: "en" | "es";
                /** @description How many of his matches to give. */
                latest?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerRecord"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_listed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Switch"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_player_record: {
        parameters: {
            query?: {
                language?: "en" | "es";
                /** @description How many of his matches to give. */
                latest?: number;
            };
            header?: never;
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerRecord"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_blocked: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                player_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Switch"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_events: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventLine"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    create_event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEvent"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MadeEvent"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_event: {
        parameters: {
            query?: {
                language?: "en" | "es";
                /** @description The round to show. */
                round?: number | null;
                /** @description If it is the revision, gives null. */
                known?: number | null;
            };
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"] | null;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_event: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    change_event: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventChanges"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    join_event: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Entering"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    add_entrants: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEntrants"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    change_entrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntrantChanges"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    pair_round: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                event_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    unpair_round: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                event_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    open_pairing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                event_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOffer"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    report_result: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Verdict"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_result: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                number: number;
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Verdict"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_results: {
        parameters: {
            query?: {
                format?: "csv" | "xlsx";
                language?: "en" | "es";
            };
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    import_results: {
        parameters: {
            query?: {
                file?: string;
            };
            header?: never;
            path: {
                event_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedResults"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_table_matches: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableSummary"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    create_table_match: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTableMatch"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    open_table_pairing: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TablePairing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    join_table_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TableJoin"];
            };
        };
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_table_revision: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": number;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    send_table_taps: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TableTaps"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableScreen"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    leave_table_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                table_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_quick_reference: {
        parameters: {
            query?: {
                content?: string | null;
            };
            header?: never;
            path: {
                language: "en" | "es";
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    list_lab_jobs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabJob"][];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    start_lab_job: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LabRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabJob"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    lab_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabJob"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    delete_lab_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    stop_lab_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabJob"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    resume_lab_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabJob"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    repeat_lab_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LabJob"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    lab_report: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    lab_spreadsheet: {
        parameters: {
            query?: {
                language?: "en" | "es";
            };
            header?: never;
            path: {
                job_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_workshop_house: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkshopHouse"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    get_pack_schema: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: "takkure" | "kumite";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    check_pack: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkshopCheck"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    set_up_trial: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkshopTrial"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    import_into_pack: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkshopImported"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    export_spreadsheet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                    "text/csv": unknown;
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": unknown;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    read_deck_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkshopDeck"];
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    write_deck_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description The database or the server cannot take it now. */
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            /** @description Refused. Nothing changed. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
}
