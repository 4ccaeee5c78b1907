"""The talents who have several cards, so that their names and usual tags are written once."""

from typing import Final, NamedTuple

from cardjudge.hololive.cards.shorthand.whole_cards import Face, holomem, oshi
from cardjudge.hololive.vocabulary.base import BloomLevel


class Talent(NamedTuple):
    name: str
    name_en: str
    tags: str

    def oshi(self, number: str, colors: str, life: int) -> Face:
        return oshi(number, self.name, self.name_en, colors, life)

    def holomem(
        self,
        number: str,
        colors: str,
        level: BloomLevel,
        hp: int,
        *,
        baton: int | None = None,
        buzz: bool = False,
        unlimited: bool = False,
        tags: str = "",
    ) -> Face:
        """Unless given, the tags are the usual ones, and a baton pass costs 2 for a 2nd or a Buzz, else 1."""
        if baton is None:
            baton = 2 if buzz or level == "2nd" else 1
        tags = tags or self.tags
        return holomem(
            number,
            self.name,
            self.name_en,
            colors,
            level,
            hp,
            tags,
            baton=baton,
            buzz=buzz,
            unlimited=unlimited,
        )


AKI: Final = Talent("アキ・ローゼンタール", "Aki Rosenthal", "#JP #1期生 #ハーフエルフ #お酒")
ANYA: Final = Talent("アーニャ・メルフィッサ", "Anya Melfissa", "#ID #ID2期生 #語学")
AO: Final = Talent("火威青", "Hiodoshi Ao", "#DEV_IS #ReGLOSS #絵")
AYAME: Final = Talent("百鬼あやめ", "Nakiri Ayame", "#JP #2期生 #シューター")
AZKI: Final = Talent("AZKi", "AZKi", "#JP #0期生 #歌")
BAELZ: Final = Talent("ハコス・ベールズ", "Hakos Baelz", "#EN #Promise #ケモミミ")
BIJOU: Final = Talent("古石ビジュー", "Koseki Bijou", "#EN #Advent #ベイビー")
BOTAN: Final = Talent("獅白ぼたん", "Shishiro Botan", "#JP #5期生 #ケモミミ #シューター")
CALLIOPE: Final = Talent("森カリオペ", "Mori Calliope", "#EN #Myth #歌")
CECILIA: Final = Talent("セシリア・イマーグリーン", "Cecilia Immergreen", "#EN #Justice #語学")
CHIHAYA: Final = Talent("輪堂千速", "Rindo Chihaya", "#DEV_IS #FLOW GLOW")
CHLOE: Final = Talent("沙花叉クロヱ", "Sakamata Chloe", "#JP #秘密結社holoX #海")
CHOCO: Final = Talent("癒月ちょこ", "Yuzuki Choco", "#JP #2期生 #料理")
ELIZABETH: Final = Talent(
    "エリザベス・ローズ・ブラッドフレイム", "Elizabeth Rose Bloodflame", "#EN #Justice #歌"
)
FLARE: Final = Talent("不知火フレア", "Shiranui Flare", "#JP #3期生 #ハーフエルフ")
FUBUKI: Final = Talent("白上フブキ", "Shirakami Fubuki", "#JP #1期生 #ゲーマーズ #ケモミミ #絵")
FUWAMOCO: Final = Talent("FUWAMOCO", "FUWAMOCO", "#EN #Advent #ケモミミ")
FUWAWA: Final = Talent("フワワ・アビスガード", "Fuwawa Abyssgard", "#EN #Advent #ケモミミ")
GIGI: Final = Talent("ジジ・ムリン", "Gigi Murin", "#EN #Justice")
HAATO: Final = Talent("赤井はあと", "Akai Haato", "#JP #1期生 #料理")
HAJIME: Final = Talent("轟はじめ", "Todoroki Hajime", "#DEV_IS #ReGLOSS #ベイビー")
INA: Final = Talent("一伊那尓栖", "Ninomae Ina'nis", "#EN #Myth #絵 #海")
IOFI: Final = Talent("アイラニ・イオフィフティーン", "Airani Iofifteen", "#ID #ID1期生 #絵")
IROHA: Final = Talent("風真いろは", "Kazama Iroha", "#JP #秘密結社holoX")
IRYS: Final = Talent("IRyS", "IRyS", "#EN #Promise #歌")
KAELA: Final = Talent("カエラ・コヴァルスキア", "Kaela Kovalskia", "#ID #ID3期生")
KANADE: Final = Talent("音乃瀬奏", "Otonose Kanade", "#DEV_IS #ReGLOSS #歌")
KANATA: Final = Talent("天音かなた", "Amane Kanata", "#JP #4期生 #歌")
KIARA: Final = Talent("小鳥遊キアラ", "Takanashi Kiara", "#EN #Myth #トリ")
KOBO: Final = Talent("こぼ・かなえる", "Kobo Kanaeru", "#ID #ID3期生")
KORONE: Final = Talent("戌神ころね", "Inugami Korone", "#JP #ゲーマーズ #ケモミミ")
KOYORI: Final = Talent("博衣こより", "Hakui Koyori", "#JP #秘密結社holoX #ケモミミ")
KRONII: Final = Talent("オーロ・クロニー", "Ouro Kronii", "#EN #Promise")
LAMY: Final = Talent("雪花ラミィ", "Yukihana Lamy", "#JP #5期生 #ハーフエルフ #お酒")
LAPLUS: Final = Talent("ラプラス・ダークネス", "La+ Darknesss", "#JP #秘密結社holoX #シューター")
LUI: Final = Talent("鷹嶺ルイ", "Takane Lui", "#JP #秘密結社holoX #トリ #お酒")
LUNA: Final = Talent("姫森ルーナ", "Himemori Luna", "#JP #4期生 #ベイビー")
MARINE: Final = Talent("宝鐘マリン", "Houshou Marine", "#JP #3期生 #絵 #海")
MATSURI: Final = Talent("夏色まつり", "Natsuiro Matsuri", "#JP #1期生 #シューター")
MIKO: Final = Talent("さくらみこ", "Sakura Miko", "#JP #0期生 #ベイビー")
MIO: Final = Talent("大神ミオ", "Ookami Mio", "#JP #ゲーマーズ #ケモミミ #料理")
MOCOCO: Final = Talent("モココ・アビスガード", "Mococo Abyssgard", "#EN #Advent #ケモミミ")
MOONA: Final = Talent("ムーナ・ホシノヴァ", "Moona Hoshinova", "#ID #ID1期生 #歌")
MUMEI: Final = Talent("七詩ムメイ", "Nanashi Mumei", "#EN #Promise #トリ #絵")
NENE: Final = Talent("桃鈴ねね", "Momosuzu Nene", "#JP #5期生 #歌 #絵")
NERISSA: Final = Talent("ネリッサ・レイヴンクロフト", "Nerissa Ravencroft", "#EN #Advent #歌 #トリ")
NIKO: Final = Talent("虎金妃笑虎", "Koganei Niko", "#DEV_IS #FLOW GLOW")
NOEL: Final = Talent("白銀ノエル", "Shirogane Noel", "#JP #3期生 #お酒")
OKAYU: Final = Talent("猫又おかゆ", "Nekomata Okayu", "#JP #ゲーマーズ #ケモミミ")
OLLIE: Final = Talent("クレイジー・オリー", "Kureiji Ollie", "#ID #ID2期生 #語学")
PEKORA: Final = Talent("兎田ぺこら", "Usada Pekora", "#JP #3期生 #ケモミミ")
POLKA: Final = Talent("尾丸ポルカ", "Omaru Polka", "#JP #5期生 #ケモミミ")
RADEN: Final = Talent("儒烏風亭らでん", "Juufuutei Raden", "#DEV_IS #ReGLOSS #お酒")
RAORA: Final = Talent("ラオーラ・パンテーラ", "Raora Panthera", "#EN #Justice #ケモミミ #絵")
REINE: Final = Talent("パヴォリア・レイネ", "Pavolia Reine", "#ID #ID2期生 #トリ #絵")
RIONA: Final = Talent("響咲リオナ", "Isaki Riona", "#DEV_IS #FLOW GLOW")
RIRIKA: Final = Talent("一条莉々華", "Ichijou Ririka", "#DEV_IS #ReGLOSS #料理 #語学")
RISU: Final = Talent("アユンダ・リス", "Ayunda Risu", "#ID #ID1期生 #ケモミミ #歌")
ROBOCO: Final = Talent("ロボ子さん", "Robocosan", "#JP #0期生 #シューター")
SHION: Final = Talent("紫咲シオン", "Murasaki Shion", "#JP #2期生")
SHIORI: Final = Talent("シオリ・ノヴェラ", "Shiori Novella", "#EN #Advent")
SORA: Final = Talent("ときのそら", "Tokino Sora", "#JP #0期生 #歌")
SU: Final = Talent("水宮枢", "Mizumiya Su", "#DEV_IS #FLOW GLOW")
SUBARU: Final = Talent("大空スバル", "Oozora Subaru", "#JP #2期生 #トリ")
SUISEI: Final = Talent("星街すいせい", "Hoshimachi Suisei", "#JP #0期生 #歌")
TOWA: Final = Talent("常闇トワ", "Tokoyami Towa", "#JP #4期生 #歌 #シューター")
VIVI: Final = Talent("綺々羅々ヴィヴィ", "Kikirara Vivi", "#DEV_IS #FLOW GLOW")
WATAME: Final = Talent("角巻わため", "Tsunomaki Watame", "#JP #4期生 #ケモミミ #歌")
ZETA: Final = Talent("ベスティア・ゼータ", "Vestia Zeta", "#ID #ID3期生")
