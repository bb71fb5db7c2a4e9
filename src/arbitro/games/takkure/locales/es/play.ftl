## Before the match and between its parts

takkure-lined-up = { $seat } sale con { $players }.
takkure-drew = { $seat } roba una jugada individual.
takkure-drew-own = Robas { $card }.
takkure-chose-plays = { $seat } elige sus jugadas colectivas.
takkure-chose-plays-own = Tus jugadas colectivas: { $plays }.
takkure-discarded = { $seat } descarta { $card }.
takkure-half-time = Descanso: { $home }–{ $away }.
takkure-won = Final del partido: { $home }–{ $away }. Gana { $seat }.
takkure-drawn = Final del partido: empate a { $home }–{ $away }.
takkure-deserted = { $seat } se queda sin nadie en el campo y se detiene el juego.
takkure-wiped-out = A { $seat } no le queda nadie que pueda jugar, y pierde.
takkure-both-wiped-out = A ningún equipo le queda nadie que pueda jugar: empate.

## The kick-off

takkure-coin = La moneda decide que chuta primero { $kicking_seat }.
takkure-kick-off = Saque de centro de { $seat }.
takkure-returned = { $player } vuelve al campo.
takkure-set-up = { $seat } coloca a sus jugadores.
takkure-aimed = { $seat } coloca la plantilla.
takkure-ball-landed = El balón cae donde quería { $seat }.
takkure-scattered =
    { $slid ->
        [yes] El balón se dispersa hacia el { $dice }, no cabe y se recoloca.
       *[no] El balón se dispersa hacia el { $dice }.
    }
takkure-caught-kick = { $player } coge el balón en el aire.

## The clock

takkure-tokens-drawn = { $seat } coge los tokens de activación. El tiempo está en el nivel { $level }.
takkure-turnover = Cambio de posesión: ahora ataca { $seat }.
takkure-stall-warning =
    { $tokens ->
        [one] Juégalo o piérdelo: a { $seat } le queda una activación.
       *[other] Juégalo o piérdelo: a { $seat } le quedan { $tokens } activaciones.
    } { takkure-stall-needs }
takkure-stall-needs =
    { $reason ->
        [in_goal] Si ningún defensor tira por el balón, debe intentar el ensayo.
        [walled_in] Si ningún defensor tira por el balón, debe dejar un paso abierto hasta él.
       *[short] Si ningún defensor tira por el balón, debe avanzarlo { $inches }″ más.
    }
takkure-stalled =
    { $reason ->
        [in_goal] { $seat } no ha intentado el ensayo
        [walled_in] { $seat } ha dejado el balón encerrado
       *[short] { $seat } no ha avanzado lo suficiente
    } y nadie se lo ha disputado, así que pierde el balón y se detiene el juego.
takkure-cleared =
    { $tokens ->
        [one] A { $seat } le queda una activación.
       *[other] A { $seat } le quedan { $tokens } activaciones.
    }

## An activation

takkure-activated =
    { $first ->
        [move] { $player } se activa y declara un movimiento.
        [stay] { $player } se activa sin moverse.
        [stand_up] { $player } se activa para levantarse.
        [ground_pass] { $player } se activa para pasar desde el suelo.
        [play] { $player } se activa para dirigir una jugada colectiva.
       *[wait] { $player } se activa y no hace nada.
    }
takkure-moved =
    { $inches ->
        [0] { $player } apenas se mueve.
       *[other] { $player } mueve { $inches }″.
    }
takkure-pushed = Apartan a { $player } de un empujón.
takkure-closed-in = { $player } se echa encima del portador.
takkure-rose =
    { $left ->
        [0] { $player } se levanta.
       *[other] { $player } retira un token de suelo y aún tiene { $left }.
    }
takkure-ordered =
    { $order ->
        [press] { $player } presiona.
        [steal] { $player } va a por el robo.
       *[tackle] { $player } va al placaje.
    }
takkure-test =
    { $result ->
        [critical] { $player }, { $test }: { $dice } contra { $target }. ¡Crítico!
        [success] { $player }, { $test }: { $dice } contra { $target }. Éxito.
        [fumble] { $player }, { $test }: { $dice } contra { $target }. ¡Pifia!
       *[failure] { $player }, { $test }: { $dice } contra { $target }. Fallo.
    }
takkure-annulled = La tirada de { $rival_player } es mejor y anula el éxito de { $player }.
takkure-tied = { $player } y { $rival_player } empatan y se anulan.
takkure-scrum = Melé: { $players }.
takkure-scrum-tied = Empatan y repiten la tirada: { $players }.
takkure-tackle-short = El placaje de { $player } no llega.
takkure-tackled =
    { $critical ->
        [yes] { $player } tumba a { $rival_player } con un placaje crítico.
       *[no] { $player } placa a { $rival_player }.
    }
takkure-charged =
    { $critical ->
        [yes] { $player } arrolla a { $rival_player } con un crítico.
       *[no] { $player } percute contra { $rival_player }.
    }
takkure-dodged = { $player } esquiva.
takkure-stole = { $player } roba el balón.
takkure-passing = { $player } busca el pase a { $receiver }.
takkure-pass-too-long = { $player } no puede pasar a más de 8″ desde el suelo y se queda el balón.
takkure-received = { $player } recibe el pase.
takkure-dropped = A { $player } se le cae el balón.
takkure-picked-up = { $player } recoge el balón.
takkure-try = ¡Ensayo de { $player } para { $seat }!
takkure-no-try = { $player } no consigue posar el balón: no hay ensayo.

## Cards and team tokens

takkure-card-played = { $seat } juega { $card } sobre { $player }.
takkure-card-stopped = { $player } no cumple lo que pide { $card }, así que no surte efecto.
takkure-card-cancelled = Se anula { $card } de { $player }.
takkure-card-taken-back = { $seat } recupera { $card }.
takkure-hand-shown = { $seat } enseña su mano: { $hand_card }.
takkure-plays-regained = { $seat } puede volver a usar { $plays }.
takkure-rerolls = { $player } repite la tirada con { $ability }.
takkure-tokens-paid =
    { $count ->
        [one] { $player } gasta un token de equipo.
       *[other] { $player } gasta { $count } tokens de equipo.
    }
takkure-tokens-lost =
    { $count ->
        [one] { $player } pierde un token de equipo.
       *[other] { $player } pierde { $count } tokens de equipo.
    }
takkure-score-changed = El marcador de { $seat } pasa a { $score }.
takkure-activations-changed = Tokens de activación que tiene ahora { $seat }: { $tokens }.
takkure-shifted = { $player } se desplaza { $inches }″.
takkure-sent-off = { $player } sale del campo hasta el próximo saque de centro.
takkure-clock-run = El tiempo baja al nivel { $level }.
takkure-die-changed =
    La tirada de { $player } pasa a ser { $faces }: { $result ->
        [critical] un crítico
        [success] un éxito
        [fumble] una pifia
       *[failure] un fallo
    }.
takkure-took-ball = { $player } coge el balón.
takkure-order-annulled = Se anula la orden de { $player }.
takkure-action-lost = { $player } pierde la acción.
takkure-inactive-fatigue = { $player } recibe un token de fatiga desactivada.
takkure-injury-changed = La tirada de { $player } pasa a ser { $face }: { $injury }.
takkure-card-failed = { $player } falla la tirada de INT y { $card } no tiene efecto.
takkure-card-rerolls = { $player } repite la tirada con { $card }.
takkure-skill-rerolls = { $player } repite la tirada con { $skill }.
takkure-card-recalled = { $seat } gasta cinco tokens de equipo para recuperar { $card }.
takkure-play-laid =
    { $count ->
        [0] { $seat } coloca boca abajo una jugada colectiva, solo para el portador.
       *[other] { $seat } coloca boca abajo una jugada colectiva, con { $players }.
    }
takkure-play-laid-own =
    { $count ->
        [0] Colocas { $play } boca abajo.
       *[other] Colocas { $play } boca abajo, con { $players }.
    }
takkure-play-shown = { $seat } muestra su jugada colectiva: { $play }.
takkure-token-gained =
    { $count ->
        [one] { $player } gana un token de equipo.
       *[other] { $player } gana { $count } tokens de equipo.
    }
takkure-token-spent =
    { $use ->
        [boost] { $player } gasta tokens de equipo para sumar +{ $count }.
        [rise] { $player } gasta un token de equipo para levantarse.
        [refresh] { $player } gasta un token de equipo para sacudirse la fatiga.
       *[reroll] { $player } usa la habilidad de equipo para repetir la tirada.
    }
takkure-overdrive = { $player } vuelve a tirar, a cambio de un token de fatiga desactivado.

## Fatigue and injury

takkure-fatigue-gained = { $player } se cansa. Fatiga activa: { $active }.
takkure-fatigue-turned = Se desactiva un token de fatiga de { $player }.
takkure-fatigue-removed = { $player } retira un token de fatiga.
takkure-fell = { $player } cae al suelo.
takkure-bruised = { $player } recibe una magulladura ({ $bruises } de { $body }).
takkure-healed = { $player } retira una magulladura.
takkure-injured = { $player } se lesiona y sale del campo.
takkure-injury-roll = { $player } saca un { $dice } en la tabla de lesiones: { $injury }.
takkure-will-return = { $player } podrá volver en el próximo saque de centro.
takkure-out = { $player } queda fuera del partido.
takkure-unable = El dolor impide actuar a { $player }.

## Modifiers

takkure-modifier-band =
    { $band ->
        [0] Hasta 2″
        [1] Hasta 4″
        [2] Hasta 8″
       *[other] Más de 8″
    }
takkure-modifier-pressure = Presión de { $player }
takkure-modifier-card = Jugada: { $card }
takkure-modifier-skill = Habilidad: { $skill }
takkure-modifier-play = Jugada colectiva: { $play }
takkure-modifier-boost = Tokens de equipo
takkure-modifier-fatigue = Tokens de fatiga
takkure-modifier-exhausted = Tres tokens de fatiga activos
takkure-modifier-from-ground = Desde el suelo
takkure-modifier-in-flight = Balón en el aire
takkure-modifier-loose-ball = Balón suelto
takkure-modifier-pick-up = Recoger el balón

## Outcomes in the odds

takkure-outcome =
    { $outcome ->
        [critical] Crítico
        [success] Éxito
        [caught] Mal pase, pero se recibe
        [dropped] Se cae el balón
        [plain_success] Éxito normal
        [tie]
            { $test ->
                [try] Empate: sin ensayo, y saque de centro
                [pass] Empate: no hay pase
                [pick_up] Empate: nadie coge el balón
               *[other] Empate: los dos siguen igual
            }
        [tackled] Placaje
        [stolen] Robo
        [unable] El dolor le impide actuar
       *[failure]
            { $test ->
                [try] Fallo: sin ensayo, y saque de centro
               *[other] Fallo
            }
    }
takkure-chance =
    { $meaning ->
        [wins] Ganar esta tirada sin empate
        [kicks] Dejar el balón donde elijas
        [catches] Coger el saque
        [catches_opposed] Cogerlo, si los rivales también saltan
        [lands] { $player } es quien frena el ataque
        [lands_opposed] { $player } gana a la respuesta más segura ({ $answer })
        [foils] La acción declarada falla
        [stops] Un defensor frena el ataque
       *[succeeds] Superar la tirada
    }
