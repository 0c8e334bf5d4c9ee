"""State, zones, who knows what, random numbers and events. No I/O and no clock."""
