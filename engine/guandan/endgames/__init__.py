"""The last cards of a Guandan round with every hand open, and what best play makes of them."""
