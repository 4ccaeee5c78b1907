"""What the judge knows of Magic without loading it. See `judge.ruleset.About`."""

from cardjudge.judge.ruleset import About

ABOUT = About(
    other_names=("mtg", "マジック", "Magic: The Gathering"),
    layers={name: name for name in ("1a", "1b", "2", "3", "4", "5", "6", "7a", "7b", "7c", "7d")},
    label_keys=("battlefield", "attached_to"),
)
