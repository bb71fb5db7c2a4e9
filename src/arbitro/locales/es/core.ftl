## Events

conceded = { $seat } se rinde.

## Refusals

action-needs-kind = Una acción debe ser un objeto con un «kind».
action-bad-argument = La acción «{ $action }» necesita un «{ $argument }» válido.
action-not-on-offer = «{ $action }» no es una de las opciones ahora.
dice-do-not-fit =
    { $count ->
        [one] Esta tirada necesita un dado, de 1 a { $sides }.
       *[other] Esta tirada necesita { $count } dados, cada uno de 1 a { $sides }.
    }
card-not-in-pile = Ahora hay que robar una carta, y { $card } no está en el mazo.
decision-expected = La partida espera una decisión, no dados ni una carta.
match-is-over = La partida ha terminado.
not-your-turn = No es tu turno.
nothing-to-undo = No hay nada que deshacer desde la última tirada, robo o carta mostrada.

## Names and content

unknown-game = No hay ningún juego llamado «{ $name }». Elige entre: { $choices }.
unknown-side = No hay ningún equipo ni luchador llamado «{ $name }». Elige entre: { $choices }.
unknown-bot = No hay ningún bot llamado «{ $name }». Elige entre: { $choices }.
content-invalid =
    { $field }: { $problem ->
        [missing] falta este dato
        [unknown] no existe esa clave
        [low] debe ser { $limit } como mínimo
        [high] debe ser { $limit } como máximo
        [choice] debe ser { $limit }
        [few] faltan elementos
        [many] sobran elementos
        [empty] no puede quedar vacío
        [long] debe tener { $limit } caracteres como máximo
        [pattern] debe ajustarse a { $limit }
        [whole] debe ser un número entero
        [number] debe ser un número
        [text] debe ser un texto
        [switch] debe ser true o false
       *[other] este valor no es válido aquí
    }.

## Records

record-not-json = Esto no es un registro de partida: su JSON falla en la línea { $line }.
record-not-ours = Este archivo no es un registro de partida de Árbitro.
record-too-new = Este registro tiene el formato { $version } y este Árbitro lee hasta el { $supported }. Actualízalo.
record-damaged = Este registro está dañado en «{ $field }».
record-bad-checkpoint = El punto de control de esta partida está dañado: puede verse, pero no continuarse.
format-unknown = Esto se guardó en el formato { $version }, y este Árbitro lee los formatos del 1 al { $supported }. Actualízalo.
format-damaged = Esto dice estar en el formato { $version }, pero no se ajusta a él.
rules-too-new = Esta partida se jugó con la versión { $version } de las reglas, y este Árbitro tiene la { $supported }. Actualízalo para continuar.
rules-changed = Las reglas han cambiado desde que se guardó esta partida y sus últimas jugadas dan ahora otro resultado.

## Files

not-text = Esto no es texto en UTF-8, UTF-16 ni Windows-1252.
not-toml =
    { $line ->
        [0] Esto no es TOML válido: { $text }
       *[other] Línea { $line }: esto no es TOML válido: { $text }
    }
toml-twice =
    { $line ->
        [0] Esto se define por segunda vez: { $text }
       *[other] Línea { $line }: esto se define por segunda vez: { $text }
    }
toml-too-deep =
    { $line ->
        [0] Esto tiene demasiados niveles.
       *[other] Línea { $line }: esto tiene demasiados niveles.
    }
