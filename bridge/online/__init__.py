"""Letting players in from other computers: an ngrok tunnel, and the local network."""
