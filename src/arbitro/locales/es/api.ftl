api-pack-of-other-game = Este paquete es de { $pack_game }, no de { $wanted }.
api-unknown-seat = { $value } no es un asiento. Usa arbitro.HOME o arbitro.AWAY.
api-not-an-action = { $value } no es una Action.
api-unknown-language = No existe el idioma «{ $name }». Elige entre: { $choices }.
api-unknown-roll = No hay ninguna tirada llamada «{ $name }». Elige entre: { $choices }.
api-imagined-match = Una partida imaginada no tiene historial, así que no puede guardarse.
api-action-masked = La acción { $index } no es legal ahora: consulta la máscara de acciones.
api-snapshot-without-view = Esta instantánea no tiene vista. Pídela con ?with_view=true, mientras se juega la partida.
api-snapshot-other-rules = El servidor juega con otra versión de las reglas. Instala la misma versión de Árbitro.
