import numpy as np

from examples import learner
from trouble import Position, Rules, rl
from trouble.bots.custom import from_flag


def share_won(actor):
    env, results = rl.vector_env(Rules(), "bumper", 512), []
    seen, _ = env.reset(seed=2)
    for _ in range(400):
        values = seen["observation"].astype(np.float32)
        scores = (values @ actor)[values[:, learner.DIE].argmax(1), range(512)]
        actions = np.where(seen["action_mask"], scores, -np.inf).argmax(1)
        seen, rewards, over, _, _ = env.step(actions)
        results.extend(rewards[over] > 0)
    return np.mean(results)


def test_a_little_training_helps_and_ends_as_a_bot(tmp_path, monkeypatch):
    actor = learner.train(steps=800, games=1024)
    untrained = np.random.default_rng(1).normal(size=actor.shape).astype(np.float32)
    assert share_won(actor) > share_won(untrained) + 0.08

    monkeypatch.setattr(learner, "WEIGHTS", tmp_path / "weights.npy")
    for action, source in ((5, "5"), (32, "H")):
        favouring = actor.copy()
        favouring[5, :, action] += 10
        np.save(learner.WEIGHTS, favouring)
        bot = from_flag("examples.learner:Learner")
        assert str(bot.choose(Position.parse("red=5 blue= die=6"))) == source
