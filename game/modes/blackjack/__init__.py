"""The blackjack round and game format."""
