vehicle:
	mass: 1400
