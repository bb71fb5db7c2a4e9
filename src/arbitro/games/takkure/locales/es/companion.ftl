## The clock and the teams

takkure-table-line-up = Alineación
takkure-table-clock = Parte { $half } · Nivel de tiempo { $level }
takkure-table-attacks = Ataca { $seat }
takkure-table-stopped =
    { $kick ->
        [yes] Saque. Después, toca al primer jugador que se active.
       *[no] Descanso
    }
takkure-table-time =
    { $time ->
        [active] Tiempo activo
        [inactive] Tiempo desact.
       *[last] Si coge, fin de la parte
    }
takkure-table-time-of = Token de tiempo activo: { $seat }
takkure-table-correct-clock = Corregir el tiempo
takkure-table-spend =
    { $count ->
        [one] token
       *[other] tokens
    }
takkure-table-spend-of = { $seat }: gastar uno de { $count }
takkure-table-try = Ensayo
takkure-table-restart = Saque
takkure-table-restart-help = sin ensayo
takkure-table-turnover = Cambio de posesión
takkure-table-draw = Coger tokens
takkure-table-next-half = Empezar la siguiente parte
takkure-table-counter =
    { $what ->
        [half] Parte
        [level] Nivel de tiempo
        [left] Activaciones restantes
        [score] Puntos
        [pool] Tokens de equipo
        [activations] Tokens de activación
        [down] Tokens de suelo
        [bruises] Magulladuras
        [fatigue] Fatiga activa
        [inactive_fatigue] Fatiga desactivada
       *[tokens] Tokens de equipo
    }

## Checklists

takkure-table-before = Antes del partido
takkure-table-before-step =
    { $step ->
        [1] Baraja tus jugadas individuales, básicas y de equipo, y roba cuatro.
        [2] Elige en secreto cuatro jugadas colectivas.
       *[3] Echad a suertes quién chuta primero.
    }
takkure-table-kick-off = Saque de centro
takkure-table-kick-off-steps = Pasos del saque de centro
takkure-table-kick-off-step =
    { $step ->
        [1] Tras un intento de ensayo, el entrenador que defendía dice quién chuta.
        [2] Vuelven las jugadas colectivas usadas y los lesionados, y todos se levantan.
        [3] Quien chuta se pega a su línea de saque. Quien recibe se coloca en su mitad.
        [4] La plantilla va entre las dos líneas del receptor, a más de 1″ de ellas y de los bordes.
        [5] Movimiento defensivo de quien chuta y, después, de quien recibe.
        [6] Un jugador tira por CdB. Éxito: coloca el balón junto a la plantilla. Fallo: se dispersa.
       *[7] Quien esté a menos de 2″ del balón puede intentar cogerlo, con CdB −2.
    }
takkure-table-kicked-first = ¿Quién chutó primero? Te lo recordaré en el descanso.
takkure-table-kicks = Ahora chuta { $seat }.
takkure-table-half-time-step =
    { $step ->
        [1] Vuelve a elegir cuatro jugadas colectivas.
        [2] Descarta las individuales que quieras y roba hasta tener cuatro.
       *[3] Cada jugador se quita un token de fatiga (aquí se hace al continuar). Chuta el equipo que no abrió el partido.
    }

## A player

takkure-table-activate = Activar a { $label }
takkure-table-sheet-of = Ficha de { $player }
takkure-table-of = { $player }: { $label }
takkure-table-does =
    { $does ->
        [fall] Cae
        [fall-bruised] Cae + magull.
        [bruise] Magull.
        [rise] Se levanta
        [token-rise] Arriba (habil.)
        [rest] Descansa
        [tire] Se fatiga
        [injure] Se lesiona
       *[roll] Tirada
    }
takkure-table-has =
    { $what ->
        [down] Suelo { $count }
        [bruises] Mag. { $count }/{ $body }
        [fatigue] Fatiga { $count }
        [inactive_fatigue] Desact. { $count }
        [tokens] Tokens { $count }
       *[injuries] Lesión { $count }
    }
takkure-table-status =
    { $status ->
        [playing] En el campo
        [injured] Fuera hasta el saque
       *[out] Fuera del partido
    }
takkure-table-skill =
    { $works ->
        [yes] { $skill }: { $text }
       *[no] { $skill }: ahora mismo no la tiene.
    }
takkure-table-tired =
    { $count ->
        [2] Fatiga: un solo movimiento por activación.
       *[other] Fatiga: un solo movimiento por activación, y −1 a FUE, CdB, REF e INT.
    }
takkure-table-pay = Pagar { $ability }
takkure-table-cards = Jugar una carta sobre él
takkure-table-add-injury = Añadir una lesión

## Questions

takkure-table-who-felled = ¿Quién ha tumbado a { $player }?
takkure-table-fell-alone = Nadie: falló un placaje
takkure-table-who-scored = ¿Quién ha ensayado?
takkure-table-who-won-ball = ¿Quién ha ganado el balón?
takkure-table-which-fatigue = ¿Qué token se quita { $player }?
takkure-table-test = { $player }, { $test }: necesita { $target } o menos. ¿Qué ha sacado?

## The look-up

takkure-table-roll-of = Tirada de { $player }
takkure-table-ask =
    { $what ->
        [band] Distancia
        [ball] El balón está
        [press] Quién le presiona
        [tackle] Quién placa
        [steal] Quién roba
        [rival] Contra quién
       *[extra] Jugada colectiva o tokens
    }
takkure-table-ball =
    { $ball ->
        [loose] Suelto
        [held] Con un caído
       *[flying] En el aire
    }
takkure-table-extra = Otros
takkure-table-needs =
    { $target ->
        [0] Ningún resultado vale
       *[other] { $target } o menos
    }{ takkure-table-dice }{ takkure-table-again }
takkure-table-dice =
    { $dice ->
        [1] {""}
       *[other] , con { $dice } dados
    }
takkure-table-again =
    { $again ->
        [yes] , y puede repetir
       *[no] {""}
    }
takkure-table-base = Característica { $value }
takkure-table-rival-needs = { $player }: { $target } o menos{ takkure-table-dice }
takkure-table-roll-here = Anotar sus dados
takkure-table-roll-here-help = Solo hace falta para bonificar, repetir o usar habilidades de tirada

## The log

takkure-table-activated = { $player } se activa.
takkure-table-scored = ¡Ensayo de { $seat }!
takkure-table-kicked-off = Hay saque de centro.
takkure-table-scattered = Si tenía el balón, se dispersa.
takkure-table-player-corrected = { $player }: { takkure-table-counter }, { $value }.
takkure-table-team-corrected = { $seat }: { takkure-table-counter }, { $value }.
takkure-table-clock-corrected = { takkure-table-counter }: { $value }.
takkure-table-time-corrected =
    El token de tiempo de { $seat } queda { $active ->
        [yes] activo
       *[no] desactivado
    }.
takkure-table-attacker-corrected = Ataca { $seat }.
takkure-table-status-corrected = { $player }: { takkure-table-status }.
takkure-table-injuries-corrected = Se corrigen las lesiones de { $player }.
