/* Whist's kernel with more exports: the open-hand solver, and a search of every card. */
#include "kernel.c"

typedef struct {
    int32_t guess, allowance; /* the solver pauses each time that is spent */
    OpenHands deal;
} Question;

static int answered(int tricks) {
    mailbox[0] = tricks;
    return 1;
}

EXPORT int by_solver(void) {
    const Question *question = (const Question *)mailbox;
    int tricks = -1;
    while (tricks < 0) {
        int allowance = question->allowance;
        tricks = open_tricks(&question->deal, question->guess, &allowance);
    }
    return answered(tricks);
}

/* Whether seats 0 and 2 can take `guess` tricks, and how many top cards of each suit decide it. */
EXPORT int with_decisive_cards(void) {
    const Question *question = (const Question *)mailbox;
    Spots decisive = 0;
    begin_solving(&question->deal, question->guess);
    solving.allowance = INT32_MAX;
    mailbox[0] = answer_position(solving.line, &decisive) == OPEN_YES;
    for (int suit = 0; suit < 4; suit++) {
        mailbox[1 + suit] = spot_count(and_better(decisive) & suit_spots(suit));
    }
    return 5;
}

/* Whether seats 0 and 2 can take so many in all. */
static bool can_take(const Game *game, int wanted) {
    if (side_tricks(game, 0) >= wanted) return true;
    if (side_tricks(game, 0) + count_of(game->hands[game->turn]) < wanted) return false;
    bool is_ours = game->turn % 2 == 0;
    EACH (card, playable(game, NO_SUIT)) {
        Game after = *game;
        play_card(&after, card);
        if (can_take(&after, wanted) == is_ours) return is_ours;
    }
    return !is_ours;
}

EXPORT int by_brute_force(void) {
    const OpenHands *deal = &((const Question *)mailbox)->deal;
    Game game = {.trump = deal->trump, .turn = deal->leader};
    int tricks = 0;
    for (int seat = 0; seat < 4; seat++) game.hands[seat] = deal->hands[seat];
    for (int i = 0; i < deal->trick_size; i++) {
        game.hands[game.turn] |= bit_of(deal->trick[i]);
        play_card(&game, deal->trick[i]);
    }
    while (can_take(&game, tricks + 1)) tricks++;
    return answered(tricks);
}
