game: hololive
title: Lambduck counts as Subaru in the hand and as Watame or Subaru in the archive
title_ja: 〈ラムダック〉は手札やアーカイブでも〈大空スバル〉〈角巻わため〉として扱う
source: Q546
A:
  hand: [{card: hBP06-083, as: in_hand}]
  archive: [{card: hBP06-083, as: archived}]
  back: [{card: hBP06-083, as: lambduck}]
do:
  - {collab: lambduck, use: [おしまいのあじまり]}
expect:
  always: {in_hand: {zone: deck}, archived: {zone: hand}}
