"""Builds the travel edition's static site."""
