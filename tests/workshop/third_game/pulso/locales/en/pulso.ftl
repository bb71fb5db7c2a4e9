pulso-title = Pulso
pulso-prompt-pull = Push or wait?
pulso-action-push = Push
pulso-action-wait = Wait
pulso-roll-pull = Pull
pulso-pulled = { $seat }: { $total }.
pulso-count-total = Total
pulso-rule-sides = Sides of the die
pulso-term-section =
    { $id ->
        [rules] House rules
       *[wrestlers] Wrestlers
    }
pulso-term-column =
    { $id ->
        [name] Name
        [strength] Strength
        [hand] Hand
       *[other] { $id }
    }
pulso-term-hand =
    { $id ->
        [left] Left
       *[right] Right
    }
