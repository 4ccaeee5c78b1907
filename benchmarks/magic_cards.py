"""Importing Magic's cards, and ruling with them: python benchmarks/magic_cards.py CARD_FILE SCRYFALL_SAMPLE

CARD_FILE is a whole card pool. SCRYFALL_SAMPLE is a JSON array of complete Scryfall records, which is
repeated under new names to make a 200 MB export.
"""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import count, cycle
from pathlib import Path

from calibration import in_loops

SITUATION = """game: magic
battlefield:
  - {card: Expedition Champion, as: champion}
  - {card: Stirring Wildwood, as: land}
  - {card: "Garruk, Unleashed", as: garruk}
do:
  - {cast: Volcanic Strength, target: champion}
  - {activate: land, ability: 1}
  - {activate: garruk, ability: 1, target: land}
  - {cast: Dark Endurance, target: land}
"""
"""Five cards that are not built in."""
BIG = 200_000_000


def write_big_export(sample: Path, path: Path) -> None:
    cards = json.loads(sample.read_text(encoding="utf-8"))
    with path.open("w", encoding="utf-8") as export:
        for number, card in zip(count(), cycle(cards)):
            for face in card.get("card_faces", [card]):
                face["name"] = f"{face['name'].rsplit(' #')[0]} #{number}"
            export.write(("," if number else "[") + json.dumps(card))
            if export.tell() > BIG:
                break
        export.write("]")


def main(cards: str, sample: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        environment = {**os.environ, "CARDJUDGE_CACHE": scratch}
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": scratch}  # as when installed
        command = [sys.executable, "-m", "cardjudge"]
        run = partial(subprocess.run, env=environment, stdout=subprocess.DEVNULL, check=True)

        importing = partial(run, [*command, "cards", "import", cards])
        importing()
        print(f"importing the file: {in_loops(importing, rounds=3):.1f} loops")

        (folder / "board.yaml").write_text(SITUATION, encoding="utf-8")
        ruling = partial(run, [*command, "rule", folder / "board.yaml"])
        ruling()
        print(f"a ruling with the imported store: {in_loops(ruling):.2f} loops")

        write_big_export(Path(sample), folder / "big.json")
        child = subprocess.Popen([*command, "cards", "import", folder / "big.json"], env=environment)
        peak = os.wait4(child.pid, 0)[2].ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        print(f"importing 200 MB of Scryfall JSON: {peak:.0f} MB of memory")


if __name__ == "__main__":
    main(*sys.argv[1:])
