"""The verbs that rulebooks add to the shared ones."""
