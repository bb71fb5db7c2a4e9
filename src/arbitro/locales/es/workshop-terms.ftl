## El vocabulario, tal como lo muestran los editores y lo guardan las hojas de cálculo.
## Los archivos de los usuarios contienen estas palabras: se pueden añadir, pero no cambiar.

workshop-term-section =
    { $id ->
        [cards] Cartas
        [fighters] Luchadores
        [arts] Artes marciales
        [mats] Tatamis
        [players] Jugadores
        [teams] Equipos
        [plays] Jugadas colectivas
        [skills] Habilidades
        [rules] Reglas de la casa
       *[other] { $id }
    }
workshop-term-column =
    { $id ->
        [id] Id
        [name] Nombre
        [blurb] Descripción
        [type] Tipo
        [cost] Coste
        [opportunities] Oportunidades
        [impact] Impacto
        [zone] Zona
        [keywords] Palabras clave
        [needs] Requiere
        [effects] Efectos
        [effect] Efecto
        [trigger] Cuándo
        [amount] Cantidad
        [conditions] Solo si
        [initiative] Iniciativa
        [movement] Movimiento
        [action] Acción
        [dex] Destreza
        [ref] Reflejos
        [res] Resistencia
        [stamina] Stamina
        [arts] Artes marciales
        [deck] Mazo
        [favours] Favorece
        [disfavours] Desfavorece
        [rolls] Tiradas
        [edge] Borde
        [sand] Arena
        [exit_loses] Salir es perder
        [home_advantage] Ventaja de local
        [team] Equipo
        [position] Posición
        [move] Movimiento
        [ball_control] Control de balón
        [move_attack] Movimiento en ataque
        [move_defence] Movimiento en defensa
        [control] Control general
        [control_try] Control al ensayar
        [strength] Fuerza
        [reflexes] Reflejos
        [intelligence] Inteligencia
        [armour] Protección
        [body] Tipo corporal
        [skills] Habilidades
        [ability] Habilidad de equipo
        [colour] Color
        [kind] Clase
        [moment] Momento
        [int_test] Tirada de INT
        [on] Tirada
        [when] Solo si
        [steps] Pasos
        [who] Quién
        [do] Hace
        [to] A
        [distance] Pulgadas
        [bonus] Modificador
       *[other] { $id }
    }
workshop-term-joint =
    { $id ->
        [if] si
        [on] en
        [to] a
       *[other] { $id }
    }
workshop-term-switch =
    { $id ->
        [yes] sí
        [no] no
       *[other] { $id }
    }
workshop-term-type =
    { $id ->
        [punch] Puño
        [kick] Patada
        [throw] Proyección
        [submission] Sumisión
        [lock] Luxación
        [ground] Suelo
        [block] Bloqueo
        [dodge] Esquiva
        [neutral] Neutral
        [initiative] Iniciativa
        [movement] Movimiento
        [action] Acción
        [dex] Destreza
        [ref] Reflejos
        [res] Resistencia
       *[other] { $id }
    }
workshop-term-keyword =
    { $id ->
        [ground] Suelo
        [ground_only] Solo en el suelo
        [both_down] Ambos en el suelo
        [hold] Inmoviliza
        [while_held] Bajo presa
        [opposed] Enfrentada
        [sand] Arena
       *[other] { $id }
    }
workshop-term-trigger =
    { $id ->
        [play] Al jugarla
        [success] Si tiene éxito
       *[other] { $id }
    }
workshop-term-condition =
    { $id ->
        [rival_down] Rival en el suelo
        [rival_standing] Rival de pie
        [rival_held] Rival inmovilizado
        [rival_at_edge] Rival en el borde
        [rival_turned] Rival sin encararte
        [self_down] Estás en el suelo
        [self_held] Estás inmovilizado
        [self_hurt] Estás herido
        [after_hit] Tras un acierto
        [after_defence] Tras una defensa
        [against_punch] Contra puñetazo
        [against_kick] Contra patada
        [against_grapple] Contra agarre
        [against_ground] Contra ataque de suelo
       *[other] { $id }
    }
workshop-term-kumite-effect =
    { $id ->
        [dice] Tus dados
        [rival_dice] Dados del rival
        [impact] Impactos
        [pierce] Penetrar
        [absorb] Absorber
        [damage] Daño
        [heal] Curar
        [draw] Robar
        [gain_ap] Ganar PA
        [gain_mp] Ganar PM
        [drain_ap] Quitar PA
        [drain_mp] Quitar PM
        [push] Empujar
        [advance] Avanzar
        [retreat] Retroceder
        [swap] Cambiar de sitio
        [face] Encarar al rival
        [spin] Girar al rival
        [knock_down] Derribar
        [drop] Tirarse al suelo
        [rise] Levantarse
        [escape] Zafarse
        [blind] Cegar
        [stun] Aturdir
        [disorient] Desorientar
        [slow] Ralentizar
        [wind] Dejar sin aire
        [numb] Entumecer
        [focus] Concentrarse
        [alert] Alerta
        [brace] Afianzarse
        [rally] Crecerse
       *[other] { $id }
    }
workshop-term-edge =
    { $id ->
        [ropes] Cuerdas
        [fence] Reja
        [wall] Muro
        [safety] Zona de seguridad
       *[other] { $id }
    }
workshop-term-position =
    { $id ->
        [forward] Delantero
        [scrum_half] Medio melé
        [wing] Ala
        [full_back] Zaguero
       *[other] { $id }
    }
workshop-term-ability =
    { $id ->
        [grit] Coraje (Yamato)
        [pack] La manada (Teriomorphs)
        [overdrive] A todo gas (Dorikin)
        [none] Ninguna
       *[other] { $id }
    }
workshop-term-moment =
    { $id ->
        [activation] Activación
        [defence] Defensa
        [roll] Antes de tirar
        [failure] Tras un fallo
       *[other] { $id }
    }
workshop-term-kind =
    { $id ->
        [position] De posición
        [training] De entrenamiento
        [innate] Innata
       *[other] { $id }
    }
workshop-term-role =
    { $id ->
        [carrier] Portador
        [first] Primer compañero
        [second] Segundo compañero
        [third] Tercer compañero
       *[other] { $id }
    }
workshop-term-do =
    { $id ->
        [move] Mover
        [pass] Pasar
        [pick_up] Recoger
        [dodge] Esquivar
        [charge] Percutir
        [try] Ensayar
       *[other] { $id }
    }
workshop-term-test =
    { $id ->
        [pass] Pase
        [reception] Recepción
        [pick_up] Recoger
        [dodge] Esquivar
        [charge] Percutir
        [try] Ensayar
        [tackle] Placar
        [steal] Robar
        [kick] Saque
        [catch] Coger el saque
        [stay_up] Mantenerse en pie
        [resistance] Resistencia
        [intelligence] Inteligencia
       *[other] { $id }
    }
workshop-term-takkure-effect =
    { $id ->
        [bonus] Bonificador
        [two_dice] Dos dados
        [reroll] Repetir
        [hinder] Estorbar al rival
        [attack_move] Movimiento de ataque
        [defence_move] Movimiento defensivo
        [double_defence_move] Doble movimiento defensivo
        [dodge_move] Movimiento de esquiva
        [ignore_pressure] Ignorar presión
        [pressure] Presión
        [pressure_range] Alcance de la presión
        [pin] Retener en el suelo
        [recover] Recuperar fatiga
        [heal] Curar magulladuras
        [rise] Levantarse
        [tokens] Tokens de equipo
        [fatigue] Recibir fatiga
       *[other] { $id }
    }
workshop-term-when =
    { $id ->
        [always] Siempre
        [down] En el suelo
        [bruised] Magullado
        [own_half] Campo propio
        [rival_half] Campo rival
        [losing] Perdiendo
        [short_pass] Pase corto
        [long_pass] Pase largo
       *[other] { $id }
    }
