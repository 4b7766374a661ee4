"""Problems, workings, charts and the rule book as text, JSON and HTML."""
