"""Changes to the rules by path, written into a house rule as a person would write them."""
