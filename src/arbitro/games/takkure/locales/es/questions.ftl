takkure-standing-never-boost = No parar una tirada para ofrecerme gastar tokens
takkure-standing-keep-winning-rolls = Quedarme con una tirada que ya gana
takkure-standing-always-catch = Intentar siempre coger el saque
takkure-standing-always-receive = Elegir siempre recibir
takkure-standing-never-respond = No jugar cartas antes de que tiren mis defensores

takkure-skipped-never-boost = { $player } tira sin gastar tokens, por tu respuesta fija.
takkure-skipped-keep-winning-rolls = { $player } se queda con una tirada que gana, por tu respuesta fija.
takkure-skipped-always-catch = Todos los que están cerca intentan coger el balón, por tu respuesta fija.
takkure-skipped-always-receive = Recibes, por tu respuesta fija.
takkure-skipped-never-respond = No juegas ninguna carta antes de la tirada, por tu respuesta fija.
takkure-skipped-reroll = { $player } se queda con la tirada: ninguna carta de tu mano permite repetirla.
takkure-skipped-second-action =
    { $why ->
        [down] { $player } está en el suelo y no tiene ninguna segunda acción posible.
       *[other] { $player } no tiene ninguna segunda acción posible.
    }
