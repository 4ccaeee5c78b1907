"""Random boards built around one card, from the cards that its definition speaks of."""

from functools import cache

from cardjudge.hololive.cards import built_in
from cardjudge.hololive.rules import evaluate, moves, restrictions
from cardjudge.hololive.rules.frame import Frame
from cardjudge.hololive.rules.printed import Printed
from cardjudge.hololive.rules.state import GameState, Holomem, Player
from cardjudge.hololive.vocabulary import filters
from cardjudge.hololive.vocabulary.base import COLORS, Filter
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.kernel.shuffle import Shuffler
from cardjudge.kernel.tree import walk

PRINTED_FACTS = (filters.Named, filters.NameHas, filters.Tagged, filters.Level, filters.Kind, filters.Colored)
CAUSES = {
    "roll": "Roll",
    "before_roll": "Roll",
    "heal": "Heal",
    "damage": "Damage",
    "deal": "Damage",
    "archive": "Move",
    "return_to_deck": "On",
    "life": "LoseLife",
}


@cache
def pool():
    return [Printed(card) for card in built_in.all_cards()]


@cache
def of_type(card_type):
    return [each for each in pool() if each.type == card_type]


@cache
def cheer(color):
    return next(each for each in of_type("cheer") if color in each.colors)


@cache
def _catalogue():
    return Frame(GameState(pool(), [0] * len(pool()), [], Shuffler(1, 1), frozenset()), 0, 0, None)


@cache
def fitting(where):
    """The cards that pass as much of the filters as can be read off a card."""
    facts = tuple(each for each in where if isinstance(each, PRINTED_FACTS) or each == filters.Is("buzz"))
    if not facts:
        return []
    return [each for index, each in enumerate(pool()) if evaluate.passes(_catalogue(), facts, index, None)]


@cache
def using(word):
    return [each for each in pool() if any(type(node).__name__ == word for node in walk(each.card))]


def friends_of(printed):
    """Lists of cards, one for each thing that the card mentions."""
    groups = [fitting((filters.Named(tuple(printed.names)),))]
    for node in walk(printed.card):
        for value in getattr(node, "__dict__", {}).values():
            if isinstance(value, tuple) and value and all(isinstance(each, Filter) for each in value):
                groups += [fitting(value), *[fitting((each,)) for each in value]]
        if isinstance(node, filters.Named):
            groups += [fitting((filters.Named((name,)),)) for name in node.names]
        name = node.ability if isinstance(node, Event) else getattr(node, "skill", None)
        if name:
            groups.append([each for each in pool() if any(a.name == name for a in each.card.abilities)])
        if isinstance(node, Event) and node.kind in CAUSES:
            able = set(using(CAUSES[node.kind]))
            groups += [[each for each in group if each in able] for group in groups] + [list(able)]
    return [sorted(group, key=lambda each: each.card.number) for group in groups if group]


class Builder:
    def __init__(self, random, star, friends):
        self.random = random
        self.star = star
        # A few cards are used again and again, so that "four of these" and "all of those" come about.
        narrow = [random.sample(group, min(len(group), random.choice((1, 3, 9)))) for group in friends]
        self.friends = random.sample(narrow, random.randint(1, len(narrow)))
        self.loyalty = random.choice((0.6, 1.0))
        self.cards, self.owners = [], []

    def some(self, *types, fits=lambda each: True):
        groups = [[each for each in group if each.type in types and fits(each)] for group in self.friends]
        groups = [group for group in groups if group]
        if groups and self.random.random() < self.loyalty:
            return self.random.choice(self.random.choice(groups))
        return self.random.choice([each for each in of_type(self.random.choice(types)) if fits(each)])

    def add(self, owner, printed):
        self.cards.append(printed)
        self.owners.append(owner)
        return len(self.cards) - 1

    def pile(self, owner, sizes, cheer_too=False):
        cards = [self.add(owner, self.some("holomem", "support")) for _ in range(self.random.choice(sizes))]
        return cards + self.cheers(owner, self.random.choice((0, 2, 6)) if cheer_too else 0)

    def cheers(self, owner, count, colors=COLORS):
        return [self.add(owner, cheer(self.random.choice(colors))) for _ in range(count)]

    def holomem(self, owner, printed, at):
        random = self.random
        holomem = Holomem(len(self.cards) + 1, owner, self.add(owner, printed), printed, at, 0)
        if printed.level in ("1st", "2nd"):
            namesakes = [each for each in fitting((filters.Named(tuple(printed.names)),)) if each.hp]
            holomem.stack[:0] = [
                self.add(owner, random.choice(namesakes)) for _ in range(random.randrange(4))
            ]
        if random.random() < 0.85:
            cost = max((arts.arts.cost for arts in printed.arts), key=len, default=())
            colors = random.choice((COLORS, tuple(printed.card.colors) or COLORS))
            holomem.cheer = [self.add(owner, cheer(random.choice(colors) if c == "any" else c)) for c in cost]
            holomem.cheer += self.cheers(owner, random.choice((0, 0, 2, 4)), colors)
        holomem.damage = random.choice((0, 0, 40, printed.hp - 10)) % printed.hp
        holomem.resting = at == "back" and random.random() < 0.25
        return holomem

    def player(self, owner):
        random, star = self.random, self.star if owner == 0 else None
        player = Player(self.add(owner, star if star and star.type == "oshi" else self.some("oshi")))
        player.deck = self.pile(owner, (4, 12, 12))
        player.hand = self.pile(owner, (0, 2, 5))
        player.archive = self.pile(owner, (0, 6, 14), cheer_too=True)
        player.holo_power = self.pile(owner, (6,))
        player.cheer_deck = self.cheers(owner, random.choice((0, 6, 6, 6)))
        player.life = self.cheers(owner, random.choice((1, 2, 3, 5)))
        positions = ["center", *["collab"] * random.randrange(2), *["back"] * random.randint(1, 4)]
        is_on_stage = star and star.type == "holomem" and random.random() < 0.7
        star_at = random.randrange(min(3, len(positions))) if is_on_stage else None
        for index, at in enumerate(positions):
            player.seat(self.holomem(owner, star if index == star_at else self.some("holomem"), at))
        if star and star.type != "oshi":
            player.hand += [self.add(owner, star)]
            player.archive += [self.add(owner, star) for _ in range(random.choice((0, 1)))]
        self.spare += [
            self.add(owner, self.some("support", fits=lambda each: each.attachable))
            for _ in range(random.choice((0, 2, 5)))
        ]
        player.archive += [card for card in self.spare if self.owners[card] == owner]
        return player

    def game(self):
        random = self.random
        self.spare = []
        players = [self.player(0), self.player(1)]
        game = GameState(self.cards, self.owners, players, Shuffler.seeded(random.random()))
        game.serial = len(self.cards) + 1
        game.turn = random.choice((2, 6, 6, 6))
        game.turn_player, game.first_player, game.step = 0, 1, "main"
        players[0].turns = players[1].turns = game.turn // 2
        players[0].last_turn, players[1].last_turn = game.turn - 2, game.turn - 1
        for card in self.spare:
            holomem = random.choice(players[self.owners[card]].stage[:3])
            if restrictions.can_attach(game, card, holomem):
                moves.attach(game, None, card, holomem)
        game.waiting.clear()
        return game
