"""The travel edition: the other way to run a table, in a browser's worker, and its site builder."""
