game: hololive
title: Chakimaru strikes back even when its holder is downed
title_ja: 〈ﾁｬｷ丸〉は、付いているホロメンがダウンしても特殊ダメージを与える
source: Q290
A:
  center: {card: hSD01-003, as: sora, cheer: [white]}
B:
  center: {card: hSD06-004, as: iroha, hp_left: 30, attached: [hSD06-011]}
  back: [blank]
do:
  - {arts: (๑╹ᆺ╹)ぬんぬん}
expect:
  always:
    sora: {damage: 20}
    order: [{kind: down, target: iroha}, {kind: life}, {kind: ability, card: hSD06-011}]
