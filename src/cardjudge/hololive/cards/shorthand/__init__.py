"""All that a set's file may say: the vocabulary, and phrases that give each wording one definition."""

from cardjudge.hololive.cards.shorthand.abilities import arts, arts_plus, bloom_effect, blooms, collab_effect
from cardjudge.hololive.cards.shorthand.abilities import collabs, damage_taken, downed_in_their_turn, downs
from cardjudge.hololive.cards.shorthand.abilities import draws_their_arts, gift, granted
from cardjudge.hololive.cards.shorthand.abilities import hand_of_six_or_fewer, hit_in_their_turn
from cardjudge.hololive.cards.shorthand.abilities import hp_fixed_in_their_main_step, hp_plus, in_main_step
from cardjudge.hololive.cards.shorthand.abilities import is_attached_from, is_downed, look_at_four
from cardjudge.hololive.cards.shorthand.abilities import once_a_turn, only_if_all, only_in, only_on
from cardjudge.hololive.cards.shorthand.abilities import play_cost, replacing, safe_from_opponent, skill
from cardjudge.hololive.cards.shorthand.abilities import sp_skill, special_damage_bonus, stage_skill
from cardjudge.hololive.cards.shorthand.abilities import usable_if, uses_arts, when, while_
from cardjudge.hololive.cards.shorthand.conditions import EVEN, ODD, all_of, any_of, at_least, at_most
from cardjudge.hololive.cards.shorthand.conditions import baton_cost, center_is, cheer_lead, colors_of
from cardjudge.hololive.cards.shorthand.conditions import damage_on, downed_last_turn, even, exactly, exists
from cardjudge.hololive.cards.shorthand.conditions import fewer, first_turn_going_second, from_debut
from cardjudge.hololive.cards.shorthand.conditions import happened, has_attached, has_cheer, in_position, is_
from cardjudge.hololive.cards.shorthand.conditions import more, names_of, no, odd, oshi_is, per, pips, played
from cardjudge.hololive.cards.shorthand.conditions import rolled, skill_used, sp_skill_used, supports_played
from cardjudge.hololive.cards.shorthand.conditions import you_have
from cardjudge.hololive.cards.shorthand.nouns import ACTIVE, BLOOMED, BLUE, BUZZ, BUZZ_OR_SECOND, CHEER
from cardjudge.hololive.cards.shorthand.nouns import DAMAGED, DEBUT, EVENT, FAN, FIRST, FIRST_OR_HIGHER
from cardjudge.hololive.cards.shorthand.nouns import FRONT, GREEN, HOLOMEM, ITEM, LIMITED, MASCOT, NOT_BUZZ
from cardjudge.hololive.cards.shorthand.nouns import NOT_DEBUT, OTHER, PURPLE, RED, RESTING, SECOND, SPOT
from cardjudge.hololive.cards.shorthand.nouns import STAFF, SUPPORT, TOOL, UNLIKE_THEIR_OSHI, UNLIMITED
from cardjudge.hololive.cards.shorthand.nouns import WHITE, YELLOW, affected, all_cards, all_holomem
from cardjudge.hololive.cards.shorthand.nouns import any_number, attached_to, bloomed_from, cheer_on, chosen
from cardjudge.hololive.cards.shorthand.nouns import color, either, event_cards, everyones, holding, kind
from cardjudge.hololive.cards.shorthand.nouns import level, moved, named, not_named, one_each, other_than
from cardjudge.hololive.cards.shorthand.nouns import pick, same_color, same_name, seen, subject, tagged
from cardjudge.hololive.cards.shorthand.nouns import target, their, this, this_card, top_card, under
from cardjudge.hololive.cards.shorthand.nouns import whole_stack, your
from cardjudge.hololive.cards.shorthand.talents import AKI, ANYA, AO, AYAME, AZKI, BAELZ, BIJOU, BOTAN
from cardjudge.hololive.cards.shorthand.talents import CALLIOPE, CECILIA, CHIHAYA, CHLOE, CHOCO, ELIZABETH
from cardjudge.hololive.cards.shorthand.talents import FLARE, FUBUKI, FUWAMOCO, FUWAWA, GIGI, HAATO, HAJIME
from cardjudge.hololive.cards.shorthand.talents import INA, IOFI, IROHA, IRYS, KAELA, KANADE, KANATA, KIARA
from cardjudge.hololive.cards.shorthand.talents import KOBO, KORONE, KOYORI, KRONII, LAMY, LAPLUS, LUI, LUNA
from cardjudge.hololive.cards.shorthand.talents import MARINE, MATSURI, MIKO, MIO, MOCOCO, MOONA, MUMEI, NENE
from cardjudge.hololive.cards.shorthand.talents import NERISSA, NIKO, NOEL, OKAYU, OLLIE, PEKORA, POLKA
from cardjudge.hololive.cards.shorthand.talents import RADEN, RAORA, REINE, RIONA, RIRIKA, RISU, ROBOCO
from cardjudge.hololive.cards.shorthand.talents import SHION, SHIORI, SORA, SU, SUBARU, SUISEI, TOWA, Talent
from cardjudge.hololive.cards.shorthand.talents import VIVI, WATAME, ZETA
from cardjudge.hololive.cards.shorthand.verbs import archive, archive_cheer, archive_holo_power
from cardjudge.hololive.cards.shorthand.verbs import archive_stage_cheer, archive_top_cheer, arts_this_turn
from cardjudge.hololive.cards.shorthand.verbs import arts_this_turn_or_more, attach_from_archive
from cardjudge.hololive.cards.shorthand.verbs import attach_from_deck, boost_if, boost_per, both_do
from cardjudge.hololive.cards.shorthand.verbs import by_paying, dig, dig_and_archive, dig_for, discard
from cardjudge.hololive.cards.shorthand.verbs import fill_their_collab, gain_holo_power, if_
from cardjudge.hololive.cards.shorthand.verbs import if_first_turn_going_second, if_oshi, may, may_pay
from cardjudge.hololive.cards.shorthand.verbs import may_roll, mill, move_cheer, one_of, opponent_does
from cardjudge.hololive.cards.shorthand.verbs import pass_cheer, raise_their_baton_cost, recover, search
from cardjudge.hololive.cards.shorthand.verbs import search_one_each, search_to_stage, send_each_from_archive
from cardjudge.hololive.cards.shorthand.verbs import send_from_archive, send_from_cheer_deck
from cardjudge.hololive.cards.shorthand.verbs import send_one_of_top_cheer, send_top_cheer, swap_their_center
from cardjudge.hololive.cards.shorthand.verbs import swap_your_center, take_from_holo_power, take_from_top
from cardjudge.hololive.cards.shorthand.verbs import to_cheer_deck, to_deck, to_hand
from cardjudge.hololive.cards.shorthand.whole_cards import cheers, holomem, oshi, support
from cardjudge.hololive.vocabulary.abilities import Ability, AbilityKind, Activated, Arts, Granted
from cardjudge.hololive.vocabulary.abilities import HololiveCard, Limit, OnlyIf, OnlyOn, PlayCost
from cardjudge.hololive.vocabulary.abilities import Replacement, Substitute, Triggered, WhenPlayed, While
from cardjudge.hololive.vocabulary.effects import Alternative, ArtsAgain, Attach, Bloom, Boost, ChangeDamage
from cardjudge.hololive.vocabulary.effects import Choose, ChooseNumber, Damage, Down, Draw, DrawUntil
from cardjudge.hololive.vocabulary.effects import Duration, ExtraTurn, ForEach, Heal, If, Lasting, Look
from cardjudge.hololive.vocabulary.effects import LoseLife, May, Move, MultiplyDice, OneOf, Pay
from cardjudge.hololive.vocabulary.effects import PreventDamage, Reach, RedirectDamage, Repeat, Reposition
from cardjudge.hololive.vocabulary.effects import Reroll, Rest, RevertToDebut, RockPaperScissors, Roll
from cardjudge.hololive.vocabulary.effects import SaveLife, SetDice, SetHp, Shuffle, SpreadDamage, Swap, They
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
