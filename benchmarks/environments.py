"""Steps a second of `rl.vector_env` beside `rl.single_env`, on one core, in processor time.

Both agents play their highest legal action, and choosing it is not timed. A step that only resets
a game is timed but not counted. The rounds alternate and the best of each is kept.
"""

import time

from trouble import Rules, rl

ROUNDS = 3
SECONDS = 0.2
NUM_ENVS = 1024
CASES = [
    *(("classic", opponent) for opponent in ("random", "bumper", "tactical")),
    *((edition, "tactical") for edition in ("modern", "warp", "power")),
]


def highest(seen):
    return 32 - seen["action_mask"][..., ::-1].argmax(-1)


def single_speed(rules: Rules, opponent: str) -> float:
    env, steps, spent = rl.single_env(rules, opponent), 0, 0.0
    seen, _ = env.reset(seed=1)
    while spent < SECONDS:
        action, start = highest(seen), time.process_time()
        seen, _, over, _, _ = env.step(action)
        if over:
            seen, _ = env.reset()
        spent += time.process_time() - start
        steps += 1
    return steps / spent


def vector_speed(rules: Rules, opponent: str) -> float:
    env, steps, spent = rl.vector_env(rules, opponent, NUM_ENVS), 0, 0.0
    seen, *_ = env.step(highest(env.reset(seed=1)[0]))  # It compiles.
    while spent < SECONDS:
        steps += seen["action_mask"].any(1).sum()
        actions, start = highest(seen), time.process_time()
        seen, *_ = env.step(actions)
        spent += time.process_time() - start
    return steps / spent


def main() -> None:
    for edition, opponent in CASES:
        case = Rules.edition(edition), opponent
        rounds = [(single_speed(*case), vector_speed(*case)) for _ in range(ROUNDS)]
        single, vector = map(max, zip(*rounds, strict=True))
        print(
            f"{edition} against {opponent}: single_env {single:,.0f}, vector_env {vector:,.0f}, "
            f"{vector / single:.0f} times",
            flush=True,
        )


if __name__ == "__main__":
    main()
