import pytest

from rulekeeper.text import Phrase, Words, choose_locale

DICE = Phrase("{who}: {n} {n:die|dice}", "{who} : {n} {n:dé|dés}")


@pytest.mark.parametrize(
    ("n", "english", "french"),
    [
        (0, "0 dice", "0 dé"),
        (1, "1 die", "1 dé"),
        (1.5, "1.5 dice", "1,5 dé"),
        (2, "2 dice", "2 dés"),
    ],
)
def test_each_language_counts_in_its_own_way(n, english, french):
    text = DICE(who=Words("Ghoul", "Goule"), n=n)
    assert (text.render("en"), text.render("fr")) == (f"Ghoul: {english}", f"Goule : {french}")


def test_a_users_text_is_no_template_and_stays_on_one_line():
    assert str(DICE(who="{n}\r\nGM\u2028%s", n=1)) == "{n} GM %s: 1 die"


def test_both_languages_must_take_the_same_values():
    with pytest.raises(ValueError, match="different values"):
        Phrase("{who}", "{qui}")


@pytest.mark.parametrize(
    ("tags", "locale"),
    [
        ("fr-FR", "fr"),
        ("FR_ca", "fr"),
        ("de, fr;q=0.8, en;q=0.5", "fr"),
        ("fr;q=0.2, en", "en"),
        ("fr;q=0", "en"),
        ("fr;q=high", "en"),
        ("fry", "en"),
        ("", "en"),
    ],
)
def test_the_best_language_is_chosen(tags, locale):
    assert choose_locale(tags) == locale
