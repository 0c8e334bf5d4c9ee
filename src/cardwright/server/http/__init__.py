"""Routes and pages, and what every request passes first."""
