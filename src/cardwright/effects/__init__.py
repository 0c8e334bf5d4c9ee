"""What cards do: programs, and the machine that runs them."""
