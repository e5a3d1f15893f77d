"""Messages that were written for a terminal, as a visitor reads them."""

from ui.app.widgets.feedback import for_a_visitor


def test_commands_and_options_become_the_controls_that_do_the_same():
    message = "There are no teams. Add some with `normgraph designers import`, or try --compose."
    assert for_a_visitor(message) == (
        "There are no teams. Add some with “Import people”, or try “New teams from everybody”."
    )


def test_other_advice_for_a_terminal_is_left_out_and_names_stay():
    message = "There is no team 'a--me --teams'. `normgraph teams list` lists them."
    assert for_a_visitor(message) == "There is no team 'a--me --teams'."
