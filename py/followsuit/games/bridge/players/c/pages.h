/* The rules that are open in an auction: bidding/pages.py. */
#ifndef BRIDGE_PAGES_H
#define BRIDGE_PAGES_H

#include "patterns.h"

enum { MOST_OPTIONS = 1 << 16 };

/* A rule as it applies to one call in one auction. */
struct Option {
    const Rule *rule;
    Binding binding;
    int8_t call;
    bool is_general;
};

static Option options_met[MOST_OPTIONS];
static int options_used;

/* The margin of a term and its alternatives, which it steps over. */
static int next_margin(const Term **term, const Bidder *me, const Option *option) {
    int margin = -UNBOUNDED;
    do margin = at_least(margin, margin_of(*term, me, option->call, &option->binding));
    while ((*term)++->has_alternative);
    return margin;
}

static bool all_hold(Conditions conditions, const Bidder *me, const Option *option) {
    for (const Term *term = conditions.first; term < conditions.end;)
        if (next_margin(&term, me, option) < 0) return false;
    return true;
}

static bool suits(const Option *option, const Bidder *me) {
    if (option->rule->is_judged || option->rule->is_only_read) return false;
    return all_hold(option->rule->asks[OF_THE_HAND], me, option);
}

/* Returns the calls that the page gives a meaning. */
static uint64_t open_page(const Page *page, const Situation *at, Binding binding, uint64_t taken) {
    const Bidder nobody = {.at = at};
    Option option = {.binding = binding, .is_general = page == &book.pages[book.page_count - 1]};
    uint64_t defined = 0, coded = 0, forcing = 0;
    if (!all_hold(page->when, &nobody, &option)) return 0;
    for (const Rule *rule = page->rules; rule < page->rules_end; rule++) {
        if (!all_hold(rule->asks[OF_THE_AUCTION], &nobody, &option)) continue;
        EACH (strain, strains_for(rule->call, at, &binding)) {
            int call = call_for(rule->call, at, strain);
            if (!is_legal(at, call) || has(taken | (rule->is_reply ? forcing : 0), call)) continue;
            option = (Option){rule, binding, call, option.is_general};
            bind(&option.binding, letter_of(rule->call), strain);
            option.binding.strains[UNNAMED] = call < FIRST_BID ? NO_TRUMP : strain_of(call);
            if (!all_hold(rule->asks[OF_THE_CALL], &nobody, &option)) continue;
            if (rule->force >= ONE_ROUND) forcing |= bit_of(call);
            if (!has(defined, call) && rule->is_code) coded |= bit_of(call);
            defined |= bit_of(call);
            require(options_used < MOST_OPTIONS);
            if (call == PASS || has(coded, call) == rule->is_code)
                options_met[options_used++] = option;
        }
    }
    return defined;
}

/* In order of preference. */
static const Option *options_in(Situation *at) {
    if (at->options) return at->options;
    Heard heard;
    uint64_t taken = 0;
    hear(at, at, &heard);
    at->options = options_met + options_used;
    for (const Page *page = book.pages; page < book.pages + book.page_count; page++) {
        Binding binding;
        const Pattern *pattern = page->patterns;
        while (pattern < page->patterns_end && !matches(pattern, at, &heard, &binding)) pattern++;
        if (pattern < page->patterns_end)
            taken |= open_page(page, at, binding, taken) & ~bit_of(PASS);
    }
    at->option_count = options_met + options_used - at->options;
    work_done += 12 * WORK_OF_A_MOVE;
    return at->options;
}

#define EACH_OPTION(option, at)                                                                    \
    for (const Option *option = options_in(at); option < (at)->options + (at)->option_count;       \
         option++)

static Meaning meaning_of_option(const Situation *at, const Option *option) {
    const Rule *rule = option->rule;
    Meaning meaning = {ANY_HAND, rule->force, rule->is_code, rule->name};
    if (has(at->conventions, KEYCARD) && at->trump != NO_TRUMP && is_word(rule->name, "blackwood"))
        meaning.name = "keycard";
    for (const Term *term = rule->asks[OF_THE_HAND].first; term < rule->asks[OF_THE_HAND].end;
         term++)
        show_term(term, at, option->binding.strains[term->letter], &meaning.picture);
    return meaning;
}

#endif
