takkure-knock-out-draw = House ruling (T18). If a knock-out match is drawn, the team that scored the first try goes through. If nobody scored, the better seed does.
