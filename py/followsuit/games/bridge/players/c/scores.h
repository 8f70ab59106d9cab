/* What a contract scores at duplicate, and IMPs: scoring.py. */
#ifndef BRIDGE_SCORES_H
#define BRIDGE_SCORES_H

#include "situation.h"

enum { BOOK_TRICKS = 6 };

static int penalty(int down, int doubling, bool is_vulnerable) {
    if (doubling == 1) return down * (is_vulnerable ? 100 : 50);
    return (300 * down - 100 - (is_vulnerable ? 0 : 100 * at_most(down, 3))) * doubling / 2;
}

/* For declarer's side. A part score that completes a game in a rubber is worth a game's bonus. */
static int score_of(Contract contract, int tricks, bool is_vulnerable, int below_the_line) {
    int over = tricks - BOOK_TRICKS - contract.level, score = trick_score(contract);
    if (over < 0) return -penalty(-over, contract.doubling, is_vulnerable);
    score += score + below_the_line < GAME ? 50 : is_vulnerable ? 500 : 300;
    score += at_least(0, contract.level - 5) * (is_vulnerable ? 750 : 500);
    if (contract.doubling == 1) return score + over * a_trick_in(contract.strain);
    return score + contract.doubling * (25 + over * (is_vulnerable ? 100 : 50));
}

static int imps(int difference) {
    static const int16_t SCALE[] = {20,   50,   90,   130,  170,  220,  270,  320,
                                    370,  430,  500,  600,  750,  900,  1100, 1300,
                                    1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000};
    int size = difference < 0 ? -difference : difference, count = 0;
    while (count < (int)(sizeof SCALE / sizeof *SCALE) && SCALE[count] <= size) count++;
    return difference < 0 ? -count : count;
}

#endif
