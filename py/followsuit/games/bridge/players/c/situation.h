/* An auction as the next player to call sees it: bidding/situation.py. */
#ifndef BRIDGE_SITUATION_H
#define BRIDGE_SITUATION_H

#include "hands.h"

enum { PASS, DOUBLE, REDOUBLE, FIRST_BID, CALLS = FIRST_BID + 7 * STRAINS, LONGEST_AUCTION = 320 };
enum { NO_FORCE, SIGN_OFF, INVITES, ONE_ROUND, TO_GAME };
enum { MINE, LEFT, PARTNER, RIGHT };
enum { KEYCARD, SPLINTERS, TEXAS, NEW_MINOR, TWO_OVER_ONE, NATURAL };
enum { GAME_POINTS = 25, GAME = 100 };

typedef struct {
    Picture picture;
    int8_t force;
    bool is_artificial;
    const char *name;
} Meaning;

typedef struct {
    int8_t level, strain, doubling, declarer; /* with no level there is none */
} Contract;

typedef struct Option Option;
typedef struct Situation Situation;
struct Situation {
    Situation *before;
    int16_t count, passes; /* of calls, and of those at the end that are passes */
    int8_t conventions, call, last_bid;
    Meaning meant, asked, standing; /* by the last call, by partner's, and by the last bid */
    Picture pictures[4];
    Contract contract;
    int8_t has_spoken, has_forced, has_passed; /* a bit for each seat, from the dealer */
    int8_t their_suits, agreed, trump;
    bool is_ours, is_game, in_game_force, is_forced;
    int16_t option_count;
    Option *options; /* once they are needed */
    Situation *after[CALLS]; /* those that have been met */
};

static bool starts_with(const char *text, const char *start) {
    while (*start && *start == *text) start++, text++;
    return !*start;
}

static bool is_word(const char *text, const char *word) {
    while (*word && *word == *text) word++, text++;
    return *word == *text;
}

static int level_of(int bid) { return (bid - FIRST_BID) / STRAINS + 1; }
static int strain_of(int bid) { return (bid - FIRST_BID) % STRAINS; }
static int bid_of(int level, int strain) { return FIRST_BID + STRAINS * (level - 1) + strain; }
static int a_trick_in(int strain) { return strain < HEARTS ? 20 : 30; }

static int trick_score(Contract contract) {
    int first = contract.strain == NO_TRUMP ? 10 : 0;
    return (contract.level * a_trick_in(contract.strain) + first) * contract.doubling;
}

static int seat_of(const Situation *at, int who) { return (at->count + who) & 3; }
static int side_of(const Situation *at, int who) { return 5 << (seat_of(at, who) & 1); }
static int shown_in(const Situation *at, int who, int suit) {
    return least_in(&at->pictures[who], suit);
}
static int points_shown(const Situation *at, int who) { return at->pictures[who].points.low; }
static int fit(const Situation *at, const Hand *hand, int suit) {
    return hand->length[suit] + shown_in(at, PARTNER, suit);
}
static bool is_closed(const Situation *at) { return at->count > 3 && at->passes >= 3; }
static bool is_free(const Situation *at) { return at->call >= FIRST_BID; }
static bool is_last(const Situation *at) { return at->count > 2 && at->passes >= 2; }
static bool may_end(const Situation *at) { return at->contract.level && at->passes; }
static bool is_doubled(const Situation *at) { return at->contract.doubling > 1; }
static bool is_contested(const Situation *at) { return at->has_spoken & side_of(at, LEFT); }
static bool is_heard(const Situation *at) { return has(at->has_spoken, seat_of(at, PARTNER)); }
static bool has_bids(const Situation *at) { return at->last_bid < CALLS - 1; }
static bool is_in_a_suit(const Situation *at) {
    return at->contract.level && at->contract.strain != NO_TRUMP;
}

static int cheapest_level(const Situation *at, int strain) {
    return (at->last_bid - FIRST_BID - strain + 2 * STRAINS) / STRAINS;
}

static bool is_legal(const Situation *at, int call) {
    if (call == DOUBLE) return !at->is_ours && at->contract.doubling == 1;
    if (call == REDOUBLE) return at->is_ours && at->contract.doubling == 2;
    return call == PASS || (call > at->last_bid && call < CALLS);
}

/* Two calls back, where the same side had last called. */
static const Situation *a_turn_before(const Situation *at) {
    return at->before ? at->before->before : 0;
}

static int their_suits(const Situation *at) {
    int named = 0, suits = 0;
    for (const Situation *then = at; then; then = a_turn_before(then))
        if (is_free(then)) named |= 1 << strain_of(then->call);
    for (int suit = 0; suit < 4; suit++) {
        int longest = at_least(shown_in(at, LEFT, suit), shown_in(at, RIGHT, suit));
        if (longest >= (has(named, suit) ? 3 : 5) && shown_in(at, PARTNER, suit) < 5)
            suits |= 1 << suit;
    }
    return suits;
}

static int agreed_suit(const Situation *at) {
    for (int suit = SPADES; suit >= CLUBS; suit--) {
        int mine = shown_in(at, MINE, suit), partners = shown_in(at, PARTNER, suit);
        int fewer = at_most(mine, partners);
        if (fewer >= 2 && mine + partners >= 8 - (fewer > 2 && is_major(suit))) return suit;
    }
    return NO_TRUMP;
}

static int slam_trump(const Situation *at) {
    if (at->agreed != NO_TRUMP) return at->agreed;
    for (const Situation *then = at->before; then; then = a_turn_before(then)) {
        bool is_placing = is_word(then->meant.name, "stops") || is_word(then->meant.name, "slam");
        if (is_free(then) && !then->meant.is_artificial && !is_placing)
            return strain_of(then->call);
    }
    return NO_TRUMP;
}

static Contract contract_after(const Situation *at, int call) {
    Contract contract = at->contract;
    if (call == DOUBLE || call == REDOUBLE) contract.doubling *= 2;
    if (call < FIRST_BID) return contract;
    contract = (Contract){level_of(call), strain_of(call), 1, seat_of(at, MINE)};
    for (const Situation *then = at->before; then; then = a_turn_before(then))
        if (is_free(then) && strain_of(then->call) == contract.strain)
            contract.declarer = seat_of(then, RIGHT);
    return contract;
}

static void start_auction(Situation *at, int conventions) {
    const Meaning nothing = {.picture = ANY_HAND, .name = ""};
    *at = (Situation){.conventions = conventions, .last_bid = FIRST_BID - 1};
    at->meant = at->asked = at->standing = nothing;
    at->agreed = at->trump = NO_TRUMP;
    for (int who = MINE; who <= RIGHT; who++) at->pictures[who] = ANY_HAND;
}

static void follow(Situation *at, int call, Meaning meaning, Situation *next) {
    int seat = 1 << seat_of(at, MINE);
    *next = (Situation){.before = at, .count = at->count + 1, .conventions = at->conventions};
    next->call = call;
    next->passes = call == PASS ? at->passes + 1 : 0;
    next->last_bid = at_least(at->last_bid, call);
    next->meant = meaning;
    next->asked = at->meant;
    next->standing = is_free(next) ? meaning : at->standing;
    for (int who = MINE; who < RIGHT; who++) next->pictures[who] = at->pictures[who + 1];
    next->pictures[RIGHT] = joined(at->pictures[MINE], &meaning.picture, narrowed);
    next->contract = contract_after(at, call);
    next->has_spoken = at->has_spoken | (call == PASS ? 0 : seat);
    next->has_forced = at->has_forced | (meaning.force == TO_GAME ? seat : 0);
    next->has_passed = at->has_passed | (next->has_spoken ? 0 : seat);
    next->their_suits = their_suits(next);
    next->agreed = agreed_suit(next);
    next->trump = slam_trump(next);
    next->is_ours = next->contract.level && has(side_of(next, MINE), next->contract.declarer);
    next->is_game = trick_score(next->contract) >= GAME;
    bool has_values = points_shown(next, MINE) + points_shown(next, PARTNER) >= GAME_POINTS;
    next->in_game_force = !next->is_game && (has_values || next->has_forced & side_of(next, MINE));
    bool is_due = next->asked.force >= ONE_ROUND || (next->in_game_force && next->is_ours);
    next->is_forced = is_due && !is_free(next) && has_bids(next);
}

/* A hand in a situation, with what rule after rule asks of the two. */
typedef struct {
    const Situation *at;
    const Hand *hand;
    int best_fit, support_points;
} Bidder;

static Bidder bidder_of(const Situation *at, const Hand *hand) {
    int best = 0;
    for (int suit = 0; suit < 4; suit++) {
        int cards = fit(at, hand, suit);
        best = at_least(best, (is_major(suit) && cards > 7 ? 128 : 0) + 4 * cards + suit);
    }
    int trump = best % 4, partners = shown_in(at, PARTNER, trump);
    bool supports = partners && fit(at, hand, trump) > 7;
    return (Bidder){at, hand, trump, supports ? in_support(hand, trump, partners) : hand->points};
}

#endif
