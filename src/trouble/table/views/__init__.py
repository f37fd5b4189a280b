"""What screens are sent, and who is sent what."""
