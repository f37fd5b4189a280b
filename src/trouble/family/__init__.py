"""A family: its people, their progress, its named rules and its backup."""
