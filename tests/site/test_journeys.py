"""The main journeys of `tests/web/browser/`, on the site."""

from web.browser.test_changes import test_the_odds_name_what_they_count_and_keep_their_pickers
from web.browser.test_exchange import test_a_link_and_a_zip
from web.browser.test_fight import test_play_a_fight_with_a_typed_die_and_an_undo
from web.browser.test_rules import test_change_a_rule_see_the_odds_move_and_save

__all__ = [
    "test_a_link_and_a_zip",
    "test_change_a_rule_see_the_odds_move_and_save",
    "test_play_a_fight_with_a_typed_die_and_an_undo",
    "test_the_odds_name_what_they_count_and_keep_their_pickers",
]
