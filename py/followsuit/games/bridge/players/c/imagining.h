/* Deals that fit an auction, as one of its seats hears it.
 *
 * A picture leaves out what a call denies, so the book itself is asked of each hidden hand. Cards
 * change hands by the Metropolis rule, and a hand is rarer the further it is from its calls. */
#ifndef BRIDGE_IMAGINING_H
#define BRIDGE_IMAGINING_H

#include "system.h"

/* Each 1 makes a hand e times as rare. */
#define A_MATTER_OF_JUDGEMENT 1.2f
#define A_JUDGED_RULE 1.5f
#define AGAINST_THE_BOOK 3.5f
#define A_POINT_AMISS 1.3f
#define A_TERM_AMISS 2.6f
#define A_POINT_TO_SPARE 0.6f
enum { SWAPS_TO_SETTLE = 600, SWAPS_A_DEAL = 28, TELLING_PASSES = 6, MOST_TO_SPARE = 4 };

typedef struct {
    Rng rng;
    Hand hands[4]; /* from the dealer on */
    float doubts[4];
} Imagined;

static bool is_a_matter_of_degree(const Term *term) {
    return counts_points(term) || term->word == WORD_top || term->word == WORD_good;
}

static float doubt_of_rule(const Option *option, const Bidder *me) {
    Conditions asked = option->rule->asks[OF_THE_HAND];
    float doubt = 0;
    for (const Term *term = asked.first; term < asked.end;) {
        float each = is_a_matter_of_degree(term) ? A_POINT_AMISS : A_TERM_AMISS;
        if (term->word == WORD_judged) each = A_JUDGED_RULE;
        if (term->word == WORD_never) each = 0;
        doubt += each * at_least(0, -next_margin(&term, me, option));
    }
    return doubt;
}

/* The points that the hand could lose, and still suit the rule. */
static int points_to_spare(const Option *option, const Bidder *me) {
    Conditions asked = option->rule->asks[OF_THE_HAND];
    int spare = MOST_TO_SPARE;
    bool counts = false;
    for (const Term *term = asked.first; term < asked.end;) {
        bool is_of_points = counts_points(term);
        int margin = next_margin(&term, me, option);
        if (is_of_points) spare = at_most(spare, margin);
        counts |= is_of_points;
    }
    return counts ? spare : 0;
}

/* Of the last call before `then`. */
static float doubt_of_call(const Situation *then, const Hand *hand) {
    Situation *at = then->before;
    Bidder me = bidder_of(at, hand);
    Choice usual = book_choice(at, &me);
    if (usual.call == then->call) return 0;
    const Option *rules[MOST_RULES_FOR_A_CALL];
    int count = rules_for(at, then->call, rules);
    float doubt = count ? UNBOUNDED : A_POINT_AMISS * misfit(&then->meant.picture, hand);
    for (int i = 0; i < count; i++) doubt = lesser(doubt, doubt_of_rule(rules[i], &me));
    work_done += WORK_OF_A_MOVE / 2;
    if (!count) return doubt;
    if (usual.option) doubt += A_POINT_TO_SPARE * points_to_spare(usual.option, &me);
    bool is_late = at->contract.level > 1 && count_of(at->has_spoken) > 1;
    bool is_coded = then->meant.is_artificial || (usual.option && usual.option->rule->is_code);
    bool is_open = !usual.option || usual.option->is_general || (is_late && !is_coded);
    return doubt + (is_open ? A_MATTER_OF_JUDGEMENT : AGAINST_THE_BOOK);
}

/* It gives up once that is beyond `most`. The later passes of a silent opponent say little. */
static float doubt_of_hand(const Situation *now, int seat, const Hand *hand, float most) {
    bool is_silent = !has(now->has_spoken | side_of(now, MINE), seat);
    float doubt = 0;
    for (const Situation *then = now; then->before && doubt <= most; then = then->before)
        if (seat_of(then, RIGHT) == seat && !(is_silent && then->count > TELLING_PASSES))
            doubt += doubt_of_call(then, hand);
    return doubt;
}

static Cards some_of(Rng *rng, Cards cards, int count) {
    Cards drawn = 0;
    while (count--) drawn |= bit_of(any_of(rng, cards & ~drawn));
    return drawn;
}

/* Minus the logarithm of a uniform number, to the nearest quarter. */
static float leeway(Rng *rng) {
    float drawn = 0.125f;
    for (float luck = uniform(rng); luck < 0.7788f; luck *= 1.284f) drawn += 0.25f;
    return drawn;
}

/* Two hidden hands try a trade of a few cards. */
static void trade(Imagined *deal, const Situation *now) {
    static const int8_t SIZES[] = {1, 1, 1, 2, 2, 3, 4, 6};
    int first = below(&deal->rng, 3), size = SIZES[below(&deal->rng, sizeof SIZES)];
    int seats[] = {seat_of(now, LEFT + first), seat_of(now, LEFT + (first + 1) % 3)};
    float most = deal->doubts[seats[0]] + deal->doubts[seats[1]] + leeway(&deal->rng), doubts[2];
    Cards traded = 0;
    Hand hands[2];
    for (int i = 0; i < 2; i++) traded |= some_of(&deal->rng, deal->hands[seats[i]].cards, size);
    for (int i = 0; i < 2; i++) {
        hands[i] = hand_of(deal->hands[seats[i]].cards ^ traded);
        doubts[i] = doubt_of_hand(now, seats[i], &hands[i], most);
        if ((most -= doubts[i]) < 0) return;
    }
    for (int i = 0; i < 2; i++) {
        deal->hands[seats[i]] = hands[i];
        deal->doubts[seats[i]] = doubts[i];
    }
}

static void imagine_another(Imagined *deal, const Situation *now) {
    for (int i = 0; i < SWAPS_A_DEAL; i++) trade(deal, now);
}

static void start_imagining(Imagined *deal, const Situation *now, Cards own, uint64_t seed) {
    Cards rest = (bit_of(CARDS) - 1) & ~own;
    deal->rng = (Rng){seed};
    deal->hands[seat_of(now, MINE)] = hand_of(own);
    for (int who = LEFT; who <= RIGHT; who++) {
        int seat = seat_of(now, who);
        deal->hands[seat] = hand_of(some_of(&deal->rng, rest, RANKS));
        deal->doubts[seat] = doubt_of_hand(now, seat, &deal->hands[seat], __builtin_inff());
        rest ^= deal->hands[seat].cards;
    }
    for (int i = 0; i < SWAPS_TO_SETTLE; i++) trade(deal, now);
}

#endif
