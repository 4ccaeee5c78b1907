"""Start deck hSD04."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, blooms, collab_effect, granted
from cardjudge.hololive.phrases.abilities import look_at_four, skill, sp_skill, when
from cardjudge.hololive.phrases.conditions import center_is, exists, is_, per, supports_played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import EVENT, LIMITED, PURPLE, chosen, named, pick, tagged, their, this
from cardjudge.hololive.phrases.nouns import your
from cardjudge.hololive.phrases.verbs import arts_this_turn, discard, if_, may, may_pay, recover, search
from cardjudge.hololive.phrases.verbs import send_from_archive, take_from_holo_power
from cardjudge.hololive.vocabulary.effects import Boost, Choose, Draw, Heal, Move
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except
from cardjudge.hololive.vocabulary.modifiers import HpBonus
from cardjudge.hololive.vocabulary.numbers import Fact

CARDS: Final = (
    oshi("hSD04-001", "癒月ちょこ", "Yuzuki Choco", "P", 5).has(
        skill("パープルマイク", 2, arts_this_turn(your.center(PURPLE), 20)),
        sp_skill("カードチェンジ", 1, Draw(2), discard()),
    ),
    holomem(
        "hSD04-002", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 100, "#JP #2期生 #料理", unlimited=True
    ).has(
        arts("魔界の保健医", "*", 30),
    ),
    holomem("hSD04-003", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 60, "#JP #2期生 #料理").has(
        collab_effect("グッイブニ～ング", if_(is_(your.oshi(), PURPLE), Draw())),
        arts("マイキュ～トスチュ～デ～ンツ", "P*", 30),
    ),
    holomem("hSD04-004", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 60, "#JP #2期生 #料理").has(
        collab_effect("地獄盛りごはん", may_pay(discard(), search(EVENT, tagged("食べ物")))),
        arts("いっぱい食べてね♡", "P", 20),
    ),
    holomem("hSD04-005", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 140, "#JP #2期生 #料理", baton=0).has(
        arts("おつかれいと……", "P", 20),
        arts("あ～む（ﾁｭｯ）", "P*", 40),
    ),
    holomem("hSD04-006", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 130, "#JP #2期生 #料理", baton=0).has(
        arts(
            "禁断のキッス",
            "P*",
            30,
            when(
                Event("damage", their.holomem(), by=(this,), damage="arts"),
                Heal(this, per(10, Fact("damage"), every=10)),
            ),
        ),
    ),
    holomem("hSD04-007", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 110, "#JP #2期生 #料理").has(
        bloom_effect("ちょっこーん！", may(recover(EVENT, Except(LIMITED)))),
        arts("大好き！ちゅっ♡", "**", 30, Heal(pick(your.back()), 20)),
    ),
    holomem("hSD04-008", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 230, "#JP #2期生 #料理", buzz=True).has(
        arts("がんばってつくったよ", "P*", 40),
        arts("召し上がれ", "PP*", 60, may_pay(recover(EVENT, tagged("食べ物")), Boost(20))),
    ),
    holomem("hSD04-009", "癒月ちょこ", "Yuzuki Choco", "P", "2nd", 190, "#JP #2期生 #料理").has(
        arts("33… 22… 11…", "P*", 50, tokkou=("green", 50)),
        arts("あくとっ", "PP*", 60, Boost(per(40, supports_played(EVENT))), tokkou=("green", 50)),
    ),
    holomem("hSD04-010", "大空スバル", "Oozora Subaru", "", "spot", 60, "#JP #2期生").has(
        collab_effect(
            "ちよこーーッ！！", if_(center_is(named("癒月ちょこ")), may(send_from_archive(your.holomem())))
        ),
        arts("地獄くじ引き、引かせるぞっ", "**", 20),
    ),
    holomem("hSD04-011", "姫森ルーナ", "Himemori Luna", "", "spot", 60, "#JP #4期生").has(
        collab_effect("ちょこてんて～", take_from_holo_power(), Move(pick(your.hand()), "holo_power")),
        arts("んな～～～～～～～～", "*", 10),
    ),
    support("hSD04-012", "スバちょこルーナ", "SubaChocoLuna", "event", limited=True).has(
        *look_at_four(named("大空スバル", "癒月ちょこ", "姫森ルーナ")),
    ),
    support("hSD04-013", "ちょこのオムライス", "Choco's Omurice", "event", tags="#食べ物").has(
        Choose(pick(your.holomem())),
        Heal(chosen, 20),
        if_(exists(your.holomem(tagged("料理"))), arts_this_turn(chosen, 20)),
    ),
    support("hSD04-014", "しょこら", "Chocolat", "mascot").has(
        HpBonus(this, 20),
        granted(named("癒月ちょこ"), when(blooms(), Heal(this, 20))),
    ),
)
