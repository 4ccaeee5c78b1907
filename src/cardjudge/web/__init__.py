"""The judge in the browser."""
