/* Reads the book both ways, from a hand to a call and from a call to a picture: bidding/system.py.
 */
#ifndef BRIDGE_SYSTEM_H
#define BRIDGE_SYSTEM_H

#include "pages.h"

enum { NEAR_BIDS = 7, MOST_SITUATIONS = 2048, MOST_RULES_FOR_A_CALL = 32 };

static Situation situations[MOST_SITUATIONS];
static int situations_used;

static Meaning off_book(const Situation *at, int call) {
    Meaning meaning = {.picture = ANY_HAND, .name = call == DOUBLE ? "penalty" : ""};
    if (call < FIRST_BID) return meaning;
    int strain = strain_of(call);
    if (has(at->their_suits, strain)) return (Meaning){ANY_HAND, ONE_ROUND, true, "cue"};
    if (strain != NO_TRUMP)
        meaning.picture.lengths[strain].low = shown_in(at, PARTNER, strain) > 4 ? 2 : 4;
    meaning.name = "off_book";
    return meaning;
}

/* A last resort says what a call means only if no other rule does, and so does one never used. */
static int standing_of(const Situation *at, const Rule *rule) {
    return 2 * (at->is_forced || !rule->is_reply) + !rule->is_only_read;
}

/* Lists the rules that say what the call means, and returns how many there are. */
static int rules_for(Situation *at, int call, const Option **rules) {
    int count = 0;
    EACH_OPTION(option, at) {
        if (option->call != call || (count && option->is_general != rules[0]->is_general)) continue;
        int lead = count ? standing_of(at, option->rule) - standing_of(at, rules[0]->rule) : 1;
        if (lead > 0) count = 0;
        require(count < MOST_RULES_FOR_A_CALL);
        if (lead >= 0) rules[count++] = option;
    }
    return count;
}

static Meaning meaning_of(Situation *at, int call) {
    const Option *rules[MOST_RULES_FOR_A_CALL];
    int count = rules_for(at, call, rules);
    if (!count) return off_book(at, call);
    Meaning first = meaning_of_option(at, rules[0]), all = first;
    bool is_one_force = true, all_force = first.force >= ONE_ROUND;
    for (int i = 1; i < count; i++) {
        Meaning other = meaning_of_option(at, rules[i]);
        all.picture = joined(all.picture, &other.picture, widened);
        if (!first.is_artificial && !is_word(other.name, first.name)) all.name = "";
        is_one_force &= other.force == first.force;
        all_force &= first.is_artificial || other.force >= ONE_ROUND;
    }
    if (!is_one_force) all.force = all_force ? ONE_ROUND : NO_FORCE;
    return all;
}

static Situation *situation_after(Situation *at, int call) {
    if (!at->after[call]) {
        require(situations_used < MOST_SITUATIONS);
        at->after[call] = &situations[situations_used++];
        follow(at, call, meaning_of(at, call), at->after[call]);
    }
    return at->after[call];
}

/* It forgets every situation that it had met. */
static Situation *situation_of(int conventions, const int8_t *calls, int count) {
    Situation *at = situations;
    situations_used = 1;
    options_used = 0;
    start_auction(at, conventions);
    for (int i = 0; i < count; i++) at = situation_after(at, calls[i]);
    return at;
}

static bool must_bid(const Situation *at) {
    return at->is_forced && at->call == PASS && at->before->call != DOUBLE;
}

static bool is_stranded(const Situation *at, const Hand *hand) {
    if (!(at->is_ours && may_end(at) && has_bids(at) && at->standing.is_artificial)) return false;
    int suit = at->contract.strain, trumps = fit(at, hand, suit);
    return trumps < 8 && !(hand->length[suit] >= 4 && trumps >= 6);
}

static bool owes_game(const Situation *at, const Hand *hand) {
    if (!may_end(at) || is_doubled(at) || (at->is_ours && at->is_game)) return false;
    int own = at_least(hand->high_cards, points_shown(at, MINE));
    return at->has_forced & side_of(at, MINE) || own + points_shown(at, PARTNER) >= GAME_POINTS;
}

static bool may_pass(const Situation *at, const Hand *hand) {
    return !(must_bid(at) || is_stranded(at, hand) || owes_game(at, hand));
}

static int least_lie(Situation *at, const Hand *hand) {
    int best = is_legal(at, DOUBLE) ? DOUBLE : PASS, least = best == DOUBLE ? 3 : INT32_MAX;
    for (int step = 0; step < NEAR_BIDS && at->last_bid + 1 + step < CALLS; step++) {
        int call = at->last_bid + 1 + step, strain = strain_of(call);
        Meaning meaning = meaning_of(at, call);
        int trumps = strain == NO_TRUMP ? 7 : at_most(8, fit(at, hand, strain));
        int cost = 2 * misfit(&meaning.picture, hand) + 8 * meaning.is_artificial;
        cost += 2 * (8 - trumps) + step / 2;
        if (cost >= least) continue;
        best = call;
        least = cost;
    }
    return best;
}

/* Among the calls of one rule, the least is made. */
static int preference(const Bidder *me, const Option *option) {
    int suit = strain_of(option->call), cards = fit(me->at, me->hand, suit);
    if (is_word(option->rule->name, "control") || is_word(option->rule->name, "cue"))
        return option->call;
    return -2 * CALLS * cards + (cards > 4 ? -suit : option->call);
}

typedef struct {
    int call;
    const Option *option; /* none where no rule suits the hand */
} Choice;

static Choice book_choice(Situation *at, const Bidder *me) {
    bool may_convert = may_pass(at, me->hand);
    bool passes = may_convert && !(at->is_forced && may_end(at));
    const Option *best = 0;
    work_done += WORK_OF_A_MOVE / 2;
    EACH_OPTION(option, at) {
        if (best && option->rule != best->rule) break;
        if (!suits(option, me)) continue;
        if (option->call == PASS && !passes &&
            !(may_convert && is_word(option->rule->name, "penalty")))
            continue;
        if (!best || preference(me, option) < preference(me, best)) best = option;
    }
    if (best) return (Choice){best->call, best};
    return (Choice){passes ? PASS : least_lie(at, me->hand), 0};
}

/* By the book in every seat. `hands` go from the dealer on. */
static Situation *bid_out(Situation *at, const Hand *hands) {
    while (!is_closed(at)) {
        Bidder me = bidder_of(at, &hands[seat_of(at, MINE)]);
        at = situation_after(at, book_choice(at, &me).call);
    }
    return at;
}

#endif
