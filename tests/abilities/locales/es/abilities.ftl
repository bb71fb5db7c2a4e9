toy-param-style = estilo
toy-param-card = carta
toy-term-style-punch = puñetazo
    .many = los puñetazos
toy-term-style-kick = patada
    .many = las patadas
toy-word-turn = turno
    .name = turno
toy-word-round = asalto
    .name = asalto
toy-word-this_turn = en este turno
    .name = este turno
toy-word-next_round = en el próximo asalto
    .name = próximo asalto
toy-word-at_will =
    { PERSON($who) ->
        [second] vayas a actuar
        [plural] { $who } vayan a actuar
       *[third] { $who } vaya a actuar
    }
    .name = a voluntad
toy-word-strikes =
    { PERSON($who) ->
        [second] golpees
        [plural] { $who } golpeen
       *[third] { $who } golpee
    }{ $style ->
        [none] { "" }
       *[other] { " " }con { $style }
    }
    .name = golpea
toy-word-rolled =
    { PERSON($who) ->
        [second] hayas tirado
        [plural] { $who } hayan tirado
       *[third] { $who } haya tirado
    }
    .name = tras tirar
toy-word-would_hurt =
    { PERSON($who) ->
        [second] vayas
        [plural] { $who } vayan
       *[third] { $who } vaya
    } a sufrir daño
    .name = va a sufrir daño
toy-word-card_played =
    { PERSON($who) ->
        [second] juegues
        [plural] { $who } jueguen
       *[third] { $who } juegue
    } una carta
    .name = carta jugada
toy-word-new_round = empiece un asalto
    .name = nuevo asalto
toy-word-dice =
    { PERSON($who) ->
        [second] tira
        [plural] { $who } tiran
       *[third] { $who } tira
    } { ABS($amount) ->
        [one] un dado
       *[other] { ABS($amount) } dados
    } { SIGN($amount) ->
        [minus] menos
       *[plus] más
    }{ $style ->
        [none] { "" }
       *[other] { " " }en { FORM($style, "many") }
    }
    .name = dados
toy-word-rivals = los rivales
    .name = rivales
    .person = plural
    .one = un rival
    .each = rival
    .many = rivales
toy-word-mate = el compañero
    .name = compañero
    .each = compañero
    .many = compañeros
toy-word-hand = las cartas de tu mano
    .name = mano
    .one = una carta
toy-word-life =
    { PERSON($who) ->
        [second] tu Vida
       *[other] la Vida de { $who }
    }
    .name = vida
    .each = punto de Vida que le quede a { FORM($who, "object") }
toy-word-pool =
    { PERSON($who) ->
        [second] tu reserva
       *[other] la reserva de { $who }
    }
    .name = reserva
    .each = dado que tiraría { $who }
toy-word-sixes = el número de seises
    .name = seises
    .each = 6 obtenido
toy-word-wounded =
    { PERSON($who) ->
        [second] estás herido
        [plural] { $who } están heridos
       *[third] { $who } está herido
    }
    .name = herido
    .not =
    { PERSON($who) ->
        [second] estás ileso
        [plural] { $who } están ilesos
       *[third] { $who } está ileso
    }
toy-word-pay = pagar { $amount } de Vida
    .name = pagar
toy-word-heal =
    { PERSON($who) ->
        [second] recupera
        [plural] { $who } recuperan
       *[third] { $who } recupera
    } { $amount } de Vida
    .name = curar
toy-word-hurt =
    { PERSON($who) ->
        [second] pierde
        [plural] { $who } pierden
       *[third] { $who } pierde
    } { $amount } de Vida
    .name = herir
toy-word-discard = descarta { $card }
    .name = descartar
toy-word-nerve =
    { PERSON($who) ->
        [second] haz
        [plural] { $who } hacen
       *[third] { $who } hace
    } un chequeo de Temple
    .name = chequeo de temple
