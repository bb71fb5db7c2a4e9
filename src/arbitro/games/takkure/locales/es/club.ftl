takkure-knock-out-draw = Regla de la casa (T18). Si un partido de eliminatoria acaba en empate, pasa el equipo que hizo el primer ensayo. Si no hubo ninguno, pasa el mejor cabeza de serie.
