"""Start deck hSD08."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, downs, gift, is_downed
from cardjudge.hololive.phrases.abilities import only_in, replacing, skill, sp_skill, when
from cardjudge.hololive.phrases.conditions import at_most, first_turn_going_second, per
from cardjudge.hololive.phrases.faces import holomem, oshi
from cardjudge.hololive.phrases.nouns import DEBUT, ITEM, SECOND, WHITE, pick, seen, tagged, their, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, dig, if_, may, recover, search, send_from_archive
from cardjudge.hololive.vocabulary.effects import Boost, ChangeDamage, Damage
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import NameHas
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus

CARDS: Final = (
    oshi("hSD08-001", "天音かなた", "Amane Kanata", "W", 5).has(
        skill("ホワイトマイク", 2, arts_this_turn(your.center(WHITE), 20)),
        sp_skill(
            "クイックガード",
            1,
            replacing(
                Event("damage", your.holomem(WHITE), by_side="opponent", turn="opponent"), ChangeDamage(-20)
            ),
        ),
    ),
    holomem("hSD08-002", "天音かなた", "Amane Kanata", "W", "debut", 100, "#JP #4期生 #歌 #サマー").has(
        collab_effect("ホロサマー", dig(5, pick(seen(tagged("サマー"), DEBUT)))),
        arts("浴衣似合うでしょ", "*", 20),
    ),
    holomem("hSD08-003", "天音かなた", "Amane Kanata", "W", "2nd", 200, "#JP #4期生 #歌", baton=2).has(
        bloom_effect("相談のるよ", search(tagged("4期生"), DEBUT)),
        arts(
            "みんなのスパダリ",
            "W**",
            100,
            Boost(per(10, your.holomem(tagged("サマー")))),
            tokkou=("green", 50),
        ),
    ),
    holomem("hSD08-004", "天音かなた", "Amane Kanata", "W", "2nd", 180, "#JP #4期生 #歌", baton=2).has(
        gift("エンジェルウィンド", only_in("center", ArtsBonus(your.collab(tagged("4期生"), DEBUT), 40))),
        arts(
            "きみの背中に追いつけるように",
            "WW*",
            120,
            when(downs(victim=their.center()), Damage(pick(their.holomem(SECOND)), 40), limit="turn"),
            tokkou=("red", 50),
        ),
    ),
    holomem("hSD08-005", "姫森ルーナ", "Himemori Luna", "W", "debut", 90, "#JP #4期生 #ベイビー #サマー").has(
        gift(
            "なんでも入る巾着",
            only_in(
                "collab",
                when(
                    is_downed(your.holomem(), turn="opponent"),
                    if_(at_most(their.life, your.life), may(recover(ITEM, NameHas("パソコン")))),
                ),
            ),
        ),
        arts("お祭りなのら", "*", 30),
    ),
    holomem(
        "hSD08-006", "常闇トワ", "Tokoyami Towa", "P", "debut", 90, "#JP #4期生 #歌 #シューター #サマー"
    ).has(
        collab_effect(
            "花火見ていく？",
            if_(first_turn_going_second, Damage(their.center(), 20), otherwise=Damage(their.center(), 10)),
        ),
        arts("トワに見惚れちゃった？", "*", 20),
    ),
    holomem(
        "hSD08-007", "角巻わため", "Tsunomaki Watame", "Y", "debut", 100, "#JP #4期生 #ケモミミ #歌 #サマー"
    ).has(
        collab_effect("みんなと夏祭り", may(send_from_archive(your.holomem(tagged("4期生"), SECOND)))),
        arts("わたあめおいしいねぇ", "*", 10),
    ),
)
