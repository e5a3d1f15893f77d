from streamlit.testing.v1 import AppTest

from ui.app.widgets.choices import MOST_OPTIONS, NARROWED


def page(count):
    from ui.app.widgets.choices import choose_many

    choose_many("Documents", {f"d{n}": f"Rule {n}." for n in range(count)}, default=["d4000"])


def test_a_list_of_usual_length_is_offered_whole():
    app = AppTest.from_function(page, args=(MOST_OPTIONS,), default_timeout=60).run()
    assert (len(app.multiselect[0].options), len(app.text_input)) == (MOST_OPTIONS, 0)


def test_a_long_list_is_narrowed_by_words_and_keeps_what_was_chosen():
    app = AppTest.from_function(page, args=(MOST_OPTIONS + 1,), default_timeout=60).run()
    assert len(app.multiselect[0].options) == NARROWED + 1
    for number in (4998, 4999):
        app.text_input[0].input(f"{number} RULE").run().multiselect[0].select(f"d{number}").run()
    assert app.multiselect[0].value == ["d4000", "d4998", "d4999"]
    assert app.multiselect[0].options == ["Rule 4000.", "Rule 4998.", "Rule 4999."]


def test_a_long_list_opens_on_its_default():
    def page(count):
        from ui.app.widgets.choices import choose

        choose("Line", {f"l{n}": f"Line {n}." for n in range(count)}, index=3000)

    app = AppTest.from_function(page, args=(MOST_OPTIONS + 1,), default_timeout=60).run()
    assert app.text_input[0].input("4999").run().selectbox[0].value == "l3000"
    assert app.selectbox[0].select("l4999").run().selectbox[0].value == "l4999"
