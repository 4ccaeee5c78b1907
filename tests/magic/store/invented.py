"""Invented cards, in the forms that the two services export."""

import json

OTTER = {
    "object": "card",
    "name": "Lîm's River Otter",
    "layout": "normal",
    "mana_cost": "{1}{U}",
    "type_line": "Creature — Otter",
    "oracle_text": "Other Otters you control get +0/+7.",
    "power": "1",
    "toughness": "2",
    "colors": ["U"],
    "legalities": {"pauper": "legal"},
}
TWO_HALVES = {
    "object": "card",
    "name": "Ebb // Swell",
    "layout": "split",
    "type_line": "Instant // Sorcery",
    "card_faces": [
        {
            "name": "Ebb",
            "mana_cost": "{U}",
            "type_line": "Instant",
            "oracle_text": "Target Otter gets -7/-0.",
        },
        {"name": "Swell", "mana_cost": "{G}", "type_line": "Sorcery", "oracle_text": "Whistle a tune."},
    ],
}
SCRYFALL = [OTTER, TWO_HALVES]

MTGJSON = {
    "meta": {"date": "2026-01-01", "version": "5"},
    "data": {
        "Lîm's River Otter": [
            {
                "name": "Lîm's River Otter",
                "layout": "normal",
                "manaCost": "{1}{U}",
                "type": "Creature — Otter",
                "text": "Other Otters you control get +0/+7.",
                "power": "1",
                "toughness": "2",
                "colors": ["U"],
                "legalities": {"pauper": "Legal"},
                "foreignData": [{"language": "Japanese", "name": "リムの川獺（かわうそ）"}],
            }
        ],
        "Ebb // Swell": [
            {
                "name": "Ebb // Swell",
                "faceName": face["name"],
                "side": side,
                "layout": "split",
                "manaCost": face["mana_cost"],
                "type": face["type_line"],
                "text": face["oracle_text"],
                "foreignData": [{"language": "Japanese", "name": "引き潮 // 大波", "faceName": japanese}],
            }
            for face, side, japanese in zip(TWO_HALVES["card_faces"], "ab", ["引き潮", "大波"], strict=True)
        ],
    },
}


def lines(cards):
    return "".join(json.dumps(card, ensure_ascii=False) + "\n" for card in cards)
