kumite-standing-never-discard = No descartar nunca al empezar la ronda

kumite-skipped-never-discard = Te quedas con toda tu mano, por tu respuesta fija.
kumite-skipped-turn = Tu turno ha terminado, porque no podías hacer nada más con { $ap } PA y { $mp } PM.
kumite-skipped-defence =
    No has podido responder a { $card }: { $why ->
        [none] no tienes cartas de defensa.
        [cost] no te llegan los PA para tus cartas de defensa.
        [opportunity] ninguna de tus cartas de defensa vale en la oportunidad { $opportunity }.
        [zone] tu rival está fuera de las zonas de tus cartas de defensa.
        [down] tienes que estar de pie para jugar tus cartas de defensa.
       *[other] ahora no puedes jugar ninguna de tus cartas de defensa.
    }
