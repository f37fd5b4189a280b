from tests.lab.folders import table_folder  # noqa: F401
