"""Games written as rulebooks: a rules.md and a card sheet. See docs/rulebooks.md."""
