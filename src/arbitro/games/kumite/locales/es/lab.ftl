# `GAME-lab-NAME` takes the place of the lab's own `lab-NAME`.

kumite-lab-side = Luchador
kumite-lab-sides-title = Luchadores
