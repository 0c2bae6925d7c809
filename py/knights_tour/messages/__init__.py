"""Every sentence that the package says: one catalogue a language, by code."""

from . import en, zh


def templates(code: str) -> dict[str, str]:
    """The sentence's template in each language, with {name} where a value goes."""
    return {"en": en.SENTENCES[code], "zh": zh.SENTENCES[code]}
