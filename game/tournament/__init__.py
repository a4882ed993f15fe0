"""Tournament rules: registration, blind levels, seating and payouts."""
