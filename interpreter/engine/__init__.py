"""Rules compiled to Python, and what runs them."""
