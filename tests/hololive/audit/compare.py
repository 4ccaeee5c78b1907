"""An ability's definition against its official text, in both directions."""

import re

from .defined import Defined
from .printed import Printed

CHECKS = (
    *("names", "quoted_names", "tags", "colors", "levels", "kinds", "piles", "exclusions"),
    *("numbers", "amounts", "ranges", "bounds", "relations", "dice_faces", "instructions", "damaged"),
    *("positions", "opponent", "sources", "destinations", "manner"),
    *("choices", "durations", "timings", "position_limits", "use_limits"),
)


def differences(text, ability):
    """For each check that fails: what only the text has, and what only the definition has."""
    defined = Defined(ability)
    if defined.is_skill:  # using an oshi skill is always a choice, so its definition does not say so
        text = re.sub("(時に|なら)使える", r"\1", text)
    printed = Printed(text)
    found = {}
    for check in CHECKS:
        said, meant = getattr(printed, check)(), getattr(defined, check)()
        if said != meant:
            found[check] = (said - meant, meant - said) if isinstance(said, set) else (said, meant)
    return found
