"""Designers' projects: kept with every version, checked as they are edited, played, measured and printed."""
