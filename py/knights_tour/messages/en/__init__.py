"""Every sentence, in English."""

from . import checking, marking, orders, page, questions, running, solving, terminal

SENTENCES = {
    **checking.SENTENCES,
    **marking.SENTENCES,
    **orders.SENTENCES,
    **page.SENTENCES,
    **questions.SENTENCES,
    **running.SENTENCES,
    **solving.SENTENCES,
    **terminal.SENTENCES,
}
