"""A tour written out, as text or as a picture."""
