from hypothesis import given, settings
from hypothesis import strategies as st

from knights_tour.search.durations import time_in_brief, time_in_words

SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "year": 31_557_600}
SECONDS_IN |= {"秒": 1, "分钟": 60, "小时": 3600, "天": 86_400, "年": 31_557_600}
TIMES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "万": 10**4, "亿": 10**8}


def read_back(words):
    _, seconds, *units = words.replace("万", "万 ").replace("亿", "亿 ").split()
    seconds = int(seconds)
    for unit in units:
        seconds *= (SECONDS_IN | TIMES)[unit.removesuffix("s")]
    return seconds


@settings(max_examples=300)
@given(st.integers(100, 999), st.integers(0, 16), st.sampled_from(["en", "zh"]))
def test_a_time_reads_back_as_itself_in_both_languages(digits, power, language):
    pushes = digits * 10**power
    seconds = pushes / 100
    assert 0.66 * seconds <= read_back(time_in_words(pushes, 100).say(language)) <= 1.34 * seconds


@given(st.integers(1, 99), st.integers(0, 500) | st.integers(0, 30), st.integers(1, 10**15))
def test_a_brief_time_fits_on_a_square(digits, power, rate):
    brief = time_in_brief(digits * 10**power, rate)
    assert len(brief) <= 6
    assert len(brief.say("zh")) <= 6
