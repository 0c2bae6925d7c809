"""The nouns: boards, tours, puzzles, reasons and jobs. Nothing here searches."""
