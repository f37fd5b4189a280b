"""Figures that a server plays on the spot."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import Device, Running

pytestmark = pytest.mark.slow
OURS = {"rules": {"edition": "quick", "must_bump": "true"}, "players": 2, "topics": ["first"]}


def answers(device, path, request):
    found = []
    while not found or found[-1]["done"] < 1:
        response = device.request("POST", path, json=request, timeout=120)
        assert response.status_code == 200, response.text
        found.append(response.json())
    return found


def test_a_class_shares_one_run_which_any_server_repeats(tmp_path):
    with Running(tmp_path / "one.db") as server:
        alone = answers(Device(server.url), "/app/odds", OURS)
        assert len(alone) > 2
        assert answers(Device(server.url), "/app/odds", OURS) == alone[-1:]
    with Running(tmp_path / "other.db") as server, ThreadPoolExecutor(30) as pool:
        jobs, run = [], server.hub.answering.run_in_steps
        server.hub.answering.run_in_steps = lambda job: jobs.append(job) or run(job)
        pupils = pool.map(lambda _: answers(Device(server.url), "/app/odds", OURS)[-1], range(30))
        assert list(pupils) == alone[-1:] * 30
        assert len(jobs) == len(alone)

        arm = {"rules": {"pegs": "9"}}
        request = {"a": arm, "b": arm, "players": 2, "seed": 1}
        assert "Pegs each" in Device(server.url).request("POST", "/app/trial", json=request).text
