"""What the stored samples should look like when they are written again."""

import json

from trouble import Rules


def with_every_option(record):
    """A record's data or text, with the classic options that an older release left out."""
    if isinstance(record, dict):
        return record | {"options": Rules().options | record["options"]}
    written = json.loads(record)["options"]
    return record.replace(json.dumps(written), json.dumps(Rules().options | written))
