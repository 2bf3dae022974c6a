"""Standings over many sheets of one game."""
