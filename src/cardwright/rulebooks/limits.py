"""How much a rulebook may hold. docs/rulebooks.md lists these, with the limits on play."""

LONGEST_PAGE = 30_000
LONGEST_ITEM = 1_000
MOST_ITEMS = 200
MOST_PLAYERS = 10
MOST_PLACES = 20
MOST_NUMBERS = 40
MOST_ACTIONS = 20
MOST_PHASES = 20
# Actions that ask whether another can be taken, and choices within one action. Both multiply the work of listing moves.
MOST_DEPENDENT_ACTIONS = 4
MOST_CHOICES_CHECKED = 3
MOST_FACES = 300
MOST_CARDS = 1_000
# A column with more different words than this is only for the reader.
MOST_WORDS = 30
LARGEST_NUMBER = 999
