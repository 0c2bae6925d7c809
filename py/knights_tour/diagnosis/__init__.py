"""After the verdict: which line is really wrong. Small changes are tried, and one may cure it."""
