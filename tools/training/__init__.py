"""Trains the network that scores Guandan moves, on our own self-play. Run: make training"""
