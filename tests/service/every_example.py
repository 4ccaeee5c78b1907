"""What the service says of each bundled example. It runs natively and under Pyodide."""

import base64
import json

from cardjudge.judge.examples import examples
from cardjudge.judge.situation import Games
from cardjudge.service.context import Context
from cardjudge.service.requests import call


def replies():
    found, games = {}, Games()
    for lang in ("en", "ja"):
        context = Context(games, None, lang)
        for name, path in examples().items():
            file = {"content": base64.b64encode(path.read_bytes()).decode(), "all_outcomes": True}
            study = call(context, "study", {"example": name})
            study.data.pop("link")  # builds of zlib pack the same data differently
            tree = call(context, "outcomes", {"situation": study.data["situation"], "loosen": True})
            found[f"{name} {lang}"] = {"rule": call(context, "rule", file), "study": study, "outcomes": tree}
    return json.dumps(found)
