/* The rules of Mighty, and what the table notices as they are played. */
#ifndef MIGHTY_RULES_H
#define MIGHTY_RULES_H

#include "suits.h"

enum { SEATS = 5, EVERY_SEAT = 31, TRICKS = 10, KITTY = 3, POINTS = 20, NOBODY = -1 };
enum { JOKER = CARDS, DECK, THREE = 1, ACE = 12 };
enum { LOWEST_BID = 12, USUAL_LOWEST_BID = 13, LEVELS = 9, STRAINS = 5 };
/* A move is a card, or one of these. */
enum { JOKER_LEAD = DECK, CALL = JOKER_LEAD + 4, PASS, REDEAL, KEEP, FIRST_BID };
enum { FRIEND = FIRST_BID + LEVELS * STRAINS };
enum { FIRST_TRICK = DECK, NO_FRIEND }; /* friend calls that name no card */
enum { BIDDING, CHANGING, BURYING, NAMING, PLAYING, OVER };
enum { FROM_14 = 1, LOW_NO_TRUMP = 2, LAST_TRICK_JOKER = 4, MIGHTY_ANSWERS = 8, HEARTS_CALL = 16 };
enum { JOKER_BARRED = 32, FIRST_TRICK_CALL = 64, TRUMP_LEAD = 128, KITTY_TO_DEFENDERS = 256 };
enum { NINTH_TRICK = TRICKS - 2 };
enum { FED_DECLARER, FED_ANOTHER, BEAT_DECLARER, LED_TRUMP, CALLED_THE_JOKER, SIGNS };
#define IN_EVERY_SUIT(ranks) ((ranks) * (1 | 1 << RANKS | 1 << 2 * RANKS | 1ULL << 3 * RANKS))
#define POINT_CARDS IN_EVERY_SUIT(0x1F00ULL)

/* Sets of seats, suits and strains are bits. */
typedef struct {
    Cards hands[SEATS], kitty, buried, gone, on_table;
    Cards barred[SEATS]; /* the cards that each seat has shown it cannot hold */
    Cards played[SEATS];
    /* The clues of friend.py. Where a card showed no sign, it has no ways out. */
    Cards ways_out[SEATS][TRICKS];
    int8_t signs[SEATS][TRICKS];
    int8_t phase, turn, passed, level, trump, declarer, friend_call;
    int8_t friend; /* NOBODY until the whole table knows */
    int8_t tricks, trick_size, led, best, best_card, declarer_has_led;
    int8_t points[SEATS], bids[SEATS], strains_bid[SEATS];
    bool is_called;
    int16_t rules;
    int16_t on_trial; /* in a search, the move that this line began with */
} Game;

static int points_in(Cards cards) { return count_of(cards & POINT_CARDS); }
static Cards cards_of(int suit) { return suit == NO_SUIT ? 0 : suit_mask(suit); }
static int mighty_for(int trump) { return RANKS * (trump == SPADES ? DIAMONDS : SPADES) + ACE; }
static Cards specials(int trump) { return bit_of(mighty_for(trump)) | bit_of(JOKER); }
static Cards plain(int suit, int trump) { return cards_of(suit) & ~specials(trump); }
static Cards side_cards(Cards hand, int trump) {
    return hand & ~cards_of(trump) & ~specials(trump);
}

static int strain_of(int trump) { return trump + 1; }
static bool is_bid(int move) { return move >= FIRST_BID && move < FRIEND; }
static int level_of(int bid) { return LOWEST_BID + (bid - FIRST_BID) / STRAINS; }
static int trump_of(int bid) { return (bid - FIRST_BID) % STRAINS - 1; }
static int bid_of(int level, int trump) {
    return FIRST_BID + STRAINS * (level - LOWEST_BID) + strain_of(trump);
}

static int seat_at(const Game *game, int step) { return (game->turn + step) % SEATS; }
static bool is_settled(const Game *game) { return game->phase == OVER; }
static Cards friend_card(const Game *game) {
    return game->friend_call < DECK ? bit_of(game->friend_call) : 0;
}
static int jokers_last_trick(const Game *game) {
    if (game->rules & JOKER_BARRED) return NINTH_TRICK;
    return game->rules & LAST_TRICK_JOKER ? TRICKS - 1 : NINTH_TRICK;
}
static bool joker_is_due(const Game *game) {
    return game->rules & JOKER_BARRED && game->tricks == NINTH_TRICK;
}
static bool bars_trumps(const Game *game) { return !game->tricks && !(game->rules & TRUMP_LEAD); }
/* The buried points, where they count for the defenders. */
static int points_forfeited(const Game *game) {
    return game->rules & KITTY_TO_DEFENDERS ? points_in(game->buried) : 0;
}

static int call_card(const Game *game, int trump) {
    int other = game->rules & HEARTS_CALL ? HEARTS : SPADES;
    return RANKS * (trump == CLUBS ? other : CLUBS) + THREE;
}

static int card_in(const Game *game, int move) {
    return move == CALL ? call_card(game, game->trump) : at_most(move, JOKER);
}

static int suit_asked(const Game *game, int move) {
    return move >= JOKER_LEAD && move < CALL ? move - JOKER_LEAD : suit_of(card_in(game, move));
}

/* The cards that would take the trick from the one that holds it. */
static Cards beaters(const Game *game, int card, int led) {
    Cards mighty = bit_of(mighty_for(game->trump));
    Cards trumps = cards_of(game->trump);
    bool joker_has_power =
        !game->is_called && game->tricks && game->tricks <= jokers_last_trick(game);
    if (has(mighty, card)) return 0;
    if (card == JOKER) return joker_has_power ? mighty : mighty | trumps | cards_of(led);
    Cards higher = has(trumps, card) ? above(card) : above(card) | trumps;
    return higher | (joker_has_power ? specials(game->trump) : mighty);
}

static Cards playable(const Game *game) {
    Cards hand = game->hands[game->turn];
    Cards free = specials(game->trump);
    if (joker_is_due(game) && has(hand, JOKER)) return bit_of(JOKER);
    if (game->is_called && has(hand, JOKER))
        return game->rules & MIGHTY_ANSWERS ? hand & free : bit_of(JOKER);
    if (game->rules & JOKER_BARRED && !game->tricks) hand &= ~bit_of(JOKER);
    if (game->trick_size)
        return hand & cards_of(game->led) ? hand & (cards_of(game->led) | free) : hand;
    Cards not_trumps = hand & ~cards_of(game->trump);
    return bars_trumps(game) && not_trumps & ~bit_of(JOKER) ? not_trumps : hand;
}

static bool may_call(const Game *game) {
    int first = game->rules & FIRST_TRICK_CALL ? 0 : 1;
    bool is_in_time = game->tricks >= first && game->tricks <= NINTH_TRICK;
    return is_in_time && !game->trick_size && !has(game->gone, JOKER);
}

static int cheapest_level(const Game *game, int trump) {
    bool is_suit = trump != NO_SUIT;
    if (game->phase == CHANGING) return game->level + (is_suit && trump != game->trump ? 2 : 1);
    int least = game->rules & FROM_14 ? USUAL_LOWEST_BID + 1 : USUAL_LOWEST_BID;
    if (!is_suit && game->rules & LOW_NO_TRUMP) least--;
    return at_least(least, !is_suit && game->trump != NO_SUIT ? game->level : game->level + 1);
}

static void set_contract(Game *game, int bid) {
    game->level = level_of(bid);
    game->trump = trump_of(bid);
}

static void make_bid(Game *game, int bid) {
    set_contract(game, bid);
    game->bids[game->turn]++;
    game->strains_bid[game->turn] |= 1 << strain_of(game->trump);
}

static void declare(Game *game, int seat) {
    game->phase = CHANGING;
    game->turn = game->declarer = seat;
    game->hands[seat] |= game->kitty;
}

static void play_call(Game *game, int move) {
    if (is_bid(move))
        make_bid(game, move);
    else
        game->passed |= 1 << game->turn;
    int still_in = EVERY_SEAT & ~game->passed;
    if (move == REDEAL || !still_in)
        game->phase = OVER;
    else if (game->level && count_of(still_in) == 1)
        declare(game, lowest(still_in));
    else
        do game->turn = seat_at(game, 1);
        while (has(game->passed, game->turn));
}

static void note_sign(Game *game, int sign, Cards ways_out) {
    game->signs[game->turn][game->tricks] = sign;
    game->ways_out[game->turn][game->tricks] = ways_out & ~game->gone & ~specials(game->trump);
}

static void take_the_lead(Game *game, int card) {
    game->best = game->turn;
    game->best_card = card;
}

static void lead(Game *game, int move) {
    int card = card_in(game, move);
    bool is_trump = has(cards_of(game->trump), card);
    game->led = suit_asked(game, move);
    game->is_called = move == CALL;
    take_the_lead(game, card);
    if (game->turn == game->declarer) game->declarer_has_led |= 1 << game->led;
    if (move == CALL) note_sign(game, CALLED_THE_JOKER, bit_of(card));
    if (is_trump) note_sign(game, LED_TRUMP, ~cards_of(game->trump));
    if (is_trump && bars_trumps(game))
        game->barred[game->turn] |= ~cards_of(game->trump) & ~bit_of(JOKER);
}

static void follow(Game *game, int card) {
    int seat = game->turn;
    bool is_after_declarer = (seat - game->declarer + SEATS) % SEATS <= game->trick_size;
    bool may_hide_joker = card == mighty_for(game->trump) && game->rules & MIGHTY_ANSWERS;
    if (!has(cards_of(game->led) | specials(game->trump), card))
        game->barred[seat] |= cards_of(game->led);
    if (game->is_called && !may_hide_joker) game->barred[seat] |= bit_of(JOKER);
    Cards allowed = has(cards_of(game->led), card) ? cards_of(game->led) : bit_of(DECK) - 1;
    Cards winners = beaters(game, game->best_card, game->led);
    if (has(winners, card)) {
        if (game->best == game->declarer) note_sign(game, BEAT_DECLARER, allowed & ~winners);
        take_the_lead(game, card);
    } else if (has(POINT_CARDS, card) && is_after_declarer) {
        int sign = game->best == game->declarer ? FED_DECLARER : FED_ANOTHER;
        note_sign(game, sign, allowed & (winners | ~POINT_CARDS));
    }
}

static void gather_trick(Game *game) {
    if (game->friend_call == FIRST_TRICK && !game->tricks) game->friend = game->best;
    game->points[game->best] += points_in(game->on_table);
    game->gone |= game->on_table;
    game->on_table = game->trick_size = 0;
    game->turn = game->best;
    game->led = NO_SUIT;
    game->is_called = false;
    if (++game->tricks == TRICKS) game->phase = OVER;
}

static void play_card(Game *game, int move) {
    int card = card_in(game, move);
    if (game->trick_size)
        follow(game, card);
    else
        lead(game, move);
    if (joker_is_due(game)) game->barred[game->turn] |= bit_of(JOKER);
    if (card == game->friend_call) game->friend = game->turn;
    game->hands[game->turn] ^= bit_of(card);
    game->played[game->turn] |= bit_of(card);
    game->on_table |= bit_of(card);
    game->turn = seat_at(game, 1);
    if (++game->trick_size == SEATS) gather_trick(game);
}

static void play(Game *game, int move) {
    if (game->phase == PLAYING) {
        play_card(game, move);
    } else if (game->phase == BIDDING) {
        play_call(game, move);
    } else if (game->phase == CHANGING) {
        if (move != KEEP) set_contract(game, move);
        game->phase = BURYING;
    } else if (game->phase == BURYING) {
        game->hands[game->turn] ^= bit_of(move);
        game->buried |= bit_of(move);
        if (count_of(game->buried) == KITTY) game->phase = NAMING;
    } else {
        game->friend_call = move - FRIEND;
        if (game->friend_call == NO_FRIEND) game->friend = game->declarer;
        game->phase = PLAYING;
    }
}

/* Declarer and any friend, as the cards lie. No seat's choice may depend on it. */
static int declarers_side(const Game *game) {
    int side = 1 << game->declarer;
    if (game->friend != NOBODY) return side | 1 << game->friend;
    EACH (seat, EVERY_SEAT)
        if (game->hands[seat] & friend_card(game)) side |= 1 << seat;
    return side;
}

static int points_outside(const Game *game, int side) {
    int total = 0;
    EACH (seat, EVERY_SEAT & ~side) total += game->points[seat];
    return total;
}

/* How a contract ends, or does on average. `back_run` is what that doubling costs. */
typedef struct {
    float points, back_run, made, run;
} Outcome;

static Outcome outcome_of(const Game *end) {
    int points = POINTS - points_outside(end, declarers_side(end)) - points_forfeited(end);
    return (Outcome){
        .points = points,
        .back_run = points < POINTS / 2 ? end->level - points : 0,
        .made = points >= end->level ? 1 : 0,
        .run = points == POINTS ? 1 : 0,
    };
}

static int bonus_of(const Game *game) { return 2 * at_least(game->level - USUAL_LOWEST_BID, 0); }
static int worth_of_a_run(const Game *game) { return POINTS - game->level + bonus_of(game); }

static int doubling_of(const Game *game) {
    return (game->trump == NO_SUIT ? 2 : 1) * (game->friend_call == NO_FRIEND ? 2 : 1);
}

static float score_of(const Game *game, Outcome outcome, int seat) {
    int side = declarers_side(game);
    int share = has(side, seat) ? 1 : -1;
    if (seat == game->declarer) share = count_of(side) == 1 ? 4 : 2;
    float stake = outcome.points - game->level - outcome.back_run;
    stake += outcome.made * bonus_of(game) + outcome.run * worth_of_a_run(game);
    return share * doubling_of(game) * stake;
}

#endif
