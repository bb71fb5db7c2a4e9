## El vocabulario, tal como lo muestran los editores y lo guardan las hojas de cálculo.
## Los archivos de los usuarios contienen estas palabras: se pueden añadir, pero no cambiar.

takkure-term-section =
    { $id ->
        [players] Jugadores
        [teams] Equipos
        [cards] Cartas
        [plays] Jugadas colectivas
        [skills] Habilidades
        [rules] Reglas de la casa
       *[other] { $id }
    }
takkure-term-column =
    { $id ->
        [effects] Efectos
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
        [abilities] Qué hace
        [copies] Copias
        [partners] Compañeros, como mínimo
        [helmet] Casco
        [tokens] Fichas
        [ability_name] Nombre de la habilidad
        [ability_name_en] Nombre de la habilidad en inglés
        [ability_name_es] Nombre de la habilidad
        [colour] Color
        [kind] Clase
        [moment] Momento
        [int_test] Tirada de INT
        [steps] Pasos
        [id] Id
        [name] Nombre
        [blurb] Descripción
       *[other] { $id }
    }
takkure-term-position =
    { $id ->
        [forward] Delantero
        [scrum_half] Medio melé
        [wing] Ala
        [full_back] Zaguero
       *[other] { $id }
    }
takkure-term-ability =
    { $id ->
        [grit] Coraje (Yamato)
        [pack] La manada (Teriomorphs)
        [overdrive] A todo gas (Dorikin)
        [none] Ninguna
       *[other] { $id }
    }
takkure-term-helmet =
    { $id ->
        [plain] Liso
        [samurai] Samurái
        [beast] Bestia
        [racer] Piloto
       *[other] { $id }
    }
takkure-term-tokens =
    { $id ->
        [shared] Comunes al equipo
        [own] De cada jugador
        [none] Sin fichas
       *[other] { $id }
    }
takkure-term-moment =
    { $id ->
        [activation] Activación
        [defence] Defensa
        [roll] Antes de tirar
        [response] En respuesta
        [failure] Tras un fallo
       *[other] { $id }
    }
takkure-term-kind =
    { $id ->
        [position] De posición
        [training] De entrenamiento
        [innate] Innata
       *[other] { $id }
    }
takkure-term-role =
    { $id ->
        [carrier] Portador
        [first] Primer compañero
        [second] Segundo compañero
        [third] Tercer compañero
       *[other] { $id }
    }
takkure-term-do =
    { $id ->
        [move] Mover
        [pass] Pasar
        [pick_up] Recoger
        [dodge] Esquivar
        [charge] Percutir
        [try] Ensayar
       *[other] { $id }
    }
takkure-term-test =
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
takkure-term-effect =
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
takkure-term-when =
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

## Archivos

takkure-not-a-colour = «{ $value }» no es un color como #e5484d.
takkure-new-team = «{ $value }» se ha añadido como equipo nuevo, sin habilidad de equipo.

## Cartas impresas

takkure-print-team = Equipo
takkure-print-basic = Básica
takkure-print-play =
    { $kind ->
        [collective] Jugada colectiva
       *[individual] Jugada individual
    }
takkure-print-attribute =
    { $name ->
        [move] MOV
        [control] CdB
        [strength] FUE
        [reflexes] REF
        [intelligence] INT
        [armour] PRO
       *[body] TCO
    }

## Los editores

takkure-workshop-tab =
    { $id ->
        [plays] Jugadas
       *[other] { takkure-term-section }
    }
takkure-workshop-about = Toca para editar, o crea algo tuyo.
takkure-workshop-new =
    { $id ->
        [teams] Nuevo equipo
        [plays] Nueva jugada
        [skills] Nueva habilidad
       *[other] Nueva carta
    }
takkure-workshop-add-player = Añadir un jugador
takkure-workshop-basic = Básica: todos los equipos
takkure-workshop-unnamed = Sin nombre
takkure-workshop-profile = MOV { $move } · CdB { $control } · FUE { $strength } · REF { $reflexes } · INT { $intelligence } · PRO { $armour } · TCO { $body }

## Los valores ⚙ de Takkure

takkure-rule-highest_target = Objetivo máximo de una tirada (T1)
takkure-rule-criticals = Sacar justo el objetivo es un crítico (T1)
takkure-rule-pitch_length = Largo del campo, en pulgadas (T6)
takkure-rule-pitch_width = Ancho del campo, en pulgadas (T6)
takkure-rule-try_line = Pulgadas del fondo a la línea de anotación (T6)
takkure-rule-kick_off_line = Pulgadas del centro a la línea de saque (T6)
takkure-rule-base_size = Diámetro de una peana, en pulgadas (T6)
takkure-rule-ball_size = Diámetro del balón, en pulgadas (T6)
takkure-rule-template_size = Diámetro de la plantilla de dispersión, en pulgadas (T6)
takkure-rule-forward_skills = Habilidades del delantero (T11)
takkure-rule-scrum_half_skills = Habilidades del medio melé (T11)
takkure-rule-wing_skills = Habilidades del ala (T11)
takkure-rule-full_back_skills = Habilidades del zaguero (T11)
takkure-rule-halves = Partes de un partido (T16)
takkure-rule-time_levels = Niveles del tablero de tiempo (T16)
takkure-rule-activation_tokens = Tokens de activación por nivel (T16)
takkure-rule-try_points = Puntos por ensayo (T18)
