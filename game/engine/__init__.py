"""The state of a table, and every function that changes it."""
