"""Why there is no tour, where that can be seen without searching."""
