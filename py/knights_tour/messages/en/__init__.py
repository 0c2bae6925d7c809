"""Every sentence, in English."""

from . import (
    checking,
    counting,
    diagnosis,
    estimates,
    marking,
    orders,
    page,
    proofs,
    questions,
    running,
    solving,
    terminal,
)

SENTENCES = {
    **checking.SENTENCES,
    **marking.SENTENCES,
    **orders.SENTENCES,
    **page.SENTENCES,
    **questions.SENTENCES,
    **running.SENTENCES,
    **diagnosis.SENTENCES,
    **proofs.SENTENCES,
    **estimates.SENTENCES,
    **counting.SENTENCES,
    **solving.SENTENCES,
    **terminal.SENTENCES,
}
