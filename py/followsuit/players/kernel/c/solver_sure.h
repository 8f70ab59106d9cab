// Tricks that a side can count without a search. Each count names the cards that it rests on, and
// stops at what is `needed`: the fewer the cards, the more positions the result is true of.
#ifndef FOLLOWSUIT_SOLVER_SURE_H
#define FOLLOWSUIT_SOLVER_SURE_H

#include "solver_position.h"

// Whoever leads, a trump can lose only to a higher trump, and each of those beats just one.
static bool has_trump_tricks(const OpenPosition *at, int seat, int needed, Spots *decisive) {
    Spots held = at->hands[seat] & at->trumps;
    if (spot_count(held) < needed) return false;
    Spots theirs = (at->hands[seat ^ 1] | at->hands[seat ^ 3]) & at->trumps;
    *decisive = 0;
    if (spot_count(held) - spot_count(theirs) >= needed) return true;
    for (int counted = 1; held; counted++) {
        int spot = top_spot(held);
        *decisive = one_spot(spot);
        if (counted - spot_count(theirs >> spot) >= needed) return true;
        held ^= one_spot(spot);
    }
    return false;
}

// The most rounds of a side suit that the leader's opponents must follow to rather than ruff,
// once `drawn` rounds of trumps have gone.
static inline int unruffed_rounds(const OpenPosition *at, int suit, int drawn) {
    int rounds = 13;
    for (int steps = 1; steps < 4; steps += 2) {
        int seat = seat_after(at->leader, steps);
        if (spot_count(at->hands[seat] & at->trumps) <= drawn) continue;
        rounds = lesser_of(rounds, suit_length(at, seat, suit));
    }
    return rounds;
}

// Counts up to `limit` tricks that `seat` cashes in a suit: its top cards, and then its small
// ones if nobody else has any left.
static inline int cash_suit(const OpenPosition *at, int seat, int suit, int limit, Spots *used) {
    int tops = solid_tops(at->hands[seat], suit);
    int others = greater_of(side_length(at, seat ^ 1, suit), suit_length(at, seat ^ 2, suit));
    int tricks = lesser_of(limit, tops >= others ? suit_length(at, seat, suit) : tops);
    *used |= top_spots(suit, lesser_of(tricks, others));
    return tricks;
}

// Counts up to `limit` tricks that `seat` cashes outside trumps, once `drawn` rounds have gone.
static inline int cash_side_suits(const OpenPosition *at, int seat, int drawn, int limit,
                                  Spots *used) {
    int tricks = 0;
    for (int suit = 0; suit < 4 && tricks < limit; suit++) {
        if (suit == at->trump || !(at->hands[seat] & top_spots(suit, 1))) continue;
        int rounds = lesser_of(limit - tricks, unruffed_rounds(at, suit, drawn));
        tricks += cash_suit(at, seat, suit, rounds, used);
    }
    return tricks;
}

// A winner of partner's that the leader can lead to, if there is one.
static inline Spots entry_to_partner(const OpenPosition *at, int drawn) {
    for (int suit = 0; suit < 4; suit++) {
        Spots ace = at->hands[at->leader ^ 2] & top_spots(suit, 1);
        if (!ace || !suit_length(at, at->leader, suit)) continue;
        if (suit == at->trump || unruffed_rounds(at, suit, drawn)) return ace;
    }
    return 0;
}

// The leader cashes its own winners, crosses to a winner of partner's, and partner cashes the
// rest. Whichever of them has the top trumps begins with those.
static bool has_quick_tricks(const OpenPosition *at, int needed, Spots *decisive) {
    int leader = at->leader;
    int drawn_early = at->trumps ? solid_tops(at->hands[leader], at->trump) : 0;
    int drawn = drawn_early; // rounds of trumps: before crossing, and in all
    Spots entry = entry_to_partner(at, drawn_early);
    int tricks = 0;
    int room = needed; // for tricks outside trumps
    *decisive = 0;
    if (at->trumps) {
        int ours = side_length(at, leader, at->trump);
        int theirs = side_length(at, leader ^ 1, at->trump);
        drawn += solid_tops(at->hands[leader ^ 2], at->trump);
        // Once theirs are gone, every trump of our longer holding is a trick.
        bool draws_all = (entry ? drawn : drawn_early) >= theirs;
        tricks = draws_all ? ours : drawn;
        *decisive = top_spots(at->trump, lesser_of(needed, draws_all ? theirs : drawn));
        // A leader with no trumps needs the entry before partner can draw theirs.
        if (theirs && drawn && !suit_length(at, leader, at->trump)) *decisive |= entry;
        // A hand with only trumps left would have to ruff our own winner.
        room = lesser_of(needed - tricks, at->tricks - ours);
    }
    int own = cash_side_suits(at, leader, drawn_early, room, decisive);
    if (tricks + own >= needed) return true;
    if (!entry) return false;
    *decisive |= entry;
    return tricks + own + cash_side_suits(at, leader ^ 2, drawn, room - own, decisive) >= needed;
}

#endif
