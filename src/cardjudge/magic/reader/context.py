"""What the reader must know about a card to read one of its abilities."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from cardjudge.magic import vocabulary as v
from cardjudge.magic.reader.tokenizer import tokenize


@dataclass(frozen=True)
class Context:
    name: str
    types: tuple[str, ...]
    text: str
    """All of the face's rules text."""
    has_x: bool = False
    """Whether the card's cost gives X a value."""
    quoted: bool = False
    is_back: bool = False
    """Whether it is the back face of a transforming card."""

    @property
    def is_spell(self) -> bool:
        return not self.quoted and ("Instant" in self.types or "Sorcery" in self.types)

    @cached_property
    def own_names(self) -> list[list[str]]:
        """Its name, and the shortened names that a legend goes by (201.5c), as words."""
        name = self.name.removeprefix("A-").replace("’", "'")
        names = [name]
        if "Legendary" in self.types or "Planeswalker" in self.types:
            before_title = re.split(r",| the | of ", name)[0]
            names += [name.split(",")[0], before_title]
            if "Creature" in self.types or "Planeswalker" in self.types:
                names.append(re.split(",? ", name)[0])
        unmistakable = [each for each in names if each == name or each not in ("The", *v.CREATURE_TYPES)]
        return [list(tokenize(each)) for each in dict.fromkeys(unmistakable) if each.strip()]

    @cached_property
    def chosen_type(self) -> v.Aspect | None:
        """What "the chosen type" is a type of, if the card asks for just one kind (607.2d)."""
        kinds = set(
            re.findall(
                r"(?i)chooses? (?:a|an|a color and a) ((?:creature|basic land|land|card) type)", self.text
            )
        )
        if re.search(r"(?i)choose (artifact|creature|land), ", self.text):
            kinds.add("card type")
        if re.search(r"[Cc]hoose (Plains|Island|Swamp|Mountain|Forest) or", self.text):
            kinds.add("basic land type")
        return v.Aspect(kinds.pop().lower()) if len(kinds) == 1 else None

    def inside_quotes(self) -> "Context":
        return replace(self, quoted=True)
