"""Events at a club: their results, standings and pairings. It needs no server and knows no game.

`reading` turns a results file into rows, `history` checks them, `standings` ranks the players,
`swiss`, `league` and `bracket` pair them, and `writing` turns rows into a file again.
"""
