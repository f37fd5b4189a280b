"""A naive Trouble, written apart from the engine: lists of pegs, walked one space at a time."""

from copy import deepcopy
from dataclasses import dataclass, field

ORDER = ["red", "green", "blue", "yellow"]
WARPS = {6: 20, 20: 6, 13: 27, 27: 13}


@dataclass
class State:
    """`pegs` maps a colour to its steps, with -1 for Home. `options` is `Rules.options`."""

    options: dict
    pegs: dict
    turn: str | None
    pops: int = 0
    shields: dict = field(default_factory=dict)
    done: list = field(default_factory=list)
    tries: int = 0
    sixes: int = 0

    @classmethod
    def of(cls, position):
        shields = {colour: position.shield(colour) for colour in position.colours}
        return cls(
            position.rules.options,
            {colour: [int(peg) for peg in position.pegs(colour)] for colour in position.colours},
            position.turn,
            position.pops,
            {colour: int(step) for colour, step in shields.items() if step is not None},
            list(position.done),
            position.tries,
            position.sixes,
        )

    def __str__(self):
        fields = []
        for colour in [colour for colour in ORDER if colour in self.pegs]:
            pegs = sorted(self.pegs[colour])
            marked = [name(peg) + "*" * (self.shields.get(colour) == peg) for peg in pegs]
            fields.append(f"{colour}={','.join(marked)}")
        for key in ("turn", "pops", "tries", "sixes"):
            fields += [f"{key}={getattr(self, key)}"] * bool(getattr(self, key))
        return " ".join(fields + [f"done={','.join(self.done)}"] * bool(self.done))


def name(step):
    return "H" if step == -1 else str(step) if step < 28 else f"F{step - 27}"


def hole(colour, step):
    return (ORDER.index(colour) * 7 + step) % 28 if step < 28 else (colour, step)


def occupant(state, colour, step):
    for other, pegs in state.pegs.items():
        for peg in pegs:
            if peg >= 0 and hole(other, peg) == hole(colour, step):
                return other, peg
    return None


def friends(state, one, other):
    return one == other or (
        state.options["teams"] and abs(ORDER.index(one) - ORDER.index(other)) == 2
    )


def closed(state, colour, step):
    found = occupant(state, colour, step)
    if found is None:
        return False
    other, peg = found
    safe = state.options["safe_start"] and peg == 0
    return friends(state, colour, other) or state.shields.get(other) == peg or safe


def walk(state, colour, peg, count):
    """Every step that a peg's count touches, or None if the rules of Finish forbid it."""
    options, walked, way = state.options, [peg], 1
    if peg >= 28 and (options["lane"] == "stay" or not options["exact_finish"]):
        return None
    for _ in range(count):
        if walked[-1] == 31 and options["exact_finish"]:
            if options["lane"] != "bounce" or peg >= 28:
                return None
            way = -1
        walked.append(walked[-1] + way)
    if way == -1 and walked[-1] < 28:
        return None
    passed = [step for step in walked[1:-1] if step >= 28 and step in state.pegs[colour]]
    return None if passed and options["lane"] == "no_jumping" else walked[1:]


def stops(state, colour, peg, die, power):
    """The spaces that the peg lands on, or None if it cannot go."""
    options = state.options
    if peg == -1:
        may = die == 6 or power == "start" or (die == 1 and options["one"] == "enter")
        may = may or (options["empty_track"] == "any_number" and waiting(state, colour))
        return [0] if may else None
    walked = walk(state, colour, peg, die + 2 * (power == "boost"))
    if walked is None:
        return None
    step = walked[-1]
    if step < 28:
        return [step, WARPS[step]] if options["warps"] and step in WARPS else [step]
    if options["exact_finish"]:
        return [step]
    return [max(free for free in range(28, 32) if free not in state.pegs[colour])]


def waiting(state, colour):
    pegs = state.pegs[colour]
    if any(0 <= peg < 28 for peg in pegs):
        return False
    walks = [walk(state, colour, peg, die) for peg in pegs if peg >= 28 for die in range(1, 7)]
    return not any(walked and walked[-1] not in pegs for walked in walks)


def move(state, colour, peg, landings, power):
    for step in landings:
        if found := occupant(state, colour, step):
            state.pegs[found[0]].remove(found[1])
            state.pegs[found[0]].append(-1)
    end = landings[-1]
    state.pegs[colour].remove(peg)
    state.pegs[colour].append(end)
    if state.shields.get(colour) == peg:
        state.shields[colour] = end
        if end >= 28:
            del state.shields[colour]
    if power == "shield" and end < 28:
        state.shields[colour] = end


def others(state):
    start = ORDER.index(state.turn)
    return [colour for colour in ORDER[start + 1 :] + ORDER[:start] if colour in state.pegs]


def end_pop(state, die, earned):
    options, colour = state.options, state.turn
    state.tries = 0
    if all(peg >= 28 for peg in state.pegs[colour]):
        state.done.append(colour)
        earned = False
    if earned and (options["max_pops"] is None or state.pops + 1 < options["max_pops"]):
        state.pops += options["max_pops"] is not None
        state.sixes = state.sixes + 1 if die == 6 and options["third_six"] == "lost" else 0
        return state
    if options["teams"]:
        over = {"red", "blue"} <= set(state.done) or {"green", "yellow"} <= set(state.done)
    else:
        over = len(state.done) >= (len(state.pegs) - 1 if options["play_on"] else 1)
    state.pops = state.sixes = 0
    state.turn = None if over else next(c for c in others(state) if c not in state.done)
    return state


def outcomes(state, die, power=None):
    """The state after each legal move, by source. The key "-" is a pop with no move."""
    options, colour = state.options, state.turn
    if die == 1 and options["one"] == "others_enter":
        after = deepcopy(state)
        for other in others(after):
            invited = -1 in after.pegs[other] and not friends(after, colour, other)
            if invited and not closed(after, other, 0):
                move(after, other, -1, [0], None)
        return {"-": end_pop(after, die, False)}
    if die == 6 and state.sixes == 2:
        return {"-": end_pop(deepcopy(state), die, False)}
    results = {}
    for peg, landings in choices(state, die, power).items():
        after = deepcopy(state)
        move(after, colour, peg, landings, power)
        double = options["double_trouble"] and landings[-1] in (3, 10, 17, 24)
        bump = options["bump_pops"] and bumps(state, landings)
        results[name(peg)] = end_pop(after, die, die == 6 or double or bump)
    return results or {"-": no_move(deepcopy(state), die)}


def bumps(state, landings):
    return any(occupant(state, state.turn, step) for step in landings)


def choices(state, die, power):
    """Each peg that may move, with the spaces that it lands on."""
    colour, found = state.turn, {}
    for peg in sorted(set(state.pegs[colour])):
        landings = stops(state, colour, peg, die, power)
        if landings and not any(closed(state, colour, step) for step in landings):
            found[peg] = landings
    if state.options["must_enter"] and -1 in state.pegs[colour]:
        for first in (-1, 0):
            if first in found:
                return {first: found[first]}
    bumping = {peg: landings for peg, landings in found.items() if bumps(state, landings)}
    return bumping if bumping and state.options["must_bump"] else found


def no_move(state, die):
    options = state.options
    if die == 6:
        return end_pop(state, die, options["blocked_six"] == "pop_again")
    if options["empty_track"] == "three_tries" and waiting(state, state.turn) and state.tries < 2:
        state.tries, state.sixes = state.tries + 1, 0
        return state
    return end_pop(state, die, False)
