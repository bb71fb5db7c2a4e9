## Standing answers. Each game words its own as GAME-standing-NAME, and says that one was given
## with GAME-skipped-NAME.

page-standing = Respuestas fijas
page-standing-help = La partida responde a esto por ti. Tu rival no puede deducir de ello qué cartas tienes.
page-standing-no-card-fits = En línea, pasar por mí si no me sirve ninguna carta
page-standing-wait = Pasar tardará siempre unos segundos, para que tu rival no sepa por qué pasas.
page-passing = No te sirve ninguna carta. Se pasa por ti…
page-passing-slowly = Pasas en un momento, para que tu rival no sepa que tenías carta…
unknown-standing-answer = No existe la respuesta fija «{ $name }». Este juego tiene: { $choices }.

## Plans, and decisions that were skipped

nothing-can-follow = No se puede planear nada después de esas acciones.
plan-upset =
    { $why ->
        [odds] Las probabilidades ya no son las de tu plan, así que elige de nuevo.
        [illegal] Lo que planeaste ya no es posible, así que elige de nuevo.
       *[options] Tus opciones han cambiado desde que hiciste el plan, así que elige de nuevo.
    }
skipped-no-card = No se te ha pedido carta, porque no te sirve ninguna de tu mano.
