"""Web Push: telling a player whose page is closed that others are waiting for them."""
