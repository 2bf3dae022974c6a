"""Finds the endgame puzzles, and works out each one's theme and grade."""
