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
        "take* piece*, take* peg*, get got, back to start, knock* out, take him, take her, "
        "take them, take me, take it, taking, took, takes, get me, got me, get him, get her, "
        "get them, go back home, goes home, back home, smash*, squash*, stomp*, zap*, wipe*, "
        "remov*, steal*",
    ),
    "land": say_as(
        "search",
        "land*, same space, same spot, same hole, on top, occupied, stack*, same square, "
        "same place, shar*, double up, doubling up, together, end* up on, stop* on, sit* on, "
        "stand* on, already there, one space, one hole",
    ),
    "opponent": say_as(
        "search",
        "opponent*, someone, somebody, other player*, another player*, enemy, else*, red, green, "
        "blue, yellow, mum*, mom*, dad*, brother*, sister*, they, their*, them, he, she, his, her, "
        "him, other person, other peg*, other piece*, other colo*, rival*, friend*, gran*, nan*, "
        "son, daughter, wife, husband, cousin*, kid, kids, uncle*, aunt*, boy, girl, nobody, "
        "anyone, anybody",
    ),
    "again": say_as(
        "search",
        "again, another, extra, bonus, reroll*, twice, second roll, second go, one more, "
        "free turn, reward*, roll* more, go* more, repeat*, double turn, next roll, second turn, "
        "re roll, free go, free roll, earn*, repop*, prize, goes already, two goes, four goes, "
        "goes do",
    ),
    "how many": say_as(
        "search",
        "how many, how often, limit*, maximum, at most, keep*, forever, max, endless*, unlimited, "
        "no end, already had, had already, four goes, 4 goes, two goes",
    ),
    "one": say_as(
        "search",
        "1, 1s, a one, ones, roll* one, pop* one, got one, throw* one, threw one, number one",
    ),
    "six": say_as("search", "6, 6s, six, sixes"),
    "three": say_as(
        "search",
        "3, three, third, 3rd, thrice, triple, 6 6 6, 666, six six six, too many sixes, "
        "too many 6s",
    ),
    "in a row": say_as(
        "search",
        "in a row, consecutive, lose* turn, penalty, too lucky, 6 6 6, 666, six six six, running, "
        "straight, back to back, streak, miss* turn, forfeit*, punish*",
    ),
    "tries": say_as(
        "search",
        "try, tries, attempt*, chances, goes, times, 3 rolls, three rolls, 3 pops, three pops, "
        "3 throws, three throws, shots",
    ),
    "come out": say_as(
        "search",
        "out, leave home, leave base, from home, at home, in home, in base, enter*, onto board, "
        "get* going, get* started, come in, into play, leav*, exit*, releas*, on the board, "
        "on the track, new peg*, new piece*, to start, to begin, get on, bring*, launch*, need* 6, "
        "need* six, off the start, off start, get off, put on, outside",
    ),
    "any number": say_as(
        "search",
        "any, whatever, without 6, without six, other number*, only 6, only six, have to be, "
        "every number, skip* 6, skip* six, without needing, other than",
    ),
    "stuck": say_as(
        "search",
        "stuck, can't, cant, cannot, no move*, unable, nothing, nowhere, trapped, waiting, "
        "blocked, no legal, no way, not able, impossible, unusable, useless, wast*, won't, never, "
        "no room, no use, nowhere to",
    ),
    "must": say_as(
        "search",
        "must, have to, has to, forced, compulsory, mandatory, obliged, required, optional, "
        "refuse, skip*, don't want, choose not, allowed not, be nice, spare, let off, got to, "
        "gotta, need to, oblig*, forc*, pass, rather not, not want, prefer not, decline, choice, "
        "ignor*, sit out, stay put, mercy, not take, not move, rather, avoid*, on purpose, "
        "allowed to not, ok to not, okay to not, leave alone",
    ),
    "move": say_as("search", "move*, moving, my turn, pass, my go, a turn, the roll, my roll"),
    "Start": say_as(
        "search",
        "my start*, own start*, on start, start* space, start* spot, clear*, start* square, "
        "start* hole, start* point, start* place, my exit, my entr*, entrance, entry, gate*, "
        "door*, where come out, where come in, first space, first hole, outside base, "
        "outside home, hole come out, space come out, spot come out",
    ),
    "Finish": say_as(
        "search",
        "finish*, goal, end, lane, home stretch, home run, last space*, win, final, last hole, "
        "last spot, last square, last peg, last piece, middle, centre, center, safe* zone, "
        "home row, home column, get home, get in, winning",
    ),
    "exact": say_as(
        "search",
        "exact*, precise*, too high, too big, too many, overshoot*, right number, higher, "
        "need* got, need* rolled, more than, overshot, too much, too far, too large, bigger, "
        "go* over, spot on, perfect*, correct number, left over, leftover, spaces left, away from, "
        "match*, need* only, only need*, fit, fits",
    ),
    "inside": say_as(
        "search",
        "inside, within, deeper, further, move* up, already in, shuffle, shift*, once in, "
        "make room, rearrang*, slide*, scoot*, budge, forward, along",
    ),
    "stay": say_as(
        "search", "stay*, remain*, frozen, locked, fixed, stuck there, for good, permanent*, freez*"
    ),
    "bounce": say_as(
        "search",
        "bounc*, backward*, rebound*, reverse, count back, back out, turn around, turn round, "
        "back down, and back, go* backward*",
    ),
    "pass": say_as(
        "search",
        "pass*, jump*, overtak*, hop*, past, leap*, block*, go* over, go* through, go* by, get by, "
        "get around, get round, skip* over, in the way, in my way, in front, barrier*, wall",
    ),
    "own": say_as(
        "search",
        "own, myself, same colour, same color, two pegs, two pieces, mine, my other, my two, "
        "both my, both of my, two of my, 2 of my, double up, doubling up, ourselves, yourself",
    ),
    "safe": say_as(
        "search",
        "safe*, protect*, immune, shield*, where can't, anywhere can't, untouchable, invincible, "
        "sanctuary, danger*, can they get, can be taken, can be bumped, can be captured, "
        "can be hit, can be sent, get me, nobody can, no one can, touch*, hide, rest* spot*, "
        "rest* space*",
    ),
    "Double Trouble": say_as(
        "search",
        "double trouble, double, xx, x, special space*, circ* arrow, yellow circle*, "
        "marked space*, bonus space*, roll again space*, pop again space*, cross",
    ),
    "warp": say_as(
        "search",
        "warp*, teleport*, swirl*, shortcut*, portal*, spiral*, corner*, vortex, whirl*, "
        "wormhole*, zoom*, across the board, short cut",
    ),
    "arrow": say_as(
        "search",
        "arrow*, direction, clockwise, anticlockwise, which way, counterclockwise, left or right, "
        "way round, way around, either way, point*, triangle*, marking*",
    ),
    "first": say_as(
        "search",
        "first, who start*, who begin*, youngest, oldest, tie, order, begins, starts, starter, "
        "decid* who, whose turn, kick* off, opening, highest, eldest, start first, starts first, "
        "start* the game, begin* the game, "
        "does start, gets to start",
    ),
    "teams": say_as(
        "search",
        "team*, partner*, pairs, two colours, two colors, two players, 2 players, two of us, "
        "two people, 2 people, 2 of us, only two, only 2, just two, just 2, 2 colo*, two player, "
        "2 player, two sets, both colo*, 2v2, doubles, couples, one on one, just me, me and, "
        "all the pegs, all four colo*, eight pegs, 8 pegs, pair*, side, sides",
    ),
    "places": say_as(
        "search",
        "second place, third place, 2nd, play* on, carry on, continu*, winner, wins, won, "
        "game over, come second, comes second, runner up, last place, loser*, game end*, "
        "game stop*, rest of us, everyone else, keep* playing, rank*, is it over, over when, "
        "over once, person finish*, player finish*, someone finish*, silver, bronze, podium, "
        "3rd place",
    ),
    "Ludo": say_as(
        "search",
        "ludo, sorry, parcheesi, pachisi, frustration, differen*, other games, same as, same game, "
        "similar, compar*, versus, vs, aggravation, headache, kimble, parchis*",
    ),
    "luck": say_as(
        "search",
        "luck*, skill*, chance, random, strateg*, tactic*, tip, tips, advice, odds, probab*, fair, "
        "unfair, advantage, matter*, how long, too long, shorter, faster, quicker, speed*, "
        "minutes, best way, win more, how to win",
    ),
}

# A question's main idea comes first. "luck" is no question, but the way to the Luck page.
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
    "luck": ("luck",),
}
