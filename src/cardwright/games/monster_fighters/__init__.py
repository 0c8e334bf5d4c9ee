"""Monster Fighters."""
