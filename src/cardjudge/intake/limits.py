"""How much input the product takes. Each limit lies well above real use, and docs/situations.md states it."""

from typing import Final

FILE_BYTES: Final = 256 * 1024
"""One situation, deck list or file of card definitions."""
DECK_BYTES: Final = 32 * 1024**2
"""A deck file, which may carry pictures of its sleeves."""
CARD_DATA_BYTES: Final = 4 * 1024**3
"""Bulk card data, once decompressed."""
NESTING: Final = 40
VALUES: Final = 50_000
"""The values in one document, with its YAML aliases expanded."""
NUMBER: Final = 1_000_000
"""The size of any number that has no tighter limit."""
PILE: Final = 1_000
BOARD: Final = 300
"""The objects on a starting board."""
PERMANENTS: Final = 500
"""Magic's battlefield, as tokens are created."""
ACTIONS: Final = 200
TIMES: Final = 100
"""An action's `times`."""
PLAYS: Final = 300
"""The actions, each counted as often as its `times`. Lasting effects make the cost grow as its square."""
OUTCOMES: Final = 10_000
OUTCOMES_OF_A_PART: Final = 1_000
"""How many a ruling gives if its search was not complete."""
STEPS: Final = 20_000
"""The steps in one line of play."""
DECISIONS: Final = 2_000
"""The decisions during one action."""
SEARCH_WORK: Final = 10_000_000
"""A search for all outcomes, in the units of `Table.work`."""
REQUEST_SECONDS: Final = 10
"""The time for a request to arrive at the server."""
QUESTION_SECONDS: Final = 120
"""The server's safety net. The limits on work end every question long before."""
WORKER_BYTES: Final = 2 * 1024**3
"""The memory of each of the server's worker processes. 10,000 outcomes of nine Arts take half of it."""
WAITING_REQUESTS: Final = 200
