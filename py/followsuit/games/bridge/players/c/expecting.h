/* The tricks that declarer takes on an imagined deal. To solve each deal is too dear for a bidder,
 * so a network is shown all four hands. training/tricks.py fits it. */
#ifndef BRIDGE_EXPECTING_H
#define BRIDGE_EXPECTING_H

#include "tells.h"

#include "network.h"

enum { TRICKS_NETWORK = 2, A_SUITS_SWITCHES = 88 };

/* The top cards that two holdings of a suit can cash, and the long ones after those. */
static int quick_tricks(int one, int other, int longest_against) {
    int tops = RANKS - highest((~(one | other) & (bit_of(RANKS) - 1)) << 1 | 1);
    int longer = at_least(count_of(one), count_of(other));
    return tops >= longest_against ? longer : at_most(tops, longer);
}

/* `hands` go from declarer on. */
static void describe_holdings(const Cards *hands, int suit, Features *features) {
    int held[4], lengths[4];
    for (int seat = 0; seat < 4; seat++) {
        held[seat] = ranks_in(hands[seat], suit);
        lengths[seat] = count_of(held[seat]);
    }
    int ours = held[0] | held[2];
    int shorter = lengths[0] < lengths[2] ? 0 : 2;
    add_one(features, at_most(lengths[shorter], 4), 5);
    add_one(features, at_least(lengths[2 - shorter] - 2, 0), 7);
    add_flag(features, shorter);
    add_one(features, lengths[1], 7);
    add_one(features, lengths[3], 7);
    add_one(features, ours >> JACK, 16);
    add_set(features, ours >> (TEN - 2) & 7, 3);
    add_set(features, held[shorter] >> JACK, 4);
    add_set(features, held[0] >> TEN, 5);
    add_set(features, held[1] >> TEN, 5);
    add_one(features, quick_tricks(held[0], held[2], at_least(lengths[1], lengths[3])), 8);
    add_one(features, quick_tricks(held[1], held[3], at_least(lengths[0], lengths[2])), 7);
    add_one(features, at_least(count_of(ours) - 4, 0), 8);
    add_one(features, held[shorter] >> JACK ? at_most(lengths[shorter] - 1, 4) : -1, 5);
}

/* Trumps have the first place, which is empty at no trump. The side's longer suits come next. */
static void describe_deal(const Cards *hands, int trump, Features *features) {
    Cards ours = hands[0] | hands[2];
    uint64_t order = 0; /* a bit for each suit, higher for more cards */
    for (int suit = 0; suit < 4; suit++)
        if (suit != trump) order |= bit_of(4 * count_of(ranks_in(ours, suit)) + suit);
    *features = (Features){.width = trump == NO_SUIT ? A_SUITS_SWITCHES : 0};
    if (trump != NO_SUIT) describe_holdings(hands, trump, features);
    for (; order; order ^= bit_of(highest(order)))
        describe_holdings(hands, highest(order) % 4, features);
    features->width = 5 * A_SUITS_SWITCHES;
    add_one(features, at_least(honour_points(ours) - 10, 0), 26);
    add_one(features, count_of(ours & EVERY_DEUCE << ACE), 5);
    add_flag(features, trump == NO_SUIT);
}

/* The chance of each number of tricks, from none to thirteen. */
static void expect_tricks(const Cards *hands, int declarer, int trump, float *chances) {
    const Network *network = &networks[TRICKS_NETWORK];
    _Alignas(64) int16_t signals[WIDEST];
    Cards turned[4];
    Features features;
    for (int seat = 0; seat < 4; seat++) turned[seat] = hands[(declarer + seat) & 3];
    describe_deal(turned, trump, &features);
    require(features.width == network->layers[0].inputs); /* else it wants fitting again */
    add_rows(&network->layers[0], &features, 0, network->layers[0].biases, signals);
    finish(network, signals, chances);
    work_done += 2 * WORK_OF_A_MOVE;
}

#endif
