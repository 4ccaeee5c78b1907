"""Rule 613. Start with `order.py`."""
