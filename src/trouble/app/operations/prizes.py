"""What stickers and rewards are called. A table asks only when it has one to show."""

from dataclasses import dataclass

from trouble.app.operation import Call, operation
from trouble.engine.messages import say_count
from trouble.family.rewards import REWARDS
from trouble.family.stickers import STICKERS


@dataclass(frozen=True, slots=True, kw_only=True)
class Prize:
    """A sticker or a reward. `text` says what earns it."""

    key: str
    title: str
    text: str
    is_sticker: bool


@operation("GET", "/app/prizes")
async def prizes(call: Call) -> list[Prize]:
    """Every sticker in the order of the album, and then every reward in the order of the path."""
    words = [(key, each.title, each.text) for key, each in STICKERS.items()]
    for key, (games, _, title) in REWARDS.items():
        why = say_count("For playing {count} game.", "For playing {count} games.", games)
        words.append((key, title, why))
    text = call.language.text
    return [
        Prize(key=key, title=text(title), text=text(why), is_sticker=key in STICKERS)
        for key, title, why in words
    ]
