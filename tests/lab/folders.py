"""Fixtures for tests that solve games, or that must not find the tables of whoever runs them."""

import pytest


@pytest.fixture(autouse=True)
def table_folder(tmp_path, monkeypatch):
    folder = tmp_path / "tables"
    monkeypatch.setenv("TROUBLE_CACHE", str(folder))
    return folder
