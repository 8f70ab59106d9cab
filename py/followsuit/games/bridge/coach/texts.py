"""What the coach says of Bridge's cards.

Declarer's player may sit behind either hand, so `Declare` calls the hands by name, and says
"your" of neither.
"""

from followsuit.coach import events as e
from followsuit.coach import facts as f
from followsuit.coach.claims import fewer, more, otherwise, seldom, sometimes, usually
from followsuit.coach.sentences import Sentence
from followsuit.coach.texts import Taking
from followsuit.core.cards import ACE, KING, QUEEN

from ..players.leads import Style
from ..players.signals import Kind
from . import call_facts, events
from . import facts as own
from .idea_texts import Idea

_IS_HIGH = ~f.may_top("opponents", "card")
_OTHER_IS_HIGH = ~f.may_top("opponents", "other")
_DUCKS = f.holds_the_trick("opponents"), ~f.wins_so_far("card"), f.wins_so_far("other")
_OVERTAKES = f.holds_the_trick("allies"), f.wins_so_far("card"), ~f.wins_so_far("other")
_SPARES = f.holds_the_trick("allies"), ~f.wins_so_far("card")
_SAFER = more(e.takes_this_trick("side"))
_THIS_HAND = own.is_called("me", "hand")
_THE_OTHER_HAND = own.is_called("allies", "hand")
_MAY_BE_ONSIDE = own.plays_next("seat"), f.may_have("seat", "missing")


class Either:
    """For declarer and the defenders alike."""

    plays_safe = Idea.contract_first.says("Played right, it is certain to {event}, which outweighs an extra trick.", "끝까지 잘 내면 확실히 {event} 수 있어요. 한 트릭 더 노릴 때가 아니에요.",
        own.is_the_aim("event"), own.settles_it("move"), ~own.settles_it("rival"), own.takes_fewer_tricks())
    last_trick_needed = Idea.contract_first.says("Your side needs just one more trick, and they cannot beat this card.", "한 트릭만 더 따면 되는데, 이 카드는 상대가 못 이겨요.",
        own.needs_one_trick(), f.wins_so_far("card"), ~f.may_beat("to_come", "card"))
    cashes_now = Taking.cash_winners.says("They have no higher {suit}, and it wins more often now than later.", "상대에게 더 높은 {suit:이/가} 없어요. 미루지 말고 지금 따 둬요.",
        f.same_suit("card", "suit"), _IS_HIGH, usually(e.wins("card")), more(e.wins("card")))
    guards_an_honour = Idea.let_them_lead.says("The {honour} wins more often if you do not lead away from it.", "{honour:이/가} 있는 무늬는 먼저 건드리지 않아야 더 자주 살아요.",
        f.is_on_lead(), f.in_hand("honour"), f.outranks("honour", "other"), more(e.wins("honour")))
    holds_them = Taking.look_ahead.says("They then take fewer tricks with {suit} than after the {other}.", "{other:을/를} 낼 때보다 상대가 {suit:으로/로} 덜 따요.",
        fewer(e.tricks_with("opponents", "suit")))


class Declare:
    pulls_trumps = Taking.draw_trumps.says("The defenders still hold {n:trump|trumps}, so draw trumps before they ruff.", "상대에게 트럼프가 {n}장 남았어요. 잡히기 전에 먼저 빼요.",
        f.is_trump("card"), own.hold("opponents", "trump", "n"), usually(e.trumps_drawn("opponents")), otherwise(sometimes(e.tricks_trumped("opponents"))))
    runs_trumps = Taking.cash_winners.says("The defenders have no trumps, so each must throw a card on it.", "상대는 트럼프가 없어서 한 장씩 버려야 해요.",
        f.is_on_lead(), f.is_trump("card"), ~f.may_have_a_trump("opponents"))
    ruffs_across = Idea.lose_the_losers.says("{hand} has no {suit}, and can trump it.", "{hand}에 {suit:이/가} 없으니 거기서 트럼프로 잡아요.",
        _THE_OTHER_HAND, f.same_suit("card", "suit"), ~f.is_trump("card"), ~f.may_follow("allies", "suit"), usually(e.trumps_drawn("allies")))
    throws_a_loser = Idea.lose_the_losers.says("It is high, and {hand} can throw a loser on it.", "이걸로 따면서 {hand}의 질 카드를 한 장 버려요.",
        _THE_OTHER_HAND, _IS_HIGH, ~f.may_follow("allies", "card"), f.may_have_a_trump("allies"), usually(events.throws_a_loser("allies")), usually(e.wins("card")))
    prepares_a_ruff = Idea.lose_the_losers.says("{hand} is short of {suit}, and can trump them later.", "{hand}에 {suit:이/가} 짧아서, 없애 두면 트럼프로 잡을 수 있어요.",
        own.is_called("seat", "hand"), f.same_suit("card", "suit"), own.hold("seat", "suit", 1, 2), f.may_have_a_trump("seat"), usually(e.trumps_the_suit("seat", "suit")))
    leads_towards = Idea.finesse.says("It leads towards the {honour}, which may win if {seat} has the {missing}.", "{honour} 쪽으로 내요. {missing:이/가} {seat} 손에 있으면 살릴 수 있어요.",
        f.has("allies", "honour"), f.outranks("honour", "card"), own.all_they_have_above("honour", "missing"), *_MAY_BE_ONSIDE, sometimes(e.wins("honour")))
    runs_an_honour = Idea.finesse.says("A finesse: if {seat} has the {missing}, the {top} lies in wait for it.", "피네스예요. {missing:이/가} {seat} 손에 있으면 {top:으로/로} 잡아요.",
        f.has("allies", "top"), f.outranks("top", "missing"), own.all_they_have_above("card", "missing"), *_MAY_BE_ONSIDE, sometimes(e.wins("card")))
    drives_out = Idea.set_up_a_suit.says("Drive out {missing}, and the {heir} will be high.", "{missing}만 끌어내면 {heir:이/가} 이기는 카드가 돼요.",
        f.same_suit("card", "heir"), f.has("side", "heir"), own.all_they_have_above("heir", "missing"), sometimes(e.wins("heir")))
    establishes = Idea.set_up_a_suit.says("Your side has {ours} {suit} to their {theirs}, so a small one may win in the end.", "{suit:은/는} 우리가 {ours}장, 상대가 {theirs}장이라 끝에는 낮은 카드도 이길 수 있어요.",
        f.same_suit("card", "suit"), own.hold("side", "suit", "ours"), own.hold("opponents", "suit", "theirs"), own.are_longer("side", "opponents", "suit"), sometimes(events.long_cards("side", "suit")))
    keeps_the_lead = Taking.cash_winners.says("It is high, and keeps the lead more often than the {other}.", "상대 것보다 높아서 {other}보다 선을 지키기 쉬워요.",
        f.is_on_lead(), _IS_HIGH, usually(e.wins("card")), _SAFER)
    crosses = Idea.mind_your_entries.says("It crosses to {hand}, to lead the next trick from there.", "{hand:으로/로} 건너가서 다음 카드를 거기서 내요.",
        _THE_OTHER_HAND, usually(e.leads_next("allies")), otherwise(seldom(e.leads_next("allies"))))
    keeps_control = Idea.set_up_a_suit.says("The defenders have more {suit}, so keep the {top} to stop them.", "{suit:은/는} 상대가 더 많으니 {top:은/는} 막을 카드로 남겨요.",
        f.same_suit("other", "suit"), f.same_suit("top", "suit"), f.has("side", "top"), ~f.may_top("opponents", "top"), own.are_longer("opponents", "side", "suit"), fewer(e.tricks_with("opponents", "suit")))
    loses_early = Idea.set_up_a_suit.says("Give up a trick now, while the {other} is there to win a later one.", "줄 트릭은 {other:이/가} 남아 있을 때 먼저 줘요.",
        _OTHER_IS_HIGH, usually(e.takes_this_trick("opponents")), usually(e.wins("other")), otherwise(usually(e.takes_this_trick("side"))))
    unblocks = Idea.mind_your_entries.says("Play high from the shorter hand first, and cross with a small card later.", "짧은 쪽의 높은 카드부터 내고, 낮은 카드는 건너갈 때 써요.",
        _IS_HIGH, f.outranks("card", "other"), own.are_longer("allies", "me", "card"), usually(events.crosses_in("card")))
    low_to_the_top = Taking.win_cheaply.says("The {top} in {hand} is high, so save the {other}.", "{hand}의 {top:이/가} 상대 것보다 높으니 {other:은/는} 아껴요.",
        _THE_OTHER_HAND, f.has("allies", "top"), f.outranks("top", "card"), f.outranks("other", "card"), ~f.may_top("opponents", "top"), usually(e.takes_this_trick("allies")))
    finesses = Idea.finesse.says("A finesse: if {seat} has the {missing}, it does as well as the {other}.", "피네스예요. {missing:이/가} {seat} 손에 있으면 {other:을/를} 아끼고도 따요.",
        f.wins_so_far("card"), f.same_suit("card", "led"), own.all_they_have_above("card", "missing"), f.outranks("other", "missing"), ~f.plays_after("seat"), f.may_have("seat", "missing"), sometimes(e.wins("card")))
    wins_with_less = Taking.win_cheaply.says("It is enough to win the trick, and saves the {other}.", "이걸로도 충분히 따니까 {other:은/는} 아껴요.",
        f.wins_so_far("card"), f.outranks("other", "card"), ~f.may_beat("to_come", "card"))
    backs_up = Taking.third_hand_high.says("{seat} is still to play, and could beat the {best}.", "뒤에 낼 {seat:이/가} {best:을/를} 잡을 수 있어요.",
        *_OVERTAKES, f.is_among("seat", "to_come"), f.may_beat("seat", "best"), _SAFER)
    overtakes = Idea.mind_your_entries.says("It takes over from the {best}, so that {hand} leads next.", "{best} 대신 따서 다음 카드를 {hand}에서 내요.",
        *_OVERTAKES, _THIS_HAND, usually(e.leads_next("me")))
    is_ahead = Taking.win_cheaply.says("The {best} from {hand} should win, so save the {other}.", "{hand}에서 낸 {best:이/가} 이길 테니 {other:은/는} 아껴요.",
        *_SPARES, _THE_OTHER_HAND, usually(e.wins("best")))
    lets_it_run = Taking.win_cheaply.says("Let the {best} run: it may win, and that saves the {other}.", "{best:이/가} 그대로 이길 수도 있으니 {other:은/는} 아껴요.",
        *_SPARES, f.wins_so_far("other"), sometimes(e.wins("best")))
    ruffs_here = Taking.trump_in.says("{hand} has no {suit}, and so can trump to beat their {best}.", "{hand}에 {suit:이/가} 없으니 상대의 {best:을/를} 트럼프로 잡아요.",
        _THIS_HAND, f.holds_the_trick("opponents"), f.wins_so_far("card"), ~f.wins_so_far("other"), f.is_trump("card"), f.same_suit("suit", "led"), f.length_is("suit", 0))
    wins_last = Taking.second_hand_low.says("{hand} plays last and holds the {top}, so save the {other}.", "마지막에 낼 {hand}에 {top:이/가} 있으니 {other:은/는} 아껴요.",
        _THE_OTHER_HAND, own.plays_last("allies"), f.has("allies", "top"), own.would_beat("top", "best"), f.wins_so_far("other"), usually(e.takes_this_trick("allies")))
    holds_up = Idea.hold_up.says("Hold up the {other}, and their long {suit} win less often.", "{other:을/를} 한 번 참으면 상대가 긴 {suit:을/를} 살리기 어려워요.",
        *_DUCKS, f.same_suit("other", "suit"), f.same_suit("suit", "led"), _OTHER_IS_HIGH, fewer(events.long_cards("opponents", "suit")))
    ducks = Idea.hold_up.says("Give them this round, and keep the {other} to win a later one.", "이번 바퀴는 내주고, {other:은/는} 나중에 따요.",
        *_DUCKS, f.same_suit("other", "led"), _OTHER_IS_HIGH, usually(e.takes_this_trick("opponents")), usually(e.wins("other")))
    shortens = Idea.lose_the_losers.says("It shortens the {suit} in {hand}, which can then trump them.", "{hand}의 {suit:을/를} 줄여 두면 트럼프로 잡을 수 있어요.",
        _THIS_HAND, f.same_suit("card", "suit"), f.has_a_trump(), more(e.trumps_the_suit("me", "suit")))
    keeps_a_long_suit = Taking.long_suit.says("The long {suit} in {hand} take more tricks if none is thrown.", "{hand}의 긴 {suit:은/는} 안 버려야 더 많이 따요.",
        _THIS_HAND, f.same_suit("other", "suit"), ~f.same_suit("card", "suit"), own.hold("me", "suit", 3, 13), own.are_longer("me", "allies", "suit"), more(e.tricks_with("me", "suit")))
    keeps_a_guard = Taking.keep_the_guard.says("Keep the {other} to guard the {guarded}.", "{guarded:을/를} 받칠 {other:은/는} 남겨요.",
        f.in_hand("guarded"), f.outranks("guarded", "other"), f.may_top("opponents", "guarded"), more(e.wins("guarded")))
    promotes = Taking.look_ahead.says("The {kept} then wins a trick more often than after the {other}.", "{other:을/를} 낼 때보다 {kept:이/가} 더 자주 살아요.",
        f.has("side", "kept"), more(e.wins("kept")))


class Opening:
    top_of_two = Idea.standard_leads.says("From two cards your partner expects the higher.", "두 장일 때는 높은 것부터 내는 게 약속이에요.",
        own.is_standard_lead(Style.DOUBLETON))
    top_of_a_run = Idea.standard_leads.says("The top of touching high cards tells your partner that you have the next.", "이어진 높은 카드는 맨 위부터 내야 바로 아래도 있다는 걸 짝이 알아요.",
        own.is_standard_lead(Style.SEQUENCE, Style.INNER_SEQUENCE))
    ace_first = Idea.standard_leads.says("Against a suit contract, do not lead away from an ace.", "트럼프 계약에서는 에이스를 두고 낮은 카드를 내지 않아요.",
        own.is_standard_lead(Style.ACE), f.there_are_trumps(), ~f.is_trump("card"), ~own.has_nothing_from("card", ACE), f.outranks("card", "other"))
    fourth_down = Idea.standard_leads.says("From a long suit your partner expects your fourth highest.", "긴 무늬에서는 위에서 네 번째를 내는 게 약속이에요.",
        own.is_standard_lead(Style.FOURTH))
    low_of_three = Idea.standard_leads.says("From three cards like these, your partner expects the lowest.", "이런 세 장에서는 가장 낮은 것을 내는 게 약속이에요.",
        own.is_standard_lead(Style.LOW))
    top_of_nothing = Idea.standard_leads.says("From three small cards, your partner expects the highest.", "낮은 카드만 세 장이면 맨 위를 내는 게 약속이에요.",
        own.is_standard_lead(Style.NOTHING))
    from_a_run = Taking.force_out.says("It heads a run of high cards, a standard way to attack.", "높은 카드가 이어진 무늬의 맨 위라, 정석 공격이에요.",
        own.is_standard_lead(Style.SEQUENCE))
    keeps_the_ace = Idea.let_them_lead.says("The {other} catches an honour more often if you wait.", "{other:은/는} 기다려야 상대의 높은 카드를 더 자주 잡아요.",
        f.is_on_lead(), more(events.catches_an_honour("other")))


_DUMMY = own.is_dummy("seat")
_HAS_SHOWN_IT = call_facts.has_shown("seat", "shown"), call_facts.is_length_in("shown", "other"), f.may_follow("seat", "other"), ~f.is_trump("other")


class Defend:
    partners_bid = Idea.hear_the_auction.says("Your partner showed {shown} in the auction, so lead that suit.", "짝이 비딩에서 {shown:을/를} 알렸으니 그 무늬를 내 줘요.",
        call_facts.has_shown("allies", "shown"), call_facts.is_length_in("shown", "card"), f.may_follow("allies", "card"), ~f.is_trump("card"))
    their_bid = Idea.hear_the_auction.says("{seat} showed {shown}, so leave that suit alone.", "{seat:이/가} {shown:을/를} 알렸으니 그 무늬는 피해요.",
        f.is_among("seat", "opponents"), *_HAS_SHOWN_IT)
    matches_declarer = Idea.hear_the_auction.says("Declarer showed {shown}, so keep yours to stop them.", "디클레어러가 {shown:을/를} 알렸으니 그 무늬는 지켜요.",
        own.is_declarer("seat"), *_HAS_SHOWN_IT, fewer(e.tricks_with("seat", "other")))
    cuts_ruffs = Idea.watch_dummy.says("Dummy is short of {suit}, and a trump lead cuts down its ruffs.", "더미는 {suit:이/가} 짧아요. 잡는 데 쓰기 전에 트럼프를 줄여요.",
        _DUMMY, f.is_trump("card"), own.hold("seat", "suit", 0, 2), fewer(e.trumps_the_suit("seat", "suit")))
    forces = Taking.long_suit.says("Declarer has no {suit}, so it should cost that hand a trump.", "디클레어러는 {suit:이/가} 없으니 트럼프를 쓰게 만들어요.",
        own.is_declarer("seat"), f.same_suit("card", "suit"), ~f.is_trump("card"), ~f.may_follow("seat", "suit"), usually(e.trumps_drawn("seat")))
    through_strength = Idea.watch_dummy.says("Dummy plays next, and your partner may be able to beat its {honour}.", "더미가 {honour:을/를} 내도 뒤에서 짝이 잡을 수 있어요.",
        _DUMMY, own.plays_next("seat"), f.has("seat", "honour"), f.same_suit("card", "honour"), f.may_top("allies", "honour"), sometimes(e.tricks_with("allies", "card")))
    up_to_weakness = Idea.watch_dummy.says("Dummy plays last, and has nothing above the {top} in this suit.", "마지막에 낼 더미는 이 무늬에 {top}보다 높은 게 없어요.",
        _DUMMY, own.plays_last("seat"), f.has("seat", "top"), f.same_suit("card", "top"), ~f.may_top("seat", "top"), sometimes(e.tricks_with("side", "card")))
    dummys_suit = Idea.watch_dummy.says("Dummy has {n} {suit}, and leading them tends to give declarer tricks.", "더미에 {suit:이/가} {n}장이라, 그 무늬를 내면 상대를 돕기 쉬워요.",
        _DUMMY, f.same_suit("other", "suit"), own.hold("seat", "suit", "n"), fewer(e.tricks_with("opponents", "suit")))
    under_dummy = Idea.watch_dummy.says("Dummy's {top} is waiting to beat the {other}.", "{other:을/를} 내 봐야 더미의 {top}에 잡혀요.",
        _DUMMY, f.plays_after("seat"), f.has("seat", "top"), own.would_beat("top", "other"), f.wins_so_far("other"), f.outranks("other", "card"), otherwise(usually(e.takes_this_trick("opponents"))))
    stops_dummy = Idea.watch_dummy.says("Keep your {suit}, or dummy's tend to take more tricks.", "{suit:을/를} 버리면 더미의 그 무늬가 살아나기 쉬워요.",
        _DUMMY, f.same_suit("other", "suit"), ~f.same_suit("card", "suit"), ~f.is_trump("other"), f.may_follow("seat", "suit"), fewer(e.tricks_with("seat", "suit")))
    waits_with_the_top = Idea.hold_up.says("Hold up the {other}: it should still win a later round.", "{other:은/는} 한 번 참아요. 나중에도 딸 수 있어요.",
        *_DUCKS, f.same_suit("other", "led"), _OTHER_IS_HIGH, usually(e.wins("other")))


_OF_THE_SUIT = f.same_suit("card", "suit")
_HOLDS_AN_HONOUR = _OF_THE_SUIT, f.in_hand("honour"), f.outranks("honour", "card")
_ATTITUDES = Kind.ATTITUDE, Kind.DISCARD


class Signals:
    encourages = Idea.signals.says("You hold the {honour}: high before low asks your partner for more {suit}.", "{honour:이/가} 있으니, 높은 숫자로 {suit:을/를} 계속 내 달라고 신호해요.",
        own.signals(Kind.ATTITUDE, True), *_HOLDS_AN_HONOUR)
    wants_a_ruff = Idea.signals.says("High from two asks your partner to go on, in the hope of a ruff.", "두 장 중 높은 것부터 내면 계속 내 달라는 신호예요. 트럼프로 잡을 기회를 노려요.",
        own.signals(Kind.ATTITUDE, True), f.length_is("card", 2), f.has_a_trump())
    discourages = Idea.signals.says("Your lowest tells your partner that you have no top honour in {suit}.", "가장 낮은 숫자는 {suit}에 기대하지 말라는 신호예요.",
        own.signals(Kind.ATTITUDE, False), _OF_THE_SUIT, own.has_nothing_from("suit", QUEEN))
    asks = Idea.signals.says("You hold the {honour}, and a high discard asks your partner for {suit}.", "{honour:이/가} 있으니, 높은 숫자를 버려서 {suit:을/를} 내 달라고 신호해요.",
        own.signals(Kind.DISCARD, True), *_HOLDS_AN_HONOUR)
    throws_low = Idea.signals.says("A low discard tells your partner that you have no ace or king of {suit}.", "낮은 숫자를 버리면 {suit}에 에이스도 킹도 없다는 신호예요.",
        own.signals(Kind.DISCARD, False), _OF_THE_SUIT, own.has_nothing_from("suit", KING))
    even = Idea.signals.says("High before low shows your partner an even number: you have {n}.", "{n}장이니 높은 것부터 내서 짝수 장이라고 신호해요.",
        own.signals(Kind.COUNT, True), f.length_is("card", "n"))
    odd = Idea.signals.says("Your lowest shows your partner an odd number: you have {n}.", "{n}장이니 가장 낮은 것을 내서 홀수 장이라고 신호해요.",
        own.signals(Kind.COUNT, False), f.length_is("card", "n"))
    was_asked = Idea.signals.says("Your partner's {signal} looked high, which asks for {suit}.", "짝의 {signal:은/는} {suit:을/를} 내 달라는 신호로 보여요.",
        own.partner_signalled("signal", True, *_ATTITUDES), f.same_suit("signal", "suit"))
    was_warned = Idea.signals.says("Your partner's {signal} looked low, which discourages {suit}.", "짝의 {signal:은/는} {suit:을/를} 원하지 않는다는 신호로 보여요.",
        own.partner_signalled("signal", False, *_ATTITUDES), f.same_suit("signal", "suit"))


class Shown:
    by_calls = Sentence("{seat}'s calls showed {what}.", "비딩으로 보면 {seat:은/는} {what:이에요/예요}.",
        call_facts.has_shown("seat", "what"))
    spent = Sentence("{seat} has played {n:high-card point|high-card points} so far.", "{seat:은/는} 지금까지 {n}점어치를 냈어요.",
        own.has_played_points("seat", "n"))
    an_even_number = Sentence("Your partner's {signal} looked high, the signal for an even number of {suit}.", "짝의 {signal:은/는} {suit:이/가} 짝수 장이었다는 신호로 보여요.",
        own.partner_signalled("signal", True, Kind.COUNT), f.same_suit("signal", "suit"))
    an_odd_number = Sentence("Your partner's {signal} looked low, the signal for an odd number of {suit}.", "짝의 {signal:은/는} {suit:이/가} 홀수 장이었다는 신호로 보여요.",
        own.partner_signalled("signal", False, Kind.COUNT), f.same_suit("signal", "suit"))
    hidden_trumps_counted = Sentence("The hidden hands hold {n} trumps, and the highest is the {top}.", "안 보이는 트럼프는 {n}장이고, 그중 탑은 {top:이에요/예요}.",
        own.hidden_trumps_number("n", "top"))
    hidden_trumps_named = Sentence("Of the trumps, the hidden hands hold {cards}.", "안 보이는 트럼프는 {cards:이에요/예요}.",
        own.hidden_trumps_are("cards"))
    no_hidden_trump = Sentence("No trump is left in a hidden hand.", "안 보이는 패에는 트럼프가 남아 있지 않아요.",
        own.hidden_trumps_are(()))
