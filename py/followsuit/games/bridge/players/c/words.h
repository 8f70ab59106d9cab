/* The book's words: bidding/words.py. Each gives a count, or else 1 where it is true. */
#ifndef BRIDGE_WORDS_H
#define BRIDGE_WORDS_H

#include "situation.h"

enum { OF_THE_AUCTION, OF_THE_CALL, OF_THE_HAND };
enum { USUAL_SPREAD = 5 };

static bool opens(const Situation *at, const Hand *hand) {
    int seat = at->count + 1, points = hand->high_cards;
    int count = points + hand->shape[0] + hand->shape[1];
    if (seat == 4) return points + hand->length[SPADES] >= 15 || points >= 13 || count >= 22;
    return points >= 10 - (count > 20) && count >= 20 - (seat == 3);
}

static bool is_huge(const Hand *hand) {
    int major = at_least(hand->length[HEARTS], hand->length[SPADES]);
    if (hand->high_cards >= 13 && major >= 9) return true;
    return hand->high_cards >= 18 && major >= 6 && losers(hand) <= 3;
}

/* The fewest cards in any of these suits. */
static int shortest_of(const Hand *hand, int suits) {
    int fewest = RANKS;
    EACH (suit, suits & 15) fewest = at_most(fewest, hand->length[suit]);
    return fewest;
}

static bool suits_takeout(const Situation *at, const Hand *hand) {
    bool is_short = !at->their_suits || shortest_of(hand, at->their_suits) < 3;
    return is_short && shortest_of(hand, ~at->their_suits) >= 3 + (count_of(at->their_suits) > 1);
}

static bool can_play_elsewhere(const Situation *at, const Hand *hand) {
    int others = 15 & ~(at->their_suits | (at->contract.level ? 1 << at->contract.strain : 0));
    return count_of(others) > 1 && shortest_of(hand, others) >= 4;
}

static bool is_top(const Bidder *me) {
    Span shown = me->at->pictures[MINE].points;
    int spare = at_least(1, at_most(2, (shown.high - shown.low + 1) / 2));
    return me->support_points >= shown.low + spare;
}

static int length_in_contract(const Situation *at, const Hand *hand) {
    return at->contract.level ? hand->length[at->contract.strain] : 0;
}

static bool stops_theirs(const Situation *at, const Hand *hand) {
    EACH (suit, at->their_suits)
        if (!stops(hand, suit)) return false;
    return true;
}

static bool has_waste(const Situation *at, const Hand *hand) {
    for (int suit = 0; suit < 4; suit++) {
        bool has_king_or_queen = honours(hand, suit, QUEEN) > honours(hand, suit, ACE);
        if (has_king_or_queen && most_in(&at->pictures[PARTNER], suit) <= 1) return true;
    }
    return false;
}

static bool prefers(const Situation *at, const Hand *hand, int suit) {
    if (at->contract.level && at->contract.strain == suit) return false;
    int standing = is_in_a_suit(at) ? fit(at, hand, at->contract.strain) : 7;
    return fit(at, hand, suit) + (is_major(suit) && shown_in(at, PARTNER, suit) > 4) > standing;
}

static int key_cards(const Situation *at, const Hand *hand) {
    return held_of_rank(hand, ACE) + has(hand->ranks[at->trump], KING);
}

static int missing(const Situation *at, const Hand *hand) {
    bool are_keys = starts_with(at->asked.name, "keys_");
    if (!are_keys && !starts_with(at->asked.name, "aces_")) return 0;
    int held = are_keys ? key_cards(at, hand) : held_of_rank(hand, ACE), all = 4 + are_keys;
    int shown = at->asked.name[5] - '0', higher = shown + 4 - are_keys;
    bool is_higher = shown < 2 && higher + held <= all && points_shown(at, PARTNER) >= 4 * higher;
    return all - held - (is_higher ? higher : shown);
}

static bool has_queen(const Situation *at, const Hand *hand) {
    return has(hand->ranks[at->trump], QUEEN) || fit(at, hand, at->trump) >= 10;
}

static bool is_punished(const Situation *at) {
    bool is_meant = is_last(at) || is_word(at->meant.name, "penalty");
    return at->is_ours && is_doubled(at) && is_meant && !at->standing.is_artificial;
}

static bool is_raised(const Situation *at) {
    int suit = at->contract.strain;
    return is_in_a_suit(at) && at_most(shown_in(at, LEFT, suit), shown_in(at, RIGHT, suit)) >= 3;
}

static bool is_low(const Situation *at) {
    if (at->is_ours || !is_in_a_suit(at) || at->standing.is_artificial) return false;
    return at->contract.level <= 3 && (is_raised(at) || !is_heard(at));
}

static bool is_limited(const Situation *at, int who) {
    return at->pictures[who].points.high - points_shown(at, who) <= USUAL_SPREAD;
}

static bool has_passed(const Situation *at) { return has(at->has_passed, seat_of(at, MINE)); }

/* A word, the most that must be known to tell it, and what it comes to. */
/* clang-format off */
#define WORDS(WORD) \
    WORD(bal, HAND, hand->shape[3] >= 2 && hand->shape[2] >= 3) \
    WORD(semi, HAND, hand->shape[3] >= 2) \
    WORD(flat, HAND, hand->shape[3] == 3) \
    WORD(void, HAND, hand->shape[3] == 0) \
    WORD(good, HAND, honours(hand, suit, QUEEN) >= 2 || honours(hand, suit, TEN) >= 3) \
    WORD(solid, HAND, honours(hand, suit, QUEEN) == 3) \
    WORD(tops, HAND, honours(hand, suit, QUEEN) >= 2) \
    WORD(honour, HAND, honours(hand, suit, QUEEN) > 0) \
    WORD(guard, HAND, stops(hand, suit)) \
    WORD(control, HAND, honours(hand, suit, ACE) || !hand->length[suit]) \
    WORD(longest, HAND, hand->length[suit] == hand->shape[0]) \
    WORD(more, HAND, hand->length[suit] >= at_least(5, shown_in(at, MINE, suit) + 1)) \
    WORD(stop, HAND, stops_theirs(at, hand)) \
    WORD(covers, HAND, is_in_a_suit(at) && stops(hand, at->contract.strain)) \
    WORD(best, HAND, me->best_fit == suit) \
    WORD(home, HAND, at->contract.level && at->contract.strain == me->best_fit) \
    WORD(major, HAND, fit(at, hand, HEARTS) > 7 || fit(at, hand, SPADES) > 7) \
    WORD(prefer, HAND, prefers(at, hand, suit)) \
    WORD(opens, HAND, opens(at, hand)) \
    WORD(huge, HAND, is_huge(hand)) \
    WORD(takeout, HAND, suits_takeout(at, hand)) \
    WORD(elsewhere, HAND, can_play_elsewhere(at, hand)) \
    WORD(top, HAND, is_top(me)) \
    WORD(trumps, HAND, length_in_contract(at, hand) >= 4 && honours(hand, at->contract.strain, TEN) >= 2) \
    WORD(wasted, HAND, has_waste(at, hand)) \
    WORD(queen, HAND, has_queen(at, hand)) \
    WORD(judged, HAND, false) \
    WORD(never, HAND, false) \
    WORD(forced, AUCTION, at->is_forced) \
    WORD(gf, AUCTION, at->in_game_force) \
    WORD(free, AUCTION, is_free(at)) \
    WORD(last, AUCTION, is_last(at)) \
    WORD(ours, AUCTION, at->is_ours) \
    WORD(game, AUCTION, at->is_game && at->is_ours) \
    WORD(nt, AUCTION, at->is_ours && !at->standing.is_artificial && !is_in_a_suit(at)) \
    WORD(suit, AUCTION, is_in_a_suit(at)) \
    WORD(low, AUCTION, is_low(at)) \
    WORD(raised, AUCTION, is_raised(at)) \
    WORD(coded, AUCTION, at->standing.is_artificial) \
    WORD(doubled, AUCTION, is_doubled(at)) \
    WORD(punished, AUCTION, is_punished(at)) \
    WORD(contested, AUCTION, is_contested(at)) \
    WORD(heard, AUCTION, is_heard(at)) \
    WORD(agreed, AUCTION, at->agreed != NO_TRUMP) \
    WORD(majored, AUCTION, is_major(at->agreed)) \
    WORD(trumped, AUCTION, at->trump != NO_TRUMP) \
    WORD(invited, AUCTION, at->asked.force == INVITES) \
    WORD(told, AUCTION, at->asked.force == SIGN_OFF && at->is_ours) \
    WORD(passed, AUCTION, has_passed(at)) \
    WORD(asking, AUCTION, at->count > 3 && at->before->before->asked.force >= ONE_ROUND) \
    WORD(limited, AUCTION, is_limited(at, MINE)) \
    WORD(natural, AUCTION, has(at->conventions, NATURAL)) \
    WORD(keycard, AUCTION, has(at->conventions, KEYCARD)) \
    WORD(splinters, AUCTION, has(at->conventions, SPLINTERS)) \
    WORD(texas, AUCTION, has(at->conventions, TEXAS)) \
    WORD(new_minor, AUCTION, has(at->conventions, NEW_MINOR)) \
    WORD(two_over_one, AUCTION, has(at->conventions, TWO_OVER_ONE) && !has_passed(at)) \
    WORD(new, CALL, at_least(shown_in(at, MINE, suit), shown_in(at, PARTNER, suit)) < 3) \
    WORD(theirs, CALL, has(at->their_suits, suit)) \
    WORD(his, CALL, shown_in(at, PARTNER, suit) >= 3) \
    WORD(long, CALL, shown_in(at, PARTNER, suit) >= 5) \
    WORD(mine, CALL, shown_in(at, MINE, suit) >= 3) \
    WORD(open, CALL, most_in(&at->pictures[PARTNER], suit) >= 4) \
    WORD(side, CALL, suit != at->trump) \
    WORD(over, AUCTION, at->contract.level) \
    WORD(seat, AUCTION, at->count + 1) \
    WORD(shown, AUCTION, points_shown(at, PARTNER)) \
    WORD(suits, AUCTION, count_of(at->their_suits)) \
    WORD(lv, CALL, level_of(call)) \
    WORD(cards, HAND, hand->length[suit]) \
    WORD(fit, HAND, fit(at, hand, suit)) \
    WORD(high, HAND, hand->high_cards) \
    WORD(p, HAND, hand->points) \
    WORD(s, HAND, me->support_points) \
    WORD(t, HAND, hand->high_cards + points_shown(at, PARTNER)) \
    WORD(tp, HAND, hand->points + points_shown(at, PARTNER)) \
    WORD(ts, HAND, me->support_points + points_shown(at, PARTNER)) \
    WORD(aces, HAND, held_of_rank(hand, ACE)) \
    WORD(keys, HAND, key_cards(at, hand)) \
    WORD(kings, HAND, held_of_rank(hand, KING)) \
    WORD(losers, HAND, losers(hand)) \
    WORD(lost, HAND, missing(at, hand)) \
    WORD(held, HAND, length_in_contract(at, hand)) \
    WORD(room, HAND, me->support_points + at->pictures[PARTNER].points.high) \
    WORD(longer, HAND, hand->length[suit] - hand->length[other]) \
    WORD(lower, CALL, suit < other)
/* clang-format on */

#define AS_NUMBER(word, needs, value) WORD_##word,
#define AS_ENTRY(word, needs, value) {#word, OF_THE_##needs},
#define AS_CASE(word, needs, value)                                                                \
    case WORD_##word: return value;

enum { WORDS(AS_NUMBER) WORD_COUNT };

static const struct {
    const char *text;
    int needs;
} VOCABULARY[] = {WORDS(AS_ENTRY)};

static int value_of_word(int word, const Bidder *me, int call, int suit, int other) {
    const Situation *at = me->at;
    const Hand *hand = me->hand;
    switch (word) { WORDS(AS_CASE) }
    __builtin_trap();
}

#endif
