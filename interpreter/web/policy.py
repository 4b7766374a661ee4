"""What the page may load, under `serve` and on a site: only its own files."""

# The rule book opens as a document of this origin, and carries its own styles.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; object-src 'none'"
)
