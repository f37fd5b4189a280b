"""A table: seats, a log and a host. It runs in a server, a terminal or a browser's worker."""
