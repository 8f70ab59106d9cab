/* Mighty's rules, and what a seat can work out. They must agree with rules.py and with
 * players/knowledge.py and friend.py. */

#include "suits.h"

enum { SEATS = 5, EVERY_SEAT = 31, TRICKS = 10, KITTY = 3, POINTS = 20, NOBODY = -1 };
enum { JOKER = CARDS, DECK, TEN = 8, ACE = 12, LOWEST_BID = 12, STRAINS = 5 };
/* A move is a card, or one of these. A bid's strain is its trump plus one. */
enum { JOKER_LEAD = DECK, CALL = JOKER_LEAD + 4, PASS, REDEAL, KEEP, FIRST_BID, FRIEND = FIRST_BID + 45 };
enum { FIRST_TRICK = DECK, NO_FRIEND }; /* friend calls that name no card */
enum { BIDDING, CHANGING, BURYING, NAMING, PLAYING, OVER };
enum { FROM_14 = 1, LOW_NO_TRUMP = 2, LAST_TRICK_JOKER = 4, MIGHTY_ANSWERS = 8, HEARTS_CALL = 16 };
enum { FED_DECLARER, FED_ANOTHER, BEAT_DECLARER, LED_TRUMP, CALLED_THE_JOKER, SIGNS };
enum { CERTAIN = 10000, EVEN = 1000000, ALONE = 30000 };
#define POINT_CARDS (0x1F00ULL * (1 | 1 << RANKS | 1 << 2 * RANKS | 1ULL << 3 * RANKS))

/* How a round ends, or does on average. `back_run` is what that doubling costs. */
typedef struct { float points, back_run, made, run, score; } Outcome;

typedef struct {
    uint64_t hands[SEATS], barred[SEATS]; /* the cards that each seat has shown it cannot hold */
    uint64_t kitty, buried, gone, on_table;
    int64_t odds[SEATS]; /* that each seat is the friend */
    int8_t rules, phase, turn, passed, level, trump, declarer, friend_call, friend;
    int8_t tricks, trick_size, led, best, best_card, is_called, declarer_has_led;
    int8_t points[SEATS], bids[SEATS], strains_bid[SEATS], signs[SEATS];
    int8_t whim;            /* a friend call that is made without thought, or NOBODY */
    int8_t is_never_thrown_in;
    int8_t rote_for;        /* the seat whose trial is played out by rote, or NOBODY */
    Rng rng;                /* for such a trial */
    Outcome foreseen;       /* by it */
} Game;

/* Of the seat to move. Sets of seats are bits. */
typedef struct {
    uint64_t hand, unseen;
    int declaring, defending, suspects, allies, opponents, to_come, is_declaring;
} Sight;

static int has(uint64_t set, int member) { return set >> member & 1; }
static int points_in(uint64_t cards) { return COUNT(cards & POINT_CARDS); }
static int suit_of(int card) { return card / RANKS; }
static uint64_t cards_of(int suit) { return suit == NO_SUIT ? 0 : suit_mask(suit); }
static int mighty_for(int trump) { return RANKS * (trump == SPADES ? DIAMONDS : SPADES) + ACE; }
static uint64_t specials(int trump) { return bit_of(mighty_for(trump)) | bit_of(JOKER); }
static uint64_t plain(int suit, int trump) { return cards_of(suit) & ~specials(trump); }
static uint64_t side_cards(uint64_t hand, int trump) { return hand & ~cards_of(trump) & ~specials(trump); }
static int bid_of(int level, int trump) { return FIRST_BID + STRAINS * (level - LOWEST_BID) + trump + 1; }
static int level_of(int bid) { return LOWEST_BID + (bid - FIRST_BID) / STRAINS; }
static int trump_of(int bid) { return (bid - FIRST_BID) % STRAINS - 1; }
static int seat_at(const Game *game, int step) { return (game->turn + step) % SEATS; }
static uint64_t friend_card(const Game *game) { return game->friend_call < DECK ? bit_of(game->friend_call) : 0; }
static int jokers_last_trick(const Game *game) { return TRICKS - 2 + !!(game->rules & LAST_TRICK_JOKER); }

static int call_card(const Game *game, int trump) {
    return RANKS * (trump != CLUBS ? CLUBS : game->rules & HEARTS_CALL ? HEARTS : SPADES) + 1;
}

static int card_in(const Game *game, int move) {
    return move == CALL ? call_card(game, game->trump) : at_most(move, JOKER);
}

static int suit_asked(const Game *game, int move) {
    return move >= JOKER_LEAD && move < CALL ? move - JOKER_LEAD : suit_of(card_in(game, move));
}

static int joker_has_power(const Game *game) {
    return !game->is_called && game->tricks && game->tricks <= jokers_last_trick(game);
}

/* The cards that would take the trick from the one that holds it. */
static uint64_t beaters(const Game *game, int card, int led) {
    uint64_t mighty = bit_of(mighty_for(game->trump)), trumps = cards_of(game->trump);
    if (bit_of(card) == mighty) return 0;
    if (card == JOKER) return mighty | (joker_has_power(game) ? 0 : trumps | cards_of(led));
    return mighty | (uint64_t)joker_has_power(game) << JOKER | above(card) | (has(trumps, card) ? 0 : trumps);
}

static uint64_t playable(const Game *game) {
    uint64_t hand = game->hands[game->turn], free = specials(game->trump), trumps = cards_of(game->trump);
    if (game->is_called && has(hand, JOKER)) return hand & (game->rules & MIGHTY_ANSWERS ? free : bit_of(JOKER));
    if (game->trick_size) return hand & cards_of(game->led) ? hand & (cards_of(game->led) | free) : hand;
    return !game->tricks && hand & ~trumps & ~bit_of(JOKER) ? hand & ~trumps : hand;
}

static int may_call(const Game *game) {
    return !game->trick_size && game->tricks && game->tricks < TRICKS - 1 && !has(game->gone, JOKER);
}

static void deal_from(Game *game, const int *deck, int dealer, int house_rules) {
    memset(game, 0, sizeof *game);
    game->rules = house_rules;
    game->turn = dealer;
    game->trump = game->led = NO_SUIT;
    game->declarer = game->friend = game->whim = game->rote_for = NOBODY;
    game->friend_call = NO_FRIEND;
    for (int i = 0; i < DECK; i++) *(i < SEATS * TRICKS ? &game->hands[i / TRICKS] : &game->kitty) |= bit_of(deck[i]);
    for (int seat = 0; seat < SEATS; seat++) game->odds[seat] = EVEN;
}

static void declare(Game *game, int seat) {
    game->phase = CHANGING;
    game->turn = game->declarer = seat;
    game->hands[seat] |= game->kitty;
}

static void note_bid(Game *game, int bid) {
    game->level = level_of(bid), game->trump = trump_of(bid);
    game->bids[game->turn]++;
    game->strains_bid[game->turn] |= 1 << (game->trump + 1);
}

static void play_call(Game *game, int move) {
    if (move >= FIRST_BID) note_bid(game, move);
    else game->passed |= 1 << game->turn;
    int still_in = EVERY_SEAT & ~game->passed;
    if (move == REDEAL || !still_in) game->phase = OVER, game->level = 0;
    else if (game->level && COUNT(still_in) == 1) declare(game, lowest(still_in));
    else do game->turn = seat_at(game, 1); while (has(game->passed, game->turn));
}

static void note_sign(Game *game, int sign) {
    const int odds[SIGNS] = {200, 35, 60, 500, 20};
    game->signs[game->turn] |= 1 << sign;
    game->odds[game->turn] = 1 + game->odds[game->turn] * odds[sign] / 100;
}

static void lead(Game *game, int move) {
    int seat = game->turn, card = card_in(game, move), is_trump = has(cards_of(game->trump), card);
    game->led = suit_asked(game, move), game->is_called = move == CALL;
    game->best = seat, game->best_card = card;
    if (seat == game->declarer) game->declarer_has_led |= 1 << game->led;
    else if (move == CALL || is_trump) note_sign(game, move == CALL ? CALLED_THE_JOKER : LED_TRUMP);
    if (!game->tricks && is_trump) game->barred[seat] |= ~cards_of(game->trump) & ~bit_of(JOKER);
}

static void follow(Game *game, int card) {
    int seat = game->turn, wins = has(beaters(game, game->best_card, game->led), card);
    int is_after_declarer = (seat - game->declarer + SEATS) % SEATS <= game->trick_size;
    int may_hide_joker = card == mighty_for(game->trump) && game->rules & MIGHTY_ANSWERS;
    if (!has(cards_of(game->led) | specials(game->trump), card)) game->barred[seat] |= cards_of(game->led);
    if (game->is_called && !may_hide_joker) game->barred[seat] |= bit_of(JOKER);
    if (seat != game->declarer && wins && game->best == game->declarer) note_sign(game, BEAT_DECLARER);
    if (seat != game->declarer && !wins && has(POINT_CARDS, card) && is_after_declarer)
        note_sign(game, game->best == game->declarer ? FED_DECLARER : FED_ANOTHER);
    if (wins) game->best = seat, game->best_card = card;
}

static void play_card(Game *game, int move) {
    int card = card_in(game, move);
    if (game->trick_size) follow(game, card);
    else lead(game, move);
    if (card == game->friend_call) game->friend = game->turn;
    game->hands[game->turn] ^= bit_of(card);
    game->on_table |= bit_of(card);
    game->turn = seat_at(game, 1);
    if (++game->trick_size < SEATS) return;
    if (game->friend_call == FIRST_TRICK && !game->tricks) game->friend = game->best;
    game->points[game->best] += points_in(game->on_table);
    game->gone |= game->on_table;
    game->turn = game->best, game->led = NO_SUIT;
    game->on_table = game->trick_size = game->is_called = 0;
    if (++game->tricks == TRICKS) game->phase = OVER;
}

static void play_by_the_rules(Game *game, int move) {
    if (game->phase == PLAYING) play_card(game, move);
    else if (game->phase == BIDDING) play_call(game, move);
    else if (game->phase == CHANGING) {
        if (move != KEEP) game->level = level_of(move), game->trump = trump_of(move);
        game->phase = BURYING;
    } else if (game->phase == BURYING) {
        game->hands[game->turn] ^= bit_of(move);
        game->buried |= bit_of(move);
        if (COUNT(game->buried) == KITTY) game->phase = NAMING;
    } else {
        game->friend_call = move - FRIEND;
        if (game->friend_call == NO_FRIEND) game->friend = game->declarer;
        game->phase = PLAYING;
    }
}

static int points_outside(const Game *game, int side) {
    int total = 0;
    EACH(seat, EVERY_SEAT & ~side) total += game->points[seat];
    return total;
}

static int bonus_of(const Game *game) { return 2 * clamped(game->level - 13); }
static int doubling_of(const Game *game) { return 1 << ((game->trump == NO_SUIT) + (game->friend_call == NO_FRIEND)); }

static float score_of(const Game *game, const Outcome *outcome, int side, int seat) {
    int share = !has(side, seat) ? -1 : seat != game->declarer ? 1 : COUNT(side) == 1 ? 4 : 2;
    float stake = outcome->points - game->level - outcome->back_run + outcome->made * bonus_of(game) +
                  outcome->run * (POINTS - game->level + bonus_of(game));
    return share * doubling_of(game) * stake;
}

static Outcome outcome_of(const Game *game, int seat) {
    Outcome outcome = {.points = LOWEST_BID};
    if (!game->level) return outcome;
    int side = 1 << game->declarer | (game->friend == NOBODY ? 0 : 1 << game->friend);
    int points = POINTS - points_outside(game, side);
    outcome.points = points, outcome.made = points >= game->level, outcome.run = points == POINTS;
    outcome.back_run = points < POINTS / 2 ? game->level - points : 0;
    outcome.score = score_of(game, &outcome, side, seat);
    return outcome;
}

static int suspects_of(const Game *game, int to_come) {
    int seat = game->turn, suspects = 0;
    if (game->friend_call == FIRST_TRICK) suspects = to_come | 1 << seat | (game->trick_size ? 1 << game->best : 0);
    else EACH(other, EVERY_SEAT & ~(1 << seat)) suspects |= !has(game->barred[other], game->friend_call) << other;
    return suspects & ~(1 << game->declarer);
}

static Sight sight_of(const Game *game) {
    int seat = game->turn, is_declarer = seat == game->declarer;
    int following = ((1 << (SEATS - 1 - game->trick_size)) - 1) << (seat + 1);
    uint64_t own = game->hands[seat] | (is_declarer ? game->buried : 0);
    Sight sight = {game->hands[seat], (bit_of(DECK) - 1) & ~(own | game->gone | game->on_table), 1 << game->declarer};
    sight.to_come = (following | following >> SEATS) & EVERY_SEAT;
    if (game->friend != NOBODY) sight.declaring |= 1 << game->friend;
    else if (own & friend_card(game)) sight.declaring |= 1 << seat;
    else sight.suspects = suspects_of(game, sight.to_come);
    if (is_declarer && friend_card(game) && !(sight.suspects & (sight.suspects - 1)))
        sight.declaring |= sight.suspects, sight.suspects = 0;
    sight.defending = EVERY_SEAT & ~sight.declaring & ~sight.suspects;
    sight.is_declaring = has(sight.declaring, seat);
    sight.allies = has(sight.suspects, seat) ? 1 << seat : sight.is_declaring ? sight.declaring : sight.defending;
    sight.opponents = has(sight.suspects, seat) ? 0 : sight.is_declaring ? sight.defending : sight.declaring;
    return sight;
}

static uint64_t possible(const Game *game, const Sight *sight, int seat) { return sight->unseen & ~game->barred[seat]; }

/* That a suspect is the friend. */
static int chance_of(const Game *game, const Sight *sight, int suspect) {
    int64_t total = !friend_card(game) ? EVEN : game->turn == game->declarer ? 0 : ALONE;
    EACH(seat, sight->suspects) total += game->odds[seat];
    return CERTAIN * game->odds[suspect] / total;
}
