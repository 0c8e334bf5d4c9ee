"""Hearts, the yardstick that we share with OpenSpiel."""
