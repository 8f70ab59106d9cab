"""Mighty's house rules, as Settings and the guide list them."""

from followsuit.presentation.presenter import HouseRule, RuleSet

from .texts import Option

_BIDDING = {
    "lowest_bid": HouseRule(Option.lowest_bid, Option.lowest_bid_help),
    "low_no_trump": HouseRule(Option.low_no_trump, Option.low_no_trump_help),
    "lone_ten_redeal": HouseRule(Option.lone_ten_redeal, Option.lone_ten_redeal_help),
    "counted_redeal": HouseRule(Option.counted_redeal, Option.counted_redeal_help),
    "kitty_to_defenders": HouseRule(Option.kitty_to_defenders, Option.kitty_to_defenders_help),
    "declarer_deals": HouseRule(Option.declarer_deals, Option.declarer_deals_help),
}
_JOKER = {
    "joker_barred": HouseRule(Option.joker_barred, Option.joker_barred_help),
    "last_trick_joker": HouseRule(Option.last_trick_joker, Option.last_trick_joker_help),
    "first_trick_call": HouseRule(Option.first_trick_call, Option.first_trick_call_help),
    "mighty_answers_call": HouseRule(Option.mighty_answers_call, Option.mighty_answers_call_help),
    "three_of_hearts_calls": HouseRule(
        Option.three_of_hearts_calls, Option.three_of_hearts_calls_help
    ),
    "trump_lead": HouseRule(Option.trump_lead, Option.trump_lead_help),
}
HOUSE_RULES = {
    "rounds": HouseRule(Option.rounds, Option.rounds_help),
    "signs": HouseRule(Option.signs, Option.signs_help),
    **{name: rule._replace(section=Option.of_bidding) for name, rule in _BIDDING.items()},
    **{name: rule._replace(section=Option.of_the_joker) for name, rule in _JOKER.items()},
}
_WITH_SIGNS = "signs, joker_barred, counted_redeal"
_FREE = "trump_lead, first_trick_call, last_trick_joker"
RULE_SETS = {
    "standard": RuleSet(Option.standard, Option.standard_help, ""),
    "signs": RuleSet(Option.with_signs, Option.with_signs_help, _WITH_SIGNS),
    "free": RuleSet(Option.free, Option.free_help, _FREE),
    "tough": RuleSet(Option.tough, Option.tough_help, "lowest_bid=14, kitty_to_defenders"),
}
