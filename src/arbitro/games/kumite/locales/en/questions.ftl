kumite-standing-never-discard = Never discard at the start of a round

kumite-skipped-never-discard = You keep your whole hand, by your standing answer.
kumite-skipped-turn = Your turn ended, because you had nothing left to do with { $ap } AP and { $mp } MP.
kumite-skipped-defence =
    You could not answer { $card }: { $why ->
        [none] you hold no defence card.
        [cost] you have too few AP for your defence cards.
        [opportunity] none of your defence cards fits opportunity { $opportunity }.
        [zone] your rival is outside the zones of your defence cards.
        [down] you must be standing to play your defence cards.
       *[other] none of your defence cards can be played now.
    }
