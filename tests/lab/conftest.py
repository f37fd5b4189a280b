import os
from pathlib import Path

import pytest


@pytest.fixture
def table_folder():
    """The private folder that every test is given for its solved tables."""
    return Path(os.environ["TROUBLE_CACHE"])
