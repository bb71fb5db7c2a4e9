# `GAME-lab-NAME` takes the place of the lab's own `lab-NAME`.

takkure-lab-first-score = Puntuación al sacar primero
takkure-lab-first-title = La ventaja de sacar
takkure-lab-side = Equipo
takkure-lab-sides-title = Equipos
