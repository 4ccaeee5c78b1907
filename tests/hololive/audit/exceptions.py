"""Where a definition rightly differs from the card list: (card, check), with the reason."""

_NO_DURATION = (
    'The bonus is printed without "this Arts" and without a duration. cards/notes.py gives our reading.'
)
_SAID_ONCE = "The text names it once for two clauses, and each clause's definition names it."
_TWO_COLOURS = '"Different colours" on two holomem is counted as 2 holomem and 2 colours. See cards/notes.py.'
_SUBSTITUTE = "A substitution works card by card, and its event names the hand."
_NOT_IN_COLLAB = "The limit on using the Arts in the collab position is a sentence, not a bracket."
_AS_MANY = "It looks at as many cards as the opponent holds, so no number is printed."
_ONLY_THE_FIRST = '"The first damage" is defined as once a turn, and only while none has been taken.'

EXCEPTIONS = {
    ("hBP01-005", "manner"): _SUBSTITUTE,
    ("hBP01-005", "sources"): _SUBSTITUTE,
    ("hBP02-059", "tags"): _SAID_ONCE,
    ("hBP02-064", "tags"): _SAID_ONCE,
    ("hBP03-015", "amounts"): _NO_DURATION,
    ("hBP03-015", "instructions"): _NO_DURATION,
    (
        "hBP03-039",
        "positions",
    ): "Only a holomem that goes to the back would rest, so the state needs no position.",
    ("hBP03-078", "exclusions"): '"Other" is read as other than the cheer\'s holder, which any move implies.',
    ("hBP05-067", "piles"): 'The "cheer" beside the archive belongs to the clause that names the receiver.',
    ("hBP05-082", "also_named"): "Q479 implies a second name that the card list lacks. See cards/notes.py.",
    ("hBP06-014", "tags"): _SAID_ONCE,
    ("hBP06-021", "tags"): _SAID_ONCE,
    ("hBP06-030", "names"): "The replacement is offered only while there is a holomem to move the fan to.",
    ("hBP06-039", "position_limits"): _NOT_IN_COLLAB,
    ("hBP06-039", "positions"): _NOT_IN_COLLAB,
    ("hBP06-083", "names"): '"Instead" between two continuous effects tests the same condition both ways.',
    ("hBP07-043", "names"): _SAID_ONCE,
    ("hBP07-069", "bounds"): 'A deck holds at most 4 of the card, so "4" and "4 or more" are the same.',
    ("hBP07-075", "piles"): "The archive's cheer stand in a comparison of colours, with no count after them.",
    ("hBP07-095", "positions"): "Both players' centers are tested one at a time, so that each must exist.",
    ("hBP07-107", "sources"): "The holomem whose SP oshi skill was used is the oshi.",
    ("hBP08-045", "numbers"): '"Double" is printed as a word.',
    ("hBP08-094", "durations"): _ONLY_THE_FIRST,
    ("hBP08-094", "use_limits"): _ONLY_THE_FIRST,
    ("hSD10-004", "choices"): "It permits a Bloom, which is then an ordinary action of the player's.",
    ("hSD10-009", "amounts"): _AS_MANY,
    ("hSD10-009", "manner"): _AS_MANY,
    ("hSD11-008", "opponent"): "The target of an Arts is always the opponent's.",
    ("hSD13-001", "choices"): "The choice is that of using the oshi skill.",
    ("hSD13-015", "bounds"): _TWO_COLOURS,
    ("hSD13-015", "numbers"): _TWO_COLOURS,
}
