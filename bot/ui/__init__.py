"""Builds what the bot shows in Discord: message payloads, components and images. Nothing here sends a request."""
