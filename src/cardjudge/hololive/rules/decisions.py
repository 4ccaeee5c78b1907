"""Every kind of decision in a whole game. `about` is an `Asking`, except at a play timing.

In a pick of several, `about.taken` has the picks so far, and the option None stops or finds nothing.
"""

from typing import Final

KINDS: Final = {
    # Play timings. The options are actions, and ("pass",) comes first.
    "main": "an action of `main_step`",
    "performance": "an action of `performance`",
    # Setting up
    "go_first": "True or False",
    "redraw": "True or False",
    "opening_center": "a card in hand",
    "opening_bottom": "a card in hand, to go under the deck for a forced redraw",
    "opening_back": "a card in hand, or None",
    # The rules' own
    "new_center": "a holomem",
    "send_cheer": "a holomem, to receive `about.cards` in the cheer step",
    "send_life": "a holomem, to receive `about.cards` from the life",
    "baton_cheer": "a cheer on the centre, to archive",
    "next_down": "a holomem, to be downed first",
    "keep": "an attached card to keep, of `about.cards`, which are too many",
    "next_ability": "an index into `about.frames`, which are waiting",
    "next_on_down": "an index into `about.frames`, which are on-down abilities",
    "next_replacement": "an index into `about.frames`",
    "repeat_target": "a holomem, as the target of a repeated Arts",
    "x": "how much holo power to pay",
    # Within `about.frame`, at the instruction `about.doing`
    "use": "True or False: the whole optional ability, oshi skill or replacement",
    "may": "True or False: an optional instruction or cost. Only True, if the player is bound to it",
    "holomem": "a holomem, or None",
    "recipient": "a holomem, to receive `about.cards`",
    "card": "a card, or None",
    "order": "the card to put down next: it ends up nearest to the top of those that remain",
    "count": "how many cards",
    "number": "a number to declare",
    "mode": "an index into the options of a `OneOf`",
    "which_die": "the number shown by the die to change",
    # Chance
    "die": "1 to 6. `about.taken` has the number that it will count as, if one is already declared",
    "rock_paper_scissors": "True or False: whether the ability's player wins",
}

# The kinds whose options are holomem, and those whose options are cards.
HOLOMEM_KINDS: Final = frozenset(
    (
        "new_center",
        "send_cheer",
        "send_life",
        "next_down",
        "repeat_target",
        "holomem",
        "recipient",
        "bloom_onto",
    )
)
CARD_KINDS: Final = frozenset(
    ("opening_center", "opening_bottom", "opening_back", "baton_cheer", "keep", "card", "order")
)
