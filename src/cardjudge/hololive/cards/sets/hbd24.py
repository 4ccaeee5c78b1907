"""Birthday oshi cards hBD24."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hBD24-001", "パヴォリア・レイネ", "Pavolia Reine", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-002", "獅白ぼたん", "Shishiro Botan", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-003", "戌神ころね", "Inugami Korone", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-004", "白上フブキ", "Shirakami Fubuki", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-005", "姫森ルーナ", "Himemori Luna", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-006", "クレイジー・オリー", "Kureiji Ollie", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-007", "ジジ・ムリン", "Gigi Murin", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-008", "ベスティア・ゼータ", "Vestia Zeta", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-009", "セシリア・イマーグリーン", "Cecilia Immergreen", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-010", "雪花ラミィ", "Yukihana Lamy", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-011", "ネリッサ・レイヴンクロフト", "Nerissa Ravencroft", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-012", "白銀ノエル", "Shirogane Noel", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-013", "紫咲シオン", "Murasaki Shion", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-014", "こぼ・かなえる", "Kobo Kanaeru", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-015", "百鬼あやめ", "Nakiri Ayame", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-016", "沙花叉クロヱ", "Sakamata Chloe", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Anniversary Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-017", "兎田ぺこら", "Usada Pekora", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-018", "アユンダ・リス", "Ayunda Risu", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-019", "尾丸ポルカ", "Omaru Polka", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-020", "フワワ・アビスガード", "Fuwawa Abyssgard", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-021", "モココ・アビスガード", "Mococo Abyssgard", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-022", "儒烏風亭らでん", "Juufuutei Raden", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-023", "癒月ちょこ", "Yuzuki Choco", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-024", "ムーナ・ホシノヴァ", "Moona Hoshinova", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-025", "アキ・ローゼンタール", "Aki Rosenthal", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-026", "猫又おかゆ", "Nekomata Okayu", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-027", "火威青", "Hiodoshi Ao", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-028", "ハコス・ベールズ", "Hakos Baelz", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-029", "さくらみこ", "Sakura Miko", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-030", "アーニャ・メルフィッサ", "Anya Melfissa", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-031", "オーロ・クロニー", "Ouro Kronii", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-032", "博衣こより", "Hakui Koyori", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-033", "IRyS", "IRyS", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-034", "星街すいせい", "Hoshimachi Suisei", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-035", "桃鈴ねね", "Momosuzu Nene", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-036", "不知火フレア", "Shiranui Flare", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-037", "森カリオペ", "Mori Calliope", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-038", "古石ビジュー", "Koseki Bijou", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-039", "音乃瀬奏", "Otonose Kanade", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-040", "天音かなた", "Amane Kanata", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-041", "エリザベス・ローズ・ブラッドフレイム", "Elizabeth Rose Bloodflame", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-042", "シオリ・ノヴェラ", "Shiori Novella", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-043", "ラオーラ・パンテーラ", "Raora Panthera", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-044", "一条莉々華", "Ichijou Ririka", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-045", "ときのそら", "Tokino Sora", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-046", "一伊那尓栖", "Ninomae Ina'nis", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-047", "ロボ子さん", "Robocosan", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-048", "ラプラス・ダークネス", "La+ Darknesss", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-049", "響咲リオナ", "Isaki Riona", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-050", "角巻わため", "Tsunomaki Watame", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-051", "轟はじめ", "Todoroki Hajime", "W", 5).has(
        h.skill("ホワイトエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.WHITE)), 20)),
        h.sp_skill("Birthday Gift ～White～", 2, h.search(h.HOLOMEM, h.WHITE)),
    ),
    h.oshi("hBD24-052", "鷹嶺ルイ", "Takane Lui", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-053", "水宮枢", "Mizumiya Su", "B", 5).has(
        h.skill("ブルーエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.BLUE)), 20)),
        h.sp_skill("Birthday Gift ～Blue～", 2, h.search(h.HOLOMEM, h.BLUE)),
    ),
    h.oshi("hBD24-054", "風真いろは", "Kazama Iroha", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-055", "AZKi", "AZKi", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-056", "大空スバル", "Oozora Subaru", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-057", "小鳥遊キアラ", "Takanashi Kiara", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-058", "輪堂千速", "Rindo Chihaya", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-059", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-060", "虎金妃笑虎", "Koganei Niko", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
    h.oshi("hBD24-061", "宝鐘マリン", "Houshou Marine", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-062", "常闇トワ", "Tokoyami Towa", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-063", "赤井はあと", "Akai Haato", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-064", "大神ミオ", "Ookami Mio", "G", 5).has(
        h.skill("グリーンエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.GREEN)), 20)),
        h.sp_skill("Birthday Gift ～Green～", 2, h.search(h.HOLOMEM, h.GREEN)),
    ),
    h.oshi("hBD24-065", "綺々羅々ヴィヴィ", "Kikirara Vivi", "P", 5).has(
        h.skill("パープルエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.PURPLE)), 20)),
        h.sp_skill("Birthday Gift ～Purple～", 2, h.search(h.HOLOMEM, h.PURPLE)),
    ),
    h.oshi("hBD24-066", "カエラ・コヴァルスキア", "Kaela Kovalskia", "R", 5).has(
        h.skill("レッドエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.RED)), 20)),
        h.sp_skill("Birthday Gift ～Red～", 2, h.search(h.HOLOMEM, h.RED)),
    ),
    h.oshi("hBD24-067", "夏色まつり", "Natsuiro Matsuri", "Y", 5).has(
        h.skill("イエローエンハンス", 2, h.arts_this_turn(h.pick(h.your.holomem(h.YELLOW)), 20)),
        h.sp_skill("Birthday Gift ～Yellow～", 2, h.search(h.HOLOMEM, h.YELLOW)),
    ),
)
