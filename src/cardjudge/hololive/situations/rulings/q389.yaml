game: hololive
title: A colourless Spot does not give Moona her +50
title_ja: 無色のSpotホロメンでは、「Shining Moon」は+50されない
source: Q389
A:
  center: {card: hBP04-049, as: moona, cheer: [blue, blue, blue]}
  back: [{card: hBP01-096, as: pekora}]
do:
  - {arts: Shining Moon}
expect:
  always: {B.center: {damage: 80}}
