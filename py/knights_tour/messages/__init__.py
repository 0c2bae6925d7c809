"""Every sentence that the package says, once in English and once in Chinese.

A code is "topic.name". Each topic is a module here, loaded when first needed, whose
SENTENCES maps a name to its two templates.
"""

from importlib import import_module


def templates(code: str) -> dict[str, str]:
    """The sentence's template in each language, with {name} where a value goes."""
    topic, name = code.split(".")
    english, chinese = import_module(f"{__name__}.{topic}").SENTENCES[name]
    return {"en": english, "zh": chinese}
