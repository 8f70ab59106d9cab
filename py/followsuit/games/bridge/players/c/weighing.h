/* What each of some calls gains on the first, which is the book's.
 *
 * 1. The hidden hands are dealt to fit the auction.
 * 2. After each call the book bids the deal out, in every seat.
 * 3. The contract is scored in several cases of luck, by the chance of each number of tricks.
 * 4. A call that is clearly behind drops out, and 1 to 3 repeat until one call is left. */
#ifndef BRIDGE_WEIGHING_H
#define BRIDGE_WEIGHING_H

#include "expecting.h"
#include "imagining.h"
#include "scores.h"

enum { CASES = 8, A_BATCH = 16, LEAST_BATCHES = 2, BATCHES_TO_OVERRULE = 6, MOST_FINISHES = 16 };
/* Room for one more auction to be bid out. */
enum { SPARE_SITUATIONS = 2 * LONGEST_AUCTION, SPARE_OPTIONS = MOST_OPTIONS / 4 };
/* The square of so many standard errors, for deals that are somewhat alike. */
#define CLEARLY 7.0f

/* judgement/asking.py packs these, field for field. Seats and sides are counted from the dealer. */
typedef struct {
    int32_t conventions, count;
    int8_t calls[LONGEST_AUCTION];
} Auction;

typedef struct {
    Auction auction;
    Cards hand;
    uint64_t seed;
    int32_t work, vulnerable[2], below_the_line[2], count, calls[CALLS];
    float favours[CALLS]; /* added to each call's gain in the race */
} Doubt;

typedef struct {
    float gain, error, made;
    Contract contract; /* the one that the call most often leads to. `made` is its chance */
} Verdict;

typedef struct {
    Contract contract;
    float times, made;
} Finish;

typedef struct {
    int deals;
    float gains, products[CALLS]; /* summed over its deals, the second with each rival's gain */
    Finish finishes[MOST_FINISHES];
} Tally;

typedef struct {
    Doubt asked;
    Situation *now;
    Imagined deal;
    uint64_t live;
    Tally tallies[CALLS];
    uint32_t expected; /* a bit for each of `chances` that is of this deal */
    Results chances[4 * STRAINS];
} Weighing;

static Situation *situation_in(const Auction *auction) {
    return situation_of(auction->conventions, auction->calls, auction->count);
}

static const float *chances_in(Weighing *weighing, Contract contract) {
    int cell = 4 * contract.strain + contract.declarer;
    if (!has(weighing->expected, cell)) {
        Cards hands[4];
        for (int seat = 0; seat < 4; seat++) hands[seat] = weighing->deal.hands[seat].cards;
        int trump = contract.strain == NO_TRUMP ? NO_SUIT : contract.strain;
        expect_tricks(hands, contract.declarer, trump, weighing->chances[cell]);
        weighing->expected |= 1 << cell;
    }
    return weighing->chances[cell];
}

static float chance_of_at_least(const float *chances, int tricks) {
    float sum = 0;
    for (; tricks <= RANKS; tricks++) sum += chances[tricks];
    return sum;
}

/* `luck` runs from 0 for declarer's worst to 1 for its best. */
static int tricks_with(const float *chances, float luck) {
    int tricks = 0;
    while (tricks < RANKS && (luck -= chances[tricks]) > 0) tricks++;
    return tricks;
}

/* The book seldom doubles, and players who judge for themselves double a plain overbid. */
static float chance_of_a_double(const Situation *now, const Situation *end, const float *chances) {
    Contract contract = end->contract;
    bool is_new = end->last_bid > now->last_bid;
    if (contract.doubling > 1 || !(is_new || (now->is_ours && !is_last(now)))) return 0;
    float two_down = 1 - chance_of_at_least(chances, BOOK_TRICKS + contract.level - 1);
    bool have_spoken = end->has_spoken & 5 << (~contract.declarer & 1);
    return two_down * (have_spoken ? 0.8f : 0.3f) * (contract.level > 2 ? 1 : 0.4f);
}

static void count_finish(Tally *tally, Contract contract, float made) {
    for (Finish *met = tally->finishes; met < tally->finishes + MOST_FINISHES; met++) {
        if (!met->times) met->contract = contract;
        Contract known = met->contract;
        if (known.level != contract.level || known.strain != contract.strain) continue;
        if (known.doubling != contract.doubling || known.declarer != contract.declarer) continue;
        met->times++;
        met->made += made;
        return;
    }
}

/* Scores one call on the imagined deal, for the caller's side. Every call meets the same luck. */
static void try_call(Weighing *weighing, int index, float shift, int *scores) {
    const Doubt *asked = &weighing->asked;
    if (situations_used > MOST_SITUATIONS - SPARE_SITUATIONS ||
        options_used > MOST_OPTIONS - SPARE_OPTIONS)
        weighing->now = situation_in(&asked->auction);
    Situation *now = weighing->now;
    const Situation *end = bid_out(situation_after(now, asked->calls[index]), weighing->deal.hands);
    Contract contract = end->contract;
    if (!contract.level) {
        __builtin_memset(scores, 0, CASES * sizeof *scores);
        count_finish(&weighing->tallies[index], contract, 0);
        return;
    }
    const float *chances = chances_in(weighing, contract);
    float doubled = chance_of_a_double(now, end, chances);
    int side = contract.declarer & 1;
    bool is_ours = side == (now->count & 1);
    for (int i = 0; i < CASES; i++) {
        Contract played = contract;
        float luck = (i + shift) / CASES;
        if (((3 * i + (int)(CASES * shift)) % CASES + shift) / CASES < doubled) played.doubling = 2;
        int tricks = tricks_with(chances, is_ours ? luck : 1 - luck);
        scores[i] = score_of(played, tricks, asked->vulnerable[side], asked->below_the_line[side]);
        scores[i] *= is_ours ? 1 : -1;
    }
    float made = chance_of_at_least(chances, BOOK_TRICKS + contract.level);
    count_finish(&weighing->tallies[index], contract, made);
    work_done += WORK_OF_A_MOVE;
}

static void weigh_a_deal(Weighing *weighing) {
    int books[CASES], scores[CASES];
    float gains[CALLS] = {0}, shift = uniform(&weighing->deal.rng);
    imagine_another(&weighing->deal, weighing->now);
    weighing->expected = 0;
    try_call(weighing, 0, shift, books);
    EACH (index, weighing->live & ~1ULL) {
        try_call(weighing, index, shift, scores);
        for (int i = 0; i < CASES; i++) gains[index] += (float)imps(scores[i] - books[i]) / CASES;
    }
    EACH (index, weighing->live | 1) {
        Tally *tally = &weighing->tallies[index];
        tally->deals++;
        tally->gains += gains[index];
        EACH (rival, weighing->live) tally->products[rival] += gains[index] * gains[rival];
    }
}

static float mean_gain(const Tally *tally) { return tally->gains / tally->deals; }

static float appeal_of_call(const Weighing *weighing, int index) {
    return mean_gain(&weighing->tallies[index]) + weighing->asked.favours[index];
}

/* The square of the standard error of the gap between two calls. */
static float variance_of_gap(const Tally *tallies, int one, int other) {
    float gap = mean_gain(&tallies[one]) - mean_gain(&tallies[other]);
    float squares = tallies[one].products[one] + tallies[other].products[other];
    squares -= 2 * tallies[one].products[other];
    return greater(0, squares / tallies[one].deals - gap * gap) / tallies[one].deals;
}

static void drop_calls_behind(Weighing *weighing) {
    int leader = lowest(weighing->live);
    EACH (index, weighing->live)
        if (appeal_of_call(weighing, index) > appeal_of_call(weighing, leader)) leader = index;
    EACH (index, weighing->live & ~bit_of(leader)) {
        float gap = appeal_of_call(weighing, leader) - appeal_of_call(weighing, index);
        if (gap * gap >= CLEARLY * variance_of_gap(weighing->tallies, leader, index))
            weighing->live ^= bit_of(index);
    }
}

static void start_weighing(Weighing *weighing, const Doubt *asked) {
    *weighing = (Weighing){.asked = *asked, .live = bit_of(asked->count) - 1};
    work_done = 0;
    weighing->now = situation_in(&asked->auction);
    start_imagining(&weighing->deal, weighing->now, asked->hand, asked->seed);
}

/* Returns whether that settles it. */
static bool weigh_a_batch(Weighing *weighing) {
    for (int i = 0; i < A_BATCH; i++) weigh_a_deal(weighing);
    int batches = weighing->tallies[0].deals / A_BATCH;
    if (batches < LEAST_BATCHES) return false;
    drop_calls_behind(weighing);
    if (weighing->live == 1 || work_done >= WORK_OF_A_MOVE * weighing->asked.work) return true;
    return count_of(weighing->live) == 1 && batches >= BATCHES_TO_OVERRULE;
}

static Verdict verdict_on(const Weighing *weighing, int index) {
    const Tally *tally = &weighing->tallies[index];
    const Finish *usual = tally->finishes;
    for (const Finish *met = usual; met < tally->finishes + MOST_FINISHES; met++)
        if (met->times > usual->times) usual = met;
    float error = __builtin_sqrtf(variance_of_gap(weighing->tallies, index, 0));
    return (Verdict){mean_gain(tally), error, usual->made / usual->times, usual->contract};
}

#endif
