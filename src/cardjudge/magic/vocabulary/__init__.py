"""The words in which Magic cards are written: frozen trees with no functions inside."""

# Each of these modules holds nothing but words, so a new word needs no entry here.
# ruff: noqa: F403
from cardjudge.magic.vocabulary.abilities import *
from cardjudge.magic.vocabulary.amounts import *
from cardjudge.magic.vocabulary.cards import Face, Layout, MagicCard
from cardjudge.magic.vocabulary.events import Event, Happened
from cardjudge.magic.vocabulary.filters import *
from cardjudge.magic.vocabulary.instructions import *
from cardjudge.magic.vocabulary.modifications import *
from cardjudge.magic.vocabulary.phrases import *
from cardjudge.magic.vocabulary.refs import *
from cardjudge.magic.vocabulary.terms import Aspect, Color, Law, On, Op, Stat, Status, Topic, Until, Zone
from cardjudge.magic.vocabulary.type_lines import *
from cardjudge.magic.vocabulary.word import Ability, Instruction, Modification, Predicate, Quantity, Ref, Word
