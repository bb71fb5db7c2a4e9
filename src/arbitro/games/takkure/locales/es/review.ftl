takkure-review-when =
    { $half ->
        [1] Primera parte
       *[other] Segunda parte
    }, { $home }–{ $away }
takkure-review-run =
    { $way ->
        [still] No mover a { $player }
        [back] Retrasar { $inches }″ a { $player }
        [across] Mover { $inches }″ a lo ancho a { $player }
       *[forward] Avanzar { $inches }″ con { $player }
    }
takkure-review-stops = frena el ataque un { $percent } %
takkure-review-no-orders = No dar ninguna orden

## What the better action leads to by the next activation

takkure-review-figure-try = Ensayas ya el { $better } % de las veces, en vez del { $worse } %.
takkure-review-figure-rival-try = Encajas un ensayo ya el { $better } % de las veces, en vez del { $worse } %.
takkure-review-figure-ball = Después atacas tú el { $better } % de las veces, en vez del { $worse } %.
takkure-review-figure-ground = El balón acaba de media a { $better }″ de la línea de ensayo rival, en vez de a { $worse }″.
takkure-review-figure-ground-kept = El balón acaba de media a { $better }″ de tu línea de ensayo, en vez de a { $worse }″.
takkure-review-figure-down = Tus jugadores en el suelo o fuera del campo son { $better } de media, en vez de { $worse }.
takkure-review-figure-rivals-down = Los rivales en el suelo o fuera del campo son { $better } de media, en vez de { $worse }.
takkure-review-figure-fatigue = Los tokens de fatiga de tu equipo son { $better } de media, en vez de { $worse }.
takkure-review-figure-cards = Cartas que te quedan en la mano: { $better }, en vez de { $worse }.
takkure-review-figure-cover = Tus defensores de pie entre el balón y tu línea son { $better } de media, en vez de { $worse }.
takkure-review-figure-rival-cover = Los defensores de pie entre el balón y su línea son { $better } de media, en vez de { $worse }.
