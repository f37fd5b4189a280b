"""Write the client's protocol types from the server's models. `--check` only compares."""

import json
import sys
from pathlib import Path

from trouble.server.protocol import schemas

TARGET = Path(__file__).parents[1] / "src/trouble/web/static/js/api/protocol.d.ts"
PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def typescript(schema: dict) -> str:
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(typescript, choices))
    if "enum" in schema or "const" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    kind = schema.get("type")
    if kind == "array":
        return f"Array<{typescript(schema['items'])}>"
    if kind == "object":
        values = schema.get("additionalProperties")
        return f"Record<string, {typescript(values) if isinstance(values, dict) else 'unknown'}>"
    return "null" if kind == "null" else PLAIN.get(kind, "unknown")


def declarations() -> str:
    lines = ["// Written by scripts/protocol_types.py from the server's models."]
    for name, model in schemas().items():
        lines.append(f"export interface {name} {{")
        for field, schema in model["properties"].items():
            optional = "" if field in model.get("required", ()) or "const" in schema else "?"
            lines.append(f"  {field}{optional}: {typescript(schema)};")
        lines.append("}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(declarations(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != declarations():
        sys.exit("protocol.d.ts is out of date. Run: python scripts/protocol_types.py")
