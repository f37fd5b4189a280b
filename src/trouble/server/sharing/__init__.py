"""Lending a home computer an address on the internet, through a tunnel program."""
