pulso-title = Pulso
pulso-prompt-pull = ¿Empujas o esperas?
pulso-action-push = Empujar
pulso-action-wait = Esperar
pulso-roll-pull = Tirón
pulso-pulled = { $seat }: { $total }.
pulso-count-total = Total
pulso-rule-sides = Caras del dado
pulso-term-section =
    { $id ->
        [rules] Reglas de la casa
       *[wrestlers] Luchadores
    }
pulso-term-column =
    { $id ->
        [name] Nombre
        [strength] Fuerza
        [hand] Mano
       *[other] { $id }
    }
pulso-term-hand =
    { $id ->
        [left] Izquierda
       *[right] Derecha
    }
