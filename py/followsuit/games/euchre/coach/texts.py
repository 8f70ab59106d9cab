"""Euchre's principles, and what the coach says of them."""

from followsuit.coach import events as e
from followsuit.coach import facts as f
from followsuit.coach.claims import fewer, more, otherwise, probably, sometimes, usually
from followsuit.coach.figures import is_better, odds_are
from followsuit.coach.principles import Principle
from followsuit.coach.sentences import Sentence
from followsuit.coach.texts import Basic, Taking
from followsuit.core.messages import Text

from ..board import Phase
from . import facts as own
from .events import either_wins, makes_it
from .figures import (
    CLEARLY,
    EVEN,
    FAIR,
    GOOD,
    LIKELY,
    NOTICEABLY,
    SAFE,
    SLIM,
    falls_short,
    is_doubtful,
    is_worth_more,
    lowers,
    raises,
    reaches,
)


class Idea:
    count_your_tricks = Principle(Text("Count your tricks", "트릭 세어 보기"), Text("Makers need three tricks. Count two from your own trumps and aces, and hope for one from your partner.", "메이커는 세 트릭을 따야 해요. 내 트럼프와 에이스로 두 트릭이 보이면, 나머지 하나는 짝에게 기대해 볼 만해요."))
    mind_the_turned_card = Principle(Text("Mind the turned card", "펼친 카드 따져 보기"), Text("Ordering up gives the dealer a trump. That is worth much to the dealer's side, and costs the other side as much.", "첫 바퀴에 트럼프를 정하면 딜러에게 트럼프가 한 장 생겨요. 딜러 팀에는 큰 힘이고, 상대 팀에는 그만큼 부담이에요."))
    call_next = Principle(Text("Call next", "넥스트 부르기"), Text("A dealer who turns a card down seldom holds the jacks of its colour. So the other suit of that colour favours the dealer's opponents, and the other colour the dealer's side.", "펼친 카드를 덮은 딜러에게는 그 색의 잭이 없는 편이에요. 그래서 같은 색의 다른 무늬(넥스트)는 딜러의 상대 팀에, 다른 색은 딜러 팀에 유리해요."))
    lie_in_wait = Principle(Text("Lie in wait", "숨어서 기다리기"), Text("A euchre scores 2, and making your own call usually 1. With a hand that defends well, it can pay to let them call.", "내가 불러서 성공하면 보통 1점이지만, 상대를 유커시키면 2점이에요. 수비가 좋은 패라면 상대가 부르게 두는 것도 방법이에요."))
    wait_for_better = Principle(Text("Wait for a better call", "더 좋은 기회 기다리기"), Text("A pass is not the end. Your partner may call, or you may name a better suit in the second round.", "패스해도 끝이 아니에요. 짝이 부를 수도 있고, 둘째 바퀴에 내가 더 좋은 무늬를 부를 수도 있어요."))
    block_a_loner = Principle(Text("Block a loner", "혼자 하기 막기"), Text("Being euchred costs 2, and their loner 4. With a hand that cannot defend, a thin call can be the cheaper risk.", "유커당하면 2점을 주지만, 상대가 혼자 싹쓸이하면 4점을 줘요. 막을 카드가 없을 때는 약해도 먼저 부르는 편이 덜 위험할 수 있어요."))
    call_first = Principle(Text("Choose trump before they do", "상대보다 먼저 정하기"), Text("Judge a call against what happens after a pass. If they would score anyway, a risk costs little.", "부를지 말지는 패스했을 때와 견줘서 정해요. 어차피 상대가 점수를 낼 판이면 모험을 해도 잃을 것이 적어요."))
    go_alone = Principle(Text("Know when to go alone", "혼자 할지 정하기"), Text("All five tricks alone score 4. Try it when three tricks are safe without your partner and the rest have a chance.", "혼자 다섯 트릭을 다 따면 4점이에요. 짝 없이도 세 트릭이 든든하고 나머지도 가망이 있을 때 도전해요."))
    play_to_the_score = Principle(Text("Play to the score", "점수 보고 정하기"), Text("Points beyond the target are worth nothing, and the point that ends the game is worth everything.", "목표를 넘는 점수는 쓸모가 없고, 게임을 끝내는 1점은 무엇보다 커요."))
    weigh_the_points = Principle(Text("Weigh the points", "점수 따져 보기"), Text("A round is worth 1, 2 or 4 points. Ask how much each choice can win or lose, and not only how often.", "한 라운드에는 1점, 2점, 4점이 걸려 있어요. 얼마나 자주 이기는지만 보지 말고, 몇 점을 얻고 잃는지도 따져요."))
    discard_well = Principle(Text("Discard well", "잘 버리기"), Text("With six cards, keep your trumps first and your aces next. Throw the card that is least likely to take a trick.", "여섯 장에서 한 장을 버릴 때는 트럼프를 먼저, 그다음 에이스를 남겨요. 트릭을 딸 가망이 가장 적은 카드를 버려요."))
    help_the_maker = Principle(Text("Help the maker", "메이커인 짝 돕기"), Text("A partner who made trump probably has the top trumps. Lead trump to them, and use your own to take the tricks that they cannot.", "트럼프를 정한 짝에게는 높은 트럼프가 있을 거예요. 트럼프를 먼저 내 주고, 짝이 못 딸 트릭은 내 트럼프로 따 줘요."))
    defend_without_trumps = Principle(Text("Do not draw trumps for them", "상대 대신 트럼프 빼 주지 않기"), Text("The makers want trumps played. A defender does better to lead other suits and keep trumps for trumping.", "트럼프가 빠지면 좋은 쪽은 메이커예요. 수비할 때는 다른 무늬를 내고, 트럼프는 상대의 카드를 잡는 데 써요."))
    last_trump_first = Principle(Text("Last trump first", "마지막 트럼프부터"), Text("When you want every trick, play your sure winners first. An opponent may throw away the card that would have stopped you.", "싹쓸이를 노릴 때는 확실한 카드부터 내요. 나를 막을 수 있던 카드를 상대가 버릴지도 몰라요."))
    stop_the_loner = Principle(Text("Stop the loner", "혼자 하는 상대 막기"), Text("One trick saves 3 points. With one ace, keep it for the end. With two, lead one, so that you need not guess which to keep.", "한 트릭만 따도 3점을 아껴요. 에이스가 한 장이면 끝까지 쥐고, 두 장이면 한 장을 먼저 내서 어느 쪽을 남길지 고민하지 않게 해요."))


class Move:
    a_pass = Text("a pass", "패스")
    call = Text("a call in {suit}", "{suit} 선언")
    with_partner = Text("a call with your partner", "짝과 함께하는 선언")
    loner = Text("a loner in {suit}", "혼자 하는 {suit} 선언")
    alone = Text("a lone defence", "혼자 막기")
    together = Text("a defence together", "함께 막기")


class Event:
    score = Text("score", "득점할")
    make = Text("make it", "성공할")
    march = Text("take all five", "싹쓸이할")
    euchre = Text("euchre them", "유커시킬")
    stop = Text("stop the march", "싹쓸이를 막을")
    lone_march = Sentence("Chance to {event}: {chance}.", "{event} 확률 {chance}.",
        own.is_alone("move"), own.has_use_for_four("me"), is_better(), reaches("move", 4, FAIR), odds_are("odds", "event", "chance"))


class Result:
    scale = Text("Points for your side on average, weighted by what they mean at this score", "우리 팀이 평균적으로 얻는 점수(지금 점수 상황을 반영한 값)")
    ours = Text("your side scores {n}", "우리 팀이 {n}점을 얻어요")
    theirs = Text("they score {n}", "상대 팀이 {n}점을 얻어요")
    nobody = Text("the cards are thrown in", "아무도 부르지 않아 다시 나눠요")


class Moot:
    unseen_hand = Basic.no_choice.says("Any suit will do: you have not seen your cards yet.", "아직 패를 못 봤으니 어느 무늬든 같아요.", own.phase_is(Phase.NAMING))
    cannot_call = Basic.no_choice.says("By house rule there is no suit that you can call.", "하우스 룰 때문에 부를 수 있는 무늬가 없어요.", own.has_no_call(), own.has_rule(("must_hold_trump",)))
    decided = Basic.no_choice.says("Any card will do: the round's score is settled.", "점수가 이미 정해져서 뭘 내도 같아요.", own.is_decided())


_FIRST_ROUND = own.phase_is(Phase.ORDERING)
_HOLDS = own.would_hold("move", "holding")
_SHOULD_MAKE = reaches("move", 1, LIKELY), usually(makes_it())
_IS_THIN = own.keeps_partner("move"), own.passes("rival"), falls_short("move", 1, LIKELY)
_TWO_SUITS = own.calls("move", "suit"), own.calls("rival", "second")


class Calling:
    enough = Idea.count_your_tricks.says("Holding {holding}, you should make three tricks.", "{holding:이면/면} 세 트릭은 채울 만해요.",
        _HOLDS, *_SHOULD_MAKE)
    light = Idea.count_your_tricks.says("Holding {holding}, you have the odds on your side.", "{holding:이면/면} 성공할 가망이 더 커요.",
        _HOLDS, reaches("move", 1, EVEN))
    picks_up = Idea.mind_the_turned_card.says("The {upcard} gives you {holding}: that should be enough.", "{upcard:을/를} 가져오면 {holding:이니/니} 해 볼 만해요.",
        _FIRST_ROUND, own.deals("me"), own.is_turned("upcard"), _HOLDS, *_SHOULD_MAKE)
    assists = Idea.mind_the_turned_card.says("Your partner gets the {upcard}, and you add {holding}.", "짝이 {upcard:을/를} 가져가고, 나도 {holding:이/가} 있어요.",
        _FIRST_ROUND, own.deals("allies"), own.is_turned("upcard"), own.keeps_partner("move"), _HOLDS, reaches("move", 1, EVEN))
    next = Idea.call_next.says("This is next: it has the same bowers as {down}, which the dealer turned down.", "넥스트예요. 딜러가 덮은 {down:과/와} 바우어가 같은 무늬예요.",
        own.calls("move", "suit"), own.is_next("suit"), own.was_turned_down("down"), own.deals("opponents"), reaches("move", 1, 50))
    across = Idea.call_next.says("Your partner turned down {down}, and probably has help in the other colour.", "{down:을/를} 덮은 짝이 다른 색에서는 받쳐 줄 거예요.",
        own.calls("move", "suit"), own.is_across("suit"), own.was_turned_down("down"), own.deals("allies"), own.keeps_partner("move"), reaches("move", 1, 50), probably(own.may_have_help("allies", "suit")))
    donates = Idea.play_to_the_score.says("They need {n} points: a euchre leaves them short, but a lone march would not.", "상대는 {n}점 남았어요. 유커당해도 안 끝나지만, 혼자 싹쓸이하게 두면 끝이에요.",
        *_IS_THIN, own.needs("opponents", "n"), own.needs_between("opponents", 3, 4), own.euchre_costs_two(), raises(-2, NOTICEABLY))
    blocks = Idea.block_a_loner.says("A thin call, but a pass leaves a real danger of a loner against you.", "약한 패지만, 패스하면 상대가 혼자 해서 4점을 낼 위험이 있어요.",
        *_IS_THIN, own.has_use_for_four("opponents"), raises(-2, CLEARLY))
    before_them = Idea.call_first.says("A thin call, but if you pass they usually score anyway.", "약한 패지만, 패스해도 어차피 상대가 점수를 내기 쉬워요.",
        *_IS_THIN, falls_short("rival", 0, 100 - LIKELY))
    more_trumps = Idea.count_your_tricks.says("It gives you {n:trump|trumps}, against {fewer} in {second}.", "{suit:으로/로} 하면 트럼프가 {n}장, {second:으로/로} 하면 {fewer}장이에요.",
        *_TWO_SUITS, own.trumps_would_be("suit", "n"), own.trumps_would_be("second", "fewer"), own.exceeds("n", "fewer"))
    higher_trumps = Idea.count_your_tricks.says("You have as many trumps in {second}, but these are higher.", "{second:과/와} 장수는 같지만, 이쪽 트럼프가 더 높아요.",
        *_TWO_SUITS, own.has_higher_trumps("suit", "second"))
    stronger = Idea.count_your_tricks.says("Holding {holding}, you are stronger here than in {second}.", "{holding:이라/라} {second}보다 이쪽이 세요.",
        *_TWO_SUITS, _HOLDS, own.is_stronger_in("suit", "second"), raises(1, NOTICEABLY))


_DECLINES = own.passes("move"), own.calls("rival", "suit"), own.is_a_suit("suit")
_WOULD_HOLD = own.would_hold("rival", "holding")
_WAITS = *_DECLINES, own.deals("opponents"), reaches("rival", 1, EVEN), reaches("move", 2, FAIR)
_IS_WEAK = *_DECLINES, is_doubtful("suit")
_FEEDS = *_IS_WEAK, _FIRST_ROUND, own.deals("opponents"), own.is_turned("upcard")


class Passing:
    two_ways = Idea.lie_in_wait.says("You are good in {second} too. If they take {suit}, play for a euchre.", "{second}도 좋으니 기다려요. 상대가 {suit:을/를} 고르면 유커를 노려요.",
        *_WAITS, _FIRST_ROUND, own.is_good_in("second"))
    ambush = Idea.lie_in_wait.says("If they take {suit}, play for a euchre: you hold {holding}.", "상대가 {suit:을/를} 고르면 {holding:으로/로} 유커를 노려요.",
        *_WAITS, _FIRST_ROUND, _WOULD_HOLD, raises(2, NOTICEABLY))
    stuck_dealer = Idea.lie_in_wait.says("If nobody calls, the dealer must, and you can play for a euchre.", "아무도 안 부르면 딜러가 억지로 불러야 해요. 그때 유커를 노려요.",
        *_WAITS, own.phase_is(Phase.CALLING), own.has_rule(("stick_the_dealer",)), raises(2, NOTICEABLY))
    better_suit = Idea.wait_for_better.says("Your hand is better in {second}, so hope for a second round.", "내 패는 {second} 쪽이 더 좋으니 둘째 바퀴를 기다려요.",
        *_DECLINES, _FIRST_ROUND, own.is_good_in("second"), own.is_stronger_in("second", "suit"))
    partner_decides = Idea.wait_for_better.says("Leave it to your partner, who deals: that keeps the chance of a loner.", "딜러인 짝에게 맡겨요. 그래야 혼자 할 기회가 남아요.",
        *_DECLINES, _FIRST_ROUND, own.deals("allies"), own.keeps_partner("rival"), own.has_use_for_four("me"), reaches("rival", 1, LIKELY), raises(4, NOTICEABLY))
    must_go_alone = Idea.go_alone.says("By house rule you would have to go alone, but your partner need not.", "하우스 룰 때문에 내가 정하면 혼자 해야 해요. 짝에게 맡겨요.",
        *_DECLINES, _FIRST_ROUND, own.deals("allies"), own.has_rule(("canadian_loner",)))
    trumpless = Idea.count_your_tricks.says("With {suit} as trump, you would not hold a single one.", "{suit:으로/로} 정하면 내게 트럼프가 한 장도 없어요.",
        *_DECLINES, own.trumps_would_be("suit", 0))
    weak = Idea.count_your_tricks.says("In {suit} you have {holding}: too little to count on three tricks.", "{suit:으로/로} 하면 {holding:이라/라} 세 트릭은 불안해요.",
        *_IS_WEAK, _WOULD_HOLD)
    weak_dealer = Idea.count_your_tricks.says("Even with the {upcard}, you would hold only {holding}.", "{upcard:을/를} 가져와도 {holding}뿐이에요.",
        *_IS_WEAK, _FIRST_ROUND, own.deals("me"), own.is_turned("upcard"), _WOULD_HOLD)
    partner_may_call = Idea.wait_for_better.says("Three tricks in {suit} are doubtful, and your partner has yet to speak.", "{suit:으로/로} 세 트릭은 불안하고, 아직 짝의 차례도 남았어요.",
        *_IS_WEAK, own.partner_is_to_speak())
    feeds_bower = Idea.mind_the_turned_card.says("The dealer would get the right bower, and you have just {holding}.", "상대 딜러가 오른쪽 바우어를 가져가는데, 나는 {holding}뿐이에요.",
        *_FEEDS, own.offers_a_bower(), _WOULD_HOLD)
    feeds_dealer = Idea.mind_the_turned_card.says("The dealer would get the {upcard}, and you have just {holding}.", "상대 딜러가 {upcard:을/를} 가져가는데, 나는 {holding}뿐이에요.",
        *_FEEDS, _WOULD_HOLD)
    third_seat = Idea.mind_the_turned_card.says("Your partner has passed, and the dealer would get the {upcard}.", "짝은 이미 패스했고, {upcard:은/는} 상대 딜러가 가져가요.",
        *_FEEDS, own.passed_on("allies", "suit"))


_TRIES_FOR_FOUR = own.is_alone("move"), own.has_use_for_four("me")
_TOGETHER = own.keeps_partner("move"), own.is_alone("rival")


class Alone:
    sweeps = Idea.go_alone.says("Holding {holding}, you have a real chance of 4 points.", "{holding:이면/면} 혼자 4점을 노릴 만해요.",
        *_TRIES_FOR_FOUR, _HOLDS, reaches("move", 4, GOOD))
    little_risk = Idea.go_alone.says("Holding {holding}, you should make it even alone, so try for 4.", "{holding:이면/면} 혼자서도 세 트릭은 딸 만하니 4점을 노려요.",
        *_TRIES_FOR_FOUR, _HOLDS, reaches("move", 4, SLIM), reaches("move", 1, SAFE), usually(makes_it()))
    far_behind = Idea.play_to_the_score.says("You are {n} behind and they are close to winning, so risk it for 4.", "{n}점 뒤졌고 상대는 승리가 코앞이에요. 4점에 걸어 봐요.",
        *_TRIES_FOR_FOUR, own.is_far_behind("n"), own.needs_between("opponents", 1, 3), raises(4, CLEARLY))
    no_gain = Idea.play_to_the_score.says("You need only {n:point|points}, so you have no use for a loner's 4.", "{n}점만 더 내면 이기니, 혼자 4점을 노릴 필요가 없어요.",
        *_TOGETHER, own.needs("me", "n"), own.needs_between("me", 1, 2))
    needs_help = Idea.go_alone.says("Keep your partner: alone, you run a far greater risk of a euchre.", "혼자 하면 유커당할 위험이 훨씬 커요. 짝과 함께해요.",
        *_TOGETHER, falls_short("rival", 1, SAFE), raises(1, 2 * CLEARLY))
    too_ambitious = Idea.go_alone.says("Holding {holding}, you would seldom take all five alone.", "{holding:으로/로} 혼자 싹쓸이하기는 어려워요.",
        own.is_alone("rival"), _WOULD_HOLD, falls_short("rival", 4, FAIR))
    has_a_loser = Idea.go_alone.says("Your {loser} is a weak spot, which your partner may cover.", "{loser:이/가} 약점인데, 짝이 받쳐 줄 수 있어요.",
        *_TOGETHER, f.in_hand("loser"), sometimes(e.takes("allies", "loser")), fewer(e.takes("opponents", "loser")))
    defends = Idea.go_alone.says("Holding {holding}, try to euchre them alone, for 4 points.", "{holding:이면/면} 혼자 유커시켜 4점을 노릴 만해요.",
        own.phase_is(Phase.DEFENDING), *_TRIES_FOR_FOUR, own.holds("holding"), reaches("move", 4, FAIR))
    defends_together = Idea.go_alone.says("Two hands have a better chance than one of stopping the march.", "둘이 함께 막아야 싹쓸이를 막기 쉬워요.",
        own.phase_is(Phase.DEFENDING), *_TOGETHER, raises(-1, NOTICEABLY))


class Weighing:
    """Each says only what Expert's odds show."""

    concedes_no_four = Idea.weigh_the_points.says("It lowers the risk that they score 4.", "4점을 내줄 위험이 줄어요.", raises(-2, NOTICEABLY))
    concedes_no_two = Idea.weigh_the_points.says("It lowers the risk that they score 2 or more.", "2점 이상 내줄 위험이 줄어요.", raises(-1, NOTICEABLY))
    concedes_nothing = Idea.weigh_the_points.says("It lowers the risk that they score.", "점수를 내줄 위험이 줄어요.", raises(0, NOTICEABLY))
    scores_two = Idea.weigh_the_points.says("It gives you a better chance of 2 points or more.", "2점 이상 낼 가망이 더 커요.", raises(2, NOTICEABLY))
    scores_four = Idea.weigh_the_points.says("It gives you a better chance of 4 points.", "4점을 낼 가망이 더 커요.", raises(4, NOTICEABLY))


_KEEPS_A_TRUMP = f.is_trump("other"), ~f.is_trump("card")


class Discarding:
    trump_over_ace = Idea.discard_well.says("An ace can be trumped, so one more trump is worth more to you.", "에이스는 트럼프에 잡힐 수 있어요. 트럼프 한 장이 더 든든해요.",
        *_KEEPS_A_TRUMP, own.is_a_side_ace("card"), f.may_trump("opponents", "card"), is_worth_more())
    all_trumps = Idea.discard_well.says("Keep every trump: even the lowest beats any other suit.", "트럼프는 다 남겨요. 가장 낮아도 다른 무늬는 다 이겨요.",
        *_KEEPS_A_TRUMP)
    keeps_an_ace = Idea.discard_well.says("Keep the {other}, which may take a trick.", "{other:은/는} 한 트릭을 딸 수 있으니 남겨요.",
        own.is_a_side_ace("other"), sometimes(e.wins("other")))
    lower_of_suit = Idea.discard_well.says("Keep the {other}, which is higher in the same suit.", "같은 무늬에서는 더 높은 {other:을/를} 남겨요.",
        f.outranks("other", "card"))
    behind_the_ace = Idea.discard_well.says("With your {ace} to go first, the {other} may win too.", "{ace} 뒤에 내면 {other}도 딸 수 있어요.",
        own.is_behind("other", "ace"), sometimes(e.wins("other")))
    shortens = Taking.make_a_void.says("It shortens your {suit}, so that you may get to trump them.", "{suit:을/를} 줄여 두면 그 무늬를 트럼프로 잡기 쉬워져요.",
        f.same_suit("card", "suit"), ~f.is_trump("card"), more(e.trumps_the_suit("me", "suit")))
    likelier_winner = Idea.discard_well.says("The {other} has the better chance of a trick.", "트릭을 딸 가망은 {other} 쪽이 더 커요.",
        more(either_wins("card", "other")))


_LEADS_TRUMP_TO_PARTNER = f.is_on_lead(), own.made_trump("allies"), f.is_trump("card"), ~f.is_trump("other"), usually(e.trumps_drawn("opponents"))
_IS_SURE = f.wins_so_far("card"), ~f.may_beat("to_come", "card")
_THIRD_TRICK = *_IS_SURE, own.has_tricks("me", 2), raises(1, NOTICEABLY), more(e.takes_this_trick("side"))
_AGAINST_A_LONER = f.is_on_lead(), own.went_alone("opponents"), own.has_tricks("me", 0)


class Playing:
    shows_bower = Idea.help_the_maker.says("It draws trumps for your partner, the maker, and shows where that bower is.", "메이커인 짝 대신 트럼프를 빼 주고, 바우어가 어디 있는지도 알려요.",
        own.is_a_bower("card"), *_LEADS_TRUMP_TO_PARTNER)
    to_the_maker = Idea.help_the_maker.says("Your partner made trump, so help to draw the opponents' trumps.", "짝이 메이커이니, 상대의 트럼프를 빼도록 도와요.",
        *_LEADS_TRUMP_TO_PARTNER)
    ruffs_for_maker = Idea.help_the_maker.says("It may save your partner, the maker, from spending a trump here.", "내가 잡아 주면 메이커인 짝이 트럼프를 아낄 수 있어요.",
        own.made_trump("allies"), f.plays_after("allies"), f.is_trump("card"), f.length_is("led", 0), f.wins_so_far("card"), ~f.wins_so_far("other"), fewer(e.trumps_drawn("allies")))
    not_their_work = Idea.defend_without_trumps.says("They made trump, and the {other} would draw trumps for them.", "메이커는 상대예요. {other:을/를} 내면 트럼프를 대신 빼 주는 셈이에요.",
        f.is_on_lead(), own.made_trump("opponents"), f.is_trump("other"), ~f.is_trump("card"), otherwise(usually(e.trumps_drawn("others"))))
    squeezes = Idea.last_trump_first.says("It cannot lose, and they may throw away the card that beats your {other}.", "질 수 없는 카드예요. 그사이 상대가 {other:을/를} 이길 카드를 버릴지도 몰라요.",
        f.is_on_lead(), own.made_trump("side"), own.has_tricks("opponents", 0), f.is_trump("card"), ~f.is_trump("other"), *_IS_SURE, own.may_throw_a_stopper("opponents", "card", "other"), raises(2, NOTICEABLY))
    keeps_the_ace = Idea.stop_the_loner.says("Keep the {other}: it stops the march if the loner's last card is a {suit}.", "{other:은/는} 남겨요. 상대의 마지막 카드가 {suit:이면/면} 싹쓸이를 막아요.",
        *_AGAINST_A_LONER, own.is_a_side_ace("other"), own.side_aces_are(1), f.same_suit("other", "suit"), f.may_follow("opponents", "suit"))
    one_of_two_aces = Idea.stop_the_loner.says("You can keep only one of your two aces to the last trick, so try one now.", "에이스 두 장 중 끝까지 쥘 수 있는 건 하나뿐이니, 하나는 지금 써요.",
        *_AGAINST_A_LONER, own.is_a_side_ace("card"), own.side_aces_are(2))
    over_the_upcard = Idea.mind_the_turned_card.says("{seat} picked up the {upcard}, which beats the {other} but not this.", "{seat:이/가} 가져간 {upcard}에 {other:은/는} 잡히지만, 이 카드는 안 잡혀요.",
        own.picked_up("seat", "upcard"), f.is_among("seat", "to_come"), f.wins_so_far("other"), f.outranks("card", "upcard"), f.outranks("upcard", "other"), f.may_have("seat", "upcard"), more(e.takes_this_trick("me")))
    partners_ace = Taking.trust_partner.says("Do not trump your partner's ace: only a trump can beat it.", "짝의 에이스는 잡지 마요. 트럼프만 안 나오면 이기는 카드예요.",
        f.holds_the_trick("allies"), f.anyone("to_come"), own.is_an_ace("best"), ~f.is_trump("best"), f.is_trump("other"), ~f.is_trump("card"))
    plays_safe = Idea.weigh_the_points.says("It is safer for three tricks, where the {other} gambles on all five.", "{other:은/는} 싹쓸이를 노리는 모험이에요. 세 트릭부터 챙겨요.",
        own.made_trump("side"), raises(1, NOTICEABLY), lowers(2, NOTICEABLY))
    plays_for_five = Idea.weigh_the_points.says("It is less safe than the {other}, but the chance of all five is worth it.", "{other}보다 위험하지만, 싹쓸이를 노릴 값어치가 있어요.",
        own.made_trump("side"), raises(2, NOTICEABLY), lowers(1, NOTICEABLY), is_better())
    nearer_the_top = Taking.keep_winners.says("The {other} is nearer the top of its suit, so it is the one to keep.", "{other:이/가} 그 무늬에서 탑에 더 가까우니 그쪽을 남겨요.",
        ~f.wins_so_far("card"), ~f.wins_so_far("other"), own.is_nearer_the_top("other", "card"), f.may_follow("others", "other"))
    third_trick = Taking.take_the_trick.says("No opponent can beat it, and it is the third trick that you need.", "상대는 못 이기는 카드예요. 이걸로 세 트릭을 채워요.",
        own.made_trump("side"), *_THIRD_TRICK)
    euchres = Taking.take_the_trick.says("No opponent can beat it, and this trick euchres them.", "상대는 못 이기는 카드예요. 이 트릭이면 유커예요.",
        own.made_trump("opponents"), *_THIRD_TRICK)


class Shown:
    picked_up = Sentence("{seat} picked up the {upcard}, and probably still holds it.", "{seat:은/는} 가져간 {upcard:을/를} 아직 갖고 있을 거예요.",
        own.picked_up("seat", "upcard"), f.is_among("seat", "others"), probably(f.has("seat", "upcard")))
    turned_down = Sentence("The {upcard} was turned down, and is out of play.", "{upcard:은/는} 덮었으니 나오지 않아요.",
        own.is_turned("upcard"), own.was_turned_down("suit"))
    long_in_trumps = Sentence("{seat} chose {suit}, and probably began with three trumps or more.", "{suit:을/를} 고른 {seat:은/는} 트럼프 세 장 이상으로 시작했을 거예요.",
        own.made_trump("seat"), f.is_trump("suit"), ~own.began_with_three("seat", "suit"), probably(own.began_with_three("seat", "suit")))
    has_a_bower = Sentence("{seat}, the maker, probably holds a bower.", "메이커인 {seat}에게는 바우어가 있을 거예요.",
        own.made_trump("seat"), probably(own.may_have_a_bower("seat", "trump")))
    stuck = Sentence("{seat} was stuck, and had to call with any hand.", "{seat:은/는} 패스할 수 없어서, 패가 나빠도 불러야 했어요.",
        own.was_stuck("seat"))
    passed = Sentence("{seats} passed on {suit}, and probably began with fewer than three of them.", "{suit:을/를} 패스한 {seats:은/는} 그 무늬가 처음부터 두 장 이하였을 거예요.",
        own.passed_on("seats", "suit"), probably(~own.began_with_three("seats", "suit")))
    buried = Sentence("Of the {unseen} cards still out, {n} will never be played.", "내 패 말고 안 나온 {unseen}장 중 {n}장은 끝까지 나오지 않아요.",
        own.phase_is(Phase.PLAYING), own.out_of_play_are("n", "unseen"))
