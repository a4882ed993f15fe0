"""The commands of the `pokerbot` program."""
