"""The words of a type line (205), and which of them go together."""

from enum import StrEnum
from typing import Final


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


SUPERTYPES: Final = ("Basic", "Legendary", "Ongoing", "Snow", "World")
CARD_TYPES: Final = (
    *(
        "Kindred",
        "Artifact",
        "Enchantment",
        "Land",
        "Creature",
        "Planeswalker",
        "Battle",
        "Instant",
        "Sorcery",
    ),
    *("Conspiracy", "Dungeon", "Phenomenon", "Plane", "Scheme", "Vanguard"),
)
PERMANENT_TYPES: Final = _words("Artifact Battle Creature Enchantment Land Planeswalker")
BASIC_LAND_TYPES: Final = ("Plains", "Island", "Swamp", "Mountain", "Forest")
ARTIFACT_TYPES: Final = _words(
    """
    Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity
    Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium
    """
)
ENCHANTMENT_TYPES: Final = _words(
    """
    Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine
    """
)
LAND_TYPES: Final = _words(
    """
    Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower
    Town Urza's
    """
)
PLANESWALKER_TYPES: Final = _words(
    """
    Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti Davriel
    Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli
    Jace Jared Jaya Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri
    Narset Niko Nissa Nixilis Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo
    Tasha Teferi Teyo Tezzeret Tibalt Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn
    Xenagos Yanggu Yanling Zariel
    """
)
SPELL_TYPES: Final = _words("Adventure Arcane Lesson Omen Trap")
BATTLE_TYPES: Final = _words("Siege")
CREATURE_TYPES: Final = _words(
    """
    Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin
    Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast
    Beaver Beeble Beholder Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg C'tan Camarid Camel
    Capybara Caribou Carrier Cat Centaur Child Chimera Citizen Cleric Clown Cockatrice Construct Coward
    Coyote Crab Crocodile Custodes Cyberman Cyclops Dalek Dauthi Demigod Demon Deserter Detective Devil
    Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix Drone Druid Dryad Dwarf Echidna Efreet Egg Elder
    Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog
    Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon
    Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo Hippogriff
    Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor
    Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia
    Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard Llama Lobster Manticore Masticore Mercenary Merfolk
    Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr
    Mystic Nautilus Necron Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze
    Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix
    Phyrexian Pilot Pincher Pirate Plant Platypus Porcupine Possum Praetor Primarch Prism Processor Qu
    Rabbit Raccoon Ranger Rat Rebel Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand
    Saproling Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade Shaman
    Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail Snake Soldier
    Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter Sponge Spy Squid Squirrel
    Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter Thrull Tiefling Time_Lord
    Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Villain
    Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith
    Wurm Yeti Zombie Zubera
    """
)


class Family(StrEnum):
    """A whole set of type words. It may stand wherever a modification lists type words."""

    CREATURE = "every creature type"
    BASIC_LAND = "every basic land type"
    LAND = "every land type"
    ARTIFACT = "every artifact type"
    ENCHANTMENT = "every enchantment type"


FAMILIES: Final[dict[str, frozenset[str]]] = {
    Family.CREATURE: CREATURE_TYPES,
    Family.BASIC_LAND: frozenset(BASIC_LAND_TYPES),
    Family.LAND: LAND_TYPES,
    Family.ARTIFACT: ARTIFACT_TYPES,
    Family.ENCHANTMENT: ENCHANTMENT_TYPES,
}

_HOLDERS: Final = {
    word: holders
    for words, holders in (
        (ARTIFACT_TYPES, _words("Artifact")),
        (ENCHANTMENT_TYPES, _words("Enchantment")),
        (LAND_TYPES, _words("Land")),
        (PLANESWALKER_TYPES, _words("Planeswalker")),
        (SPELL_TYPES, _words("Instant Sorcery")),
        (BATTLE_TYPES, _words("Battle")),
    )
    for word in words
}
CREATURE_HOLDERS: Final = _words("Creature Kindred")
NOT_SUBTYPES: Final = frozenset(SUPERTYPES + CARD_TYPES)


def holders_of(subtype: str) -> frozenset[str]:
    """The card types that can carry `subtype` (205.3d). A word on no list counts as a creature type."""
    return _HOLDERS.get(subtype, CREATURE_HOLDERS)


def type_words(type_line: str) -> tuple[str, ...]:
    """The words of a printed type line, in order and in today's spelling."""
    line = type_line.replace("’", "'").replace("Time Lord", "Time_Lord").replace("—", " ").replace("–", " ")
    words = [word.replace("_", " ") for word in line.split() if word.strip("-")]
    return tuple("Kindred" if word == "Tribal" else word for word in words if word != "Token")
