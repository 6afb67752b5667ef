import pytest

from tests.support.cases import CASES, check_case


@pytest.mark.parametrize("case", CASES)
def test_the_rules_give_the_books_answer(case, rules):
    check_case(case, rules)


@pytest.mark.parametrize("case", [case for case in CASES if "expect" in case.values[0]])
def test_a_reply_reads_in_both_languages(case, rules):
    english, french = (
        rules(case["call"], case["send"] | {"locale": locale} | _explained(case, rules))
        for locale in ("en", "fr")
    )
    assert english["summary"] != french["summary"]
    assert [step["rule"] for step in english.get("steps", [])] == [
        step["rule"] for step in french.get("steps", [])
    ]
    lines = [each["summary"] for each in (english, french)]
    lines += [step["text"] for each in (english, french) for step in each.get("steps", [])]
    assert [line for line in lines if "None" in line or "{" in line or "\n" in line] == []


def _explained(case, rules):
    return {"explain": True} if "steps" in rules(case["call"], case["send"]) else {}
