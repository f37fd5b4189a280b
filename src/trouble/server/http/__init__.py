"""The routes, the socket and the guards in front of them."""
