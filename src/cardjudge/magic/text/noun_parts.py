"""The fixed phrases from which noun phrases are built."""

from typing import Final

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v

SIMPLE: Final[dict[type, Text]] = {
    v.Granter: Text("the permanent that gave this ability", "この能力を与えたパーマネント"),
    v.Partner: Text("the creature paired with this", "これと組になっているクリーチャー"),
    v.Linked: Text("each card that this exiled", "これが追放したカード"),
    v.You: Text("you", "あなた"),
    v.Opponent: Text("your opponent", "対戦相手"),
    v.EachPlayer: Text("each player", "各プレイヤー"),
    v.ActivePlayer: Text("the active player", "アクティブ・プレイヤー"),
    v.DefendingPlayer: Text("the defending player", "防御プレイヤー"),
    v.Affected: Text("it", "それ"),
    v.Candidate: Text("it", "それ"),
}
RESULTS: Final = {
    "created": Text("each token made this way", "これで生成したトークン"),
    "sacrificed": Text("what was sacrificed", "生け贄に捧げたもの"),
    "discarded": Text("what was discarded", "捨てたカード"),
    "destroyed": Text("what was destroyed", "破壊したもの"),
    "moved": Text("what was moved this way", "これで移動したもの"),
    "milled": Text("what was milled", "切削したカード"),
    "drawn": Text("what was drawn", "引いたカード"),
    "tapped": Text("what was tapped or untapped", "これでタップかアンタップしたもの"),
    "revealed": Text("what was revealed or chosen", "公開したか選んだもの"),
    "damaged": Text("what was dealt damage this way", "これでダメージを受けたもの"),
}
STATUS: Final = {  # English, then Japanese before a noun: as it is, and denied
    v.Status.TAPPED: ("tapped", "タップ状態の", "アンタップ状態の"),
    v.Status.TOKEN: ("token", "トークンである", "トークンでない"),
    v.Status.FACE_DOWN: ("face-down", "裏向きの", "表向きの"),
    v.Status.TRANSFORMED: ("transformed", "変身している", "変身していない"),
    v.Status.ATTACKING: ("attacking", "攻撃している", "攻撃していない"),
    v.Status.ATTACKING_ALONE: ("lone attacking", "単独で攻撃している", "単独で攻撃していない"),
    v.Status.BLOCKING: ("blocking", "ブロックしている", "ブロックしていない"),
    v.Status.BLOCKED: ("blocked", "ブロックされた", "ブロックされた状態でない"),
    v.Status.UNBLOCKED: ("unblocked", "ブロックされなかった", "ブロックされなかった状態でない"),
    v.Status.ENCHANTED: ("enchanted", "エンチャントされている", "エンチャントされていない"),
    v.Status.EQUIPPED: ("equipped", "装備している", "装備していない"),
    v.Status.ATTACHED: ("attached", "何かについている", "何にもついていない"),
    v.Status.MODIFIED: ("modified", "改善されている", "改善されていない"),
    v.Status.PAIRED: ("paired", "組になっている", "組になっていない"),
    v.Status.COLORLESS: ("colourless", "無色の", "有色の"),
    v.Status.MONOCOLORED: ("monocoloured", "単色の", "単色でない"),
    v.Status.MULTICOLORED: ("multicoloured", "多色の", "多色でない"),
    v.Status.HISTORIC: ("historic", "歴史的な", "歴史的でない"),
    v.Status.PERMANENT: ("permanent", "パーマネントである", "パーマネントでない"),
    v.Status.VANILLA: ("ability-less", "能力を持たない", "能力を持つ"),
    v.Status.CAST: ("cast", "唱えられた", "唱えられていない"),
    v.Status.KICKED: ("kicked", "キッカーされた", "キッカーされていない"),
    v.Status.CAST_FROM_HAND: ("hand-cast", "手札から唱えられた", "手札から唱えられていない"),
    v.Status.COMMANDER: ("commander", "統率者である", "統率者でない"),
}
SPELL_OR_PERMANENT: Final = v.any_of(v.InZone(v.Zone.STACK), v.InZone(v.Zone.BATTLEFIELD))
HOSTS: Final = {
    None: Text("what this is attached to", "これがついているもの"),
    "enchanted": Text("what this enchants", "エンチャントされているもの"),
    "equipped": Text("the equipped creature", "装備しているクリーチャー"),
}
OPPOSITES: Final = {
    "tapped": "untapped",
    "face-down": "face-up",
    "colourless": "coloured",
    "paired": "unpaired",
}
OPS: Final = {
    "<": ("less than {0}", "{0}未満"),
    "<=": ("at most {0}", "{0}以下"),
    "==": ("exactly {0}", "{0}"),
    ">=": ("at least {0}", "{0}以上"),
    ">": ("more than {0}", "{0}より上"),
    "!=": ("other than {0}", "{0}以外"),
}
PLACES: Final = {
    v.Zone.ANYWHERE: Text("in any zone", "いずれかの領域にある"),
    v.Zone.ELSEWHERE: Text("off the battlefield", "戦場以外にある"),
    v.Zone.BATTLEFIELD: Text("on the battlefield", "戦場にある"),
    v.Zone.STACK: Text("on the stack", "スタックにある"),
    v.Zone.EXILE: Text("in exile", "追放領域にある"),
}
