## The game's words

takkure-test-name =
    { $name ->
        [pass] pase
        [reception] recepción
        [pick_up] recoger balón
        [dodge] esquivar
        [charge] percutir
        [try] ensayar
        [tackle] placar
        [steal] robar balón
        [kick] saque
        [catch] coger el saque
        [stay_up] mantenerse en pie
        [resistance] resistencia
        [intelligence] INT
        [control] CdB
        [strength] FUE
        [reflexes] REF
       *[body] TCO
    }
takkure-position-name =
    { $name ->
        [forward] Delantero
        [scrum_half] Medio melé
        [wing] Ala
       *[full_back] Zaguero
    }
takkure-position-letters = DMAZ
takkure-mirror-name =
    { $side ->
        [home] { $name } (local)
       *[away] { $name } (visitante)
    }
takkure-injury-name =
    { $name ->
        [tired] solo cansancio (una fatiga y una magulladura)
        [battered] magulladuras generales (−1 TCO)
        [head_cut] brecha en la cabeza (−2 INT)
        [hurt_shoulder] hombro dañado (−1 FUE)
        [broken_finger] dedo de la mano roto (−1 CdB, −1 FUE)
        [broken_toe] dedo del pie roto (−1 REF, −1″ de MOV en ataque)
        [hurt_eye] ojo dañado (−2 CdB)
        [broken_rib] costilla fracturada (una fatiga permanente)
        [neck_sprain] esguince cervical (−1 FUE, CdB y REF)
        [dislocated_shoulder] hombro dislocado (−2 CdB, −2 FUE)
        [ankle_sprain] esguince de tobillo (−2 REF, MOV −2″/−1″)
        [serious] lesión grave
        [scare] solo un susto (una fatiga y a la tabla general)
        [broken_arm] brazo roto (−3 CdB, −3 FUE)
        [broken_leg] pierna rota (−3 REF, MOV −3″/−2″)
        [broken_vertebra] vértebra fracturada (−3 REF, FUE y CdB; tirada de TCO antes de cada acción)
        [broken_skull] cráneo fracturado (sin habilidades; −3 INT, −3 REF, −2 TCO)
       *[carried_off] herida muy grave
    }
takkure-ability-name =
    { $any ->
        [yes] Habilidad de equipo
       *[no] Sin habilidad de equipo
    }
takkure-no-ability = Este equipo no tiene habilidad propia.
takkure-ability-text =
    { $tokens ->
        [own] Cada jugador guarda sus propios tokens de equipo.
        [shared] Los tokens de equipo son comunes.
       *[none] { "" }
    }

## Cuándo se juega una carta

takkure-timing =
    { $moment ->
        [activation] En ataque, antes de la primera acción
        [defence] En defensa, antes de dar las órdenes
        [roll] Justo antes de tirar
        [response] En respuesta
       *[failure] Tras fallar una tirada
    }
takkure-play-timing =
    { $count ->
        [0] Jugada colectiva: solo el portador
        [one] Jugada colectiva: el portador y un compañero
       *[other] Jugada colectiva: el portador y { $count } compañeros
    }

## The board as text

takkure-text-headline = { $home_seat } { $home }–{ $away } { $away_seat } · parte { $half }, nivel { $level } · ataca { $seat }, tokens: { $tokens }
takkure-text-pool = { $seat }, tokens de equipo: { $count }
takkure-text-hand = Individuales: { $hand_card }. Colectivas: { $plays }.
takkure-text-note =
    { $note ->
        [ball] balón
        [down] suelo { $count }
        [bruises] magulladuras { $count }
        [fatigue] fatiga { $count }
        [inactive] fatiga desactivada { $count }
        [tokens] tokens de equipo { $count }
        [activations] activaciones { $count }
        [injured] lesión
        [out] fuera del partido
        [press] presiona
        [steal] roba
       *[tackle] placa
    }
takkure-text-move =
    { $moves ->
        [yes] Mover a { $player }
       *[no] No mover a { $player }
    }
takkure-text-order =
    { $do ->
        [press] { $player } presiona
        [steal] { $player } roba
        [tackle] { $player } placa
        [stand_up] { $player } se levanta
        [rest] { $player } descansa
       *[move] { $player } mueve
    }
takkure-text-chance = sale el { $percent } % de las veces
takkure-text-stalling =
    { $reason ->
        [in_goal] Juégalo o piérdelo (T44): si nadie se lo disputa, { $seat } debe intentar el ensayo antes de agotar sus tokens.
        [walled_in] Juégalo o piérdelo (T44): si nadie se lo disputa, { $seat } debe abrir un paso hasta el balón antes de agotar sus tokens.
       *[short] Juégalo o piérdelo (T44): si nadie se lo disputa, { $seat } debe llevar el balón a la línea «!» (x = { $along }) antes de agotar sus tokens.
    }
takkure-text-nobody = Nadie
takkure-text-with = con { $players }
takkure-text-boost = +{ $count } con tokens de equipo
takkure-text-discarding = descartando { $card }

## Nombres de valores ⚙

takkure-rule-drop_turns_both = Al bajar de nivel, el token de tiempo del rival se activa (T16)
takkure-rule-stalling_rule = El ataque que pierde tiempo pierde el balón (T44)
takkure-rule-stalling_gain = Pulgadas que hay que avanzar cada vez que se cogen los tokens (T44)
