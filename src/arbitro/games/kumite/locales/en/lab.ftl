# `GAME-lab-NAME` takes the place of the lab's own `lab-NAME`.

kumite-lab-side = Fighter
kumite-lab-sides-title = Fighters
