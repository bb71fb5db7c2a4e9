## Names

kumite-attribute-initiative = Iniciativa
kumite-attribute-movement = Movimiento
kumite-attribute-action = Acción
kumite-attribute-dex = Destreza
kumite-attribute-ref = Reflejos
kumite-attribute-res = Resistencia
kumite-type-punch = Puño
kumite-type-kick = Patada
kumite-type-throw = Proyección
kumite-type-submission = Sumisión
kumite-type-lock = Luxación
kumite-type-ground = Suelo
kumite-type-block = Bloqueo
kumite-type-dodge = Esquiva
kumite-type-neutral = Neutral
kumite-keyword-ground = Suelo
kumite-keyword-ground_only = Solo en el suelo
kumite-keyword-both_down = Ambos en el suelo
kumite-keyword-hold = Inmoviliza
kumite-keyword-while_held = Bajo presa
kumite-keyword-opposed = Enfrentada
kumite-keyword-sand = Arena
kumite-keyword-ground-text = Se juega de pie o en el suelo.
kumite-keyword-ground_only-text = Tienes que estar en el suelo.
kumite-keyword-both_down-text = Los dos tenéis que estar en el suelo.
kumite-keyword-hold-text = Si tiene éxito, inmovilizas al rival.
kumite-keyword-while_held-text = Se puede jugar aunque te inmovilicen.
kumite-keyword-opposed-text = Tu Destreza debe superar los Reflejos del rival.
kumite-keyword-sand-text = Solo en un tatami con arena.
kumite-colour-green = verde
kumite-colour-yellow = amarilla
kumite-colour-red = roja
kumite-direction-north = norte
kumite-direction-east = este
kumite-direction-south = sur
kumite-direction-west = oeste

## Conditions of a fighter

kumite-condition-down = En el suelo
kumite-condition-down-text = No se mueve ni gira, no tiene zona de control y tira menos dados de Reflejos.
kumite-condition-held = Inmovilizado
kumite-condition-held-text = No se mueve ni retrocede, y solo ataca con cartas que lo permitan.
kumite-condition-holding = Inmovilizando
kumite-condition-holding-text = No se mueve. Si falla un ataque, el rival se zafa.
kumite-condition-blinded = Cegado
kumite-condition-blinded-text = Tira menos dados de Destreza y de Reflejos.
kumite-condition-on-fire = On Fire
kumite-condition-on-fire-text = +1 dado a todos los atributos durante una ronda.
kumite-condition-stunned = Aturdido
kumite-condition-stunned-text = −1 dado a todos los atributos durante una ronda.
kumite-condition-disoriented = Desorientado
kumite-condition-disoriented-text = −1 dado a tres atributos al azar durante una ronda.
kumite-condition-on-guard = En guardia
kumite-condition-on-guard-text = +1 dado de Destreza en esta ronda.
kumite-condition-struggling = Forcejeando
kumite-condition-struggling-text = +1 dado de Reflejos en esta ronda.
kumite-condition-fenced = Contra la reja
kumite-condition-fenced-text = Menos dados de Reflejos contra el siguiente ataque de este turno.
kumite-condition-rebounding = En las cuerdas
kumite-condition-rebounding-text = PM extra en su próximo turno.
kumite-condition-countering = A la contra
kumite-condition-countering-text = Una defensa le ha funcionado. Algunas cartas lo aprovechan hasta el final de su próximo turno.
kumite-condition-slowed = Ralentizado
kumite-condition-slowed-text = −1 dado de Movimiento durante una ronda.
kumite-condition-winded = Sin aire
kumite-condition-winded-text = −1 dado de Acción durante una ronda.
kumite-condition-numbed = Entumecido
kumite-condition-numbed-text = −1 dado de Destreza.
kumite-condition-focused = Concentrado
kumite-condition-focused-text = +1 dado de Destreza.
kumite-condition-alert = Alerta
kumite-condition-alert-text = +1 dado de Reflejos.
kumite-condition-braced = Firme
kumite-condition-braced-text = +1 dado de Resistencia.
kumite-condition-rallied = Con brío
kumite-condition-rallied-text = +1 dado de Iniciativa y de Acción durante una ronda.
kumite-condition-at-home = En su dojo
kumite-condition-at-home-text = +1 dado de Iniciativa en todo el combate.

## The text of cards, arts and mats

kumite-text-favours = +1 dado: { $list }.
kumite-text-disfavours = −1 dado: { $list }.
kumite-text-ropes = Cuerdas: quien da contra ellas tiene +{ $ropes_mp } PM en su próximo turno.
kumite-text-fence = Reja: quien da contra ella tiene −{ $fence_dice } a Reflejos contra el siguiente ataque de ese turno.
kumite-text-wall = Muros: quien da contra uno sufre { $wall_damage } de daño.
kumite-text-safety = Zona de seguridad: echa al rival del tatami para ponerte On Fire.
kumite-text-exit = Quien sale del tatami pierde en el acto.
kumite-text-movement =
    { $sign }{ $amount } { $amount ->
        [one] dado
       *[other] dados
    } de Movimiento para ambos.
kumite-text-sand = Se puede arrojar arena.
kumite-text-home_advantage = Puede ser el dojo de uno de los dos: +1 dado de Iniciativa.

## House rules

kumite-rule-agreed_mat = Se puede acordar el tatami (K5)
kumite-rule-mulligans = Veces que se puede cambiar la mano inicial (K7)
kumite-rule-exchange_whole_hand = Se cambia toda la mano inicial por cinco cartas, en vez de hasta cinco una por una (K7)
kumite-rule-mat_size = Casillas por lado del tatami (K8)
kumite-rule-home_start = Casilla inicial del local (K8)
kumite-rule-away_start = Casilla inicial del visitante (K8)
kumite-rule-rounds = Rondas por combate (K14)
kumite-rule-control_diagonals = La zona de control incluye las diagonales (K16)
kumite-rule-control_counts_at = Extremo del paso en el que cuenta la zona de control (K16)
kumite-rule-momentum_cost = PA por tomar impulso (K17)
kumite-rule-recover_cost = PA por recuperar Stamina (K18)
kumite-rule-posture_cost = PA por tirarse o levantarse (K19)
kumite-rule-guard_cost = PA por ponerse en guardia (K20)
kumite-rule-struggle_cost = PA por forcejear (K21)
kumite-rule-red_binds_defence = Las casillas rojas obligan a repetir también en las defensas (K26)
kumite-rule-bare_defence_percent = Porcentaje de Reflejos que se tira sin carta (K27)
kumite-rule-saves_per_success = Impactos que anula cada éxito de Resistencia (K28)
kumite-rule-ropes_mp = PM que dan las cuerdas (K31)
kumite-rule-fence_dice = Dados de Reflejos que quita la reja (K31)
kumite-rule-wall_damage = Daño que causa un muro (K31)
kumite-rule-down_dice = Dados de Reflejos que se pierden en el suelo (K32)
kumite-rule-escape_cost = PA por intentar zafarse (K33)
kumite-rule-escape_tries = Intentos de zafarse por turno (K33)
kumite-rule-hold_rounds = Rondas más que dura una inmovilización (K33)
kumite-rule-blind_dice = Dados de Destreza y Reflejos que quita la ceguera (K34)
kumite-rule-blind_rounds = Rondas más que dura la ceguera (K34)

## The terminal's line for an action

kumite-describe-ap = { $ap } PA
kumite-describe-mp = { $mp } PM
kumite-describe-attack = sin defensa, acierta un { $percent } %, { $damage } de daño medio
kumite-describe-defence = te aciertan un { $percent } %, { $damage } de daño medio
kumite-describe-opposed = funciona un { $percent } %
kumite-describe-deck = con { $more_card }; sin { $fewer_card }
kumite-first-deck = Mazo habitual
