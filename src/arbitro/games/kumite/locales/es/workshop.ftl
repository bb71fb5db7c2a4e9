## El vocabulario, tal como lo muestran los editores y lo guardan las hojas de cálculo.
## Los archivos de los usuarios contienen estas palabras: se pueden añadir, pero no cambiar.

kumite-term-section =
    { $id ->
        [cards] Cartas
        [fighters] Luchadores
        [decks] Mazos adicionales
        [traits] Rasgos
        [arts] Artes marciales
        [mats] Tatamis
        [rules] Reglas de la casa
       *[other] { $id }
    }
kumite-term-column =
    { $id ->
        [type] Tipo
        [cost] Coste
        [opportunities] Oportunidades
        [impact] Impacto
        [zone] Zona
        [keywords] Palabras clave
        [abilities] Qué hace
        [trait_abilities] Qué hace el rasgo
        [needs] Requiere
        [effects] Efectos
        [initiative] Iniciativa
        [movement] Movimiento
        [action] Acción
        [dex] Destreza
        [ref] Reflejos
        [res] Resistencia
        [stamina] Stamina
        [traits] Rasgos
        [arts] Artes marciales
        [deck] Mazo
        [favours] Favorece
        [disfavours] Desfavorece
        [rolls] Tiradas
        [edge] Borde
        [sand] Arena
        [exit_loses] Salir es perder
        [home_advantage] Ventaja de local
        [fighter] Luchador
        [cards] Cartas
        [id] Id
        [name] Nombre
        [blurb] Descripción
       *[other] { $id }
    }
kumite-term-type =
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
kumite-term-keyword =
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
kumite-term-trigger =
    { $id ->
        [play] Al jugarla
        [success] Si tiene éxito
       *[other] { $id }
    }
kumite-term-condition =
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
kumite-term-effect =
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
kumite-term-edge =
    { $id ->
        [ropes] Cuerdas
        [fence] Reja
        [wall] Muro
        [safety] Zona de seguridad
       *[other] { $id }
    }
kumite-term-rule =
    { $id ->
        [start] Donde empieza
        [end] Donde termina
       *[other] { $id }
    }

## Archivos

kumite-not-a-zone = «{ $value }» no es una zona. Escribe hasta siete filas de hasta siete casillas (G verde, Y amarilla, R roja, un punto, o ^ para el luchador), separadas por /.
kumite-not-a-square = «{ $value }» no es una casilla como c3.
kumite-lent-deck = No se indica mazo, así que este luchador empieza con el de { $value }.

## Cartas impresas

kumite-print-fighter = Luchador · Stamina { $stamina }
kumite-print-cost = { $cost } PA
kumite-print-deck = Mazo · { $fighter }
kumite-print-first-deck = Primer mazo

## Los editores

kumite-workshop-tab =
    { $id ->
        [decks] Mazos
        [further-decks] Mazos adicionales
       *[other] { kumite-term-section }
    }
kumite-workshop-about =
    { $id ->
        [decks] Cada luchador tiene un primer mazo. Elige al luchador cuyo mazo quieres construir.
        [further-decks] Un luchador puede llevar más mazos y elegir uno cuando se conoce el tatami (K5).
       *[other] Toca para editar, o crea algo tuyo.
    }
kumite-workshop-new =
    { $id ->
        [traits] Nuevo rasgo
        [fighters] Nuevo luchador
        [arts] Nueva arte marcial
        [mats] Nuevo tatami
        [further-decks] Nuevo mazo
       *[other] Nueva carta
    }
kumite-workshop-traits-help = Escribe un rasgo en la pestaña Rasgos, y después dáselo aquí al luchador.
kumite-workshop-opportunity =
    { $number ->
        [1] 1.ª
        [2] 2.ª
       *[3] 3.ª
    }
kumite-workshop-impact = impacto +{ $impact }
kumite-workshop-zone-brush = Pintar de
kumite-workshop-zone-colour =
    { $colour ->
        [green] Verde
        [yellow] Amarillo
        [red] Rojo
       *[blank] Nada
    }
kumite-workshop-zone-user = El luchador, mirando hacia arriba
kumite-workshop-zone-way =
    { $way ->
        [behind] { $count } detrás
        [left] { $count } a la izquierda
        [right] { $count } a la derecha
       *[ahead] { $count } delante
    }
kumite-workshop-zone-mirror = A ambos lados
kumite-workshop-zone-help = Toca o arrastra para pintar, o usa las flechas y el espacio. El rival debe estar en una casilla de color: la verde repite un fallo, y la roja, tu mejor éxito.
kumite-workshop-attributes = Atributos
kumite-workshop-points = { $spent } de { $limit } puntos
kumite-workshop-points-left =
    { $count ->
        [one] Queda 1 punto
       *[other] Quedan { $count } puntos
    }
kumite-workshop-points-over = { $count } por encima del presupuesto
kumite-workshop-price =
    { $count ->
        [one] a 1 punto
       *[other] a { $count } puntos
    }
kumite-workshop-budget-help = El presupuesto es lo que cuesta el luchador más caro de la casa. Es una guía, no una regla: el laboratorio te dirá lo fuerte que es de verdad el tuyo.
kumite-workshop-deck-of = Mazo, copiado de
kumite-workshop-own-deck = El suyo propio
kumite-workshop-deck-later = Cuando guardes al luchador, podrás cambiar su mazo en Mazos.
kumite-workshop-mat-rolls = Resultados en 2d6
kumite-workshop-deck-count = { $count } de { $size } cartas
kumite-workshop-cost-curve = Coste en PA (media { $mean })
kumite-workshop-covered =
    { $role ->
        [attack] Ataques por oportunidad
       *[defence] Defensas por oportunidad
    }
kumite-workshop-fit-title = Encaje con sus artes marciales
kumite-workshop-fit =
    { $fit ->
        [0] ▼ −1 dado
        [2] ▲ +1 dado
       *[1] Igual
    }
kumite-workshop-show = Mostrar
kumite-workshop-show-only =
    { $value ->
        [held] En el mazo
       *[favoured] Favorables
    }
kumite-workshop-any = Todo
kumite-workshop-deck-import = Importar una lista
kumite-workshop-deck-paste = Pega o escribe la lista
kumite-workshop-deck-example =
    2 Jab
    2x Patada baja
    Patada alta x2
kumite-workshop-deck-read = Sustituir el mazo
