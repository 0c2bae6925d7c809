"""Every sentence, in Chinese."""

from . import checking, diagnosis, marking, orders, page, questions, running, solving, terminal

SENTENCES = {
    **checking.SENTENCES,
    **marking.SENTENCES,
    **orders.SENTENCES,
    **page.SENTENCES,
    **questions.SENTENCES,
    **running.SENTENCES,
    **diagnosis.SENTENCES,
    **solving.SENTENCES,
    **terminal.SENTENCES,
}
