"""Leagues, Swiss events, knock-outs and ladders. The pairing itself is in `arbitro.club`."""
