/* What the seat to move can work out, and which of its moves are worth telling apart. */
#ifndef MIGHTY_SIGHT_H
#define MIGHTY_SIGHT_H

#include "rules.h"

enum { CERTAIN = 10000, EVEN_ODDS = 1000000, ODDS_OF_NO_FRIEND = 30000 };
enum { TRUMPS_TO_BID = 3, TRUMPS_TO_CHANGE = 5, HIGHEST_RAISE = 3 };

typedef struct {
    Cards hand, unseen;
    int declaring, defending, allies, opponents; /* the seats that certainly are */
    int suspects; /* those that may or may not be the friend */
    int to_come;
    bool is_declaring;
} Sight;

static Cards own_cards(const Game *game) {
    return game->hands[game->turn] | (game->turn == game->declarer ? game->buried : 0);
}

static Cards unseen_cards(const Game *game) {
    return (bit_of(DECK) - 1) & ~(own_cards(game) | game->gone | game->on_table);
}

static int suspects_of(const Game *game, int to_come) {
    int suspects = 0;
    if (game->friend_call == FIRST_TRICK) {
        suspects = to_come | 1 << game->turn | (game->trick_size ? 1 << game->best : 0);
    } else {
        EACH (seat, EVERY_SEAT & ~(1 << game->turn))
            if (!has(game->barred[seat], game->friend_call)) suspects |= 1 << seat;
    }
    return suspects & ~(1 << game->declarer);
}

static Sight sight_of(const Game *game) {
    int seat = game->turn;
    Sight sight = {
        .hand = game->hands[seat], .unseen = unseen_cards(game), .declaring = 1 << game->declarer};
    for (int step = 1; step < SEATS - game->trick_size; step++)
        sight.to_come |= 1 << seat_at(game, step);
    if (game->friend != NOBODY)
        sight.declaring |= 1 << game->friend;
    else if (own_cards(game) & friend_card(game))
        sight.declaring |= 1 << seat;
    else
        sight.suspects = suspects_of(game, sight.to_come);
    if (seat == game->declarer && friend_card(game) && count_of(sight.suspects) == 1) {
        sight.declaring |= sight.suspects;
        sight.suspects = 0;
    }
    sight.defending = EVERY_SEAT & ~sight.declaring & ~sight.suspects;
    sight.is_declaring = has(sight.declaring, seat);
    sight.allies = 1 << seat;
    if (has(sight.suspects, seat)) return sight;
    sight.allies = sight.is_declaring ? sight.declaring : sight.defending;
    sight.opponents = sight.is_declaring ? sight.defending : sight.declaring;
    return sight;
}

/* By declarer's side, as far as the seat knows, unless some are the secret friend's. */
static int points_lost(const Game *game, const Sight *sight) {
    int buried = game->turn == game->declarer ? points_forfeited(game) : 0;
    return points_outside(game, sight->declaring) + buried;
}

static Cards possible(const Game *game, const Sight *sight, int seat) {
    return sight->unseen & ~game->barred[seat];
}

static bool is_out(const Game *game, const Sight *sight, int seat, int suit) {
    return !(possible(game, sight, seat) & cards_of(suit));
}

typedef struct {
    int chances[SEATS]; /* that each suspect is the friend */
    int signs[SEATS]; /* as bits */
} Suspicion;

/* As friend.py has it: a card that is known to have been forced counts for nothing. */
static Suspicion suspicion_of(const Game *game, const Sight *sight) {
    static const int percent[SIGNS] = {200, 35, 60, 500, 20};
    Suspicion found = {0};
    int64_t odds[SEATS] = {0};
    int64_t total = game->turn == game->declarer ? 0 : ODDS_OF_NO_FRIEND;
    if (!friend_card(game)) total = EVEN_ODDS;
    EACH (seat, sight->suspects) {
        Cards may_have_had = game->played[seat] | possible(game, sight, seat);
        odds[seat] = EVEN_ODDS;
        for (int trick = 0; trick <= game->tricks; trick++) {
            if (!(game->ways_out[seat][trick] & may_have_had)) continue;
            int sign = game->signs[seat][trick];
            found.signs[seat] |= 1 << sign;
            odds[seat] = 1 + odds[seat] * percent[sign] / 100;
        }
        total += odds[seat];
    }
    EACH (seat, sight->suspects) found.chances[seat] = CERTAIN * odds[seat] / total;
    return found;
}

/* None once there is no joker to call. */
static Cards live_call_card(const Game *game) {
    bool is_live = has(game->hands[game->turn] | unseen_cards(game), JOKER);
    return is_live ? bit_of(call_card(game, game->trump)) : 0;
}

/* The cheapest in each strain that is long enough, and a few raises after the kitty. */
static int bids_to_try(const Game *game, int *moves) {
    bool is_bidding = game->phase == BIDDING;
    int count = 0;
    moves[count++] = is_bidding ? PASS : KEEP;
    for (int trump = NO_SUIT; trump <= SPADES; trump++) {
        bool is_raise = !is_bidding && trump == game->trump;
        int length = count_of(game->hands[game->turn] & cards_of(trump));
        bool is_short = length < (is_bidding ? TRUMPS_TO_BID : TRUMPS_TO_CHANGE);
        if (trump != NO_SUIT && !is_raise && is_short) continue;
        int least = cheapest_level(game, trump);
        int most = at_most(is_raise ? game->level + HIGHEST_RAISE : least, POINTS);
        for (int level = least; level <= most; level++) moves[count++] = bid_of(level, trump);
    }
    return count;
}

static int burials_to_try(const Game *game, int *moves) {
    Cards hand = game->hands[game->turn];
    Cards side = side_cards(hand, game->trump);
    Cards spare = game->rules & KITTY_TO_DEFENDERS ? side & ~POINT_CARDS : side;
    Cards trumps = hand & cards_of(game->trump);
    return listed(spare ? spare : side | (trumps & -trumps), 0, moves);
}

/* One buried card stands for all of declarer's own. */
static int friends_to_try(const Game *game, int *moves) {
    Cards missing = ~own_cards(game);
    Cards cards = (missing & specials(game->trump)) | bit_of(lowest(game->buried));
    for (int suit = 0; suit < 4; suit++)
        if (missing & plain(suit, game->trump))
            cards |= bit_of(highest(missing & plain(suit, game->trump)));
    return listed(cards | bit_of(FIRST_TRICK) | bit_of(NO_FRIEND), FRIEND, moves);
}

static int cards_to_try(const Game *game, int *moves) {
    Cards cards = playable(game);
    Cards unseen = unseen_cards(game);
    Cards gone = ~(game->hands[game->turn] | unseen | game->on_table);
    Cards apart = specials(game->trump) | friend_card(game) | live_call_card(game);
    int count = distinct(gone, cards & ~POINT_CARDS & ~bit_of(JOKER), apart, moves);
    count += distinct(gone, cards & POINT_CARDS, apart, moves + count);
    if (has(cards, JOKER) && game->trick_size) moves[count++] = JOKER;
    if (has(cards, JOKER) && !game->trick_size)
        for (int suit = 0; suit < 4; suit++) moves[count++] = JOKER_LEAD + suit;
    if (may_call(game) && has(cards, call_card(game, game->trump)) && has(unseen, JOKER))
        moves[count++] = CALL;
    return count;
}

static int legal_moves(const Game *game, int *moves) {
    if (game->phase == PLAYING) return cards_to_try(game, moves);
    if (game->phase == NAMING) return friends_to_try(game, moves);
    return game->phase == BURYING ? burials_to_try(game, moves) : bids_to_try(game, moves);
}

#endif
