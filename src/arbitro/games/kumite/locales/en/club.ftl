kumite-knock-out-draw = House ruling (K14). If a knock-out match is drawn, the fighter who landed the first attack goes through. If nobody landed one, the better seed does.
