## Prompts

takkure-prompt-line_up = Elige un jugador para cada posición.
takkure-prompt-plays = Elige tus jugadas colectivas.
takkure-prompt-half_time = Descanso: elige tus jugadas colectivas y las cartas que quieras descartar.
takkure-prompt-choose_kicker = ¿Chutas o recibes?
takkure-prompt-set_up_kickers = Coloca a tus jugadores en tu línea de saque.
takkure-prompt-set_up = Coloca a tus jugadores en tu mitad del campo.
takkure-prompt-template = Coloca la plantilla para el saque.
takkure-prompt-kick_off_moves = Cada jugador puede hacer un movimiento defensivo antes del saque.
takkure-prompt-kick = ¿Quién chuta?
takkure-prompt-place_ball = Coloca el balón en el borde de la plantilla.
takkure-prompt-catch = ¿Quién intenta coger el balón en el aire?
takkure-prompt-first_action = Elige un jugador y su primera acción.
takkure-prompt-defence = Da las órdenes a tus defensores.
takkure-prompt-second_action = Elige la segunda acción de { $player }.
takkure-prompt-play_step =
    { $do ->
        [move] { $play }: mueve a { $player } o aborta la jugada.
        [pass] { $play }: pasa con { $player } o aborta la jugada.
        [pick_up] { $play }: recoge el balón con { $player } o aborta la jugada.
        [dodge] { $play }: esquiva con { $player } o aborta la jugada.
        [charge] { $play }: percute con { $player } o aborta la jugada.
       *[try] { $play }: ensaya con { $player } o aborta la jugada.
    }
takkure-prompt-free_move = { $player } puede mover hasta { $inches }″.
takkure-prompt-push = Elige hacia dónde se aparta { $player }.
takkure-prompt-respond = Van a tirar: { $players }. ¿Juegas antes una carta?
takkure-prompt-card_order = ¿Qué carta se resuelve ahora?
takkure-prompt-boost = { $player }, { $test }: necesita { $target } o menos. ¿Gastas tokens de equipo?
takkure-prompt-reroll =
    { $ability ->
        [none] { $player }, { $test }: { $faces } contra { $target }. ¿Juegas una carta?
       *[other] { $player }, { $test }: { $faces } contra { $target }. ¿Repites con { $ability }?
    }
takkure-prompt-reroll_injury = { $player }: { $injury }. ¿Repites la tirada con { $ability }?
takkure-prompt-spot =
    { $player ->
        [none] { $ability }: coloca el balón hasta { $inches }″ { $reach ->
            [ahead] hacia delante
            [behind] hacia atrás
           *[any] en cualquier dirección
        }.
       *[other] { $ability }: elige dónde acaba { $player }, a { $inches }″ como mucho.
    }
takkure-prompt-discard = Elige una carta para descartarla.
takkure-prompt-take_back = Elige qué carta recuperas de tus descartes.

## Actions

takkure-action-line_up = Alinear a { $profiles }
takkure-action-plays = Elegir { $plays }
takkure-action-half_time = Seguir con { $plays }
takkure-action-receive = Recibir
takkure-action-kick_off = Chutar
takkure-action-set_up = Colocarse así
takkure-action-template = Apuntar aquí
takkure-action-orders = Dar estas órdenes
takkure-action-kick = Chutar con { $player }
takkure-action-place_ball = Colocar aquí el balón
takkure-action-catch = Van a por el balón: { $players }
takkure-action-move = Mover
takkure-action-stand_up = Levantar a { $player }
takkure-action-ground_pass = Pasar desde el suelo con { $player }
takkure-action-wait = No hacer nada con { $player }
takkure-action-play = Jugar { $play }
takkure-action-card = Jugar { $card } sobre { $player }
takkure-action-token =
    { $use ->
        [rise] Gastar el token de { $player } para levantarse
       *[refresh] Gastar el token de { $player } para desactivar una fatiga
    }
takkure-action-recall = Recuperar { $card } por cinco tokens
takkure-action-take_back = Recuperar { $card }
takkure-action-discard = Descartar { $card }
takkure-action-spot = Colocar aquí
takkure-action-pass = Pasar a { $receiver }
takkure-action-pick_up = Recoger el balón
takkure-action-dodge = Esquivar
takkure-action-charge = Percutir
takkure-action-try = Ensayar
takkure-action-end = No hacer nada más
takkure-action-push = Apartarse aquí
takkure-action-go_on = No jugar ninguna carta
takkure-action-resolve = Resolver { $card } sobre { $player }
takkure-action-boost =
    { $boost ->
        [0] No gastar nada
       *[other] Gastar { $boost } para sumar +{ $boost }
    }
takkure-action-keep = Quedarse con la tirada
takkure-action-reroll = Repetir la tirada
takkure-preset =
    { $name ->
        [spread] Abierta
        [narrow] Cerrada
        [top] Hacia una banda
        [bottom] Hacia la otra banda
        [cover] Cobertura
        [diamond] Rombo
        [deep] Atrasada
        [high] Adelantada
        [chase] Ir a por el balón
        [stay] No moverse
        [all_in] Todos a por él
        [one_in] Entra uno
        [press] Solo presionar
        [hold] Aguantar y recuperarse
        [again] Como la última vez
       *[suggested] Sugerida
    }

## The lab

takkure-count-tries = Ensayos
takkure-count-passes = Pases
takkure-count-tackles = Placajes
takkure-count-injuries = Lesiones
takkure-count-failed_tries = Ensayos fallidos
takkure-count-completed_passes = Pases completados
takkure-count-steals = Robos
takkure-count-dodges = Esquivas
takkure-count-charges = Percusiones
takkure-count-scrums = Melés
takkure-count-set_plays = Jugadas colectivas
takkure-count-activations = Activaciones
takkure-fact-ending = Cómo terminó el partido
takkure-ending-points = Por puntos
takkure-ending-draw = Empate
takkure-ending-conceded = Abandono
takkure-ending-forfeit = Descalificación
takkure-ending-wiped_out = Sin jugadores
