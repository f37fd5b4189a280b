"""`trouble puzzles`."""

import json

from trouble.cli.options import AsJson


def puzzles(as_json: AsJson = False) -> None:
    """List the puzzles of the Learn page. Only --json gives their answers away."""
    from trouble.learn.puzzles import LEVELS, shipped
    from trouble.learn.themes import THEMES

    every = list(shipped().values())
    if as_json:
        fields = [
            {
                "id": each.id,
                "edition": each.edition,
                "position": each.notation,
                "best": str(each.best),
                "margin": each.margin,
                "theme": each.theme,
                "level": each.level,
            }
            for each in every
        ]
        print(json.dumps(fields))
        return
    totals = [f"{'':22}" + "".join(f"{title!s:>8}" for title in LEVELS.values())]
    for theme, title in THEMES.items():
        own = sorted((each for each in every if each.theme == theme), key=lambda each: each.level)
        print(title)
        for each in own:
            print(f"  {each.id}  {LEVELS[each.level]!s:6}  {each.edition:7}  {each.notation}")
        print()
        counts = (sum(each.level == level for each in own) for level in LEVELS)
        totals.append(f"{title!s:22}" + "".join(f"{count:8}" for count in counts))
    print(*totals, "", sep="\n")
    print(f"{len(every):,} puzzles. To play them, run trouble and choose Learn.")
