"""Files between people and browsers: a house rule in a link, and the folder in a zip."""
