/* A hand as a bidder counts it, and a hand as the calls picture it: bidding/hands.py. */
#ifndef BRIDGE_HANDS_H
#define BRIDGE_HANDS_H

#include "tells.h"

enum { NO_TRUMP = SPADES + 1, STRAINS, MOST_POINTS = 37 };

typedef struct {
    Cards cards;
    int ranks[STRAINS], length[STRAINS]; /* it holds nothing in no trump */
    int shape[4], high_cards, points;
} Hand;

static bool is_major(int strain) { return strain == HEARTS || strain == SPADES; }

static Hand hand_of(Cards cards) {
    Hand hand = {.cards = cards, .high_cards = honour_points(cards)};
    for (int suit = 0; suit < 4; suit++) {
        hand.ranks[suit] = ranks_in(cards, suit);
        int length = hand.length[suit] = count_of(hand.ranks[suit]);
        hand.points += at_least(0, length - 4);
        for (int place = 0; place < 4; place++) {
            int longer = at_least(length, hand.shape[place]);
            length = at_most(length, hand.shape[place]);
            hand.shape[place] = longer;
        }
    }
    hand.points += hand.high_cards - (hand.shape[3] == 3);
    return hand;
}

static int honours(const Hand *hand, int suit, int rank) {
    return count_of(hand->ranks[suit] >> rank);
}

static int held_of_rank(const Hand *hand, int rank) {
    return count_of(hand->cards & EVERY_DEUCE << rank);
}

static int in_support(const Hand *hand, int trump, int partners) {
    bool is_dummy = hand->length[trump] >= 4 && hand->length[trump] <= partners + 1;
    int points = hand->high_cards, doubletons = 0;
    for (int suit = 0; suit < 4; suit++) {
        int length = hand->length[suit];
        if (length == 1 && honours(hand, suit, JACK) > honours(hand, suit, ACE)) points--;
        if (suit == trump || length > 2) continue;
        points += is_dummy ? 5 - 2 * length : 3 - length;
        doubletons += length == 2;
    }
    return at_least(hand->points, points - (doubletons > 1));
}

static int losers(const Hand *hand) {
    int count = 0;
    for (int suit = 0; suit < 4; suit++) {
        int firsts = at_most(3, hand->length[suit]);
        count += firsts - honours(hand, suit, RANKS - firsts);
    }
    return count;
}

static bool stops(const Hand *hand, int suit) {
    int top = highest(hand->ranks[suit] | 1);
    return top >= TEN && hand->length[suit] > ACE - top;
}

typedef struct {
    int8_t low, high;
} Span;

typedef struct {
    Span points, lengths[4];
    bool counts_shape;
} Picture;

static const Picture ANY_HAND = {{0, MOST_POINTS}, {{0, 13}, {0, 13}, {0, 13}, {0, 13}}, false};

static Span narrowed(Span earlier, Span later) {
    int low = at_least(earlier.low, later.low), high = at_most(earlier.high, later.high);
    if (low <= high) return (Span){low, high};
    return later.low > earlier.high ? (Span){low, low} : (Span){high, high};
}

static Span widened(Span one, Span other) {
    return (Span){at_most(one.low, other.low), at_least(one.high, other.high)};
}

static Picture joined(Picture one, const Picture *other, Span (*join)(Span, Span)) {
    one.points = join(one.points, other->points);
    for (int suit = 0; suit < 4; suit++)
        one.lengths[suit] = join(one.lengths[suit], other->lengths[suit]);
    one.counts_shape |= other->counts_shape;
    return one;
}

static int least_in(const Picture *picture, int strain) {
    return strain < NO_TRUMP ? picture->lengths[strain].low : 0;
}

static int most_in(const Picture *picture, int suit) {
    int room = RANKS;
    for (int other = 0; other < 4; other++) room -= other == suit ? 0 : least_in(picture, other);
    return at_most(picture->lengths[suit].high, room);
}

static int misfit(const Picture *picture, const Hand *hand) {
    int fewest = picture->points.low - 3 * picture->counts_shape;
    int off = beyond(hand->high_cards, fewest, picture->points.high);
    for (int suit = 0; suit < 4; suit++)
        off += 2 * beyond(hand->length[suit], least_in(picture, suit), picture->lengths[suit].high);
    return off;
}

#endif
