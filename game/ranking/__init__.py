"""Hand evaluation: the best five cards, pairs and triplets, and exact equity."""
