takkure-title = Takkure
takkure-tagline = Rugby ciberpunk de cuatro contra cuatro, que se mide en pulgadas y se decide con un d12.
takkure-side-label = Equipo
takkure-credit = Takkure es un juego de RamPer Design y Zenit Miniatures.

## The pitch

takkure-page-pitch = Campo. El tabulador recorre los jugadores, las flechas mueven un cursor, Intro elige, C confirma y Escape retrocede.
takkure-page-name = { $player }
takkure-page-where = { $along }″ a lo largo, { $across }″ a lo ancho
takkure-page-token =
    { $ball ->
        [yes] { $player }, { $position }, { $seat }, con el balón
       *[no] { $player }, { $position }, { $seat }
    }
takkure-page-ball = El balón: { $place }
takkure-page-forward-line = Límite de pase
takkure-page-gain-line =
    { $urgent ->
        [yes] Llega aquí o pierdes el balón
       *[no] Línea de ventaja
    }
takkure-page-stalling =
    { $reason ->
        [in_goal] Si nadie se lo disputa, { $seat } debe intentar el ensayo o perderá el balón.
        [walled_in] Si nadie se lo disputa, { $seat } debe abrir el muro o perderá el balón.
       *[short] Si nadie se lo disputa, { $seat } debe avanzar { $inches }″ más o perderá el balón.
    }
takkure-page-partner = Compañero { $number }
takkure-page-short =
    { $kind ->
        [tackle] Placar: no llega
       *[steal] Robar: no llega
    }
takkure-page-shout =
    { $what ->
        [try] ¡Ensayo!
        [no-try] No hay ensayo
        [turnover] Cambio de posesión
        [stalled] Pérdida de tiempo
        [half-time] Descanso
       *[injured] Lesión
    }

## The scoreboard and the teams

takkure-page-half =
    { $half ->
        [1] 1.ª parte
       *[other] 2.ª parte
    }
takkure-page-clock = Tablero de tiempo: nivel { $level } de { $levels }. Token local { $home_state }; token visitante { $away_state }.
takkure-page-time-token =
    { $active ->
        [yes] activo
       *[no] desactivado
    }
takkure-page-activations = Ataca { $seat }. Tokens de activación restantes: { $tokens }.
takkure-page-attacking = Al ataque
takkure-page-teams = Equipos
takkure-page-counter =
    { $kind ->
        [activations] Activaciones: { $count }
        [down] Suelo: { $count }
        [bruises] Magulladuras: { $count }
        [fatigue] Fatiga: { $count }
        [inactive] Fatiga desactivada: { $count }
        [tokens] Tokens de equipo: { $count }
       *[injuries] Lesiones: { $count }
    }
takkure-page-status =
    { $status ->
        [injured] Lesión
       *[out] Fuera
    }
takkure-page-stat =
    { $stat ->
        [move_attack] MOV
        [control] CdB
        [strength] FUE
        [reflexes] REF
        [intelligence] INT
        [armour] PRO
       *[body] TCO
    }
takkure-page-stat-name =
    { $stat ->
        [move_attack] Movimiento: ataque/defensa
        [control] Control de balón: general/ensayo
        [strength] Fuerza
        [reflexes] Reflejos
        [intelligence] Inteligencia
        [armour] Protección
       *[body] Tipo corporal
    }

## Cards

takkure-page-hand = Tus cartas
takkure-page-cards =
    { $collective ->
        [yes] Jugadas colectivas
       *[no] Jugadas individuales
    }
takkure-page-holding = Cartas en la mano: { $hand }. En el mazo: { $deck }. Jugadas colectivas disponibles: { $count }.
takkure-page-played = Cartas jugadas
takkure-page-bearer = ¿Sobre quién juegas { $card }?
takkure-page-play-later = Una jugada colectiva se declara en ataque, como primera acción.
takkure-page-chosen = Jugadas elegidas: { $chosen } de { $count }
takkure-page-discards = Marca las cartas que quieras descartar y reponer
takkure-page-shed-inactive = { $player } retira una fatiga desactivada en vez de una activa

## The coach's desk

takkure-page-do =
    { $kind ->
        [move] Mover
        [stay] Actuar sin mover
        [turn] Punto de giro
        [wait] No hacer nada
        [stand_up] Levantarse
        [ground_pass] Pasar desde el suelo
        [pick_up] Recoger
        [dodge] Esquivar
        [charge] Percutir
        [press] Presionar
        [steal] Robar
        [tackle] Placar
        [rest] Descansar
        [none] Sin orden
        [kick] Chutar
        [catch] Coger
        [pass] Pasar
        [try] Ensayar
        [end] Terminar
        [card] Jugar la carta
        [play] Iniciar la jugada
        [go_on] Sin carta
        [then] Y después…
        [next] Siguiente
       *[other] Confirmar
    }
takkure-page-boost = Tokens: +{ $boost }
takkure-page-catchers =
    { $count ->
        [0] Nadie
       *[other] { $players }
    }
takkure-page-waiting =
    { $phase ->
        [defence] { $seat } da las órdenes a su defensa.
        [first_action] { $seat } elige jugador.
        [set_up] { $seat } coloca a sus jugadores.
       *[other] { $seat } está decidiendo.
    }
takkure-page-advice-pick =
    { $ball ->
        [loose] El balón está suelto: lleva a un jugador hasta él para recogerlo.
        [grounded] El portador está en el suelo: pasa desde ahí o lleva a un compañero hasta él.
       *[carried] Arrastra a un jugador, o elígelo y marca su destino.
    }
takkure-page-advice-move = Marca un destino dentro del círculo verde.
takkure-page-advice-adjust = Arrastra el destino para ajustarlo, o confirma.
takkure-page-advice-planning = Planea lo que sigue. Si la defensa lo altera, elegirás de nuevo.
takkure-page-advice-cards = Con la tirada juegas: { $cards }.
takkure-page-advice-landing = Marca dónde cae el balón si el saque sale bien.
takkure-page-advice-turn = Marca el punto en el que girar.
takkure-page-advice-play = Mueve al portador. Elige a otro para que sea el compañero 1.
takkure-page-advice-tires = La tercera activación fatigará a { $player }.
takkure-page-advice-second =
    { $moves ->
        [yes] Elige una tirada, o un destino al que correr.
       *[no] Elige una tirada para ver sus probabilidades.
    }
takkure-page-advice-orders = Elige un plan, o toca o arrastra a un jugador.
takkure-page-advice-order = { $player }: elige una orden o un destino.
takkure-page-advice-formation = Elige una formación o arrastra a tus jugadores.
takkure-page-advice-place = Marca un sitio o arrastra el que se propone.
takkure-page-idles = { $player } gasta una activación sin hacer nada.
takkure-page-forgoes =
    { $prompt ->
        [play_step] Renuncias al resto de la jugada.
        [free_move] { $player } no se mueve.
       *[other] { $player } renuncia a su segunda acción.
    }
takkure-page-ticked = Elegir así
takkure-page-card-on = { $card } sobre { $player }

## Odds

takkure-page-adjust = Ajustar
takkure-page-details = Cálculo, fracciones y reglas
takkure-page-declared =
    { $kind ->
        [pass]
            { $receiver ->
                [none] { $player } pasa.
               *[other] { $player } pasa a { $receiver }.
            }
        [move] { $player } corre.
        [pick_up] { $player } recoge el balón.
        [dodge] { $player } esquiva.
        [charge] { $player } percute.
        [try] { $player } intenta el ensayo.
       *[end] { $player } no hace nada más.
    }
takkure-page-with-card =
    { $card ->
        [none] { $what }, sin carta
       *[other] Con { $card }
    }
takkure-page-test =
    { $count ->
        [one] { $player }, { $test } { $base }
       *[other] { $player }, { $test } { $base }, { $count } dados
    }
takkure-page-forecast =
    { $defending ->
        [yes] Opciones del ataque contra estas órdenes
       *[no] Desde ahí, antes de que actúe la defensa
    }
takkure-page-rehearsal =
    { $count ->
        [0] Desde ahí, esta jugada no tiene tiradas.
       *[other] Cada tirada, con las carreras dibujadas y sin defensa
    }
takkure-page-rehearsed =
    { $rival_player ->
        [none] { $player }: { $what }
       *[other] { $player }: { $what }, si placa { $rival_player }
    }
takkure-page-rehearsal-stops = Ahí se corta:
takkure-page-reroll =
    { $to_beat ->
        [0] Tener éxito al repetir
        [13] Superar el crítico del rival
       *[other] Superar el { $to_beat } del rival
    }
takkure-page-reroll-ties = Empatar con él
takkure-page-reroll-critical = Acabar con un crítico
takkure-page-alone = { $percent } sin oposición
takkure-page-release = Punto del pase
takkure-page-split = Reparte tus dados
takkure-page-share =
    { $count ->
        [0] { $player }: sin oposición
        [one] { $player }: un dado
       *[other] { $player }: { $count } dados
    }
takkure-page-sooner = Enfrentarse primero a { $player }
takkure-page-give-die = Un dado más contra { $player }

## A new match

takkure-page-line-ups = Alineaciones.
takkure-page-line-ups-note = Quien no la tenga aquí la elegirá al empezar el partido.
takkure-page-line-up-now = Elegir ya la alineación de { $name }

## The calculator

takkure-page-roll = Tipo de tirada
takkure-page-roll-kind =
    { $value ->
        [test] Simple
        [scrum] Melé
        [split] Repartida
       *[opposed] Enfrentada
    }
takkure-page-roller =
    { $number ->
        [0] Tú
       *[other] Rival { $number }
    }
takkure-page-target = Objetivo
takkure-page-dice = Dados
takkure-page-rivals = Rivales
takkure-page-rerolls = Repite si falla
takkure-page-rerolls-when =
    { $value ->
        [always] Sí
        [tested] Tras INT
       *[never] No
    }
takkure-page-int-target = Objetivo de INT
takkure-page-has-rolled = El rival ya ha tirado
takkure-page-rolled = Mejor dado del rival
takkure-page-shares-self = Repartir yo los dados
takkure-page-first-share = Dados contra el rival 1 (el resto, contra el 2)
takkure-page-house-values = Valores ⚙
takkure-page-criticals = Críticos
takkure-page-highest-target = Objetivo máximo
takkure-page-result =
    { $outcome ->
        [critical] Crítico
        [success] Éxito normal
        [failure] Fallo normal
        [fumble] Pifia
        [win] Ganas
        [lose] Gana un rival
        [tie] Empate
        [all_fail] Fallan todos
        [nobody_wins] No gana nadie
       *[both_fail] Fallan los dos
    }
takkure-page-roll-note =
    { $kind ->
        [test] El objetivo es el atributo más sus modificadores. Saca eso o menos en un d12; el número exacto es un crítico.
        [scrum] Tiran todos a la vez y gana el mejor resultado. Los que empatan vuelven a tirar.
        [split] Cada dado tuyo se enfrenta a un rival, y cualquier rival que gane te frena. Si no los repartes tú, se reparten de la forma con más opciones de ganar.
       *[opposed] Un crítico gana a un éxito, y un éxito más alto gana a uno más bajo.
    }
takkure-page-pending = Antes actúa { $ability }; ya se cuenta
takkure-page-known = Vistas en la mano
