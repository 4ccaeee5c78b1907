"""What the judge knows of hololive without loading it. See `judge.ruleset.About`."""

from cardjudge.judge.ruleset import About
from cardjudge.kernel.text import Text

ABOUT = About(
    other_names=("hocg", "ホロライブ", "ホロカ", "hololive OFFICIAL CARD GAME"),
    layers={
        "abilities": Text("abilities (10.10.1.2)", "能力（10.10.1.2）"),
        "other": Text("all but numbers (10.10.1.3)", "数値以外（10.10.1.3）"),
        "numbers": Text("numbers (10.10.1.4)", "数値（10.10.1.4）"),
    },
    label_keys=("center", "collab", "back"),
)
