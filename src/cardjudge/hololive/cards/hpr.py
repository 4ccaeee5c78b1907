"""Promotional cards hPR."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, collab_effect, look_at_four
from cardjudge.hololive.phrases.conditions import odd
from cardjudge.hololive.phrases.faces import holomem, support
from cardjudge.hololive.phrases.nouns import HOLOMEM, color, tagged, your
from cardjudge.hololive.phrases.verbs import if_, may_roll, send_from_cheer_deck

CARDS: Final = (
    holomem("hPR-001", "さくらみこ", "Sakura Miko", "", "spot", 50, "#JP #0期生 #歌").has(
        collab_effect(
            "誰かの芽吹きになれたら",
            may_roll(if_(odd, send_from_cheer_deck(your.back(), color("red", "blue")))),
        ),
        arts("flower rhapsody", "*", 10),
    ),
    support("hPR-002", "ReGLOSS", "ReGLOSS", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("ReGLOSS")),
    ),
)
