## Prompts

kumite-prompt-mat = Elige el tatami.
kumite-prompt-deck = El tatami es: { $mat }. Elige tu mazo.
kumite-prompt-mulligan =
    { $whole ->
        [yes] ¿Te quedas esta mano, o la descartas y robas cinco?
       *[no]
            { $exchanged ->
                [0] Puedes cambiar hasta { $left } cartas por otras nuevas.
               *[other] Puedes cambiar { $left } más, o quedarte el resto y robar { $exchanged }.
            }
    }
kumite-prompt-face = Elige hacia dónde te encaras.
kumite-prompt-discard =
    Puedes descartar { $left ->
        [one] una carta más
       *[other] hasta { $left } cartas
    }. No robas hasta la próxima ronda.
kumite-prompt-turn = Tu turno: { $ap } PA y { $mp } PM.
kumite-prompt-defend = Te atacan con { $card } (oportunidad { $opportunity }). ¿Te defiendes con una carta?
kumite-prompt-give-up =
    Tienes que descartar { $left ->
        [one] una carta
       *[other] { $left } cartas
    }.
kumite-prompt-give-way =
    Te empujan { $squares ->
        [one] una casilla
       *[other] { $squares } casillas
    }. Elige hacia dónde.

## Actions

kumite-action-mat = Elegir el tatami: { $mat }
kumite-action-deck = Elegir el mazo: { $deck }
kumite-action-exchange = Cambiar { $card }
kumite-action-keep = Quedarse la mano
kumite-action-mulligan = Descartar la mano y robar cinco
kumite-action-face = Encararse al { $facing }
kumite-action-discard = Descartar { $card }
kumite-action-end-turn = Terminar el turno
kumite-action-step = Moverse al { $direction }
kumite-action-turn = Girar al { $facing }
kumite-action-play = Jugar { $card }
kumite-action-momentum = Tomar impulso
kumite-action-recover = Recuperar Stamina
kumite-action-drop = Tirarse al suelo mirando al { $facing }
kumite-action-rise = Levantarse mirando al { $facing }
kumite-action-guard = En guardia
kumite-action-struggle = Forcejear
kumite-action-release = Soltar
kumite-action-escape = Intentar zafarse
kumite-action-defend = Defenderse con { $card }
kumite-action-no-defence = Sin carta de defensa
kumite-action-give-way = Retroceder hacia el { $direction }

## Refusals

kumite-not-in-hand = Esa carta no está en tu mano.
kumite-too-few-ap = Cuesta { $cost } PA y tienes { $ap }.
kumite-too-few-mp = No te quedan PM.
kumite-too-few-mp-in-control = En la zona de control del rival, moverse o girar cuesta 2 PM y tienes 1.
kumite-off-the-mat = No puedes salir del tatami por tu propio pie.
kumite-square-taken = El rival ocupa esa casilla.
kumite-same-facing = Ya miras hacia ese lado.
kumite-momentum-comes-first = Hay que tomar impulso antes de hacer nada más en el turno.
kumite-recover-comes-first = Recuperar Stamina debe ser lo primero de tu turno.
kumite-momentum-after-guard = Ponerte en guardia fue tu primera acción, así que ya no puedes tomar impulso.
kumite-recover-after-guard = Ponerte en guardia fue tu primera acción, así que ya no puedes recuperar Stamina.
kumite-recovering = Tras recuperar Stamina no puedes atacar ni hacer otra acción básica en este turno.
kumite-posture-while-held = No puedes tirarte ni levantarte mientras te inmovilizan.
kumite-posture-while-holding = No puedes tirarte ni levantarte mientras inmovilizas al rival.
kumite-already-down = Ya estás en el suelo.
kumite-already-standing = Ya estás de pie.
kumite-guard-comes-first = Hay que ponerse en guardia antes de hacer nada más en el turno.
kumite-guard-taken = Alguien se ha puesto ya en guardia en esta ronda.
kumite-guard-needs-initiative = Solo puede ponerse en guardia quien gana la iniciativa.
kumite-not-held = Nadie te inmoviliza.
kumite-already-struggling = Ya has forcejeado en esta ronda.
kumite-not-holding = No estás inmovilizando al rival.
kumite-defence-card-only = { $card } es una defensa: guárdala para cuando te ataquen.
kumite-not-a-defence-card = { $card } no es un bloqueo ni una esquiva.
kumite-no-opportunity-left = Ya has usado las tres oportunidades de este turno.
kumite-wrong-opportunity = { $card } no se puede jugar en la oportunidad { $opportunity }.
kumite-must-be-standing = Tienes que estar de pie para jugar { $card }.
kumite-must-be-down = Tienes que estar en el suelo para jugar { $card }.
kumite-both-must-be-down = { $card } exige que los dos estéis en el suelo.
kumite-need-unmet = { $card } solo se puede jugar si { $need }.
kumite-cost-unmet = No puedes pagar todo lo que pide { $card }.
kumite-limit-reached = Ya has jugado { $card } todas las veces que permite.
kumite-answer-card-only = { $card } se juega como respuesta. Se te preguntará cuando llegue el momento.
kumite-card-forbidden = Una habilidad en vigor te prohíbe jugar { $card }.
kumite-basic-forbidden = Una habilidad en vigor te prohíbe esa acción.
kumite-moving-forbidden = Una habilidad en vigor te prohíbe moverte y girar.
kumite-out-of-zone = El rival no está en una casilla de color de { $card }.
kumite-moving-while-down = En el suelo no puedes moverte ni girar.
kumite-moving-in-hold = Durante una inmovilización nadie puede moverse ni girar.
kumite-attack-while-held = { $card } no se puede jugar mientras te inmovilizan.
kumite-escape-tried = No te quedan intentos de zafarte en este turno.
kumite-no-sand = En este tatami no hay arena.

## Faults in content, options and positions

kumite-deck-unknown-card = { $field }: no existe ninguna carta llamada «{ $name }».
kumite-deck-copies = { $field }: hay { $count } copias de { $card } y un mazo admite como mucho { $most }.
kumite-deck-size = { $field }: un mazo tiene exactamente { $size } cartas y este tiene { $count }.
kumite-unknown-art = { $field }: no existe ningún arte marcial llamado «{ $name }».
kumite-unknown-trait = { $field }: no existe ningún rasgo llamado «{ $name }».
kumite-unknown-fighter = { $field }: no existe ningún luchador llamado «{ $name }».
kumite-deck-id-taken = { $field }: «{ $name }» es el identificador de un luchador y de su primer mazo. Ponle otro a este mazo.
kumite-unknown-mat = No existe ningún tatami llamado «{ $name }». Elige entre: { $choices }.
kumite-mat-must-be-rolled = Estas reglas de la casa no permiten acordar el tatami.
kumite-square-off-mat = { $field }: { $square } queda fuera de un tatami de { $size } por { $size }.
kumite-same-square = { $field }: los dos luchadores no pueden ocupar la misma casilla.
kumite-no-exit = { $field }: solo se puede salir de un tatami con zona de seguridad.
kumite-roll-taken = { $field }: la tirada { $total } ya corresponde al tatami { $mat }.
kumite-zone-needs-user = { $field }: el diagrama necesita un ^ para quien usa la carta y al menos una G, Y o R.
kumite-zone-too-far = { $field }: una casilla de color puede estar como mucho a { $reach } casillas del ^.
kumite-card-opportunities = { $field }: un ataque o una defensa necesita al menos una oportunidad, y una carta neutral no lleva ninguna.
kumite-card-impact = { $field }: solo los ataques tienen bonificación de impacto.
kumite-card-opposed = { $field }: solo una carta neutral puede llevar la palabra clave «opposed».
kumite-card-answers = { $field }: solo una carta neutral que no sea enfrentada se puede jugar como respuesta.
kumite-card-moment = { $field }: una carta solo está en vigor mientras se resuelve, así que ese momento no llegaría nunca. Ponlo dentro de «la próxima vez» o de «cada vez», que dicen cuánto esperan.
kumite-card-duration = { $field }: esto terminaría con la carta, antes de poder cambiar nada. Di cuándo ocurre y cuánto dura.
