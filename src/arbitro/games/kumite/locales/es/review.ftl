kumite-review-when =
    { $round ->
        [0] Preparación
       *[other] Ronda { $round }
    }
kumite-review-go = Ir a { $square }
kumite-review-odds =
    { $role ->
        [defence] te aciertan un { $percent } %, { $damage } de daño medio
        [opposed] funciona un { $percent } %
       *[attack] sin defensa acierta un { $percent } %, { $damage } de daño medio
    }

## What the better plan leads to by the end of the round

kumite-review-figure-wins = Ganas en esta misma ronda el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-loses = Pierdes en esta misma ronda el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-dealt = En lo que queda de ronda haces { $better } de daño de media, en vez de { $worse }.
kumite-review-figure-taken = En lo que queda de ronda recibes { $better } de daño de media, en vez de { $worse }.
kumite-review-figure-healed = Recuperas { $better } de Stamina, en vez de { $worse }.
kumite-review-figure-down = Acabas la ronda en el suelo el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-rival-down = El rival acaba la ronda en el suelo el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-held = Acabas la ronda inmovilizado el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-holding = Acabas la ronda inmovilizando al rival el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-edge = Acabas la ronda en el borde del tatami el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-rival-edge = El rival acaba la ronda en el borde del tatami el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-on-fire = Te pones On Fire el { $better } % de las veces, en vez del { $worse } %.
kumite-review-figure-rival-on-fire = El rival se pone On Fire el { $better } % de las veces, en vez del { $worse } %.
