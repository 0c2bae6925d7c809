import pytest

from knights_tour.model.reasons import InputError, Reason
from knights_tour.search.digits import rounded
from knights_tour.search.durations import (
    RATES,
    describe,
    pushes_in_words,
    time_in_brief,
    time_in_words,
)
from knights_tour.search.estimate import Estimate

YEAR = 365 * 86_400 + 6 * 3600


@pytest.mark.parametrize(
    ("pushes", "exact", "english", "chinese"),
    [
        (3_242_065, True, "3,242,065", "3,242,065 次"),
        (3_200_000, False, "about 3,200,000", "约 3,200,000 次"),
        (21 * 10**14, False, "about 2.1 × 10¹⁵", "约 2.1 × 10¹⁵ 次"),
        (7 * 10**20, False, "about 7 × 10²⁰", "约 7 × 10²⁰ 次"),
        (10**400, False, "about 10⁴⁰⁰", "约 10⁴⁰⁰ 次"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_pushes(pushes, exact, english, chinese):
    words = pushes_in_words(Estimate(pushes, exact))
    assert (words, words.say("zh")) == (english, chinese)


@pytest.mark.parametrize(
    ("seconds", "words", "brief", "brief_chinese"),
    [
        (0, "under a second", "<1s", "<1秒"),
        (1, "about 1 second", "1 s", "1秒"),
        (44, "about 40 seconds", "40 s", "40秒"),
        (58, "about 1 minute", "1 min", "1分钟"),
        (170, "about 3 minutes", "3 min", "3分钟"),
        (2 * 86_400, "about 2 days", "2 d", "2天"),
        (350 * 86_400, "about 1 year", "1 y", "1年"),
        (3100 * YEAR, "about 3 thousand years", "3k y", "3千年"),
        (260_000 * YEAR, "about 300 thousand years", "300k y", "30万年"),
        (4 * 10**350 * YEAR, "about 10³⁵¹ years", "10³⁵¹y", "10³⁵¹年"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_times(seconds, words, brief, brief_chinese):
    pushes, rate = seconds * 1000 + 1, 1e3
    assert time_in_words(pushes, rate) == words
    assert time_in_brief(pushes, rate) == brief
    assert time_in_brief(pushes, rate).say("zh") == brief_chinese


@pytest.mark.parametrize("rate", [0, -1, 0.5, float("nan"), float("inf"), 10**16])
def test_a_bad_rate_is_refused(rate):
    with pytest.raises(InputError, match="pushes a second"):
        describe(Estimate(1, True), rate)


def test_the_whole_sentence_says_what_is_only_an_estimate():
    assert describe(Estimate(9909, True), RATES["c"]) == (
        "Plain backtracking reaches its first tour after 9,909 pushes. "
        "At 20,000,000 pushes a second, that takes under a second."
    )
    sampled = describe(Estimate(620_000_000, False), RATES["python"], n=100)
    assert "tour number 100 after about 620,000,000 pushes. This is an estimate" in sampled
    assert "估计值" in sampled.say("zh")
    assert sampled.endswith("about 3 minutes.")


def test_with_no_tour_the_reason_comes_first():
    reason = Reason("proof.one_wide")
    sentence = describe(Estimate(1, True, None, reason), RATES["c"])
    assert sentence.startswith(reason)
    assert sentence.say("zh").startswith(reason.say("zh"))


@pytest.mark.parametrize(
    ("number", "digits", "expected"),
    [(3249, 2, 3200), (3250, 2, 3300), (9960, 2, 10_000), (7, 2, 7), (316, 0, 100), (317, 0, 1000)],
)
def test_rounding(number, digits, expected):
    assert rounded(number, digits) == expected
