"""All that a set's file may say: the vocabulary, and phrases that give each wording one definition."""

from cardjudge.hololive.cards.shorthand.abilities import Clause, LETTERS, arts, bloom_effect, blooms
from cardjudge.hololive.cards.shorthand.abilities import collab_effect, collabs, damage_taken, downs
from cardjudge.hololive.cards.shorthand.abilities import draws_their_arts, gift, granted, hand_of_six_or_fewer
from cardjudge.hololive.cards.shorthand.abilities import hp_fixed_in_their_main_step, in_main_step
from cardjudge.hololive.cards.shorthand.abilities import is_attached_from, is_downed, look_at_four
from cardjudge.hololive.cards.shorthand.abilities import once_a_turn, only_if_all, only_in, only_on, play_cost
from cardjudge.hololive.cards.shorthand.abilities import replacing, safe_from_opponent, skill, sp_skill
from cardjudge.hololive.cards.shorthand.abilities import special_damage_bonus, split, stage_skill, usable_if
from cardjudge.hololive.cards.shorthand.abilities import uses_arts, when, while_
from cardjudge.hololive.cards.shorthand.conditions import EVEN, ODD, all_of, any_of, at_least, at_most
from cardjudge.hololive.cards.shorthand.conditions import baton_cost, center_is, cheer_lead, colors_of
from cardjudge.hololive.cards.shorthand.conditions import damage_on, downed_last_turn, even, exactly, exists
from cardjudge.hololive.cards.shorthand.conditions import fewer, first_turn_going_second, from_debut, happened
from cardjudge.hololive.cards.shorthand.conditions import has_attached, has_cheer, in_position, is_, more
from cardjudge.hololive.cards.shorthand.conditions import names_of, no, odd, oshi_is, per, pips, played
from cardjudge.hololive.cards.shorthand.conditions import rolled, skill_used, sp_skill_used, supports_played
from cardjudge.hololive.cards.shorthand.nouns import ACTIVE, BLOOMED, BLUE, BUZZ, BUZZ_OR_SECOND, CHEER
from cardjudge.hololive.cards.shorthand.nouns import DAMAGED, DEBUT, EVENT, FAN, FIRST, FIRST_OR_HIGHER, FRONT
from cardjudge.hololive.cards.shorthand.nouns import GREEN, HOLOMEM, ITEM, LIMITED, MASCOT, NOT_BUZZ
from cardjudge.hololive.cards.shorthand.nouns import NOT_DEBUT, OTHER, PURPLE, RED, RESTING, SECOND, SPOT
from cardjudge.hololive.cards.shorthand.nouns import STAFF, SUPPORT, TOOL, UNLIKE_THEIR_OSHI, UNLIMITED, WHITE
from cardjudge.hololive.cards.shorthand.nouns import YELLOW, affected, all_cards, all_holomem, any_number
from cardjudge.hololive.cards.shorthand.nouns import attached_to, bloomed_from, cheer_on, chosen, color
from cardjudge.hololive.cards.shorthand.nouns import differently_named, either, event_cards, everyones
from cardjudge.hololive.cards.shorthand.nouns import holding, kind, level, moved, named, one_each, other_than
from cardjudge.hololive.cards.shorthand.nouns import pick, same_color, same_name, seen, subject
from cardjudge.hololive.cards.shorthand.nouns import tagged, target, their, this, this_card, top_card, under
from cardjudge.hololive.cards.shorthand.nouns import whole_stack, your
from cardjudge.hololive.cards.shorthand.verbs import Does, archive, archive_cheer, archive_holo_power
from cardjudge.hololive.cards.shorthand.verbs import archive_top_cheer, arts_this_turn, arts_this_turn_or_more
from cardjudge.hololive.cards.shorthand.verbs import attach_from_archive, attach_from_deck, both_do, by_paying
from cardjudge.hololive.cards.shorthand.verbs import dig, dig_and_archive, discard, fill_their_collab, flat
from cardjudge.hololive.cards.shorthand.verbs import gain_holo_power, if_, may, may_pay, may_roll, mill
from cardjudge.hololive.cards.shorthand.verbs import move_cheer, one_of, opponent_does, pass_cheer
from cardjudge.hololive.cards.shorthand.verbs import raise_their_baton_cost, recover, search, search_one_each
from cardjudge.hololive.cards.shorthand.verbs import search_to_stage, send_each_from_archive
from cardjudge.hololive.cards.shorthand.verbs import send_from_archive, send_from_cheer_deck
from cardjudge.hololive.cards.shorthand.verbs import send_one_of_top_cheer, send_top_cheer, swap_their_center
from cardjudge.hololive.cards.shorthand.verbs import swap_your_center, take_from_holo_power, take_from_top
from cardjudge.hololive.cards.shorthand.verbs import to_cheer_deck, to_deck, to_hand
from cardjudge.hololive.cards.shorthand.whole_cards import Face, SupportFace, cheer, holomem, oshi, support
from cardjudge.hololive.vocabulary.abilities import Ability, AbilityKind, Activated, Arts, Granted
from cardjudge.hololive.vocabulary.abilities import HololiveCard, Limit, OnlyIf, OnlyOn, PlayCost, Replacement
from cardjudge.hololive.vocabulary.abilities import Substitute, Triggered, WhenPlayed, While
from cardjudge.hololive.vocabulary.effects import Alternative, ArtsAgain, Attach, Bloom, Boost, ChangeDamage
from cardjudge.hololive.vocabulary.effects import Choose, ChooseNumber, Damage, Down, Draw, DrawUntil
from cardjudge.hololive.vocabulary.effects import Duration, ExtraTurn, ForEach, Heal, If, Lasting, Look
from cardjudge.hololive.vocabulary.effects import LoseLife, May, Move, MultiplyDice, OneOf, Pay, PreventDamage
from cardjudge.hololive.vocabulary.effects import Reach, RedirectDamage, Repeat, Reposition, Reroll, Rest
from cardjudge.hololive.vocabulary.effects import RevertToDebut, RockPaperScissors, Roll, SaveLife, SetDice
from cardjudge.hololive.vocabulary.effects import SetHp, Shuffle, SpreadDamage, Swap, They
from cardjudge.hololive.vocabulary.events import Event, EventKind
from cardjudge.hololive.vocabulary.filters import Among, BloomedFrom, Colored, Either, Except, Has, Holds, Is
from cardjudge.hololive.vocabulary.filters import Kind, Level, NameHas, Named, OtherColor, Shares, Tagged
from cardjudge.hololive.vocabulary.groups import JoinedCards, JoinedHolomem, On, PickCards, PickHolomem, Pile
from cardjudge.hololive.vocabulary.groups import Stage, That, Those, Top
from cardjudge.hololive.vocabulary.modifiers import AlsoColor, ArtsBonus, ArtsCost, ArtsHit, AttachLimit
from cardjudge.hololive.vocabulary.modifiers import BatonCost, BorrowArts, CountsAsCheer, HpBonus, LifeShield
from cardjudge.hololive.vocabulary.modifiers import LimitedAllowance, MayBloom, MayTarget, MustTarget
from cardjudge.hololive.vocabulary.modifiers import SkillCost, SkillLimit, State, Status, Tokkou
from cardjudge.hololive.vocabulary.numbers import Alike, And, Compare, Count, DiceShowing, DiceTotal, During
from cardjudge.hololive.vocabulary.numbers import Every, Fact, FirstTurnGoingSecond, Happened, Minus, Not
from cardjudge.hololive.vocabulary.numbers import OddTotal, Or, Per, Total
