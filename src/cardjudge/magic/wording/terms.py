"""Single terms: types, colours, keywords, zones. One that has no Japanese here is shown in English."""

from collections.abc import Iterable
from typing import Final

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.wording.grammar import in_a_row, t

_TABLE: Final = """
white 白, blue 青, black 黒, red 赤, green 緑, colorless 無色, monocolored 単色, multicolored 多色,
Basic 基本, Legendary 伝説の, Snow 氷雪, World ワールド, Kindred 同族, Artifact アーティファクト,
Enchantment エンチャント, Land 土地, Creature クリーチャー, Planeswalker プレインズウォーカー,
Battle バトル, Instant インスタント, Sorcery ソーサリー, Plains 平地, Island 島, Swamp 沼, Mountain 山,
Forest 森, Gate 門, Desert 砂漠, Cave 洞窟, Urza's ウルザの, Aura オーラ, Equipment 装備品, Vehicle 機体,
Saga 英雄譚, Curse 呪い, Role 役割, Class クラス, Shrine 祭殿, Room 部屋, Treasure 宝物, Food 食物,
Clue 手掛かり, Blood 血, Arcane 秘儀, Adventure 出来事, Advisor アドバイザー, Ally 同盟者, Angel 天使,
Ape 類人猿, Archer 射手, Army 軍団, Artificer 工匠, Assassin 暗殺者, Avatar アバター, Bat コウモリ,
Bear 熊, Beast ビースト, Berserker 狂戦士, Bird 鳥, Boar 猪, Cat 猫, Centaur ケンタウルス, Citizen 市民,
Cleric クレリック, Construct 構築物, Demon デーモン, Devil デビル, Dinosaur 恐竜, Djinn ジン, Dog 犬,
Dragon ドラゴン, Drake ドレイク, Druid ドルイド, Dryad ドライアド, Dwarf ドワーフ, Eldrazi エルドラージ,
Elemental エレメンタル, Elephant 象, Elf エルフ, Elk 大鹿, Faerie フェアリー, Fish 魚, Fox 狐, Frog カエル,
Fungus ファンガス, Germ 細菌, Giant 巨人, Goat ヤギ, Goblin ゴブリン, God 神, Golem ゴーレム,
Griffin グリフィン, Hero 英雄, Horror ホラー, Horse 馬, Human 人間, Hydra ハイドラ,
Illusion イリュージョン, Incarnation インカーネーション, Insect 昆虫, Kithkin キスキン, Knight 騎士,
Kor コー, Lhurgoyf ルアゴイフ, Lizard トカゲ, Merfolk マーフォーク, Minotaur ミノタウルス, Monk モンク,
Mouse ハツカネズミ, Myr マイア, Nightmare ナイトメア, Ninja 忍者, Noble 貴族, Nomad ノーマッド,
Nymph ニンフ, Ogre オーガ, Ooze ウーズ, Orc オーク, Phyrexian ファイレクシアン, Pirate 海賊, Plant 植物,
Rabbit 兎, Rat ネズミ, Rebel レベル, Rhino サイ, Rogue ならず者, Samurai 侍, Saproling 苗木,
Scarecrow カカシ, Scout スカウト, Servo 霊気装置, Shade シェイド, Shaman シャーマン,
Shapeshifter 多相の戦士, Skeleton スケルトン, Sliver スリヴァー, Snake 蛇, Soldier 兵士,
Sphinx スフィンクス, Spider 蜘蛛, Spirit スピリット, Squirrel リス, Thopter 飛行機械, Thrull スラル,
Treefolk ツリーフォーク, Troll トロール, Turtle 海亀, Vampire 吸血鬼, Vedalken ヴィダルケン, Wall 壁,
Warlock 邪術師, Warrior 戦士, Werewolf 狼男, Wizard ウィザード, Wolf 狼, Wurm ワーム, Zombie ゾンビ,
every creature type すべてのクリーチャー・タイプ, every basic land type すべての基本土地タイプ,
every land type すべての土地タイプ, every artifact type すべてのアーティファクト・タイプ,
every enchantment type すべてのエンチャント・タイプ, battlefield 戦場, stack スタック, hand 手札,
library ライブラリー, graveyard 墓地, exile 追放領域, command 統率領域, color 色,
creature type クリーチャー・タイプ, basic land type 基本土地タイプ, land type 土地タイプ,
permanent type パーマネント・タイプ,
card type カード・タイプ, name 名前, power パワー, toughness タフネス, base power 基本のパワー,
base toughness 基本のタフネス, mana value マナ総量, life total ライフ総量,
kind of counter カウンターの種類, party role パーティーの役割, number 数, player プレイヤー, word 選択肢,
another name ほかの名前, deathtouch 接死, defender 防衛, double strike 二段攻撃, enchant エンチャント,
equip 装備, first strike 先制攻撃, flash 瞬速, flying 飛行, haste 速攻, hexproof 呪禁,
indestructible 破壊不能, intimidate 威嚇, landwalk 土地渡り, lifelink 絆魂, protection プロテクション,
reach 到達, shroud 被覆, trample トランプル, vigilance 警戒, ward 護法, banding バンド, rampage ランページ,
cumulative upkeep 累加アップキープ, flanking 側面攻撃, phasing フェイジング, buyback バイバック,
shadow シャドー, cycling サイクリング, echo エコー, horsemanship 馬術, fading 消散, kicker キッカー,
multikicker 多重キッカー, flashback フラッシュバック, madness マッドネス, fear 畏怖, morph 変異,
megamorph 大変異, provoke 挑発, storm ストーム, affinity 親和, entwine 双呪, modular 接合, sunburst 烈日,
bushido 武士道, soulshift 転生, splice 連繋, ninjutsu 忍術, convoke 召集, dredge 発掘, transmute 変成,
bloodthirst 狂喜, graft 移植, split second 刹那, suspend 待機, vanishing 消失, absorb 吸収, delve 探査,
fortify 城砦化, frenzy 激情, poisonous 有毒, changeling 多相, evoke 想起, reinforce 補強, persist 頑強,
wither 萎縮, devour 貪食, exalted 賛美, unearth 蘇生, cascade 続唱, annihilator 滅殺, level up Lvアップ,
rebound 反復, umbra armor 陰影鎧, totem armor 族霊鎧, infect 感染, battle cry 喊声, living weapon 生体武器,
undying 不死, miracle 奇跡, soulbond 結魂, overload 超過, scavenge 活用, unleash 解鎖, evolve 進化,
extort 強請, bestow 授与, tribute 貢納, dethrone 廃位, outlast 長久, prowess 果敢, dash 疾駆, exploit 濫用,
menace 威迫, renown 高名, awaken 覚醒, devoid 欠色, ingest 嚥下, myriad 無尽, skulk 潜伏, melee 会戦,
crew 搭乗, fabricate 製造, partner 共闘, improvise 即席, embalm 不朽, eternalize 永遠, afflict 加虐,
ascend 昇殿, mentor 教導, afterlife 死後, riot 暴動, escape 脱出, mutate 変容, encore 再演, foretell 予顕,
daybound 日暮, nightbound 夜明, decayed 腐乱, training 訓練, reconfigure 換装, blitz 奇襲, enlist 後援,
prototype 試作, living metal 生体金属, for mirrodin! ミラディンのために！, toxic 毒性, backup 賛助,
bargain 協約, disguise 変装, plot 計画, saddle 騎乗, offspring 新生, mobilize 応召, job select ジョブ選択,
station 配備, warp ワープ, squad 分隊, scry 占術, surveil 諜報, fateseal 消術, investigate 調査,
explore 探検, connive 謀議, amass 動員, adapt 順応, monstrosity 怪物化, bolster 鼓舞, support 支援,
populate 居住, proliferate 増殖, manifest dread 戦慄予示, goad 使嗾, suspect 容疑, detain 留置, exert 督励,
incubate 培養, learn 履修, forage 給餌, endure 闘魂, collect evidence 証拠収集, clash 激突, fight 格闘,
pair 結魂, commit a crime 悪事, roll サイコロ振り, become the monarch 統治者への即位, earthbend 土の技,
airbend 気の技, waterbend 水の技, blight 枯朽, loyalty 忠誠, defense 守備, charge 蓄積, poison 毒,
energy エネルギー, experience 経験, lore 伝承, level Lv, time 時間, fade 消散, age 経年, stun 麻痺,
shield 盾, finality 最終, ice 氷, flood 洪水, oil 油, speed 速度, monstrous 怪物的, renowned 高名,
saddled 騎乗された, solved 解明完了, suspected 容疑あり, goaded 使嗾された, exerted 督励された,
upkeep アップキープ, main phase メイン・フェイズ, combat 戦闘, end step 終了ステップ, day 昼, night 夜,
craft 作製, monarch 統治者, city's blessing 都市の承認, initiative イニシアチブ,
amplify 増幅, champion 覇権, recover 復活, prepared 準備済,
newly controlled 新たにコントロールされた
"""
JAPANESE: Final = dict(entry.strip().rsplit(" ", 1) for entry in _TABLE.split(","))
_BRITISH: Final = {
    "color": "colour",
    "colorless": "colourless",
    "monocolored": "monocoloured",
    "multicolored": "multicoloured",
    "word": "listed option",
}


def term(word: str) -> Text:
    word = str(word)
    return Text(_BRITISH.get(word, word), JAPANESE.get(word, word))


def counters_text(kind: str | None, count: int | Text) -> Text:
    counter = Text("counter", "カウンター") if kind is None else t("{0} counter", "{0}カウンター", term(kind))
    if count == 1:
        return t("one {0}", "{0}1個", counter)
    return t("{1} {0}s", "{0}{1}個", counter, count)


def type_line(types: Iterable[str]) -> Text:
    words = list(types)
    if v.CREATURE_TYPES.issubset(words):
        words = [*(word for word in words if word not in v.CREATURE_TYPES), v.Family.CREATURE]
    main = in_a_row((term(word) for word in words if word in v.NOT_SUBTYPES), ja="・")
    main = Text(main.en, main.ja.replace("の・", "の").replace("基本・", "基本").replace("氷雪・", "氷雪"))
    subtypes = in_a_row((term(word) for word in words if word not in v.NOT_SUBTYPES), ja="・")
    return t("{0} — {1}", "{0} ― {1}", main, subtypes) if subtypes.en else main
