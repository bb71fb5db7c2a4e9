kumite-knock-out-draw = Regla de la casa (K14). Si un combate de eliminatoria es nulo, pasa quien acertó el primer ataque. Si nadie acertó ninguno, pasa el mejor cabeza de serie.
