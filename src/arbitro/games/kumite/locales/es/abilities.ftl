## La gramática, en los términos de Kumite

kumite-word-that = ese luchador
    .name = ese luchador
kumite-word-match = combate
    .name = combate
kumite-text-when =
    { FORM($trigger, "lead", "none") ->
        [none] cuando { $trigger }
       *[other] { FORM($trigger, "lead") }
    }, { $rest }

## Periodos y duraciones

kumite-word-roll = tirada
    .name = tirada
kumite-word-action = acción
    .name = acción
kumite-word-turn = turno
    .name = turno
kumite-word-round = ronda
    .name = ronda
kumite-word-next_roll = para la próxima tirada
    .name = próxima tirada
kumite-word-this_action = durante esta acción
    .name = esta acción
kumite-word-this_turn = este turno
    .name = este turno
kumite-word-this_round = esta ronda
    .name = esta ronda
kumite-word-next_round = la próxima ronda
    .name = próxima ronda
kumite-word-until_next_round_ends = hasta el final de la próxima ronda
    .name = esta ronda y la próxima
kumite-word-rest_of_fight = durante el resto del combate
    .name = resto del combate

## Desencadenantes. `.lead` abre la frase en lugar de «cuando».

kumite-word-round_starts = empiece una ronda
    .lead = al empezar cada ronda
    .name = empieza la ronda
kumite-word-round_ends = termine una ronda
    .lead = al final de cada ronda
    .name = termina la ronda
kumite-word-wins_initiative =
    { PERSON($who) ->
        [second] ganes la iniciativa
       *[third] { FORM($who, "any") } gane la iniciativa
    }
    .name = gana la iniciativa
kumite-word-turn_starts =
    { PERSON($who) ->
        [second] empiece tu turno
       *[third] empiece el turno de { FORM($who, "any") }
    }
    .lead =
        { PERSON($who) ->
            [second] al empezar tu turno
           *[third] al empezar el turno de { FORM($who, "any") }
        }
    .name = empieza el turno
kumite-word-turn_ends =
    { PERSON($who) ->
        [second] termine tu turno
       *[third] termine el turno de { FORM($who, "any") }
    }
    .lead =
        { PERSON($who) ->
            [second] al final de tu turno
           *[third] al final del turno de { FORM($who, "any") }
        }
    .name = termina el turno
kumite-word-at_will =
    { PERSON($who) ->
        [second] quieras, en tu turno
       *[third] { FORM($who, "any") } quiera
    }
    .lead = cuando quieras en tu turno
    .name = a voluntad
kumite-word-steps =
    { PERSON($who) ->
        [second] des un paso
       *[third] { FORM($who, "any") } dé un paso
    }
    .name = da un paso
kumite-word-takes_action =
    { PERSON($who) ->
        [second] vayas
       *[third] { FORM($who, "any") } vaya
    } a { $basic ->
        [none] hacer una acción básica
       *[other] { FORM($basic, "subject") }
    }
    .name = hace una acción básica
kumite-word-plays_card =
    { PERSON($who) ->
        [second] juegues
       *[third] { FORM($who, "any") } juegue
    } { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    }
    .name = juega una carta
kumite-word-attacks =
    { PERSON($who) ->
        [second] ataques
       *[third] { FORM($who, "any") } ataque
    }{ $type ->
        [none] { "" }
       *[other] { " " }con { FORM($type, "one") }
    }
    .name = ataca
kumite-word-defends =
    { PERSON($who) ->
        [second] te defiendas
       *[third] { FORM($who, "any") } se defienda
    } con { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    }
    .name = se defiende
kumite-word-plays_no_defence =
    { PERSON($who) ->
        [second] recibas
       *[third] { FORM($who, "any") } reciba
    } un ataque sin jugar una defensa
    .name = no juega defensa
kumite-word-about_to_roll =
    { PERSON($who) ->
        [second] vayas
       *[third] { FORM($who, "any") } vaya
    } a tirar { $pool ->
        [none] en una técnica
       *[other] { FORM($pool, "rolled") }
    }{ $type ->
        [none] { "" }
       *[other] { " " }con { FORM($type, "one") }
    }
    .name = va a tirar
kumite-word-rolled =
    { PERSON($who) ->
        [second] tires
       *[third] { FORM($who, "any") } tire
    } { $pool ->
        [none] en una técnica
       *[other] { FORM($pool, "rolled") }
    }{ $type ->
        [none] { "" }
       *[other] { " " }con { FORM($type, "one") }
    }
    .name = ha tirado
kumite-word-succeeds =
    { PERSON($who) ->
        [second] tengas
       *[third] { FORM($who, "any") } tenga
    } éxito con { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    }
    .lead =
        { $type ->
            [none] { PERSON($who) ->
                [second] en caso de éxito
               *[third] si { FORM($who, "any") } tiene éxito
            }
           *[other] cuando { PERSON($who) ->
                [second] tengas
               *[third] { FORM($who, "any") } tenga
            } éxito con { FORM($type, "one") }
        }
    .name = tiene éxito
kumite-word-fails =
    { PERSON($who) ->
        [second] falles
       *[third] { FORM($who, "any") } falle
    } { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    }
    .lead =
        { $type ->
            [none] si { PERSON($who) ->
                [second] fallas
               *[third] { FORM($who, "any") } falla
            }
           *[other] cuando { PERSON($who) ->
                [second] falles
               *[third] { FORM($who, "any") } falle
            } { FORM($type, "one") }
        }
    .name = falla
kumite-word-would_be_hurt =
    { PERSON($who) ->
        [second] vayas a sufrir daño
       *[third] { FORM($who, "any") } vaya a sufrir daño
    }
    .name = va a sufrir daño
kumite-word-is_hurt =
    { PERSON($who) ->
        [second] sufras daño
       *[third] { FORM($who, "any") } sufra daño
    }
    .name = sufre daño
kumite-word-would_be_knocked_out =
    { PERSON($who) ->
        [second] vayas a quedar KO
       *[third] { FORM($who, "any") } vaya a quedar KO
    }
    .name = va a quedar KO
kumite-word-injury_rolled =
    { PERSON($who) ->
        [second] tires una lesión
       *[third] { FORM($who, "any") } tire una lesión
    }
    .name = ha tirado una lesión
kumite-word-would_fall =
    { PERSON($who) ->
        [second] te vayan a derribar
       *[third] { FORM($who, "any") } vaya a ser derribado
    }
    .name = va a ser derribado
kumite-word-falls =
    { PERSON($who) ->
        [second] te derriben
       *[third] { FORM($who, "any") } sea derribado
    }
    .name = es derribado
kumite-word-would_be_pushed =
    { PERSON($who) ->
        [second] te vayan a empujar
       *[third] { FORM($who, "any") } vaya a ser empujado
    }
    .name = va a ser empujado
kumite-word-is_pushed =
    { PERSON($who) ->
        [second] te empujen
       *[third] { FORM($who, "any") } sea empujado
    }
    .name = es empujado
kumite-word-meets_edge =
    { PERSON($who) ->
        [second] un empujón te lleve contra el borde
       *[third] un empujón lleve a { FORM($who, "any") } contra el borde
    }
    .name = da contra el borde
kumite-word-would_be_held =
    { PERSON($who) ->
        [second] te vayan a inmovilizar
       *[third] { FORM($who, "any") } vaya a ser inmovilizado
    }
    .name = va a ser inmovilizado
kumite-word-takes_hold =
    { PERSON($who) ->
        [second] logres una inmovilización
       *[third] { FORM($who, "any") } logre una inmovilización
    }
    .name = inmoviliza
kumite-word-gets_free =
    { PERSON($who) ->
        [second] quedes libre de una inmovilización
       *[third] { FORM($who, "any") } quede libre de una inmovilización
    }
    .name = queda libre
kumite-word-would_become =
    { PERSON($who) ->
        [second] vayas
       *[third] { FORM($who, "any") } vaya
    } a { $condition ->
        [none] recibir un estado
       *[other] quedar { $condition }
    }
    .name = va a recibir un estado

## Objetivos. `.any` es para desencadenantes y condiciones.

kumite-word-rival = el rival
    .each = rival
    .many = rivales
    .name = rival
kumite-word-both = cada luchador
    .any = cualquier luchador
    .one = un luchador
    .each = luchador
    .many = luchadores
    .name = ambos luchadores
kumite-word-free_squares =
    cada casilla libre { $within ->
        [one] junto a
       *[other] a { $within } casillas o menos de
    } { PERSON($who) ->
        [second] ti
       *[third] { $who }
    }
    .any_one =
        cualquier casilla libre { $within ->
            [one] junto a
           *[other] a { $within } casillas o menos de
        } { PERSON($who) ->
            [second] ti
           *[third] { $who }
        }
    .name = casillas libres
kumite-word-discards =
    cada { $type ->
        [none] carta
       *[other] { FORM($type, "each") }
    } de tus descartes
    .any_one =
        { $type ->
            [none] una carta
           *[other] { FORM($type, "one") }
        } de tus descartes
    .name = tus descartes
kumite-word-chosen =
    { FORM($among, "any_one", "none") ->
        [none] { FORM($among, "one") } de tu elección
       *[other] { FORM($among, "any_one") }
    }
    .name = a elegir

## Condiciones

kumite-word-down =
    { PERSON($who) ->
        [second] estás
       *[third] { FORM($who, "any") } está
    } en el suelo
    .not =
        { PERSON($who) ->
            [second] estás
           *[third] { $who } está
        } de pie
    .name = en el suelo
kumite-word-standing =
    { PERSON($who) ->
        [second] estás
       *[third] { FORM($who, "any") } está
    } de pie
    .not =
        { PERSON($who) ->
            [second] estás
           *[third] { $who } está
        } en el suelo
    .name = de pie
kumite-word-held =
    { PERSON($who) ->
        [second] te inmovilizan
       *[third] { FORM($who, "any") } está inmovilizado
    }
    .not =
        { PERSON($who) ->
            [second] no te inmovilizan
           *[third] { $who } no está inmovilizado
        }
    .name = inmovilizado
kumite-word-is =
    { PERSON($who) ->
        [second] estás
       *[third] { FORM($who, "any") } está
    } { $condition }
    .not =
        { PERSON($who) ->
            [second] no estás
           *[third] { $who } no está
        } { $condition }
    .name = tiene un estado
kumite-word-badly_hurt =
    { PERSON($who) ->
        [second] te
       *[third] a { FORM($who, "any") } le
    } queda media Stamina o menos
    .not =
        { PERSON($who) ->
            [second] te
           *[third] a { $who } le
        } queda más de media Stamina
    .name = a media Stamina
kumite-word-at_edge =
    { PERSON($who) ->
        [second] estás
       *[third] { FORM($who, "any") } está
    } en el borde
    .not =
        { PERSON($who) ->
            [second] no estás
           *[third] { $who } no está
        } en el borde
    .name = en el borde
kumite-word-turned_away =
    { PERSON($who) ->
        [second] tienes al rival al lado o detrás
       *[third] { FORM($who, "any") } está de lado o de espaldas
    }
    .not =
        { PERSON($who) ->
            [second] tienes al rival delante
           *[third] { $who } está de frente
        }
    .name = de lado o de espaldas
kumite-word-knows =
    { PERSON($who) ->
        [second] conoces
       *[third] { FORM($who, "any") } conoce
    } { $art }
    .not =
        { PERSON($who) ->
            [second] no conoces
           *[third] { $who } no conoce
        } { $art }
    .name = conoce un arte
kumite-word-has_turn =
    es { PERSON($who) ->
        [second] tu turno
       *[third] el turno de { FORM($who, "any") }
    }
    .not =
        no es { PERSON($who) ->
            [second] tu turno
           *[third] el turno de { $who }
        }
    .name = tiene el turno
kumite-word-won_initiative =
    { PERSON($who) ->
        [second] has
       *[third] { FORM($who, "any") } ha
    } ganado la iniciativa de esta ronda
    .not =
        { PERSON($who) ->
            [second] no has
           *[third] { $who } no ha
        } ganado la iniciativa de esta ronda
    .name = ganó la iniciativa
kumite-word-after_hit = tu ataque anterior del turno acertó
    .not = no acabas de acertar en este turno
    .name = tras un acierto
kumite-word-against =
    el ataque es { FORM($type, "kind", "none") ->
        [none] { FORM($type, "one") }
       *[other] { FORM($type, "kind") }
    }
    .not =
        el ataque no es { FORM($type, "kind", "none") ->
            [none] { FORM($type, "one") }
           *[other] { FORM($type, "kind") }
        }
    .name = el ataque es
kumite-word-defended =
    el ataque se responde con { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    }
    .not =
        el ataque no se responde con { $type ->
            [none] una carta
           *[other] { FORM($type, "one") }
        }
    .name = la defensa es
kumite-word-in_zone = has jugado tu carta con el rival en una casilla { $colour }
    .not = no has jugado tu carta con el rival en una casilla { $colour }
    .name = la zona es
kumite-word-edge_is = el tatami tiene { FORM($edge, "some") }
    .not = el tatami no tiene { FORM($edge, "some") }
    .name = el borde es

## Magnitudes

kumite-word-stamina =
    { PERSON($who) ->
        [second] tu Stamina
       *[third] la Stamina de { $who }
    }
    .each =
        punto de Stamina que { PERSON($who) ->
            [second] tengas
           *[third] tenga { $who }
        }
    .name = Stamina
kumite-word-stamina_lost =
    la Stamina que { PERSON($who) ->
        [second] has perdido
       *[third] ha perdido { $who }
    }
    .each =
        punto de Stamina que { PERSON($who) ->
            [second] hayas perdido
           *[third] haya perdido { $who }
        }
    .name = Stamina perdida
kumite-word-damage_dealt =
    el daño que { PERSON($who) ->
        [second] has causado
       *[third] ha causado { $who }
    }
    .each =
        punto de daño que { PERSON($who) ->
            [second] hayas causado
           *[third] haya causado { $who }
        }
    .name = daño causado
kumite-word-ap =
    el número de PA que { PERSON($who) ->
        [second] te quedan
       *[third] le quedan a { $who }
    }
    .each =
        PA que { PERSON($who) ->
            [second] te quede
           *[third] le quede a { $who }
        }
    .name = PA
kumite-word-mp =
    el número de PM que { PERSON($who) ->
        [second] te quedan
       *[third] le quedan a { $who }
    }
    .each =
        PM que { PERSON($who) ->
            [second] te quede
           *[third] le quede a { $who }
        }
    .name = PM
kumite-word-tokens =
    el número de fichas que { PERSON($who) ->
        [second] tienes
       *[third] tiene { $who }
    }
    .each =
        ficha que { PERSON($who) ->
            [second] tengas
           *[third] tenga { $who }
        }
    .name = fichas
kumite-word-attribute =
    { PERSON($who) ->
        [second] tu reserva
       *[third] la reserva
    } de { $pool }{ PERSON($who) ->
        [second] { "" }
       *[third] { " " }de { $who }
    }
    .each =
        dado de { $pool } que { PERSON($who) ->
            [second] tengas
           *[third] tenga { $who }
        }
    .name = atributo
kumite-word-cards_in_hand =
    el número de cartas en { PERSON($who) ->
        [second] tu mano
       *[third] la mano de { $who }
    }
    .each =
        carta en { PERSON($who) ->
            [second] tu mano
           *[third] la mano de { $who }
        }
    .name = cartas en la mano
kumite-word-cards_in_deck =
    el número de cartas en { PERSON($who) ->
        [second] tu mazo
       *[third] el mazo de { $who }
    }
    .each =
        carta en { PERSON($who) ->
            [second] tu mazo
           *[third] el mazo de { $who }
        }
    .name = cartas en el mazo
kumite-word-cards_discarded =
    el número de { $type ->
        [none] cartas
       *[other] { FORM($type, "many") }
    } en { PERSON($who) ->
        [second] tus descartes
       *[third] los descartes de { $who }
    }
    .each =
        { $type ->
            [none] carta
           *[other] { FORM($type, "each") }
        } en { PERSON($who) ->
            [second] tus descartes
           *[third] los descartes de { $who }
        }
    .name = cartas descartadas
kumite-word-round_number = el número de ronda
    .each = ronda empezada
    .name = número de ronda
kumite-word-distance = la distancia al rival
    .each = casilla de distancia al rival
    .name = distancia
kumite-word-room_to_edge =
    el número de casillas entre { PERSON($who) ->
        [second] tú
       *[third] { $who }
    } y el borde
    .each =
        casilla entre { PERSON($who) ->
            [second] tú
           *[third] { $who }
        } y el borde
    .name = casillas hasta el borde
kumite-word-squares_moved =
    el número de casillas que { PERSON($who) ->
        [second] has recorrido
       *[third] ha recorrido { $who }
    } este turno
    .each =
        casilla que { PERSON($who) ->
            [second] hayas recorrido
           *[third] haya recorrido { $who }
        } este turno
    .name = casillas recorridas
kumite-word-attacks_made = el número de ataques anteriores de este turno
    .each = ataque anterior de este turno
    .name = ataques del turno
kumite-word-hits_made = el número de aciertos de este turno
    .each = acierto de este turno
    .name = aciertos del turno
kumite-word-card_cost = el coste de esa carta
    .each = PA del coste de esa carta
    .name = coste de la carta
kumite-word-successes = el número de éxitos
    .each = éxito
    .name = éxitos
kumite-word-sixes = el número de seises
    .each = 6 de la tirada
    .name = seises
kumite-word-ones = el número de unos
    .each = 1 de la tirada
    .name = unos
kumite-word-failed_dice = el número de dados fallidos
    .each = dado fallido
    .name = dados fallidos
kumite-word-impacts_scored = el número de impactos
    .each = impacto
    .name = impactos logrados
kumite-word-that_damage = ese daño
    .each = punto de ese daño
    .name = ese daño
kumite-word-injury_roll = la tirada de lesión
    .each = punto de la tirada de lesión
    .name = tirada de lesión

## Costes

kumite-word-pay_stamina = pagar { $amount } de Stamina
    .name = pagar Stamina
kumite-word-pay_ap = pagar { $amount } PA
    .name = pagar PA
kumite-word-pay_mp = pagar { $amount } PM
    .name = pagar PM
kumite-word-pay_cards =
    descartar { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }
    .name = descartar cartas
kumite-word-spend_tokens =
    gastar { $amount ->
        [one] una ficha
       *[other] { $amount } fichas
    }
    .name = gastar fichas

## Modificadores

kumite-word-dice =
    { PERSON($who) ->
        [second] { "" }
       *[third] { $who } tiene{ " " }
    }{ SIGNED($amount) } { ABS($amount) ->
        [one] dado
       *[other] dados
    }{ $pool ->
        [none] { "" }
       *[other] { " " }{ FORM($pool, "dice") }
    }{ $type ->
        [none] { "" }
       *[other] { " " }con { FORM($type, "many") }
    }
    .name = dados
kumite-word-impact =
    { PERSON($who) ->
        [second] { "" }
       *[third] { $who } logra{ " " }
    }{ SIGNED($amount) } { ABS($amount) ->
        [one] impacto
       *[other] impactos
    }{ $type ->
        [none] { "" }
       *[other] { " " }con { FORM($type, "many") }
    }
    .name = impactos
kumite-word-recolour =
    { PERSON($who) ->
        [second] cuenta
       *[third] { $who } cuenta
    } las casillas { FORM($colour, "many") } como { FORM($as, "many") }
    .name = cambiar un color
kumite-word-whole_ref =
    { PERSON($who) ->
        [second] tira todos tus
       *[third] { $who } tira todos sus
    } Reflejos aun sin carta de defensa
    .name = todos los Reflejos
kumite-word-ap_cost =
    { PERSON($who) ->
        [second] tus { $type ->
            [none] cartas
           *[other] { FORM($type, "many") }
        }
       *[third] { $type ->
            [none] las cartas
           *[other] { FORM($type, "the") }
        } de { $who }
    } cuestan { ABS($amount) } PA { SIGN($amount) ->
        [minus] menos
       *[other] más
    }
    .name = coste de las cartas
kumite-word-action_cost =
    { PERSON($who) ->
        [second] te
       *[third] a { $who } le
    } cuesta { ABS($amount) } PA { SIGN($amount) ->
        [minus] menos
       *[other] más
    } { $basic ->
        [none] hacer una acción básica
       *[other] { FORM($basic, "subject") }
    }
    .name = coste de las acciones básicas
kumite-word-round_ap =
    { PERSON($who) ->
        [second] recibes
       *[third] { $who } recibe
    } { ABS($amount) } PA { SIGN($amount) ->
        [minus] menos
       *[other] más
    }
    .name = PA de la ronda
kumite-word-round_mp =
    { PERSON($who) ->
        [second] recibes
       *[third] { $who } recibe
    } { ABS($amount) } PM { SIGN($amount) ->
        [minus] menos
       *[other] más
    }
    .name = PM de la ronda
kumite-word-hand_limit =
    { PERSON($who) ->
        [second] tu mano
       *[third] la mano de { $who }
    } se completa con { SIGNED($amount) } { ABS($amount) ->
        [one] carta
       *[other] cartas
    }
    .name = tamaño de la mano
kumite-word-forbid =
    { PERSON($who) ->
        [second] no puedes
       *[third] { $who } no puede
    } jugar { $type ->
        [none] cartas
       *[other] { FORM($type, "many") }
    }
    .name = prohibir cartas
kumite-word-forbid_action =
    { PERSON($who) ->
        [second] no puedes
       *[third] { $who } no puede
    } { $basic ->
        [none] hacer acciones básicas
       *[other] { FORM($basic, "subject") }
    }
    .name = prohibir una acción básica
kumite-word-forbid_moving =
    { PERSON($who) ->
        [second] no puedes moverte ni girar
       *[third] { $who } no puede moverse ni girar
    }
    .name = prohibir moverse
kumite-word-ignore_control =
    { PERSON($who) ->
        [second] ignora la zona de control del rival
       *[third] { $who } ignora la zona de control
    }
    .name = ignorar la zona de control

## Efectos

kumite-word-damage =
    { PERSON($who) ->
        [second] sufre
       *[third] { $who } sufre
    } { $amount } de daño directo
    .name = daño directo
kumite-word-knock_out =
    { PERSON($who) ->
        [second] quedas KO
       *[third] deja KO a { $who }
    }
    .name = dejar KO
kumite-word-heal =
    { PERSON($who) ->
        [second] recupera
       *[third] { $who } recupera
    } { $amount } de Stamina
    .name = curar
kumite-word-injure =
    { PERSON($who) ->
        [second] tira
       *[third] { $who } tira
    } en la tabla de lesiones
    .name = tirar una lesión
kumite-word-gain_ap =
    { PERSON($who) ->
        [second] gana
       *[third] { $who } gana
    } { $amount } PA
    .name = ganar PA
kumite-word-gain_mp =
    { PERSON($who) ->
        [second] gana
       *[third] { $who } gana
    } { $amount } PM
    .name = ganar PM
kumite-word-gain_tokens =
    { PERSON($who) ->
        [second] gana
       *[third] { $who } gana
    } { $amount ->
        [one] una ficha
       *[other] { $amount } fichas
    }
    .name = ganar fichas
kumite-word-lose_ap =
    { PERSON($who) ->
        [second] pierde
       *[third] { $who } pierde
    } { $amount } PA
    .name = perder PA
kumite-word-lose_mp =
    { PERSON($who) ->
        [second] pierde
       *[third] { $who } pierde
    } { $amount } PM
    .name = perder PM
kumite-word-lose_tokens =
    { PERSON($who) ->
        [second] pierde
       *[third] { $who } pierde
    } { $amount ->
        [one] una ficha
       *[other] { $amount } fichas
    }
    .name = perder fichas
kumite-word-push =
    { PERSON($who) ->
        [second] recibe un empujón de
       *[third] empuja a { $who }
    } { $amount ->
        [one] una casilla
       *[other] { $amount } casillas
    }
    .name = empujar
kumite-word-advance =
    { PERSON($who) ->
        [second] acércate
       *[third] { $who } se acerca
    } { $amount ->
        [one] una casilla
       *[other] hasta { $amount } casillas
    }
    .name = acercarse
kumite-word-retreat =
    { PERSON($who) ->
        [second] aléjate
       *[third] { $who } se aleja
    } { $amount ->
        [one] una casilla
       *[other] { $amount } casillas
    }
    .name = alejarse
kumite-word-put =
    { PERSON($who) ->
        [second] colócate
       *[third] coloca a { $who }
    } en { $square }
    .name = colocar
kumite-word-swap = cambia de casilla con el rival
    .name = intercambiar casillas
kumite-word-face =
    { PERSON($who) ->
        [second] encárate al rival
       *[third] { $who } se pone de frente
    }
    .name = encararse
kumite-word-spin =
    { PERSON($who) ->
        [second] ponte de espaldas al rival
       *[third] pon a { $who } de espaldas
    }
    .name = poner de espaldas
kumite-word-turn_freely =
    { PERSON($who) ->
        [second] gira hacia donde quieras
       *[third] { $who } gira hacia donde quiera
    }
    .name = girar libremente
kumite-word-knock_down =
    { PERSON($who) ->
        [second] caes al suelo
       *[third] derriba a { $who }
    }
    .name = derribar
kumite-word-drop =
    { PERSON($who) ->
        [second] ve
       *[third] { $who } va
    } al suelo
    .name = ir al suelo
kumite-word-rise =
    { PERSON($who) ->
        [second] levántate
       *[third] { $who } se levanta
    }
    .name = levantarse
kumite-word-hold =
    { PERSON($who) ->
        [second] el rival te inmoviliza
       *[third] inmoviliza a { $who }
    }
    .name = inmovilizar
kumite-word-escape =
    { PERSON($who) ->
        [second] záfate
       *[third] { $who } se zafa
    }
    .name = zafarse
kumite-word-become =
    { PERSON($who) ->
        [second] { FORM($condition, "second") }
       *[third] { $who } { FORM($condition, "third") }
    }{ FORM($condition, "means", "") }
    .name = dar un estado
kumite-word-cease =
    { PERSON($who) ->
        [second] dejas
       *[third] { $who } deja
    } de estar { $condition }
    .name = quitar un estado
kumite-word-draw =
    { PERSON($who) ->
        [second] roba
       *[third] { $who } roba
    } { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }
    .name = robar
kumite-word-discard =
    { PERSON($who) ->
        [second] descarta
       *[third] { $who } descarta
    } { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }
    .name = descartar
kumite-word-discard_at_random =
    { PERSON($who) ->
        [second] descarta
       *[third] { $who } descarta
    } { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    } al azar
    .name = descartar al azar
kumite-word-show_hand =
    { PERSON($who) ->
        [second] enseña tu mano
       *[third] mira la mano de { $who }
    }
    .name = mirar la mano
kumite-word-take_back = pon en tu mano { $card }
    .name = recuperar una carta
kumite-word-shuffle_back = baraja en tu mazo { $card }
    .name = devolver al mazo
kumite-word-cancel_effects =
    anula los efectos de { PERSON($who) ->
        [second] tu carta
       *[third] la carta de { $who }
    }
    .name = anular los efectos de una carta
kumite-word-test =
    { PERSON($who) ->
        [second] tira
       *[third] { $who } tira
    } { $pool } a { $needing ->
        [one] un éxito
       *[other] { $needing } éxitos
    }
    .name = chequeo
kumite-word-contest =
    { PERSON($who) ->
        [second] tira { $pool } contra { $versus } del rival
       *[third] { $who } tira { $pool } contra { $versus } del otro
    }
    .name = tirada enfrentada
kumite-word-roll_die =
    tira un dado a { $needing ->
        [6] 6
       *[other] { $needing } o más
    }
    .name = tirar un dado
kumite-outcome-success = si sale bien
kumite-outcome-failure = si sale mal
kumite-word-reroll_failures =
    { PERSON($who) ->
        [second] repite
       *[third] { $who } repite
    } { $amount ->
        [one] un dado fallido
       *[other] hasta { $amount } dados fallidos
    }
    .name = repetir dados fallidos
kumite-word-reroll_successes =
    { PERSON($who) ->
        [second] repite
       *[third] { $who } repite
    } { $amount ->
        [one] el mejor dado con éxito
       *[other] los { $amount } mejores dados con éxito
    }
    .name = repetir los mejores dados
kumite-word-add_successes =
    { PERSON($who) ->
        [second] suma
       *[third] { $who } suma
    } { $amount ->
        [one] un éxito
       *[other] { $amount } éxitos
    }
    .name = sumar éxitos
kumite-word-lose_successes =
    { PERSON($who) ->
        [second] pierde
       *[third] { $who } pierde
    } { $amount ->
        [one] un éxito
       *[other] { $amount } éxitos
    }
    .name = perder éxitos
kumite-word-less_damage =
    { PERSON($who) ->
        [second] sufre
       *[third] { $who } sufre
    } { $amount } de daño menos
    .name = menos daño
kumite-word-more_damage =
    { PERSON($who) ->
        [second] sufre
       *[third] { $who } sufre
    } { $amount } de daño más
    .name = más daño
kumite-word-lower_injury =
    resta { $amount } a { PERSON($who) ->
        [second] tu tirada de lesión
       *[third] la tirada de lesión de { $who }
    }
    .name = bajar la tirada de lesión
kumite-word-raise_injury =
    suma { $amount } a { PERSON($who) ->
        [second] tu tirada de lesión
       *[third] la tirada de lesión de { $who }
    }
    .name = subir la tirada de lesión
kumite-word-reroll_injury =
    { PERSON($who) ->
        [second] repite
       *[third] { $who } repite
    } la tirada de lesión
    .name = repetir la lesión
kumite-word-search_deck =
    busca { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    } en tu mazo y pon esa carta en tu mano, a la vista
    .name = buscar en el mazo
kumite-word-discard_seen =
    mira la mano del rival y hazle descartar { $type ->
        [none] una carta
       *[other] { FORM($type, "one") }
    } de tu elección
    .name = mirar y hacer descartar

## Modificadores de las reglas de las técnicas

kumite-word-keep_opportunity =
    { $type ->
        [none] { PERSON($who) ->
            [second] tu ataque
           *[third] el ataque de { $who }
        } no gasta
       *[other] { PERSON($who) ->
            [second] tus { FORM($type, "many") }
           *[third] { FORM($type, "the") } de { $who }
        } no gastan
    } oportunidad
    .name = no gastar oportunidad
kumite-word-any_opportunity =
    { PERSON($who) ->
        [second] puedes
       *[third] { $who } puede
    } jugar { $type ->
        [none] cartas
       *[other] { FORM($type, "many") }
    } en cualquier oportunidad
    .name = en cualquier oportunidad
kumite-word-no_resistance =
    { PERSON($who) ->
        [second] no puedes
       *[third] { $who } no puede
    } tirar Resistencia contra el daño
    .name = sin tirada de Resistencia

## Términos

kumite-term-type-punch = puño
    .one = un puñetazo
    .many = puñetazos
    .each = puñetazo
    .the = los puñetazos
kumite-term-type-kick = patada
    .one = una patada
    .many = patadas
    .the = las patadas
kumite-term-type-throw = proyección
    .one = una proyección
    .many = proyecciones
    .the = las proyecciones
kumite-term-type-submission = sumisión
    .one = una sumisión
    .many = sumisiones
    .the = las sumisiones
kumite-term-type-lock = luxación
    .one = una luxación
    .many = luxaciones
    .the = las luxaciones
kumite-term-type-ground = ataque de suelo
    .one = un ataque de suelo
    .many = ataques de suelo
    .the = los ataques de suelo
    .kind = de suelo
kumite-term-type-block = bloqueo
    .one = un bloqueo
    .many = bloqueos
    .the = los bloqueos
kumite-term-type-dodge = esquiva
    .one = una esquiva
    .many = esquivas
    .the = las esquivas
kumite-term-type-neutral = carta neutral
    .one = una carta neutral
    .many = cartas neutrales
    .the = las cartas neutrales
kumite-term-type-attack = ataque
    .one = un ataque
    .many = ataques
    .the = los ataques
kumite-term-type-strike = golpe
    .one = un puñetazo o una patada
    .many = puñetazos y patadas
    .each = puñetazo o patada
    .the = los puñetazos y las patadas
kumite-term-type-grapple = agarre
    .one = una proyección, sumisión o luxación
    .many = proyecciones, sumisiones y luxaciones
    .each = proyección, sumisión o luxación
    .the = las proyecciones, sumisiones y luxaciones
kumite-term-type-defence = defensa
    .one = un bloqueo o una esquiva
    .many = bloqueos y esquivas
    .each = bloqueo o esquiva
    .the = los bloqueos y las esquivas
kumite-term-pool-initiative = Iniciativa
    .dice = de Iniciativa
kumite-term-pool-movement = Movimiento
    .dice = de Movimiento
kumite-term-pool-action = Acción
    .dice = de Acción
kumite-term-pool-dex = Destreza
    .dice = de Destreza
kumite-term-pool-ref = Reflejos
    .dice = de Reflejos
kumite-term-pool-res = Resistencia
    .dice = de Resistencia
kumite-term-pool-any = cualquier atributo
    .dice = a cualquier atributo
kumite-term-versus-initiative = Iniciativa
kumite-term-versus-movement = Movimiento
kumite-term-versus-action = Acción
kumite-term-versus-dex = Destreza
kumite-term-versus-ref = Reflejos
kumite-term-versus-res = Resistencia
kumite-term-colour-green = verde
    .many = verdes
kumite-term-colour-yellow = amarilla
    .many = amarillas
kumite-term-colour-red = roja
    .many = rojas
kumite-term-as-green = verde
    .many = verdes
kumite-term-as-yellow = amarilla
    .many = amarillas
kumite-term-as-red = roja
    .many = rojas
kumite-term-edge-ropes = cuerdas
kumite-term-edge-fence = reja
kumite-term-edge-wall = muros
kumite-term-edge-safety = zona de seguridad
kumite-term-basic-momentum = tomar impulso
kumite-term-basic-recover = recuperar Stamina
kumite-term-basic-drop = tirarse
    .subject = ir al suelo
kumite-term-basic-rise = levantarse
    .subject = dejar el suelo
kumite-term-basic-guard = ponerse en guardia
    .subject = adoptar la guardia
kumite-term-basic-struggle = forcejear
kumite-term-basic-release = soltar
    .subject = soltar la presa
kumite-term-basic-escape = intentar zafarse
    .subject = intentar escapar
kumite-term-condition-on_fire = On Fire
    .means = { " " }la próxima ronda
    .second = estarás On Fire
    .third = estará On Fire
kumite-term-condition-stunned = aturdido
    .second = quedas aturdido
    .third = queda aturdido
kumite-term-condition-disoriented = desorientado
    .second = quedas desorientado
    .third = queda desorientado
kumite-term-condition-blinded = cegado
    .second = quedas cegado
    .third = queda cegado
kumite-term-condition-slowed = ralentizado
    .means = { " " }(−1 dado de Movimiento la próxima ronda)
    .second = quedas ralentizado
    .third = queda ralentizado
kumite-term-condition-winded = sin aire
    .means = { " " }(−1 dado de Acción la próxima ronda)
    .second = te quedas sin aire
    .third = se queda sin aire
kumite-term-condition-rallied = con brío
    .means = { " " }(+1 dado de Iniciativa y de Acción la próxima ronda)
    .second = cobra brío
    .third = cobra brío
kumite-term-condition-numbed = entumecido
    .means = { " " }(−1 dado de Destreza esta ronda y la próxima)
    .second = quedas entumecido
    .third = queda entumecido
kumite-term-condition-focused = concentrado
    .means = { " " }(+1 dado de Destreza esta ronda y la próxima)
    .second = concéntrate
    .third = se concentra
kumite-term-condition-alert = alerta
    .means = { " " }(+1 dado de Reflejos esta ronda y la próxima)
    .second = ponte alerta
    .third = se pone alerta
kumite-term-condition-braced = firme
    .means = { " " }(+1 dado de Resistencia esta ronda y la próxima)
    .second = ponte firme
    .third = se pone firme
kumite-term-condition-on_guard = en guardia
kumite-term-condition-struggling = forcejeando
kumite-term-condition-fenced = contra la reja
kumite-term-condition-rebounding = en las cuerdas
kumite-term-condition-countering = a la contra
kumite-term-condition-at_home = en el dojo propio

## Parámetros

kumite-param-type = tipo
kumite-param-pool = atributo
kumite-param-versus = contra
kumite-param-colour = color
kumite-param-as = como
kumite-param-edge = borde
kumite-param-basic = acción
kumite-param-condition = estado
kumite-param-art = arte
kumite-param-within = alcance
kumite-param-square = casilla
kumite-param-card = carta
kumite-param-needing = necesita
