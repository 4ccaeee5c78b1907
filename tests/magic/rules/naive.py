"""A deliberately slow rule 613 for static abilities in layers 4 to 7, to hold the engine against.

It shares only the card trees with the engine. It tries every pair, each on a copy of the whole board.
"""

from copy import deepcopy

from cardjudge.magic import vocabulary as v

LAYERS = {
    "4": (v.AddTypes, v.SetTypes),
    "5": (v.SetColors,),
    "6": (v.LoseAllAbilities, v.Lose, v.Grant),
    "7b": (v.SetPT,),
    "7c": (v.ModifyPT,),
}


def fits(test, board, me, it):
    match test:
        case None:
            return True
        case v.AllOf(tests):
            return all(fits(each, board, me, it) for each in tests)
        case v.AnyOf(tests):
            return any(fits(each, board, me, it) for each in tests)
        case v.Not(inner):
            return not fits(inner, board, me, it)
        case v.Is(word):
            return word in board[it]["types"] | board[it]["colors"]
        case v.ControlledBy(player):
            return (board[it]["side"] == board[me]["side"]) == (player == v.You())
        case v.Among(v.This()):
            return it == me
    raise NotImplementedError(test)


def change(part, thing):
    match part:
        case v.AddTypes(words) | v.SetTypes(words):
            words = {each for word in words for each in v.FAMILIES.get(word, [word])}
            if isinstance(part, v.SetTypes):  # only land types are set here
                thing["types"] -= v.LAND_TYPES
                thing["statics"], thing["keywords"] = [], set()
            thing["types"] |= words
        case v.SetColors(colors):
            thing["colors"] = set(colors)
        case v.LoseAllAbilities():
            thing["statics"], thing["keywords"] = [], set()
        case v.Lose(abilities):
            thing["keywords"] -= {each.name for each in abilities}
        case v.Grant(abilities):
            thing["keywords"] |= {each.name for each in abilities}
        case v.SetPT(power, toughness):
            thing["size"] = [each if isinstance(each, int) else thing["cost"] for each in (power, toughness)]
        case v.ModifyPT(power, toughness):
            thing["size"] = [thing["size"][0] + power, thing["size"][1] + toughness]


def naive(cards, sides):
    board, effects = [], []
    for number, (card, side) in enumerate(zip(cards, sides, strict=True)):
        face = card.faces[0]
        own = [each for each in face.abilities if isinstance(each, v.Static)]
        symbols = face.mana_cost.replace("{", " ").replace("}", " ").split()
        board.append(
            {
                "side": side,
                "types": set(face.types),
                "colors": set(face.colors),
                "cost": sum(int(each) if each.isdigit() else 1 for each in symbols),
                "size": [face.power or 0, face.toughness or 0],
                "keywords": {each.name for each in face.abilities if isinstance(each, v.Keyword)},
                "statics": list(range(len(effects), len(effects) + len(own))),
            }
        )
        effects += [(number, each) for each in own]
    begun = {}

    def objects(effect, board):
        source, static = effects[effect]
        if effect in begun:
            return begun[effect]
        if effect not in board[source]["statics"]:
            return None
        return [it for it in range(len(board)) if fits(static.affects.filter, board, source, it)]

    def applied(effect, board, kinds):
        result = deepcopy(board)
        for it in objects(effect, board) or ():
            for part in effects[effect][1].modifications:
                if isinstance(part, kinds):
                    change(part, result[it])
        return result

    for kinds in LAYERS.values():
        left = [
            n
            for n, (_, static) in enumerate(effects)
            if any(isinstance(each, kinds) for each in static.modifications)
        ]
        waited = set()
        while left:
            trials = {b: applied(b, board, kinds) for b in left}
            needs = {
                a: {b for b in left if a != b and objects(a, trials[b]) != objects(a, board)} for a in left
            }
            reaches = deepcopy(needs)
            for _ in left:
                reaches = {a: reaches[a].union(*(reaches[b] for b in reaches[a])) for a in left}
            free = [a for a in left if all(a in reaches[b] for b in needs[a])]
            effect = min(free, key=lambda a: (a not in waited, a))  # 613.8b: just after what it waited for
            effect = min(a for a in free if a == effect or (a in needs[effect] and effect in reaches[a]))
            waited |= {a for a in left if a not in free and (a < effect or a in waited)}
            if objects(effect, board) is not None:
                begun[effect] = objects(effect, board)
            board = trials[effect]
            left.remove(effect)
    return board
