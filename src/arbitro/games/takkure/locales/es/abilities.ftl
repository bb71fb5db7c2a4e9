## Parámetros y sus valores

takkure-param-test = tirada
takkure-param-order = orden
takkure-param-action = acción
takkure-param-result = resultado
takkure-param-contest = disputa
takkure-param-card = carta
takkure-param-table = tabla
takkure-param-against = contra
takkure-param-deed = qué
takkure-param-within = a
takkure-param-role = papel
takkure-param-centre = centro
takkure-param-position = puesto
takkure-param-side = bando
takkure-param-attribute = atributo
takkure-param-inactive = desactivada
takkure-param-at_random = al azar
takkure-param-stat = con
takkure-param-rival = rival
takkure-param-rival_stat = rival con
takkure-param-inches = pulgadas
takkure-param-direction = dirección
takkure-param-to = para
takkure-param-bonus = bonificador
takkure-param-feat = hace
takkure-param-until = hasta dónde
takkure-param-from = desde
takkure-param-with = con quién
takkure-param-by = en
takkure-term-test-pass = pase
takkure-term-test-reception = recepción
takkure-term-test-pick_up = recoger balón
takkure-term-test-dodge = esquivar
takkure-term-test-charge = percutir
takkure-term-test-try = ensayar
takkure-term-test-tackle = placar
takkure-term-test-steal = robar balón
takkure-term-test-kick = saque
takkure-term-test-catch = coger el saque
takkure-term-test-stay_up = mantenerse en pie
takkure-term-test-resistance = resistencia
takkure-term-test-intelligence = INT
takkure-term-test-body = TCO
takkure-term-test-control = CdB
takkure-term-test-strength = FUE
takkure-term-test-reflexes = REF
takkure-term-order-move = mover
takkure-term-order-press = presionar
takkure-term-order-steal = robar balón
takkure-term-order-tackle = placar
takkure-term-order-stand_up = levantarse
takkure-term-order-rest = descansar
takkure-term-action-move = mover
    .a = un segundo movimiento
takkure-term-action-pass = pase
    .a = un pase
takkure-term-action-pick_up = recoger balón
    .a = que recoge el balón
takkure-term-action-dodge = esquivar
    .a = una esquiva
takkure-term-action-charge = percutir
    .a = una percusión
takkure-term-action-try = ensayar
    .a = un ensayo
takkure-term-result-critical = crítico
    .a = un crítico
takkure-term-result-success = éxito
    .a = un éxito
takkure-term-result-failure = fallo
    .a = un fallo
takkure-term-result-fumble = pifia
    .a = una pifia
takkure-term-contest-pass = pase
    .a = un pase
takkure-term-contest-pick_up = recoger balón
    .a = una recogida
takkure-term-contest-dodge = esquivar
    .a = una esquiva
takkure-term-contest-charge = percutir
    .a = una percusión
takkure-term-contest-try = ensayar
    .a = un ensayo
takkure-term-contest-tackle = placar
    .a = un placaje
takkure-term-contest-steal = robar balón
    .a = un robo de balón
takkure-term-contest-catch = coger el saque
    .a = una recepción del saque
takkure-term-card-individual = individual
    .a = una carta individual
takkure-term-card-collective = colectiva
    .a = una jugada colectiva
takkure-term-table-general = general
    .a = la tabla general de lesiones
takkure-term-table-serious = grave
    .a = la tabla de lesiones graves
takkure-term-against-tackle = placar
    .is = tackle
takkure-term-against-steal = robar balón
    .is = steal
takkure-term-against-resistance = resistencia
    .is = resistance
takkure-term-deed-move = mover
takkure-term-deed-pass = pasar
takkure-term-deed-pick_up = recoger el balón
takkure-term-deed-dodge = esquivar
takkure-term-deed-charge = percutir
takkure-term-deed-try = ensayar
takkure-term-deed-press = presionar
takkure-term-deed-steal = robar el balón
takkure-term-deed-tackle = placar
takkure-term-deed-stand_up = levantarse
takkure-term-deed-rest = descansar
takkure-term-deed-card = jugar cartas
takkure-term-deed-set_play = iniciar una jugada colectiva
takkure-term-role-carrier = portador
    .a = el portador
    .to = el portador inicial
takkure-term-role-first = compañero 1
    .a = el compañero 1
    .to = el compañero 1
takkure-term-role-second = compañero 2
    .a = el compañero 2
    .to = el compañero 2
takkure-term-role-third = compañero 3
    .a = el compañero 3
    .to = el compañero 3
takkure-term-position-forward = delantero
takkure-term-position-scrum_half = medio melé
takkure-term-position-wing = ala
takkure-term-position-full_back = zaguero
takkure-term-side-own = propio
    .of = tu equipo
takkure-term-side-rival = rival
    .of = el rival
takkure-term-attribute-control = CdB
takkure-term-attribute-strength = FUE
takkure-term-attribute-reflexes = REF
takkure-term-attribute-intelligence = INT
takkure-term-attribute-armour = PRO
takkure-term-attribute-body = TCO
takkure-term-direction-any = cualquiera
    .a = en cualquier dirección
takkure-term-direction-ahead = adelante
    .a = hacia delante
takkure-term-direction-behind = atrás
    .a = hacia atrás
takkure-term-feat-pick_up = recoger balón
    .a = recoge el balón
takkure-term-feat-dodge = esquivar
    .a = esquiva si le placan
takkure-term-feat-charge = percutir
    .a = percute si le placan
takkure-term-feat-try = ensayar
    .a = ensaya

## La gramática, con las palabras de Takkure

takkure-word-you = ti
    .name = este jugador
    .person = second
takkure-word-match = partido
    .name = partido
takkure-word-prevent = se anula
    .name = anular
takkure-word-chosen = { FORM($among, "one") } (a tu elección)
    .name = a elegir

## Periodos y duraciones

takkure-word-roll = tirada
    .name = tirada
takkure-word-activation = activación
    .name = activación
takkure-word-token_draw = tanda de activaciones
    .name = tanda de activaciones
takkure-word-drive = saque de centro
    .name = saque
takkure-word-half = parte
    .name = parte
takkure-word-next_roll = (solo la próxima tirada)
    .name = próxima tirada
takkure-word-this_activation = en esta activación
    .name = esta activación
takkure-word-next_activation = en la próxima activación
    .name = próxima activación
takkure-word-until_token_draw = hasta que se vuelvan a coger los tokens de activación
    .name = hasta la próxima tanda
takkure-word-until_kick_off = hasta el próximo saque de centro
    .name = hasta el próximo saque
takkure-word-this_half = durante el resto de la parte
    .name = esta parte
takkure-word-rest_of_match = durante el resto del partido
    .name = resto del partido

## Desencadenantes

takkure-word-at_will = te toque elegir una acción o dar órdenes
    .name = a voluntad
takkure-word-kick_off = se haya hecho un saque de centro
    .name = tras un saque
takkure-word-tokens_drawn = se cojan los tokens de activación
    .name = se cogen los tokens
takkure-word-turnover = { PERSON($who) ->
        [second] recuperes la posesión para tu equipo
       *[other] { FORM($who, "one") } recupere la posesión para su equipo
    }
    .name = recupera la posesión
takkure-word-activated = { PERSON($who) ->
        [second] te actives
       *[other] { FORM($who, "one") } se active
    }
    .name = se activa
takkure-word-ordered = { PERSON($who) ->
        [second] recibas
       *[other] { FORM($who, "one") } reciba
    }{ $order ->
        [none] { " " }una orden
       *[other] { " " }la orden de { $order }
    }
    .name = recibe una orden
takkure-word-moved = { PERSON($who) ->
        [second] hayas movido
       *[other] { FORM($who, "one") } haya movido
    }
    .name = ha movido
takkure-word-before_second_action = { PERSON($who) ->
        [second] vayas a hacer tu segunda acción
       *[other] { FORM($who, "one") } vaya a hacer su segunda acción
    }
    .name = antes de la segunda acción
takkure-word-declares = { PERSON($who) ->
        [second] declares
       *[other] { FORM($who, "one") } declare
    } { $action ->
        [none] una segunda acción
       *[other] { FORM($action, "a") }
    }
    .name = declara
takkure-word-before_roll = { PERSON($who) ->
        [second] vayas a hacer una tirada
       *[other] { FORM($who, "one") } vaya a hacer una tirada
    }{ $test ->
        [none] { "" }
       *[other] { " " }de { $test }
    }
    .name = antes de tirar
takkure-word-rolled = { $result ->
        [none] { PERSON($who) ->
        [second] hayas hecho
       *[other] { FORM($who, "one") } haya hecho
    }
       *[other] { PERSON($who) ->
        [second] saques
       *[other] { FORM($who, "one") } saque
    } { FORM($result, "a") } en
    } una tirada{ $test ->
        [none] { "" }
       *[other] { " " }de { $test }
    }
    .name = ha tirado
takkure-word-wins = { PERSON($who) ->
        [second] logres
       *[other] { FORM($who, "one") } logre
    } { $contest ->
        [none] una acción con dados
       *[other] { FORM($contest, "a") }
    }
    .name = logra
takkure-word-loses = { PERSON($who) ->
        [second] no logres
       *[other] { FORM($who, "one") } no logre
    } { $contest ->
        [none] una acción con dados
       *[other] { FORM($contest, "a") }
    }
    .name = no logra
takkure-word-receives = { PERSON($who) ->
        [second] recibas un pase
       *[other] { FORM($who, "one") } reciba un pase
    }
    .name = recibe un pase
takkure-word-drops = { PERSON($who) ->
        [second] dejes caer un pase
       *[other] { FORM($who, "one") } deje caer un pase
    }
    .name = se le cae un pase
takkure-word-card_played = { PERSON($who) ->
        [second] juegues
       *[other] { FORM($who, "one") } juegue
    } { FORM($card, "a") }
    .name = juega una carta
takkure-word-would_fall = { PERSON($who) ->
        [second] vayas a caer al suelo
       *[other] { FORM($who, "one") } vaya a caer al suelo
    }
    .name = va a caer
takkure-word-falls = { PERSON($who) ->
        [second] caigas al suelo
       *[other] { FORM($who, "one") } caiga al suelo
    }
    .name = cae
takkure-word-would_be_bruised = { PERSON($who) ->
        [second] vayas a recibir una magulladura
       *[other] { FORM($who, "one") } vaya a recibir una magulladura
    }
    .name = va a recibir una magulladura
takkure-word-bruised = { PERSON($who) ->
        [second] recibas una magulladura
       *[other] { FORM($who, "one") } reciba una magulladura
    }
    .name = recibe una magulladura
takkure-word-would_tire = { PERSON($who) ->
        [second] vayas a recibir un token de fatiga
       *[other] { FORM($who, "one") } vaya a recibir un token de fatiga
    }
    .name = va a recibir fatiga
takkure-word-tires = { PERSON($who) ->
        [second] recibas un token de fatiga
       *[other] { FORM($who, "one") } reciba un token de fatiga
    }
    .name = recibe fatiga
takkure-word-injured = { PERSON($who) ->
        [second] te lesiones
       *[other] { FORM($who, "one") } se lesione
    }
    .name = se lesiona
takkure-word-injury_rolled = { PERSON($who) ->
        [second] hayas tirado en
       *[other] { FORM($who, "one") } haya tirado en
    } { $table ->
        [none] una tabla de lesiones
       *[other] { FORM($table, "a") }
    }
    .name = tira lesión
takkure-word-activation_ends = { PERSON($who) ->
        [second] termines tu activación
       *[other] { FORM($who, "one") } termine su activación
    }
    .name = termina su activación

## Modificadores

takkure-word-bonus = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }{ SIGNED($amount) } a{ $test ->
        [none] { " " }todas las tiradas
       *[other] { " " }las tiradas de { $test }
    }
    .name = bonificador a tiradas
takkure-word-two_dice = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }dos dados en{ $test ->
        [none] { " " }todas las tiradas
       *[other] { " " }las tiradas de { $test }
    }
    .name = dos dados
takkure-word-free_reroll = { PERSON($who) ->
        [second] repites
        [plural] { $who } repiten
       *[third] { $who } repite
    } una tirada fallada{ $test ->
        [none] { "" }
       *[other] { " " }de { $test }
    }
    .name = repite un fallo
takkure-word-tested_reroll = { PERSON($who) ->
        [second] repites
        [plural] { $who } repiten
       *[third] { $who } repite
    } una tirada fallada{ $test ->
        [none] { "" }
       *[other] { " " }de { $test }
    } si { PERSON($who) ->
        [second] superas
        [plural] superan
       *[third] supera
    } una de INT
    .name = repite un fallo tras INT
takkure-word-hinder = −{ $amount } a { FORM($against, "is") ->
        [tackle] los placajes contra
        [steal] los robos de balón contra
       *[resistance] la resistencia del rival derribado por
    } { $who }
    .name = estorbar
takkure-word-boost = antes de una tirada, { PERSON($who) ->
        [second] puedes
        [plural] { $who } pueden
       *[third] { $who } puede
    } gastar hasta { ABS($amount) ->
        [one] un token de equipo
       *[other] { ABS($amount) } tokens de equipo
    }, a +1 por token
    .name = compra bonificadores con tokens
takkure-word-any_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }{ SIGNED($amount) }″ de movimiento
    .name = cualquier movimiento
takkure-word-attack_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }{ SIGNED($amount) }″ a los movimientos en ataque
    .name = movimiento en ataque
takkure-word-defence_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }{ SIGNED($amount) }″ al movimiento defensivo
    .name = movimiento defensivo
takkure-word-double_defence_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }movimiento defensivo doble en defensa
    .name = movimiento defensivo doble
takkure-word-dodge_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } tienen{ " " }
       *[third] { $who } tiene{ " " }
    }{ SIGNED($amount) }″ al movimiento tras esquivar
    .name = movimiento tras esquivar
takkure-word-ignore_pressure = { PERSON($who) ->
        [second] ignoras
        [plural] { $who } ignoran
       *[third] { $who } ignora
    } hasta −{ $amount } de presión
    .name = ignorar presión
takkure-word-pressure = { PERSON($who) ->
        [second] tu presión
       *[other] la presión de { $who }
    } impone un −{ $amount } adicional
    .name = más presión
takkure-word-pressure_range = { SIGNED($amount) }″ al alcance de { PERSON($who) ->
        [second] tu presión
       *[other] la presión de { $who }
    }
    .name = alcance de la presión
takkure-word-no_pressure = { PERSON($who) ->
        [second] tu presión
       *[other] la presión de { $who }
    } no cuenta
    .name = sin presión
takkure-word-pin = el rival derribado por { $who } recibe { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de suelo más
    .name = inmovilizar
takkure-word-no_skills = { PERSON($who) ->
        [second] no puedes
        [plural] { $who } no pueden
       *[third] { $who } no puede
    } usar habilidades
    .name = pierde sus habilidades
takkure-word-forbid = { PERSON($who) ->
        [second] no puedes
        [plural] { $who } no pueden
       *[third] { $who } no puede
    } { $deed }
    .name = prohibir

## Objetivos

takkure-word-team = tus jugadores
    .name = tus jugadores
    .person = plural
    .one = un jugador propio
    .each = jugador de tu equipo
    .many = jugadores de tu equipo
takkure-word-mates = los compañeros{ $within ->
        [none] { "" }
        [0] { " " }en contacto
       *[other] { " " }a { $within }″ o menos
    }
    .name = compañeros
    .person = plural
    .one = un compañero{ $within ->
            [none] { "" }
            [0] { " " }en contacto
           *[other] { " " }a { $within }″ o menos
        }
    .each = compañero{ $within ->
            [none] { "" }
            [0] { " " }en contacto
           *[other] { " " }a { $within }″ o menos
        }
    .many = compañeros{ $within ->
            [none] { "" }
            [0] { " " }en contacto
           *[other] { " " }a { $within }″ o menos
        }
takkure-word-rivals = los rivales{ $within ->
        [none] { "" }
        [0] { " " }en contacto
       *[other] { " " }a { $within }″ o menos
    }
    .name = rivales
    .person = plural
    .one = un rival{ $within ->
            [none] { "" }
            [0] { " " }en contacto
           *[other] { " " }a { $within }″ o menos
        }
    .each = rival{ $within ->
            [none] { "" }
            [0] { " " }en contacto
           *[other] { " " }a { $within }″ o menos
        }
    .many = rivales{ $within ->
            [none] { "" }
            [0] { " " }en contacto
           *[other] { " " }a { $within }″ o menos
        }
takkure-word-everybody = todos los jugadores
    .name = todos los jugadores
    .person = plural
    .one = un jugador cualquiera
    .each = jugador
    .many = jugadores
takkure-word-carrier = el portador
    .name = el portador
    .each = portador
    .many = portadores
takkure-word-active = el jugador activo
    .name = el jugador activo
    .each = jugador activo
    .many = jugadores activos
takkure-word-opponent = ese rival
    .name = ese rival
    .each = rival implicado
    .many = rivales implicados
takkure-word-receiver = el receptor
    .name = el receptor
    .each = receptor
    .many = receptores
takkure-word-partner = { FORM($role, "to") }
    .name = participante en la jugada
takkure-word-nearest = el { FORM($among, "each") } más cercano{ PERSON($centre) ->
        [second] { "" }
       *[other] { " " }a { $centre }
    }
    .name = más cercano
    .each = { FORM($among, "each") } más cercano
takkure-word-around = { $among }{ $within ->
        [none] { " " }en contacto con
        [0] { " " }en contacto con
       *[other] { " " }a { $within }″ o menos de
    } { $centre }
    .name = alrededor de
    .person = plural
    .one = { FORM($among, "one") }{ $within ->
            [none] { " " }en contacto con
            [0] { " " }en contacto con
           *[other] { " " }a { $within }″ o menos de
        } { $centre }
    .each = { FORM($among, "each") }{ $within ->
            [none] { " " }en contacto con
            [0] { " " }en contacto con
           *[other] { " " }a { $within }″ o menos de
        } { $centre }
    .many = { FORM($among, "many") }{ $within ->
            [none] { " " }en contacto con
            [0] { " " }en contacto con
           *[other] { " " }a { $within }″ o menos de
        } { $centre }
takkure-word-fallen = { $among } en el suelo
    .name = en el suelo
    .person = { PERSON($among) }
    .one = { FORM($among, "one") } en el suelo
    .each = { FORM($among, "each") } en el suelo
    .many = { FORM($among, "many") } en el suelo
takkure-word-placed_as = el { $position } de entre { $among }
    .name = por puesto
    .each = { $position } de entre { $among }
takkure-word-sidelined = los compañeros lesionados
    .name = compañeros lesionados
    .person = plural
    .one = un compañero lesionado
    .each = compañero lesionado
    .many = compañeros lesionados

## Condiciones

takkure-word-carries = { PERSON($who) ->
        [second] llevas el balón
       *[other] { FORM($who, "one") } lleva el balón
    }
    .name = lleva el balón
    .not = { PERSON($who) ->
            [second] no llevas
            [plural] { $who } no llevan
           *[third] { $who } no lleva
        } el balón
takkure-word-down = { PERSON($who) ->
        [second] estás en el suelo
       *[other] { FORM($who, "one") } está en el suelo
    }
    .name = está en el suelo
    .not = { PERSON($who) ->
            [second] estás
            [plural] { $who } están
           *[third] { $who } está
        } en pie
takkure-word-has_bruises = { PERSON($who) ->
        [second] tienes magulladuras
       *[other] { FORM($who, "one") } tiene magulladuras
    }
    .name = tiene magulladuras
    .not = { PERSON($who) ->
            [second] no tienes
            [plural] { $who } no tienen
           *[third] { $who } no tiene
        } magulladuras
takkure-word-tired = { PERSON($who) ->
        [second] tienes fatiga activa
       *[other] { FORM($who, "one") } tiene fatiga activa
    }
    .name = está fatigado
    .not = { PERSON($who) ->
            [second] no tienes
            [plural] { $who } no tienen
           *[third] { $who } no tiene
        } fatiga activa
takkure-word-own_half = { PERSON($who) ->
        [second] estás en tu mitad del campo
       *[other] { FORM($who, "one") } está en su mitad del campo
    }
    .name = en su mitad
takkure-word-rival_half = { PERSON($who) ->
        [second] estás en la mitad contraria
       *[other] { FORM($who, "one") } está en la mitad contraria
    }
    .name = en la mitad rival
takkure-word-plays_as = { PERSON($who) ->
        [second] juegas de
       *[other] { FORM($who, "one") } juega de
    } { $position }
    .name = juega de
    .not = { PERSON($who) ->
            [second] no juegas
            [plural] { $who } no juegan
           *[third] { $who } no juega
        } de { $position }
takkure-word-has_order = { PERSON($who) ->
        [second] tienes la orden de
       *[other] { FORM($who, "one") } tiene la orden de
    } { $order }
    .name = tiene la orden
takkure-word-one_of = { PERSON($who) ->
        [second] eres
       *[other] { FORM($who, "one") } es
    } { FORM($among, "one") }
    .name = está entre
    .not = { PERSON($who) ->
            [second] no eres
            [plural] { $who } no son
           *[third] { $who } no es
        } { FORM($among, "one") }
takkure-word-attacking = tu equipo ataca
    .name = en ataque
    .not = tu equipo defiende
takkure-word-losing = tu equipo va perdiendo
    .name = perdiendo
    .not = tu equipo no va perdiendo
takkure-word-winning = tu equipo va ganando
    .name = ganando
    .not = tu equipo no va ganando
takkure-word-ball_loose = el balón está suelto
    .name = balón suelto
    .not = alguien lleva el balón
takkure-word-just_kicked_off = es la primera activación tras un saque de centro
    .name = justo tras un saque
    .not = no es la primera activación tras un saque de centro
takkure-word-test_is = la tirada es de { $test }
    .name = la tirada es de
    .not = la tirada no es de { $test }
takkure-word-short_pass = el pase es de 4″ o menos
    .name = pase corto
takkure-word-long_pass = el pase es de más de 4″
    .name = pase largo

## Magnitudes

takkure-word-distance = { PERSON($from) ->
        [second] tu distancia en pulgadas
       *[other] la distancia en pulgadas de { $from }
    } a { $until }
    .name = distancia
    .each = pulgada de distancia de { $from } a { $until }
takkure-word-distance_to_ball = { PERSON($who) ->
        [second] tu distancia en pulgadas
       *[other] la distancia en pulgadas de { $who }
    } al balón
    .name = distancia al balón
    .each = pulgada de { $who } al balón
takkure-word-distance_to_line = { PERSON($who) ->
        [second] tu distancia en pulgadas
       *[other] la distancia en pulgadas de { $who }
    } a la línea de ensayo contraria
    .name = distancia a la línea de ensayo
    .each = pulgada de { $who } a la línea de ensayo contraria
takkure-word-inches_run = el número de pulgadas que { PERSON($who) ->
        [second] has
        [plural] { $who } han
       *[third] { $who } ha
    } recorrido en esta activación
    .name = pulgadas recorridas
    .each = pulgada que { PERSON($who) ->
            [second] hayas
            [plural] { $who } hayan
           *[third] { $who } haya
        } recorrido en esta activación
takkure-word-attribute = { PERSON($who) ->
        [second] tu { $attribute }
       *[other] el valor de { $attribute } de { $who }
    }
    .name = atributo
    .each = punto de { PERSON($who) ->
            [second] tu { $attribute }
           *[other] { $attribute } de { $who }
        }
takkure-word-fatigue_tokens = el número de tokens de fatiga que { PERSON($who) ->
        [second] tienes
        [plural] { $who } tienen
       *[third] { $who } tiene
    }
    .name = tokens de fatiga
    .each = token de fatiga que { PERSON($who) ->
            [second] tienes
            [plural] { $who } tienen
           *[third] { $who } tiene
        }
takkure-word-bruises = el número de magulladuras que { PERSON($who) ->
        [second] tienes
        [plural] { $who } tienen
       *[third] { $who } tiene
    }
    .name = magulladuras
    .each = magulladura que { PERSON($who) ->
            [second] tienes
            [plural] { $who } tienen
           *[third] { $who } tiene
        }
takkure-word-ground_tokens = el número de tokens de suelo que { PERSON($who) ->
        [second] tienes
        [plural] { $who } tienen
       *[third] { $who } tiene
    }
    .name = tokens de suelo
    .each = token de suelo que { PERSON($who) ->
            [second] tienes
            [plural] { $who } tienen
           *[third] { $who } tiene
        }
takkure-word-team_tokens = el número de tokens de equipo que { PERSON($who) ->
        [second] tienes
        [plural] { $who } tienen
       *[third] { $who } tiene
    }
    .name = tokens de equipo
    .each = token de equipo que { PERSON($who) ->
            [second] tienes
            [plural] { $who } tienen
           *[third] { $who } tiene
        }
takkure-word-times_activated = el número de tokens de activación que { PERSON($who) ->
        [second] llevas
        [plural] { $who } llevan
       *[third] { $who } lleva
    }
    .name = tokens de activación que lleva
    .each = token de activación que { PERSON($who) ->
            [second] llevas
            [plural] { $who } llevan
           *[third] { $who } lleva
        }
takkure-word-score = el marcador de { FORM($side, "of") }
    .name = marcador
    .each = punto de { FORM($side, "of") }
takkure-word-cards_in_hand = el número de cartas en la mano de { FORM($side, "of") }
    .name = cartas en la mano
    .each = carta en la mano de { FORM($side, "of") }
takkure-word-cards_in_deck = el número de cartas en el mazo de { FORM($side, "of") }
    .name = cartas en el mazo
    .each = carta en el mazo de { FORM($side, "of") }
takkure-word-cards_discarded = el número de cartas en los descartes de { FORM($side, "of") }
    .name = cartas descartadas
    .each = carta en los descartes de { FORM($side, "of") }
takkure-word-cards_played = el número de cartas jugadas por { FORM($side, "of") } en esta activación
    .name = cartas jugadas
    .each = carta jugada por { FORM($side, "of") } en esta activación
takkure-word-half_number = el número de la parte
    .name = número de la parte
    .each = parte empezada
takkure-word-time_level = el nivel de tiempo
    .name = nivel de tiempo
    .each = nivel de tiempo que quede
takkure-word-activations_left = el número de tokens de activación restantes
    .name = activaciones restantes
    .each = token de activación restante
takkure-word-activations_since_kick_off = el número de activaciones desde el saque de centro
    .name = activaciones desde el saque
    .each = activación desde el saque de centro
takkure-word-passes = el número de pases completados en esta tanda de activaciones
    .name = pases completados
    .each = pase completado en esta tanda de activaciones
takkure-word-die = el dado
    .name = el dado
    .each = punto del dado
takkure-word-table_roll = la tirada
    .name = la tirada en la tabla
    .each = punto de la tirada

## Costes

takkure-word-spend_tokens = gastar { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de equipo
    .name = gastar tokens de equipo
takkure-word-take_fatigue = recibir { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de fatiga{ $inactive ->
        [yes] { " " }desactivada
       *[no] { "" }
    }
    .name = asumir fatiga
takkure-word-take_bruise = recibir una magulladura que no te lesione
    .name = asumir una magulladura
takkure-word-spend_activation = gastar un token de activación
    .name = gastar una activación
takkure-word-give_up_action = renunciar a esa acción
    .name = renunciar a la acción
takkure-word-discard_cards = descartar { ABS($amount) ->
        [one] una carta
       *[other] { ABS($amount) } cartas
    }
    .name = descartar cartas
takkure-word-pass_test = superar una tirada de { $stat }
    .name = superar una tirada

## Efectos

takkure-word-fatigue = { PERSON($who) ->
        [second] recibes
        [plural] { $who } reciben
       *[third] { $who } recibe
    } { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de fatiga
    .name = dar fatiga
takkure-word-recover = { PERSON($who) ->
        [second] retiras
        [plural] { $who } retiran
       *[third] { $who } retira
    } { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de fatiga{ $inactive ->
        [yes] { " " }desactivada
       *[no] { "" }
    }
    .name = retirar fatiga
takkure-word-refresh = { PERSON($who) ->
        [second] desactivas
        [plural] { $who } desactivan
       *[third] { $who } desactiva
    } un token de fatiga
    .name = desactivar fatiga
takkure-word-activate_fatigue = { PERSON($who) ->
        [second] activas
        [plural] { $who } activan
       *[third] { $who } activa
    } un token de fatiga desactivada
    .name = activar fatiga
takkure-word-bruise = { PERSON($who) ->
        [second] recibes
        [plural] { $who } reciben
       *[third] { $who } recibe
    } { ABS($amount) ->
        [one] una magulladura
       *[other] { ABS($amount) } magulladuras
    }
    .name = magullar
takkure-word-heal = { PERSON($who) ->
        [second] retiras
        [plural] { $who } retiran
       *[third] { $who } retira
    } { ABS($amount) ->
        [one] una magulladura
       *[other] { ABS($amount) } magulladuras
    }
    .name = retirar magulladuras
takkure-word-rise = { PERSON($who) ->
        [second] retiras
        [plural] { $who } retiran
       *[third] { $who } retira
    } { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de suelo (nunca el portador)
    .name = retirar tokens de suelo
takkure-word-stand_up = { PERSON($who) ->
        [second] te levantas
        [plural] { $who } se levantan
       *[third] { $who } se levanta
    } (nunca el portador)
    .name = levantar
takkure-word-tokens = { SIGN($amount) ->
        [minus] { PERSON($who) ->
        [second] pierdes
        [plural] { $who } pierden
       *[third] { $who } pierde
    }
       *[plus] { PERSON($who) ->
        [second] ganas
        [plural] { $who } ganan
       *[third] { $who } gana
    }
    } { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de equipo
    .name = ganar o perder tokens de equipo
takkure-word-points = el equipo que la usa { SIGN($amount) ->
        [minus] pierde
       *[plus] suma
    } { ABS($amount) ->
        [one] un punto
       *[other] { ABS($amount) } puntos
    }
    .name = tus puntos
takkure-word-rival_points = el rival del equipo que la usa { SIGN($amount) ->
        [minus] pierde
       *[plus] suma
    } { ABS($amount) ->
        [one] un punto
       *[other] { ABS($amount) } puntos
    }
    .name = puntos del rival
takkure-word-gain_activations = tu ataque gana { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de activación
    .name = ganar activaciones
takkure-word-take_activations = el ataque rival pierde { ABS($amount) ->
        [one] un token
       *[other] { ABS($amount) } tokens
    } de activación
    .name = quitar activaciones
takkure-word-draw = roba { ABS($amount) ->
        [one] una carta
       *[other] { ABS($amount) } cartas
    }
    .name = robar cartas
takkure-word-rival_draws = el rival roba { ABS($amount) ->
        [one] una carta
       *[other] { ABS($amount) } cartas
    }
    .name = el rival roba
takkure-word-discard = descarta { ABS($amount) ->
        [one] una carta
       *[other] { ABS($amount) } cartas
    }{ $at_random ->
        [yes] { " " }al azar
       *[no] { "" }
    }
    .name = descartar
takkure-word-rival_discards = el rival descarta { ABS($amount) ->
        [one] una carta
       *[other] { ABS($amount) } cartas
    }{ $at_random ->
        [yes] { " " }al azar
       *[no] { "" }
    }
    .name = el rival descarta
takkure-word-see_hand = el rival enseña su mano
    .name = ver la mano rival
takkure-word-take_back = recupera una carta de tus descartes
    .name = recuperar una carta
takkure-word-regain_plays = recupera tus jugadas colectivas usadas
    .name = recuperar jugadas
takkure-word-cancel_cards = anula las cartas en vigor jugadas sobre { $who }
    .name = anular cartas en vigor
takkure-word-test = { PERSON($who) ->
        [second] haz
       *[other] { PERSON($who) ->
        [second] haces
        [plural] { $who } hacen
       *[third] { $who } hace
    }
    } una tirada de { $stat }
    .name = hacer una tirada
takkure-word-opposed_test = { PERSON($who) ->
        [second] haces
        [plural] { $who } hacen
       *[third] { $who } hace
    } una tirada de { $stat } enfrentada a la de { $rival_stat } de { $rival }
    .name = tirada enfrentada
takkure-word-reroll = se repite la tirada
    .name = repetir la tirada
takkure-word-reroll_die = se repite un dado
    .name = repetir un dado
takkure-word-reroll_table = se repite la tirada
    .name = repetir en la tabla
takkure-word-change_table_roll = { SIGN($amount) ->
        [minus] resta { ABS($amount) } a la tirada, sin bajar de 1
       *[plus] suma { $amount } a la tirada, sin pasar de 12
    }
    .name = cambiar la tirada en la tabla
takkure-word-move = { PERSON($who) ->
        [second] mueve
       *[other] mueve a { $who }
    } hasta { $inches }″
    .name = mover
takkure-word-push = empuja a { $who } hasta { $inches }″ en línea recta
    .name = empujar
takkure-word-place = { PERSON($who) ->
        [second] colócate
       *[other] coloca a { $who }
    } en cualquier punto a { $inches }″ o menos
    .name = colocar
takkure-word-knock_down = { PERSON($who) ->
        [second] caes
        [plural] { $who } caen
       *[third] { $who } cae
    } al suelo
    .name = derribar
takkure-word-annul_order = anula la orden dada a { $who }
    .name = anular una orden
takkure-word-put_ball = coloca el balón en el suelo hasta { $inches }″ { FORM($direction, "a") }
    .name = colocar el balón
takkure-word-scatter = el balón se dispersa desde donde está
    .name = dispersar el balón
takkure-word-take_ball = { PERSON($who) ->
        [second] coges
        [plural] { $who } cogen
       *[third] { $who } coge
    } el balón
    .name = coger el balón
takkure-word-contest_ball = quien esté a menos de 2″ del balón suelto puede intentar cogerlo, como en un saque
    .name = disputar el balón
takkure-word-swap = { PERSON($who) ->
        [second] cambias
        [plural] { $who } cambian
       *[third] { $who } cambia
    } de sitio con { $with }
    .name = intercambiar posiciones
takkure-word-send_off = { PERSON($who) ->
        [second] sales
        [plural] { $who } salen
       *[third] { $who } sale
    } del campo hasta el próximo saque de centro
    .name = expulsar
takkure-word-bring_back = { PERSON($who) ->
        [second] vuelves
        [plural] { $who } vuelven
       *[third] { $who } vuelve
    } al campo, sobre la línea de ensayo propia
    .name = hacer volver
takkure-word-run_clock = el tiempo baja un nivel, salvo que esté en el último
    .name = bajar el tiempo
takkure-word-change_die = { SIGN($by) ->
        [minus] resta { ABS($by) } a un dado
       *[plus] suma { $by } a un dado
    }
    .name = cambiar un dado

## Los pasos de una jugada colectiva

takkure-word-run = { FORM($role, "a") } mueve{ $inches ->
        [none] { "" }
       *[other] { " " }hasta { $inches }″
    }
    .name = paso de mover
takkure-word-pass = { FORM($role, "a") } pasa a { FORM($to, "to") }{ $bonus ->
        [0] { "" }
       *[other] { " " }({ SIGNED($bonus) })
    }
    .name = paso de pasar
takkure-word-attempt = { FORM($role, "a") } { FORM($feat, "a") }{ $bonus ->
        [0] { "" }
       *[other] { " " }({ SIGNED($bonus) })
    }
    .name = paso de tirar
