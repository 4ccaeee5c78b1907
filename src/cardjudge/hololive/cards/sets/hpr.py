"""Promotional cards hPR."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.MIKO.holomem("hPR-001", "", "spot", 50, tags="#JP #0期生 #歌").has(
        h.collab_effect(
            "誰かの芽吹きになれたら",
            h.may_roll(h.if_(h.odd, h.send_from_cheer_deck(h.your.back(), h.color("red", "blue")))),
        ),
        h.arts("flower rhapsody", "*", 10),
    ),
    h.support("hPR-002", "ReGLOSS", "ReGLOSS", "event", limited=True).has(
        *h.look_at_four(h.HOLOMEM, "#ReGLOSS"),
    ),
)
