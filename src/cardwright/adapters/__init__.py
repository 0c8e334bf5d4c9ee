"""The games as environments: batches, PettingZoo, Gymnasium and OpenSpiel."""
