// Maths that feeds the simulation.
