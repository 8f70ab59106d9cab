"""Euchre's house rules as Settings and the guide word them, and the sets that have a name."""

from followsuit.core.texts import Talk
from followsuit.presentation.presenter import HouseRule, RuleSet

from .texts import Option, Word

_FARMERS = {"off": Option.off, "redeal": Word.redeal, "swap": Word.go_under}
_BIDDING = {
    "stick_the_dealer": HouseRule(Option.stick, Option.stick_help),
    "joker": HouseRule(Option.joker, Option.joker_help),
    "defend_alone": HouseRule(Word.defend_alone, Option.defend_help),
    "canadian_loner": HouseRule(Option.canadian, Option.canadian_help),
    "loner_lead": HouseRule(Option.loner_lead, Option.loner_lead_help),
    "must_hold_trump": HouseRule(Option.must_hold, Option.must_hold_help),
}
_FAMILY = {
    "farmers_hand": HouseRule(Option.farmers, Option.farmers_help, _FARMERS),
    "ace_no_face": HouseRule(Option.ace_no_face, Option.ace_no_face_help),
    "partners_best": HouseRule(Option.partners_best, Option.partners_best_help),
    "no_trump": HouseRule(Talk.no_trump, Option.no_trump_help),
    "super_euchre": HouseRule(Option.super_euchre, Option.super_euchre_help),
}
HOUSE_RULES = {
    "target": HouseRule(Talk.target, Talk.target_help),
    **{name: rule._replace(section=Option.more_rules) for name, rule in _BIDDING.items()},
    **{name: rule._replace(section=Option.family_rules) for name, rule in _FAMILY.items()},
}
_BRITISH = "joker, defend_alone, canadian_loner, loner_lead, stick_the_dealer=off, target=11"
RULE_SETS = {
    "standard": RuleSet(Option.standard, Option.standard_help, ""),
    "no-stick": RuleSet(Option.no_stick, Option.no_stick_help, "stick_the_dealer=off"),
    "canadian": RuleSet(Option.canada, Option.canadian_help, "canadian_loner"),
    "british": RuleSet(Option.britain, Option.britain_help, _BRITISH),
}
