# `GAME-lab-NAME` takes the place of the lab's own `lab-NAME`.

takkure-lab-first-score = Score when kicking first
takkure-lab-first-title = The advantage of kicking off
takkure-lab-side = Team
takkure-lab-sides-title = Teams
