"""Write the client's calls, links and types from the operations, pages and messages.

`--check` only compares.
"""

import json
import re
import sys
from inspect import Parameter
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

import trouble.server.http.operations  # noqa: F401 - it declares the server's own
from trouble.app.operation import OPERATIONS, File, Operation, Upload, is_body
from trouble.app.pages import PAGES
from trouble.server.http.routes import answer_type
from trouble.server.protocol import schemas

FOLDER = Path(__file__).parents[1] / "src/trouble/web/static/js/api"
NOTE = "// Written by scripts/protocol_types.py. Do not edit."
PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def typescript(schema: dict) -> str:
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(typescript, choices))
    if "enum" in schema or "const" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    kind = schema.get("type")
    if "prefixItems" in schema:
        return f"[{', '.join(map(typescript, schema['prefixItems']))}]"
    if kind == "array":
        return f"Array<{typescript(schema['items'])}>"
    if kind == "object":
        values = schema.get("additionalProperties")
        return f"Record<string, {typescript(values) if isinstance(values, dict) else 'unknown'}>"
    return "null" if kind == "null" else PLAIN.get(kind, "unknown")


def type_of(kind: Any) -> str:
    if kind is Upload:
        return "Blob"
    return typescript(TypeAdapter(list[kind]).json_schema()["items"])


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda letter: letter[1].upper(), name)


def parameters(operation: Operation) -> list[str]:
    return [
        f"{each.name}{'' if each.default is Parameter.empty else '?'}: {type_of(each.annotation)}"
        for each in operation.parameters
    ]


def call_type(operation: Operation) -> str:
    given = ", ".join([*parameters(operation), "progress?: (share: number) => void"])
    answer = type_of(kind) if (kind := answer_type(operation)) else "void"
    return f"  {camel(operation.name)}({given}): Promise<{answer}>;"


def declarations() -> str:
    operations = [OPERATIONS[name] for name in sorted(OPERATIONS)]
    bodies = [p.annotation for each in operations for p in each.parameters if is_body(p)]
    bodies = [kind for kind in bodies if kind is not Upload]
    lines = [NOTE]
    for name, model in schemas(*filter(None, map(answer_type, operations)), *bodies).items():
        fields = (
            f"{field}{'' if field in model.get('required', ()) or 'const' in schema else '?'}: "
            + typescript(schema)
            for field, schema in model["properties"].items()
        )
        lines += [f"export interface {name} {{", *(f"  {field};" for field in fields), "}"]
    files = [each for each in operations if each.answer is File]
    lines += ["export interface Api {", *(call_type(o) for o in operations if o not in files), "}"]
    lines += ["export interface Files {"]
    lines += [f"  {camel(each.name)}({', '.join(parameters(each))}): string;" for each in files]
    return "\n".join([*lines, "}", ""])


def routes() -> str:
    lines = [NOTE, "export const OPERATIONS = {"]
    for name, each in sorted(OPERATIONS.items()):
        route = {"name": name, "method": each.method, "path": each.path[1:]}
        route |= {"takes": [parameter.name for parameter in each.parameters]}
        if body := next(filter(is_body, each.parameters), None):
            route["body"] = body.name
        lines.append(f"  {camel(name)}: {json.dumps(route)},")
    paths = {name: page.path[1:] for name, page in PAGES.items()}
    return "\n".join([*lines, "};", f"export const PAGES = {json.dumps(paths)};", ""])


if __name__ == "__main__":
    for name, text in {"protocol.d.ts": declarations(), "routes.js": routes()}.items():
        if "--check" not in sys.argv:
            (FOLDER / name).write_text(text, encoding="utf-8")
        elif (FOLDER / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is out of date. Run: python scripts/protocol_types.py")
