"""Hand histories of hold'em and Omaha: the stored record, its reconstruction, and the PHH and PokerStars formats."""
