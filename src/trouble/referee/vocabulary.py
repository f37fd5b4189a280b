"""What people call the ideas in the game, and which ideas each question is about."""

from trouble.engine.messages import say_as

IDEAS = {
    # Translators: this file's lists are for searching, and are never shown. Do not translate word
    # for word: list what people say for the first idea, with commas between. A * stands for any
    # ending. The words of a phrase may have others between them.
    "bump": say_as(
        "search",
        "bump*, knock*, kick*, hit, hits, hitting, eat, eats, eaten, eating, ate, captur*, kill*, "
        "send* back, sent back, send* home, sent home, take* off, taken, boot*, attack*, catch*, "
        "take* piece*, take* peg*, get got, back to start",
    ),
    "land": say_as("search", "land*, same space, same spot, same hole, on top, occupied, stack*"),
    "opponent": say_as(
        "search",
        "opponent*, someone, somebody, other player*, another player*, enemy, else*, "
        "red, green, blue, yellow, mum*, mom*, dad*, brother*, sister*",
    ),
    "again": say_as(
        "search",
        "again, another, extra, bonus, reroll*, twice, second roll, second go, one more, "
        "free turn, reward*",
    ),
    "how many": say_as("search", "how many, how often, limit*, maximum, at most, keep*, forever"),
    "one": say_as("search", "1, 1s, a one, ones"),
    "six": say_as("search", "6, 6s, six, sixes"),
    "three": say_as("search", "3, three, third, 3rd, thrice, triple"),
    "in a row": say_as("search", "in a row, consecutive, lose* turn, penalty, too lucky"),
    "tries": say_as("search", "try, tries, attempt*, chances, goes, times"),
    "come out": say_as(
        "search",
        "out, leave home, leave base, from home, at home, in home, in base, enter*, onto board, "
        "get* going, get* started, come in, into play",
    ),
    "any number": say_as("search", "any, whatever, without 6, without six, other number*"),
    "stuck": say_as(
        "search", "stuck, can't, cant, cannot, no move*, unable, nothing, nowhere, trapped, waiting"
    ),
    "must": say_as(
        "search",
        "must, have to, has to, forced, compulsory, mandatory, obliged, required, optional, "
        "refuse, skip*, don't want, choose not, allowed not, be nice, spare, let off",
    ),
    "move": say_as("search", "move*, moving, my turn"),
    "Start": say_as("search", "my start*, own start*, on start, start* space, start* spot, clear*"),
    "Finish": say_as(
        "search", "finish*, goal, end, lane, home stretch, home run, last space*, win"
    ),
    "exact": say_as(
        "search",
        "exact*, precise*, too high, too big, too many, overshoot*, right number, higher, "
        "need* got, need* rolled, more than",
    ),
    "inside": say_as(
        "search", "inside, within, deeper, further, move* up, already in, shuffle, shift*"
    ),
    "stay": say_as("search", "stay*, remain*, frozen, locked, fixed"),
    "bounce": say_as("search", "bounc*, backward*, rebound*, reverse, count back"),
    "pass": say_as("search", "pass*, jump*, overtak*, hop*, past, leap*, block*"),
    "own": say_as("search", "own, myself, same colour, same color, two pegs, two pieces, mine"),
    "safe": say_as("search", "safe*, protect*, immune, shield*, where can't, anywhere can't"),
    "Double Trouble": say_as("search", "double trouble, double, xx, x, special space*"),
    "warp": say_as("search", "warp*, teleport*, swirl*, shortcut*, portal*, spiral*"),
    "arrow": say_as("search", "arrow*, direction, clockwise, anticlockwise, which way"),
    "first": say_as("search", "first, who start*, who begin*, youngest, oldest, tie, order"),
    "teams": say_as(
        "search",
        "team*, partner*, pairs, two colours, two colors, two players, 2 players, two of us",
    ),
    "places": say_as(
        "search",
        "second place, third place, 2nd, play* on, carry on, continu*, winner, wins, won, "
        "game over",
    ),
    "Ludo": say_as(
        "search", "ludo, sorry, parcheesi, pachisi, frustration, differen*, other games"
    ),
}

# A question's main idea comes first.
ABOUT = {
    "come-out": ("come out", "stuck", "six"),
    "bump": ("bump", "land", "opponent"),
    "one": ("one", "come out"),
    "pops": ("again", "how many", "six", "in a row"),
    "blocked-six": ("stuck", "six", "again", "move"),
    "exact": ("exact", "Finish", "stuck"),
    "own-peg": ("own", "pass", "land"),
    "must-move": ("must", "move", "stuck"),
    "safe": ("safe", "Start", "Double Trouble", "bump"),
    "six-double": ("Double Trouble", "six", "again", "land"),
    "warp": ("warp", "land"),
    "your-start": ("Start", "opponent", "come out", "bump"),
    "in-finish": ("inside", "Finish", "move"),
    "arrows": ("arrow",),
    "first": ("first",),
    "two-colours": ("teams",),
    "places": ("places",),
    "ludo": ("Ludo",),
    "three-tries": ("tries", "three", "come out", "stuck"),
    "any-number": ("any number", "come out", "stuck"),
    "must-enter": ("must", "come out", "Start", "six"),
    "must-bump": ("must", "bump", "opponent"),
    "bump-pops": ("again", "bump", "opponent"),
    "third-six": ("three", "six", "in a row"),
    "no-jumping": ("pass", "Finish", "inside"),
    "bounce": ("bounce", "Finish", "exact"),
    "stay": ("stay", "Finish", "inside"),
}
