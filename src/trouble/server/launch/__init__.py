"""Starting and stopping a server, and the addresses that it listens on."""
