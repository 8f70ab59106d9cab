/* How ill a layout fits the bids, the burial, the friend call and the joker signs. Hardly any that
 * is dealt at random fits them all, so they steer the dealing, and the networks weigh only the
 * passes and the play. */
#ifndef MIGHTY_DOUBT_H
#define MIGHTY_DOUBT_H

#include "rules.h"
#include "table.h"

/* The terms. Each seat has a last bid, and declarer's is the contract. */
enum { HOUSE_RULES, DEALER, DECLARER, FRIEND_CALL, LAST_BIDS, SIGN_COUNT = LAST_BIDS + SEATS };
/* The joker signs follow, each with its ways out as the ranks of each suit. */
enum { SIGNER, SHOWS, WAYS_OUT, TERMS_OF_A_SIGN = WAYS_OUT + 4 };

/* The strength that the lowest bid shows before the kitty and after it, and each point more. */
#define BIDDERS_STRENGTH 5.9f
#define DECLARERS_STRENGTH 6.2f
#define A_LEVEL 0.65f
/* The doubt that each of these raises. */
#define A_CARD_SHORT 2.0f
#define A_BURIED_TRUMP 5.0f
#define A_BURIED_SPECIAL 7.0f
#define A_BURIED_WINNER 3.5f
#define A_BURIED_POINT -0.6f
#define A_FORFEITED_POINT 3.5f
#define AN_OPEN_SUIT 2.5f
#define A_CALL_OF_ITS_OWN 4.0f
#define A_BETTER_CALL 3.0f
#define A_FALSE_SIGN 2.3f /* no more, since a person may not be signing */
#define A_FORCED_SIGN 0.7f

/* The top card of each suit, the mighty apart. */
static Cards top_cards(int trump) {
    Cards mighty = bit_of(mighty_for(trump));
    return (IN_EVERY_SUIT(bit_of(ACE)) & ~mighty) | mighty >> 1;
}

/* The point cards that a hand brings in, much as hands.py counts them. */
static float strength_of(Cards hand, int trump) {
    Cards tops = top_cards(trump);
    Cards trumps = hand & cards_of(trump);
    float strength = 1.6f * count_of(hand & specials(trump));
    if (trump == NO_SUIT)
        return strength + 1.3f * count_of(hand & tops) + 0.7f * count_of(hand & tops >> 1);
    strength += count_of(trumps) + 0.3f * points_in(trumps) + 0.3f * count_of(trumps & tops >> 1);
    return strength + 0.5f * count_of(hand & tops);
}

static float doubt_of_bid(Cards hand, int bid, float least) {
    float shown = least + A_LEVEL * (level_of(bid) - USUAL_LOWEST_BID);
    return A_CARD_SHORT * greater(0, shown - strength_of(hand, trump_of(bid)));
}

/* Declarer buries losers, and likes to bank a point or to be rid of a suit. */
static float doubt_of_burial(Cards kept, Cards buried, int trump, int rules) {
    Cards losers = side_cards(kept, trump) & ~top_cards(trump);
    float doubt = A_BURIED_TRUMP * count_of(buried & cards_of(trump));
    doubt += A_BURIED_SPECIAL * count_of(buried & specials(trump));
    doubt += A_BURIED_WINNER * count_of(buried & top_cards(trump));
    doubt += (rules & KITTY_TO_DEFENDERS ? A_FORFEITED_POINT : A_BURIED_POINT) * points_in(buried);
    for (int suit = 0; suit < 4; suit++)
        if (losers & suit_mask(suit)) doubt += AN_OPEN_SUIT;
    return doubt;
}

/* Declarer calls the best card that it lacks. */
static float doubt_of_call(Cards own, int call, int trump) {
    if (call == FIRST_TRICK) return 0;
    Cards better = specials(trump);
    if (call < JOKER) better |= above(call);
    if (call == JOKER) better = bit_of(mighty_for(trump));
    if (call == mighty_for(trump)) better = 0;
    return A_BETTER_CALL * count_of(better & ~own) + (has(own, call) ? A_CALL_OF_ITS_OWN : 0);
}

static float doubt_of_sign(const Table *table, const Layout *layout, const int32_t *sign) {
    Cards hand = whole_hand(table, layout, sign[SIGNER]);
    if (has(hand, JOKER) == sign[SHOWS]) return 0;
    for (int suit = 0; suit < 4; suit++)
        if (hand >> RANKS * suit & sign[WAYS_OUT + suit]) return A_FALSE_SIGN;
    return A_FORCED_SIGN;
}

static float doubt_of(const Table *table, const Layout *layout) {
    int call = table->terms[FRIEND_CALL];
    float doubt = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        int bid = table->terms[LAST_BIDS + seat];
        if (!is_bid(bid)) continue;
        Cards hand = whole_hand(table, layout, seat);
        bool has_called = seat == table->terms[DECLARER] && call != NOBODY;
        doubt += doubt_of_bid(hand, bid, has_called ? DECLARERS_STRENGTH : BIDDERS_STRENGTH);
        if (!has_called) continue;
        doubt +=
            doubt_of_burial(hand, layout->given[seat], trump_of(bid), table->terms[HOUSE_RULES]);
        doubt += doubt_of_call(hand | layout->given[seat], call, trump_of(bid));
    }
    for (int i = 0; i < table->terms[SIGN_COUNT]; i++)
        doubt += doubt_of_sign(table, layout, &table->terms[SIGN_COUNT + 1 + TERMS_OF_A_SIGN * i]);
    return doubt;
}

#endif
