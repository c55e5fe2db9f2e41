// A phone's `sin` need be accurate only from -PI to PI, and an angle made of TIME reaches thousands.
float sine(float angle) {
	return sin(mod(angle + PI, TAU) - PI);
}
