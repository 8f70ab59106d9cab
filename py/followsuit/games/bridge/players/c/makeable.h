/* Solves a list of positions with open hands: a deal's table, or the cards of its play. */
#ifndef BRIDGE_MAKEABLE_H
#define BRIDGE_MAKEABLE_H

#include "rules.h"
#include "solver.h"

enum { NODES_A_SLICE = 20000 };
enum { MOST_POSITIONS = 2 * RANKS * (RANKS + 1) }; /* every card held, at every turn of a deal */

/* players/makeable.py asks this. */
typedef struct {
    OpenHands rest;
    int32_t taken; /* so far, by seats 0 and 2 */
} Position;

typedef struct {
    int64_t count;
    Position positions[MOST_POSITIONS];
} Positions;

static struct {
    Positions asked;
    int done;
    uint8_t tricks[MOST_POSITIONS]; /* of seats 0 and 2, in all */
} makeable;

/* From points and trumps, in hundredths of a trick. */
static int first_guess(const OpenHands *deal) {
    Cards ours = deal->hands[0] | deal->hands[2];
    int extra_points = -20;
    EACH (card, ours) extra_points += points_of(card);
    if (deal->trump == NO_SUIT) return (750 + 45 * extra_points) / 100;
    int extra_trumps = 2 * count_of(ours & suit_mask(deal->trump)) - RANKS;
    return (750 + 33 * extra_points + 45 * extra_trumps) / 100;
}

static void start_makeable(const Positions *asked) {
    require(asked->count <= MOST_POSITIONS);
    forget_positions();
    makeable.done = 0;
    makeable.asked = *asked;
}

/* Goes on for a few milliseconds, and says whether all are solved. Neighbours in one strain mostly
 * come to the same, so each result is a good guess at the next. */
static bool fill_makeable(void) {
    for (int allowance = NODES_A_SLICE; makeable.done < makeable.asked.count; makeable.done++) {
        const Position *at = &makeable.asked.positions[makeable.done];
        bool has_neighbour = makeable.done && at[-1].rest.trump == at->rest.trump;
        int guess =
            has_neighbour ? makeable.tricks[makeable.done - 1] - at->taken : first_guess(&at->rest);
        int tricks = open_tricks(&at->rest, guess, &allowance);
        if (tricks < 0) return false;
        makeable.tricks[makeable.done] = at->taken + tricks;
    }
    return true;
}

#endif
