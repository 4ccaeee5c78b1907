"""Data written as YAML for people to edit."""

import io
import json
from collections.abc import Mapping
from typing import Any, Final

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

_LINE: Final = 64
"""What is no longer than this as JSON stays on one line."""


def to_yaml(data: Mapping[str, Any]) -> str:
    writer, stream = YAML(pure=True), io.StringIO()
    writer.width = 1_000
    writer.brace_single_entry_mapping_in_flow_sequence = True
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.representer.add_representer(
        type(None), lambda to, _: to.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    writer.dump({key: _laid_out(value) for key, value in data.items()}, stream)
    return stream.getvalue()


def _laid_out(data: Any) -> Any:
    if not isinstance(data, dict | list):
        return data
    block: Any
    if isinstance(data, dict):
        block = CommentedMap({key: _laid_out(value) for key, value in data.items()})
    else:
        block = CommentedSeq(map(_laid_out, data))
    plain_list = isinstance(data, list) and not any(isinstance(each, dict | list) for each in data)
    if plain_list or len(json.dumps(data, ensure_ascii=False)) <= _LINE:
        block.fa.set_flow_style()
    return block
