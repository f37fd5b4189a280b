"""The tables that a server holds in memory, and their sockets."""
