"""Practice questions, each made from a seed. The game that is handed in decides every answer."""
