"""The forms for what happens: steps, actions and procedures."""
