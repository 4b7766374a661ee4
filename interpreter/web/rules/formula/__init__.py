"""What the formula box asks: the names in reach at a place, and a formula in words."""
