"""The main journeys of `tests/web/browser/`, on the site. A fight's is in `test_storage.py`."""

from web.browser.test_campaign import lobby, test_a_party_goes_from_fight_to_fight
from web.browser.test_changes import test_the_odds_name_what_they_count_and_keep_their_pickers
from web.browser.test_exchange import test_a_link_and_a_zip
from web.browser.test_forms import test_a_weapon_a_range_and_a_modifier_with_forms_alone
from web.browser.test_rules import test_change_a_rule_see_the_odds_move_and_save

__all__ = [
    "lobby",
    "test_a_link_and_a_zip",
    "test_a_party_goes_from_fight_to_fight",
    "test_a_weapon_a_range_and_a_modifier_with_forms_alone",
    "test_change_a_rule_see_the_odds_move_and_save",
    "test_the_odds_name_what_they_count_and_keep_their_pickers",
]
