/* Bridge's kernel, with the exports that tricks.py fits its count of tricks by. */

#include "kernel.c"

/* Declarer has the first hand. */
typedef struct {
    Cards hands[4];
    int32_t trump, tricks;
} Example;

typedef struct {
    int32_t count, tricks_solved;
    Example examples[];
} Examples;

/* As if the auction had told a little of the declaring side, and stopped at a likely height. */
static Game about_to_start(const Example *example) {
    Game game = {.trump = example->trump, .turn = 1};
    Cards ours = example->hands[0] | example->hands[2];
    int trumps = game.trump == NO_SUIT ? 6 : count_of(ours & suit_mask(game.trump));
    __builtin_memcpy(game.hands, example->hands, sizeof game.hands);
    game.target = at_least(7, at_most(12, (2 * honour_points(ours) + 3 * trumps - 24) / 5));
    for (int seat = 0; seat < 4; seat += 2) {
        game.points[seat] = at_least(0, honour_points(game.hands[seat]) - 2);
        if (game.trump != NO_SUIT)
            game.lengths[seat][game.trump] =
                at_most(5, count_of(ranks_in(game.hands[seat], game.trump)));
    }
    return game;
}

/* The networks play the first tricks, and the rest are solved with open hands. */
static int tricks_taken(const Example *example, int tricks_solved) {
    Game game = about_to_start(example);
    while (tricks_left(&game) > tricks_solved) {
        Opinion opinion;
        if (has_choice(&game, &opinion)) form_opinion(&game, &opinion);
        play(&game, opinion.decision.moves[opinion.best]);
    }
    OpenHands rest = open_hands_of(&game);
    int allowance = INT32_MAX;
    return made(&game) + open_tricks(&rest, tricks_solved * 2 / 3, &allowance);
}

/* Takes Examples, and answers with them and their tricks. */
EXPORT int play_examples(void) {
    Examples *asked = (Examples *)mailbox;
    for (int i = 0; i < asked->count; i++) {
        work_done = 0;
        asked->examples[i].tricks = tricks_taken(&asked->examples[i], asked->tricks_solved);
    }
    return sizeof(Examples) + asked->count * sizeof(Example);
}

/* Takes Examples, and answers with the Features of each. */
EXPORT int describe_examples(void) {
    static Features described[sizeof mailbox / sizeof(Features)];
    const Examples *asked = (const Examples *)mailbox;
    int count = asked->count;
    for (int i = 0; i < count; i++)
        describe_deal(asked->examples[i].hands, asked->examples[i].trump, &described[i]);
    __builtin_memcpy(mailbox, described, count * sizeof(Features));
    return count * sizeof(Features);
}
