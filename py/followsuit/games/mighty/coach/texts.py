"""Mighty's principles, and what the coach says of them."""

from followsuit.coach import events as e
from followsuit.coach import facts as f
from followsuit.coach import figures
from followsuit.coach.claims import fewer, more, otherwise, probably, sometimes, usually
from followsuit.coach.principles import Principle
from followsuit.coach.sentences import Sentence
from followsuit.core.cards import JOKER
from followsuit.core.messages import Text

from ..moves import NO_FRIEND, PASS, REDEAL
from . import events as play
from . import facts as own
from . import hand_facts as hand
from . import sides


class Idea:
    count_the_hand = Principle(Text("Count the hand", "출마할 패 가리기"), Text("Bid on a long suit with its top cards, and the mighty or the joker. The kitty and the friend will fill a gap or two, and no more.", "기루다가 길고 높은 데다 마이티나 조커가 있으면 출마해요. 바닥 카드와 프렌드가 메워 주는 구멍은 한두 개뿐이에요."))
    choose_the_trump = Principle(Text("Choose the trump", "기루다 고르기"), Text("Length counts most, and then the top cards. No trump pays double, but needs winners in nearly every suit.", "장수가 먼저이고 높은 카드는 그다음이에요. 노기루다는 점수가 두 배지만 거의 모든 무늬에 탑이 있어야 해요."))
    bid_its_worth = Principle(Text("Bid what it is worth", "패만큼만 부르기"), Text("A point that you bid pays twice as much as one taken over the bid. But one short loses it all, so raise only when the higher bid is nearly as safe.", "공약으로 부른 한 장은 덤으로 먹은 한 장의 두 배 값이에요. 하지만 한 장만 모자라도 지니까 넉넉할 때만 올려요."))
    bury_for_a_void = Principle(Text("Make a void", "한 무늬 비우기"), Text("Get rid of a short, weak suit, and you can trump it when it is led.", "짧고 약한 무늬를 없애 두면, 그 무늬가 나올 때 간을 칠 수 있어요."))
    bank_points = Principle(Text("Bank your points", "점수 챙겨 두기"), Text("A point card that could lose a trick later is safe once it is played to a trick that you win or, by the standard rules, buried.", "나중에 뺏길지 모르는 점수 카드도 내가 먹는 트릭에 내면 내 점수예요. 기본 규칙에서는 묻어도 그래요."))
    call_the_right_friend = Principle(Text("Call the right friend", "프렌드 잘 부르기"), Text("Name the card that would hurt you most in a defender's hand. That is usually the mighty, then the joker, then the top trump.", "야당에 있으면 가장 아플 카드를 불러요. 대개 마이티, 조커, 기루다 탑 순이에요."))
    draw_their_trumps = Principle(Text("Draw their trumps", "기루다 돌리기"), Text("Declarer's side leads trumps until the defenders have none, so that its other winners cannot be trumped. Then it stops.", "여당은 야당의 기루다가 마를 때까지 기루다를 돌려요. 그래야 다른 무늬에서 간을 맞지 않아요. 다 빠지면 그만 돌려요."))
    take_the_points = Principle(Text("Take the points", "점수 실린 트릭 먹기"), Text("Tricks count only for their point cards and for the lead. The more a trick holds, the better the card that it is worth.", "트릭의 값은 거기 실린 점수와 다음 선이에요. 점수가 많이 실릴수록 센 카드를 쓸 만해요."))
    feed_your_side = Principle(Text("Feed your own side", "우리 편에 점수 싣기"), Text("When your side is winning a trick, add a point card that could not have won one by itself.", "우리 편이 먹는 트릭에는 혼자 힘으로 못 살릴 점수 카드를 실어 줘요."))
    starve_the_other = Principle(Text("Starve the other side", "상대에게 점수 안 주기"), Text("Keep your point cards out of any trick that the other side may win.", "상대가 먹을지 모르는 트릭에는 점수 카드 대신 물패를 내요."))
    one_winner_a_trick = Principle(Text("One winner a trick", "센 카드 겹쳐 쓰지 않기"), Text("Win with the lowest card that does the job, and do not spend a second good card on a trick that your side has.", "이길 만큼만 내고, 우리 편이 먹는 트릭에 센 카드를 또 쓰지 않아요."))
    keep_your_strength = Principle(Text("Keep your strength", "쓸 카드 남기기"), Text("Give up the card that is least likely to win a trick, and keep trumps and top cards.", "물패부터 버리고, 기루다와 탑은 남겨요."))
    joker_in_time = Principle(Text("Use the joker in time", "조커 제때 쓰기"), Text("The joker has no power on the first trick or, by the standard rules, the last. A call can kill it too, so do not wait too long.", "조커는 초구에 힘이 없고, 기본 규칙에서는 막구에도 그래요. 조커콜(조콜)에 죽을 수도 있으니 너무 아끼면 못 써요."))
    call_the_joker = Principle(Text("Call the joker", "조커콜 하기"), Text("A call turns a winner into nothing. Make it when the other side probably holds the joker, and never against your own.", "조커콜(조콜)을 맞은 조커는 아무것도 못 먹어요. 조커가 상대에게 있을 것 같을 때 하고, 우리 편 조커에는 하지 않아요."))
    joker_sign = Principle(Text("The joker sign", "조커 싸인"), Text("Where signs are played, declarer's first losing lead denies the joker if it is a 3, 6, 9, 10, J, Q or K, and otherwise shows it. The friend's first return means the opposite. Each then knows whether to call it.", "싸인을 쓰는 판에서는 주공이 처음 돌리는 질 카드가 3, 6, 9, 10, J, Q, K면 조커가 없고, 나머지면 있다는 뜻이에요. 프렌드는 그 반대예요. 그래야 조콜을 해도 되는지 서로 알아요."))
    force_out_the_mighty = Principle(Text("Force out the mighty", "마이티 끌어내기"), Text("The mighty must follow its suit when its holder has no other card of it. Lead that suit, and it may have to take a poor trick.", "그 무늬가 마이티뿐인 사람은 마이티를 따라 내야 해요. 그 무늬를 돌려서 점수 없는 트릭에 마이티를 끌어내는 것이 ‘마공’이에요."))
    save_the_mighty = Principle(Text("Save the mighty", "마이티와 조커 아끼기"), Text("The mighty and the joker may be played to any trick. Keep them for one that is rich in points, or for when you need the lead.", "마이티와 조커는 아무 트릭에나 낼 수 있어요. 점수가 많이 실렸거나 선이 꼭 필요할 때 써요."))
    aid_declarer = Principle(Text("Come to declarer's aid", "주공 돕기"), Text("The friend takes the tricks that declarer cannot, and leads what declarer wants led. That matters more than staying hidden.", "프렌드는 주공이 못 먹는 트릭을 받아 주고, 주공이 바라는 무늬를 돌려 줘요. 정체를 숨기는 것보다 그게 먼저예요."))
    use_the_friend = Principle(Text("Use your friend", "프렌드에게 넘기기"), Text("Declarer knows one card in the friend's hand. Lead a loser that it can cover.", "주공은 프렌드의 카드 한 장을 알고 있어요. 내가 질 카드를 내서 그 카드로 받게 해요."))
    read_the_friend = Principle(Text("Read the friend", "프렌드 읽기"), Text("A player who is out of the friend card's suit cannot be the friend. One who chooses to give declarer points, or to lead trumps, may well be.", "프렌드 카드의 무늬가 없는 사람은 프렌드가 아니에요. 다른 카드를 두고도 주공에게 점수를 실어 주거나 기루다를 돌리는 사람은 프렌드이기 쉬워요."))
    lead_your_winners = Principle(Text("Lead your winners", "탑 돌리기"), Text("The top card of a suit is safest while everyone can follow. Once the others run out of trumps and of that suit, its small cards win too.", "그 무늬에서 가장 높은 카드인 ‘탑’은 모두 따라 낼 수 있을 때 돌려야 안전해요. 남들에게 기루다와 그 무늬가 다 떨어지면 낮은 카드도 이겨요."))
    watch_the_voids = Principle(Text("Watch the voids", "간 살피기"), Text("Remember who is out of each suit. Let your own side trump, and give the other side nothing worth trumping.", "누가 어느 무늬가 없는지 기억하세요. 우리 편에게는 간을 칠 기회를 주고, 상대가 간을 칠 무늬에는 점수를 싣지 않아요."))
    choose_your_side = Principle(Text("Choose your side", "초구 프렌드 노리기"), Text("When the first trick names the friend, winning it puts you on declarer's side. Go for it only if you like that side's chances.", "초구 프렌드일 때는 초구를 먹으면 여당이 돼요. 여당이 이길 것 같을 때만 먹으러 가요."))


class Event:
    of_a_contract = Sentence("Chance to make {bid}: {chance}.", "{bid} 성공률은 {chance:이에요/예요}.",
        ~hand.is_bidding(), hand.chance_is("bid", "chance"))
    if_elected = Sentence("If {bid} wins the bidding, your chance is {chance}.", "{bid:으로/로} 당선되면 성공률은 {chance:이에요/예요}.",
        hand.is_bidding(), hand.chance_is("bid", "chance"))


_IS_ADVISED = figures.is_preferred()
_IS_A_STRETCH = hand.is_a_stretch("rival")
_TWO_SUITS = hand.is_in("move", "suit"), hand.is_in("rival", "second")


class Bidding:
    worth_a_bid = Idea.count_the_hand.says("With {assets}, this hand is worth a bid.", "{assets} 정도면 출마할 만해요.",
        hand.has_assets("move", "assets"), _IS_ADVISED)
    thin_bid = Idea.count_the_hand.says("It is a thin bid, but a pass costs more on average.", "빠듯한 패지만, 패스하면 평균적으로 더 잃어요.",
        hand.is_move("rival", (PASS,)), hand.loses_on_average("move"), hand.is_worth_more())
    too_short = Idea.count_the_hand.says("With only {n:trump|trumps}, {rival} is a stretch.", "기루다 {n}장으로 {rival:은/는} 무리예요.",
        hand.has_trumps("rival", "n"), hand.is_short("rival"), _IS_A_STRETCH)
    no_special = Idea.count_the_hand.says("With neither the mighty nor the joker, {rival} is a stretch.", "마이티도 조커도 없어서 {rival:은/는} 무리예요.",
        hand.has_no_special("rival"), _IS_A_STRETCH)
    no_tops = Idea.count_the_hand.says("Without the ace or king of trumps, {rival} is a stretch.", "기루다에 에이스도 킹도 없어서 {rival:은/는} 무리예요.",
        hand.has_no_top_trump("rival"), _IS_A_STRETCH)
    too_many_losers = Idea.count_the_hand.says("You have {losers} side losers, and the defenders need only {n:point card|point cards} to beat {rival}.", "질 카드가 {losers}장인데, {rival:은/는} 점수 {n}장만 뺏겨도 져요.",
        hand.has_losers("rival", "losers"), hand.is_beaten_by("rival", "n"))
    likely_friend = Idea.count_the_hand.says("With the {special} in hand, you can hope to be called as friend.", "{special:이/가} 있으니 프렌드로 불리기를 노려요.",
        hand.is_move("move", (PASS,)), f.in_hand("special"), hand.is_usual_friend_card("special"), usually(play.another_declares()))
    redeals = Idea.count_the_hand.says("This hand loses on average, and a redeal costs nothing.", "쳐 봐야 평균적으로 잃는 패예요. 딜미스를 하면 잃을 게 없어요.",
        hand.is_move("move", (REDEAL,)), hand.loses_on_average("rival"))
    open_suits = Idea.choose_the_trump.says("For no trump, you lack the top card in {suits}.", "{suits}에 탑이 없어서 노기루다는 불안해요.",
        hand.is_in("rival", None), hand.lacks_the_top("suits"))
    longer = Idea.choose_the_trump.says("You would have {n} trumps in {suit}, and only {fewer} in {second}.", "기루다가 {suit:이면/면} {n}장, {second:이면/면} {fewer}장뿐이에요.",
        *_TWO_SUITS, f.length_is("suit", "n"), f.length_is("second", "fewer"), f.is_longer("suit", "second"))
    stronger = Idea.choose_the_trump.says("Your {suit} have better top cards than your {second}.", "{second}보다 {suit} 쪽 끗발이 좋아요.",
        *_TWO_SUITS, hand.has_higher_trumps("move", "rival"))
    keeps_the_mighty = Idea.choose_the_trump.says("In {suit} you hold the mighty, and in {second} you do not.", "기루다가 {suit:이면/면} 마이티가 내 손에 있고, {second:이면/면} 없어요.",
        *_TWO_SUITS, hand.holds_the_mighty("move"), ~hand.holds_the_mighty("rival"))
    doubles = Idea.choose_the_trump.says("No trump doubles the score, and you have {assets}.", "{assets:이/가} 있으니 점수가 두 배인 노기루다로 가요.",
        hand.is_in("move", None), hand.has_assets("move", "assets"), hand.gains_on_average("move"))
    stays_low = Idea.bid_its_worth.says("There is no need to promise {n} more before you see the kitty.", "바닥 카드도 보기 전에 {n}장을 더 부를 필요는 없어요.",
        hand.is_bidding(), hand.promises_more("rival", "move", "n"), _IS_ADVISED)
    raise_risks = Idea.bid_its_worth.says("At {rival}, the defenders would need only {n:point card|point cards}.", "{rival:으로/로} 올리면 점수 {n}장만 뺏겨도 져요.",
        hand.promises_more("rival", "move", "step"), hand.is_beaten_by("rival", "n"))
    raises = Idea.bid_its_worth.says("With {assets} you can afford it, and it pays more.", "{assets} 정도면 올릴 만해요. 점수도 더 커요.",
        hand.promises_more("move", "rival", "step"), hand.has_assets("move", "assets"), hand.is_worth_more())


_BURIES = usually(play.buries("cards"))
_STAYS = hand.stays("other"), usually(e.is_kept("other"))


class Bury:
    """A sentence names the other card only if that cannot be the next to be buried."""

    empties = Idea.bury_for_a_void.says("With all your {suits} buried, you may get to trump them.", "{suits:을/를} 다 묻으면 그 무늬에 간을 칠 수 있어요.",
        hand.empty("cards", "suits"), f.has_a_trump(), _BURIES, sometimes(play.ruffs_in("suits")))
    leaves_winners = Idea.keep_your_strength.says("You are left with no loser in {suits}.", "이러면 {suits}에는 질 카드가 안 남아요.",
        hand.leave_no_loser("cards", "suits"), _BURIES)
    banks_points = Idea.bank_points.says("You bank {n:point card|point cards} for your side.", "묻은 점수 {n}장은 그대로 여당 몫이에요.",
        hand.have_points("cards", "n"), hand.burial_counts(), _BURIES)
    weakest = Idea.keep_your_strength.says("None of these is a trump or the top of its suit.", "기루다도 탑도 아닌 카드들이에요.",
        hand.are_losers("cards"), _BURIES)
    banks = Idea.bank_points.says("In play it may be lost, but buried it is a sure point.", "들고 있으면 뺏길 수 있지만, 묻으면 확실한 한 장이에요.",
        own.is_point("card"), ~own.is_point("other"), hand.burial_counts(), f.may_top("others", "card"))
    forfeits_none = Idea.starve_the_other.says("Buried points go to the defenders, and these cards give them none.", "묻은 점수는 야당 몫이니 점수가 아닌 카드만 묻어요.",
        ~hand.burial_counts(), hand.have_no_point("cards"), _BURIES)
    would_forfeit = Idea.starve_the_other.says("Buried, the {other} would be a sure point for the defenders.", "{other:을/를} 묻으면 야당에 한 장을 거저 줘요.",
        ~hand.burial_counts(), own.is_point("other"), ~own.is_point("card"), *_STAYS)
    too_strong = Idea.keep_your_strength.says("The {other} may win a trick, so it is too good to bury.", "{other:은/는} 트릭을 먹을 수 있어서 묻기 아까워요.",
        hand.are_losers("card"), ~hand.are_losers("other"), *_STAYS, sometimes(e.wins("other")))
    holds_the_call = Idea.call_the_joker.says("Keep the {other}: you may get to call the joker with it.", "{other:은/는} 조콜용으로 남겨요.",
        own.is_call_card("other"), *_STAYS, sometimes(play.calls_the_joker("me")))
    holds_a_guard = Idea.save_the_mighty.says("Without the {other}, your mighty may be forced out.", "{other:이/가} 없으면 마공에 마이티가 끌려 나올 수 있어요.",
        own.guards_the_mighty("other"), *_STAYS, fewer(play.mighty_is_forced("me")))
    holds_the_better = Idea.keep_your_strength.says("The {other} has the better chance of a trick.", "트릭을 먹을 가망은 {other} 쪽이 더 커요.",
        *_STAYS, more(e.kept_one_wins("card", "other")))
    a_loser = Idea.keep_your_strength.says("It is neither a trump nor the top of its suit.", "기루다도 탑도 아니라서 묻어도 아쉽지 않아요.",
        hand.are_losers("card"))
    leaves_ruffs = Idea.bury_for_a_void.says("It leaves a hand that gets to trump more often.", "이걸 묻어야 간을 칠 기회가 더 많아요.",
        more(play.ruffs("me")))
    leaves_more = Idea.keep_your_strength.says("It leaves a hand that brings in more point cards on average.", "이걸 묻어야 평균적으로 점수를 더 먹어요.",
        hand.brings_more_points())


_CALLS_IT = hand.is_the_call("move", "called"), ~own.is_own("called")


class Naming:
    the_mighty = Idea.call_the_right_friend.says("The mighty beats everything, and you do not hold it.", "마이티가 내게 없으니 우리 편으로 불러요. 무조건 먹는 카드예요.",
        *_CALLS_IT, own.is_mighty("called"))
    the_joker = Idea.call_the_right_friend.says("You hold the mighty, so the joker is the strongest card that you lack.", "마이티는 내게 있으니, 그다음으로 센 조커를 불러요.",
        *_CALLS_IT, own.is_joker("called"), hand.holds_the_mighty("move"))
    safe_joker = Idea.call_the_right_friend.says("Nobody else has the {call}, so your friend's joker is safe from a call.", "{call:이/가} 남에게 없으니 조콜 맞을 걱정이 없어요.",
        *_CALLS_IT, own.is_joker("called"), own.is_call_card("call"), own.is_own("call"))
    missing_trump = Idea.call_the_right_friend.says("It is the highest trump that you lack.", "내게 없는 기루다 중에 가장 높아요.",
        *_CALLS_IT, f.is_trump("called"), hand.is_best_missing("called"))
    covers_a_suit = Idea.call_the_right_friend.says("It is the best plain {one} that you lack, and can cover the {n} that you hold below it.", "그 밑으로 내 {one:이/가} {n}장이라, 프렌드가 탑으로 받쳐 주면 좋아요.",
        *_CALLS_IT, f.same_suit("called", "one"), hand.is_best_missing("called"), hand.holds_below("called", "n"))
    needs_help = Idea.call_the_right_friend.says("With {rival} you would be alone against four.", "{rival:이면/면} 혼자 넷을 상대해야 해요.",
        hand.goes_alone("rival"), ~hand.goes_alone("move"))
    alone_for_double = Idea.call_the_right_friend.says("With {assets} you can go alone, for a double stake.", "{assets} 정도면 혼자 해 볼 만해요. 점수가 두 배예요.",
        hand.is_move("move", (NO_FRIEND,)), hand.has_assets("move", "assets"), _IS_ADVISED)
    brings_more = Idea.call_the_right_friend.says("Your side then takes more point cards on average.", "이렇게 불러야 평균적으로 점수를 더 먹어요.",
        hand.brings_more_points())


_FOLLOWS = ~f.is_on_lead()
_TAKES = f.wins_so_far("card"), ~f.wins_so_far("other")
_LEAVES = ~f.wins_so_far("card"), f.wins_so_far("other")
_BOTH_WIN = _FOLLOWS, f.wins_so_far("card"), f.wins_so_far("other")
_SECURES = own.secures_the_trick("move"), ~own.secures_the_trick("rival")
_SAFER = more(e.takes_this_trick("side"))
_SHOULD_WIN = usually(play.wins_now("card"))
_SHOULD_BE_OURS = usually(e.takes_this_trick("side"))
_WORTH_KEEPING = sometimes(e.wins_later("other"))
_IS_A_THREAT = ~sides.is_ally("seat"), own.may_take("seat", "rival"), otherwise(sometimes(e.takes_this_trick("seat")))
_SPENDS_THE_JOKER = own.is_joker("card"), ~own.is_joker("other"), own.joker_has_power(), f.wins_so_far("card")
_SAVES = own.is_special("other"), ~own.is_special("card")


class Joker:
    last_chance = Idea.joker_in_time.says("The joker has no power on the last trick, so it is now or never.", "막구에는 조커가 힘이 없어요. 지금이 마지막 기회예요.",
        *_SPENDS_THE_JOKER, own.joker_dies_next())
    before_the_call = Idea.joker_in_time.says("The {call} is still out, and could call the joker if you wait.", "{call:이/가} 아직 안 나왔어요. 조콜 맞기 전에 써요.",
        *_SPENDS_THE_JOKER, own.is_call_card("call"), f.may_have("others", "call"), fewer(play.calls_the_joker("others")))
    before_the_mighty = Idea.joker_in_time.says("The joker may lose its power if you wait, and the mighty never does.", "조커는 아끼다 죽을 수 있지만 마이티는 끝까지 세요.",
        *_SPENDS_THE_JOKER, own.is_mighty("other"), own.joker_may_lose_power())
    too_early = Idea.save_the_mighty.says("The joker has no power on the first trick.", "초구에는 조커가 힘이 없으니 아껴요.",
        own.is_joker("other"), ~own.is_joker("card"), own.is_first_trick())
    under_the_mighty = Idea.save_the_mighty.says("The joker would be wasted under the mighty.", "마이티가 나온 트릭이라 조커를 내면 그냥 죽어요.",
        own.is_joker("other"), own.is_mighty("best"), own.joker_can_wait())
    answered = Idea.joker_in_time.says("It takes this trick, and your joker survives the call.", "조콜은 마이티로 받아요. 트릭도 먹고 조커도 살려요.",
        own.is_called(), own.is_mighty("card"), own.is_joker("other"))
    calls_the_friend = Idea.call_the_joker.says("The joker is the friend card, so a call should kill it and show the friend.", "조커 프렌드예요. 조콜을 하면 조커도 죽고 프렌드도 드러날 거예요.",
        own.calls("move"), sides.is_friend_card(JOKER), sides.defends("me"), usually(play.loses_the_joker_now("opponents")))
    calls_theirs = Idea.call_the_joker.says("The other side may hold the joker, and a call can kill it.", "조커가 상대에게 있을 수 있으니 조콜로 죽여요.",
        own.calls("move"), sometimes(play.loses_the_joker_now("opponents")), fewer(e.wins(JOKER)))
    nobody_to_call = Idea.call_the_joker.says("Nobody else holds the joker, so a call would catch nothing.", "조커가 남에게 없으니 조콜을 해도 잡을 게 없어요.",
        own.calls("rival"), f.same_suit("card", "other"), ~f.may_have("others", JOKER))
    spares_ours = Idea.call_the_joker.says("A call could kill your own side's joker.", "조콜을 하면 우리 편 조커가 죽을 수 있어요.",
        own.calls("rival"), otherwise(sometimes(play.loses_the_joker_now("allies"))))
    keeps_the_call = Idea.call_the_joker.says("Keep the {other}: you may get to call the joker with it.", "{other:은/는} 조콜용으로 남겨요.",
        own.is_call_card("other"), f.may_have("may_oppose", JOKER), sometimes(play.calls_the_joker("me")))
    harvests = Idea.take_the_points.says("Naming {suit} should bring in more point cards than {unnamed}.", "{unnamed}보다 {suit:을/를} 불러야 점수가 더 딸려 와요.",
        own.names("move", "suit"), own.names("rival", "unnamed"), more(play.points_now("side")))


_HOLDS_THE_JOKER = f.in_hand(JOKER)
_SHOWED, _DENIED = sides.has_signed("seat", "sign", True), sides.has_signed("seat", "sign", False)
_SEEMS_TRUE = probably(f.has("seat", JOKER))
_IS_FALSE = sides.signs_truly("rival", False), ~figures.is_better()


class Give:
    """A lead's value knows nothing of the sign that it gives, so these explain no gap in values."""

    shows_and_not = Idea.joker_sign.says("As a sign it shows your joker, where the {other} would deny it.", "조커가 있다는 싸인이에요. {other:을/를} 내면 없다는 뜻이 돼요.",
        sides.signs_truly("move", True), _HOLDS_THE_JOKER, *_IS_FALSE)
    denies_and_not = Idea.joker_sign.says("As a sign it denies the joker, where the {other} would show it.", "조커가 없다는 싸인이에요. {other:을/를} 내면 있다는 뜻이 돼요.",
        sides.signs_truly("move", True), ~_HOLDS_THE_JOKER, *_IS_FALSE)
    would_mislead = Idea.joker_sign.says("It gives no sign, where the {other} would give a false one about the joker.", "{other:을/를} 내면 틀린 조커 싸인이 되니, 싸인이 안 되는 카드를 내요.",
        sides.signs_truly("move", None), *_IS_FALSE)


class Heed:
    calls_past_an_ally = Idea.joker_sign.says("{seat} denied the joker with the {sign}, so a defender probably has it.", "{seat}의 {sign:은/는} 조커가 없다는 싸인이었어요. 조커는 아마 야당에 있어요.",
        own.calls("move"), sides.is_ally("seat"), _DENIED, probably(f.has("opponents", JOKER)))
    calls_an_opponent = Idea.joker_sign.says("{seat} showed the joker with the {sign}, so a call can probably kill it.", "{seat}의 {sign:은/는} 조커가 있다는 싸인이었어요. 조콜로 죽일 수 있을 거예요.",
        own.calls("move"), sides.is_opponent("seat"), _SHOWED, _SEEMS_TRUE, usually(play.loses_the_joker_now("seat")))
    spares_an_ally = Idea.joker_sign.says("{seat} showed the joker with the {sign}, so a call would probably hit your own side.", "{seat}의 {sign:은/는} 조커가 있다는 싸인이었어요. 조콜을 하면 아마 우리 편이 맞아요.",
        own.calls("rival"), sides.is_ally("seat"), _SHOWED, _SEEMS_TRUE)
    spares_the_defence = Idea.joker_sign.says("{seat} denied the joker with the {sign}, so a call would probably hit a defender.", "{seat}의 {sign:은/는} 조커가 없다는 싸인이었어요. 조콜을 하면 아마 같은 야당이 맞아요.",
        own.calls("rival"), sides.is_opponent("seat"), _DENIED, probably(f.has("allies", JOKER)))


class Heard:
    also_shows = Sentence("As a sign, it also shows your joker.", "조커가 있다는 싸인도 돼요.",
        sides.signs_truly("move", True), _HOLDS_THE_JOKER)
    also_denies = Sentence("As a sign, it also denies the joker.", "조커가 없다는 싸인도 돼요.",
        sides.signs_truly("move", True), ~_HOLDS_THE_JOKER)
    showed = Sentence("{seat} gave the sign with the {sign}, and so probably has the joker.", "{seat:이/가} {sign:으로/로} 싸인을 줬으니 조커가 있을 거예요.",
        _SHOWED, _SEEMS_TRUE)
    denied = Sentence("{seat} gave the sign with the {sign}, and so probably has no joker.", "{seat:이/가} {sign:으로/로} 싸인을 줬으니 조커가 없을 거예요.",
        _DENIED, probably(~f.has("seat", JOKER)))
    you_showed = Sentence("Your {sign} was the sign that shows the joker.", "내가 낸 {sign:은/는} 조커가 있다는 싸인이었어요.",
        sides.has_signed("me", "sign", True))
    you_denied = Sentence("Your {sign} was the sign that denies the joker.", "내가 낸 {sign:은/는} 조커가 없다는 싸인이었어요.",
        sides.has_signed("me", "sign", False))
    due_from_declarer = Sentence("Your first losing lead is a sign: a 2, 4, 5, 7 or 8 shows the joker, and any other denies it.", "처음 돌리는 질 카드가 싸인이에요. 2, 4, 5, 7, 8은 조커가 있다, 나머지는 없다는 뜻이에요.",
        sides.is_to_sign(), sides.is_declarer("me"))
    due_from_the_friend = Sentence("Your first losing lead is a sign: from the friend, a 2, 4, 5, 7 or 8 denies the joker, and any other shows it.", "처음 돌리는 질 카드가 싸인이에요. 프렌드의 2, 4, 5, 7, 8은 조커가 없다, 나머지는 있다는 뜻이에요.",
        sides.is_to_sign(), sides.is_friend("me"))


class Save:
    empty_trick = Idea.save_the_mighty.says("No points here yet, so save the {other} for a richer trick.", "아직 점수가 없는 트릭이에요. {other:은/는} 점수가 실릴 때 써요.",
        *_SAVES, own.trick_is_empty(), more(play.points_won_by("other")))
    richer_later = Idea.save_the_mighty.says("The {other} should catch more points in a later trick.", "{other:은/는} 아꼈다가 써야 점수를 더 먹어요.",
        *_SAVES, more(play.points_won_by("other")))
    not_needed = Idea.save_the_mighty.says("It should win this trick, so you can save the {other}.", "이걸로도 먹을 테니 {other:은/는} 아껴요.",
        *_SAVES, _SHOULD_WIN, usually(e.wins("other")))
    for_the_lead_back = Idea.save_the_mighty.says("Keep the {other}, which may win you back the lead later.", "{other:은/는} 나중에 선을 되찾을 때 써요.",
        *_SAVES, sometimes(play.regains_the_lead("other")))
    keeps_a_guard = Idea.save_the_mighty.says("Without the {other}, your mighty may be forced out.", "{other:이/가} 없으면 마공에 마이티가 끌려 나올 수 있어요.",
        own.guards_the_mighty("other"), ~own.is_mighty("card"), fewer(play.mighty_is_forced("me")))
    bare_mighty = Idea.force_out_the_mighty.says("It is your only {one}, and may be forced out if you wait.", "{one:이/가} 마이티 한 장뿐이에요. 마공 맞기 전에 써요.",
        own.is_mighty("card"), f.same_suit("card", "one"), f.length_is("one", 1), otherwise(sometimes(play.mighty_is_forced("me"))))


_RESCUES = *_TAKES, sides.is_friend("me"), sides.is_declarer("seat"), ~f.plays_after("seat"), ~f.holds_the_trick("seat"), _SAFER


class Take:
    decides = Idea.take_the_points.says("Your side is then sure of this trick, and has all the points that it needs.", "이 트릭만 먹으면 점수가 다 차는데, 이걸 내면 확실히 우리 거예요.",
        own.secures_the_trick("move"), own.makes_enough("move"))
    sure_points = Idea.take_the_points.says("It makes sure of this trick for your side, and of {n:point card|point cards}.", "트릭도, 점수 {n}장도 확실히 우리가 먹어요.",
        *_SECURES, own.makes_points("move", "n"))
    sure_lead = Idea.take_the_points.says("It makes sure of this trick for your side, and of the lead.", "이걸 내면 확실히 우리 편이 먹고 선을 잡아요.",
        *_SECURES)
    for_points = Idea.take_the_points.says("It should win, and bring in at least {n:point card|point cards}.", "이걸로 점수 {n}장은 먹을 수 있을 거예요.",
        *_TAKES, own.makes_points("move", "n"), _SHOULD_WIN, _SAFER)
    for_the_lead = Idea.take_the_points.says("It should win, so that you lead next.", "이걸로 먹고 선을 잡을 수 있을 거예요.",
        *_TAKES, usually(e.leads_next("me")))
    trumps_in = Idea.take_the_points.says("You have no {suit}, so trump in and go for {n:point card|point cards}.", "{suit:이/가} 없으니 간을 쳐서 점수 {n}장을 노려요.",
        *_TAKES, f.is_trump("card"), ~f.is_trump("led"), f.same_suit("suit", "led"), f.length_is("suit", 0), own.makes_points("move", "n"), sometimes(play.wins_now("card")), _SAFER)
    makes_safer = Idea.take_the_points.says("{seat} could still beat the {best}, and this makes the trick safer.", "{best:은/는} 뒤의 {seat}에게 잡힐 수 있으니 받쳐 줘요.",
        *_TAKES, probably(sides.is_ally("holder")), f.holds_the_trick("holder"), *_IS_A_THREAT, _SAFER)
    contests = Idea.take_the_points.says("It beats the {best}, so the other side must spend a better card to win.", "{best:을/를} 눌러 두면, 상대는 더 센 카드를 써야 먹어요.",
        *_TAKES, f.holds_the_trick("holder"), sides.is_opponent("holder"), own.may_take("may_oppose", "move"))
    harder_to_beat = Idea.take_the_points.says("{seat} could beat the {other}, and this is harder to beat.", "{other:은/는} 뒤의 {seat}에게 잡힐 수 있으니 세게 내요.",
        *_BOTH_WIN, own.is_stronger("card", "other"), *_IS_A_THREAT, _SAFER)
    brings_home = Idea.bank_points.says("It should win, and bring its own point home.", "이걸로 먹으면 낸 카드도 우리 점수가 돼요.",
        own.is_point("card"), ~own.is_point("other"), _SHOULD_WIN, more(e.takes("side", "card")))
    rescues = Idea.aid_declarer.says("Declarer is losing this trick, so step in as the friend.", "주공이 못 먹는 트릭이니 프렌드인 내가 받아 줘요.",
        *_RESCUES)
    comes_out = Idea.aid_declarer.says("Declarer is losing this trick, so step in, though it shows who you are.", "주공이 못 먹는 트릭이에요. 프렌드인 게 드러나도 받아 줘요.",
        *_RESCUES, sides.is_friend_card("card"))
    backs_up = Idea.aid_declarer.says("Declarer's {best} could still be beaten, so back it up as the friend.", "주공의 {best:이/가} 잡힐 수 있으니 프렌드인 내가 받쳐 줘요.",
        *_TAKES, sides.is_friend("me"), sides.is_declarer("seat"), f.holds_the_trick("seat"), own.may_take("opponents", "rival"), _SAFER)
    joins = Idea.choose_your_side.says("Whoever wins this trick is the friend, and this card gives you the better chance.", "초구를 먹으면 내가 프렌드예요. 프렌드 자리를 노려요.",
        sides.trick_names_the_friend(), f.wins_so_far("card"), more(e.takes_this_trick("me")))
    stays_out = Idea.choose_your_side.says("Winning this trick would make you the friend. This way you defend.", "초구를 먹으면 프렌드가 돼요. 넘겨주고 야당으로 남아요.",
        sides.trick_names_the_friend(), *_LEAVES)


_ADDS_A_POINT = own.is_point("card"), ~own.is_point("other")
_SPARES_A_POINT = own.is_point("other"), ~own.is_point("card")
_STAYS_UNDER = f.holds_the_trick("seat"), ~f.wins_so_far("card")
_CHOSE_TO = sides.did("seat", "deed", "clue"), probably(sides.had_a_choice("clue"))
_SEEMS_AN_ALLY = *_CHOSE_TO, sides.is_an_allys_deed("clue"), probably(sides.is_ally("seat"))
_SEEMS_AN_OPPONENT = *_CHOSE_TO, ~sides.is_an_allys_deed("clue"), probably(sides.is_opponent("seat"))
_HAS_AN_ALIBI = sides.is_friend_card("called"), f.same_suit("called", "suit"), ~f.may_follow("seat", "suit"), sides.defends("seat")
_MAY_WIN = sometimes(e.takes_this_trick("seat"))


class Read:
    """A card that was forced shows nothing, so a deed is told only with the claim of a choice."""

    feeds_by_a_clue = Idea.read_the_friend.says("{seat} {deed}, so is probably with you: add a point.", "{seat:은/는} {deed} 걸 보면 우리 편 같아요. 점수를 실어 줘요.",
        *_ADDS_A_POINT, *_STAYS_UNDER, *_SEEMS_AN_ALLY, _MAY_WIN)
    starves_by_a_clue = Idea.read_the_friend.says("{seat} {deed}, so is probably against you: give no point.", "{seat:은/는} {deed} 걸 보면 상대 같아요. 점수는 주지 마요.",
        *_SPARES_A_POINT, *_STAYS_UNDER, *_SEEMS_AN_OPPONENT, _MAY_WIN)
    trusts_by_a_clue = Idea.read_the_friend.says("{seat} {deed}, so is probably with you: let it go.", "{seat:은/는} {deed} 걸 보면 우리 편 같아요. 굳이 잡지 마요.",
        *_STAYS_UNDER, f.wins_so_far("other"), *_SEEMS_AN_ALLY, _SHOULD_BE_OURS)
    feeds_by_an_alibi = Idea.read_the_friend.says("{seat} has no {suit}, so is not the friend but a defender like you: add a point.", "{seat:은/는} {suit:이/가} 없으니 프렌드가 아니라 같은 야당이에요. 점수를 실어 줘요.",
        *_ADDS_A_POINT, *_STAYS_UNDER, *_HAS_AN_ALIBI, sides.defends("me"), _MAY_WIN)


class Leave:
    is_won = Idea.one_winner_a_trick.says("Your side is already sure of this trick, so save the {other}.", "이미 우리 편이 먹은 트릭이니 {other:은/는} 아껴요.",
        *_LEAVES, own.secures_the_trick("move"))
    should_hold = Idea.one_winner_a_trick.says("{seat} is on your side and should win, so save the {other}.", "우리 편 {seat:이/가} 먹을 테니 {other:은/는} 아껴요.",
        *_LEAVES, sides.is_ally("seat"), usually(e.takes_this_trick("seat")))
    ours_anyway = Idea.one_winner_a_trick.says("Your side should take this trick without the {other}.", "{other:을/를} 안 써도 우리 편이 먹을 트릭이에요.",
        *_LEAVES, _SHOULD_BE_OURS, _WORTH_KEEPING)
    could_lose = Idea.keep_your_strength.says("{seat} could beat the {other} now, so keep it for a better moment.", "{other:은/는} 지금 내면 {seat}에게 잡힐 수 있으니 기다려요.",
        *_LEAVES, *_IS_A_THREAT, more(e.wins("other")))
    not_worth_it = Idea.keep_your_strength.says("No points here yet, and the {other} may win a later trick.", "아직 점수가 없는 트릭이라 {other:은/는} 아까워요.",
        *_LEAVES, own.trick_is_empty(), _WORTH_KEEPING)
    suffices = Idea.one_winner_a_trick.says("It is enough to make the trick your side's, so keep the {other}.", "이걸로도 확실히 우리 트릭이니 {other:은/는} 아껴요.",
        *_BOTH_WIN, own.is_stronger("other", "card"), own.secures_the_trick("move"))
    may_suffice = Idea.one_winner_a_trick.says("It may be enough, and the {other} may then win another trick.", "이걸로 먹으면 {other:으로/로} 한 번 더 노릴 수 있어요.",
        *_BOTH_WIN, own.is_stronger("other", "card"), sometimes(play.wins_now("card")), _WORTH_KEEPING)


class Points:
    feeds = Idea.feed_your_side.says("Your side is sure of this trick, so add a point.", "확실히 우리 편이 먹는 트릭이니 점수를 실어 줘요.",
        *_ADDS_A_POINT, own.secures_the_trick("move"))
    feeds_an_ally = Idea.feed_your_side.says("{seat} is on your side and should win, so add a point.", "우리 편 {seat:이/가} 먹을 테니 점수를 실어 줘요.",
        *_ADDS_A_POINT, *_STAYS_UNDER, sides.is_ally("seat"), usually(e.takes_this_trick("seat")))
    feeds_a_guess = Idea.feed_your_side.says("{seat} is winning and is probably on your side, so add a point.", "이기고 있는 {seat:이/가} 아마 우리 편일 테니 점수를 실어 줘요.",
        *_ADDS_A_POINT, *_STAYS_UNDER, probably(sides.is_ally("seat")), _MAY_WIN)
    feeds_ahead = Idea.feed_your_side.says("Your side should end up with this trick, so add a point.", "결국 우리 편이 먹을 트릭이니 점수를 실어 둬요.",
        *_ADDS_A_POINT, _SHOULD_BE_OURS)
    starves = Idea.starve_the_other.says("{seat} is against you and is winning, so give no point.", "상대인 {seat:이/가} 이기고 있으니 점수는 주지 마요.",
        *_SPARES_A_POINT, *_STAYS_UNDER, sides.is_opponent("seat"), sometimes(e.takes_this_trick("opponents")))
    starves_a_guess = Idea.starve_the_other.says("{seat} is winning and is probably against you, so give no point.", "이기고 있는 {seat:이/가} 아마 상대일 테니 점수는 주지 마요.",
        *_SPARES_A_POINT, *_STAYS_UNDER, probably(sides.is_opponent("seat")), _MAY_WIN)
    risks_no_point = Idea.starve_the_other.says("The other side may take this trick, and the {other} would be a point for them.", "상대가 먹을지 모르는 트릭이니, 점수 카드인 {other:은/는} 아껴요.",
        *_SPARES_A_POINT, otherwise(sometimes(e.takes_this_trick("opponents"))), fewer(play.points_now("opponents")))


class Keep:
    a_trump = Idea.keep_your_strength.says("The {other} is a trump, and may win a later trick.", "{other:은/는} 기루다라 나중에 먹을 수 있어요.",
        f.is_trump("other"), ~f.is_trump("card"), _WORTH_KEEPING)
    a_master = Idea.keep_your_strength.says("The {other} is top of its suit, and may win later.", "{other:은/는} 탑이라 나중에 먹을 수 있어요.",
        ~f.may_top("others", "other"), f.is_best_held("other"), sometimes(e.wins("other")))
    the_higher = Idea.keep_your_strength.says("The {other} would not win this trick either, so play low.", "{other:을/를} 내도 못 먹으니 낮은 걸 내요.",
        ~f.wins_so_far("other"), f.outranks("other", "card"))
    the_nearer = Idea.keep_your_strength.says("The {other} is nearer the top of its suit, so it is the one to keep.", "{other:이/가} 탑에 더 가까우니 그쪽을 남겨요.",
        own.is_nearer_the_top("other", "card"))
    a_cover = Idea.keep_your_strength.says("Keep the {other} to follow with, or your {guarded} may be lost.", "{other:을/를} 받침으로 남겨야 내 {guarded:을/를} 덜 뺏겨요.",
        f.in_hand("guarded"), f.outranks("guarded", "other"), own.is_point("guarded"), more(e.takes("side", "guarded")))
    makes_a_void = Idea.bury_for_a_void.says("It is your last {one}, so you may get to trump {suit} later.", "마지막 {one:을/를} 털면 나중에 간을 칠 수 있어요.",
        f.same_suit("card", "one"), f.same_suit("card", "suit"), f.length_is("suit", 1), f.has_a_trump(), sometimes(play.ruffs_in("suit")))
    shortens_a_suit = Idea.bury_for_a_void.says("It shortens your {suit}, so that you trump them more often.", "{suit:을/를} 줄여 두면 간을 칠 기회가 늘어요.",
        f.same_suit("card", "suit"), f.has_a_trump(), more(play.ruffs_in("suit")))


_DRAWS = sides.declares("me"), usually(e.trumps_drawn("opponents"))
_FRIEND_HOLDS_IT = sides.is_declarer("me"), sides.is_friend_card("cover"), f.may_have("others", "cover"), ~own.is_own("cover")
_IS_COVERED = *_FRIEND_HOLDS_IT, f.may_top("others", "card"), sometimes(play.wins_now("cover"))
_LEADS_THE_MIGHTYS_SUIT = own.is_the_mightys_suit("card"), ~own.is_the_mightys_suit("other"), sometimes(play.mighty_is_forced_now("opponents"))
_IS_OUT = f.same_suit("card", "suit"), ~f.may_follow("seat", "suit")
_IS_TOP = f.same_suit("card", "one"), ~f.may_top("others", "card")


class Open:
    """Of leads."""

    draws_with_master = Idea.draw_their_trumps.says("No trump can beat it, and it should draw the defenders' trumps.", "기루다 탑이에요. 돌려서 야당 기루다를 뽑아요.",
        f.is_trump("card"), ~f.may_top("others", "card"), *_DRAWS)
    draws_with_joker = Idea.draw_their_trumps.says("It beats every trump, and should draw them from the defenders.", "조커는 어떤 기루다에도 안 져요. 야당 기루다를 뽑아요.",
        own.names("move", "trump"), own.joker_has_power(), *_DRAWS)
    draws_to_friend = Idea.draw_their_trumps.says("It draws trumps, and your friend should win with the {cover}.", "야당 기루다를 뽑고, 트릭은 프렌드가 {cover:으로/로} 받아 줄 거예요.",
        f.is_trump("card"), *_FRIEND_HOLDS_IT, usually(play.wins_now("cover")), *_DRAWS)
    draws_anyway = Idea.draw_their_trumps.says("Win or lose, it should draw trumps from the defenders.", "먹든 못 먹든 야당 기루다부터 뽑아요.",
        f.is_trump("card"), *_DRAWS)
    draws_for_declarer = Idea.aid_declarer.says("As the friend, help declarer to draw the defenders' trumps.", "프렌드인 내가 주공 대신 야당 기루다를 뽑아 줘요.",
        f.is_trump("card"), sides.is_friend("me"), *_DRAWS)
    to_declarer = Idea.aid_declarer.says("It should put declarer back on lead.", "이걸 내면 주공이 다시 선을 잡을 거예요.",
        sides.is_friend("me"), sides.is_declarer("seat"), usually(e.leads_next("seat")), more(e.leads_next("seat")))
    all_drawn = Idea.draw_their_trumps.says("The defenders have no trumps left to draw, so keep the {other}.", "야당 기루다는 다 빠졌으니 {other:은/는} 아껴요.",
        sides.declares("me"), f.is_trump("other"), ~f.is_trump("card"), ~f.may_have_a_trump("may_oppose"))
    keeps_a_trump = Idea.keep_your_strength.says("Keep the {other} to trump with later.", "{other:은/는} 나중에 간을 칠 때 써요.",
        f.is_trump("other"), ~f.is_trump("card"), more(play.ruffs("me")))
    declarers_work = Idea.draw_their_trumps.says("The {other} would do declarer's work, and draw your own side's trumps.", "{other:을/를} 돌리면 주공 대신 야당 기루다를 뽑아 주는 꼴이에요.",
        sides.defends("me"), f.is_trump("other"), ~f.is_trump("card"), otherwise(usually(e.trumps_drawn("allies"))))
    forces_the_mighty = Idea.force_out_the_mighty.says("It is of the mighty's suit, and may force the mighty out.", "마공이에요. 상대의 마이티가 끌려 나올 수 있어요.",
        *_LEADS_THE_MIGHTYS_SUIT)
    forces_the_friend = Idea.force_out_the_mighty.says("It may force out the mighty, and so show who the friend is.", "마공이에요. 마이티가 끌려 나오면 프렌드도 드러나요.",
        sides.is_friend_card("called"), own.is_mighty("called"), *_LEADS_THE_MIGHTYS_SUIT)
    spares_the_mighty = Idea.save_the_mighty.says("A lead of {suit} could force out your own side's mighty.", "{suit:을/를} 돌리면 우리 편 마이티가 끌려 나올 수 있어요.",
        f.same_suit("other", "suit"), ~f.same_suit("card", "suit"), otherwise(sometimes(play.mighty_is_forced_now("allies"))))
    to_the_friend = Idea.use_the_friend.says("Lead a loser while your friend may still cover it with the {cover}.", "프렌드가 {cover:으로/로} 받아 줄 수 있을 때 질 카드를 털어요.",
        *_IS_COVERED, more(e.takes_this_trick("allies")))
    point_to_the_friend = Idea.use_the_friend.says("Your friend may cover it with the {cover}, and bring this point home.", "프렌드가 {cover:으로/로} 받아 주면 이 점수도 살아요.",
        *_ADDS_A_POINT, *_IS_COVERED, _SHOULD_BE_OURS)
    keeps_the_lead = Idea.lead_your_winners.says("The other side cannot beat it, so your side keeps the lead.", "상대가 못 잡는 카드라 우리 편이 계속 선이에요.",
        *_SECURES)
    cashes_early = Idea.lead_your_winners.says("Nobody else has a higher {one}, so cash it before it can be trumped.", "{one} 탑이에요. 간 맞기 전에 먹어 둬요.",
        *_IS_TOP, ~f.is_trump("card"), f.may_have_a_trump("may_oppose"), _SHOULD_WIN, more(e.wins("card")))
    leads_the_top = Idea.lead_your_winners.says("Nobody else has a higher {one}, so it should win.", "{one} 탑이라 먹을 수 있을 거예요.",
        *_IS_TOP, _SHOULD_WIN)
    nearly_top = Idea.lead_your_winners.says("No {one} but the mighty can beat it, so it should win.", "마이티만 빼면 {one} 탑이라 먹을 수 있을 거예요.",
        f.same_suit("card", "one"), own.is_mighty("higher"), f.only_one_above("higher", "card"), _SHOULD_WIN)
    leads_the_joker = Idea.lead_your_winners.says("Only the mighty can beat it, and you choose the suit.", "조커는 마이티에만 지고, 무늬도 내가 불러요.",
        *_SPENDS_THE_JOKER, own.only_the_mighty_beats("move"))
    may_be_trumped = Idea.watch_the_voids.says("{seat} has no {suit}, and may trump the {other}.", "{seat}에게 {suit:이/가} 없어서 {other:은/는} 간을 맞을 수 있어요.",
        f.same_suit("other", "suit"), ~f.may_follow("seat", "suit"), probably(sides.is_opponent("seat")), otherwise(sometimes(play.ruffs_now("seat"))), fewer(play.ruffs_now("seat")))
    gives_a_ruff = Idea.watch_the_voids.says("{seat} is on your side and has no {suit}, so may trump it.", "우리 편 {seat:은/는} {suit:이/가} 없어서 간을 쳐 줄 수 있어요.",
        *_IS_OUT, f.may_top("others", "card"), sides.is_ally("seat"), sometimes(play.ruffs_now("seat")))
    forces_declarer = Idea.watch_the_voids.says("Declarer has no {suit}, so it should cost declarer a trump.", "주공은 {suit:이/가} 없으니, 간을 치게 해서 기루다를 줄여요.",
        *_IS_OUT, sides.defends("me"), sides.is_declarer("seat"), ~f.is_trump("card"), usually(e.trumps_drawn("seat")))
    sets_up = Idea.lead_your_winners.says("If it draws out the {higher}, your {next} is the best {one} left.", "{higher:을/를} 끌어내면 내 {next:이/가} 탑이 돼요.",
        f.same_suit("card", "one"), f.same_suit("next", "one"), f.in_hand("next"), f.only_one_above("higher", "next"), f.is_best_held("next"), sometimes(e.falls_now("higher")), sometimes(e.wins_later("next")))
    long_suit = Idea.lead_your_winners.says("You have {n} {suit}: the last may win once the others run out.", "{suit:이/가} {n}장이라, 남들 것이 마르면 남은 장으로 먹을 수 있어요.",
        f.same_suit("card", "suit"), f.length_is("suit", "n"), f.all_may_follow("others", "suit"), sometimes(e.long_card_wins("suit")))


class Differs:
    """Each says only what the playouts show."""

    takes_it_more = Idea.take_the_points.says("Your side takes this trick more often with it.", "이걸 내야 이 트릭을 우리가 더 자주 먹어요.", _SAFER)
    wins_if_kept = Idea.keep_your_strength.says("The {other} wins a trick more often if you keep it.", "{other:은/는} 아껴 둬야 더 자주 먹어요.", more(e.wins("other")))
    wins_if_played = Idea.lead_your_winners.says("It wins a trick more often now than if you wait.", "아껴 두는 것보다 지금 내야 더 자주 먹어요.", more(e.wins("card")))
    point_now = Idea.bank_points.says("This point reaches your side more often now than if you wait.", "이 점수는 들고 있는 것보다 지금 내야 더 자주 살아요.",
        own.is_point("card"), more(e.takes("side", "card")))
    point_kept = Idea.bank_points.says("The {other} ends up as your side's point more often if you keep it.", "{other:은/는} 들고 있어야 더 자주 우리 점수가 돼요.",
        own.is_point("other"), more(e.takes("side", "other")))
    richer_trick = Idea.take_the_points.says("Your side then gets more points from this trick.", "이걸 내야 이 트릭에서 점수를 더 먹어요.", more(play.points_now("side")))
    poorer_trick = Idea.starve_the_other.says("The other side then gets fewer points from this trick.", "이걸 내야 이 트릭에서 점수를 덜 뺏겨요.", fewer(play.points_now("opponents")))
    trumped_less = Idea.watch_the_voids.says("The other side then gets to trump less often.", "이래야 간을 덜 맞아요.", fewer(play.ruffs("opponents")))
    trumps_more = Idea.watch_the_voids.says("Your side then gets to trump more often.", "이래야 우리 편이 간을 더 자주 쳐요.", more(play.ruffs("side")))
    helps_a_card = Idea.keep_your_strength.says("Your {kept} then wins a trick more often.", "이래야 내 {kept:으로/로} 먹을 기회가 늘어요.",
        f.in_hand("kept"), more(e.wins("kept")))
    more_in_a_suit = Idea.take_the_points.says("Your side then takes more of the points in {suit}.", "이래야 {suit} 점수를 우리가 더 먹어요.", more(play.points_of_suit("side", "suit")))
    more_tricks = Idea.take_the_points.says("Your side then takes more tricks.", "이래야 우리 편이 트릭을 더 먹어요.", more(e.tricks_of("side")))


_IS_HIDDEN = sides.is_friend_card("called"), sides.friend_is_secret()


class Shown:
    you_are_friend = Sentence("You hold the {called}, so you are the secret friend.", "{called:이/가} 내게 있으니 내가 숨은 프렌드예요.",
        *_IS_HIDDEN, f.in_hand("called"), sides.is_friend("me"))
    you_are_alone = Sentence("Nobody else holds the {called}, so you are secretly alone.", "{called:이/가} 남에게 없으니 몰래 혼자 치는 판이에요.",
        *_IS_HIDDEN, own.is_own("called"), sides.is_declarer("me"))
    out_of_the_suit = Sentence("{seat} has no {suit}, and so cannot be the friend.", "{seat:은/는} {suit:이/가} 없으니 프렌드가 아니에요.",
        *_HAS_AN_ALIBI)
    no_joker = Sentence("{seat} did not answer the joker call, and so cannot be the friend.", "{seat:은/는} 조콜에 조커를 안 냈으니 프렌드가 아니에요.",
        sides.is_friend_card(JOKER), sides.did_not_answer_the_call("seat"), sides.defends("seat"))
    no_joker_when_due = Sentence("{seat} did not play the joker to the ninth trick, and so cannot be the friend.", "{seat:은/는} 아홉 번째 트릭에 조커를 안 냈으니 프렌드가 아니에요.",
        sides.is_friend_card(JOKER), sides.passed_the_ninth_trick("seat"), sides.defends("seat"))
    only_one_left = Sentence("Only {seat} can hold the {called}, and so is certainly the friend.", "{called:이/가} 있을 곳은 {seat}뿐이니 프렌드가 확실해요.",
        *_IS_HIDDEN, sides.is_friend("seat"))
    nobody_left = Sentence("None of the others can hold the {called}, so declarer is certainly alone.", "{called:을/를} 가진 사람이 따로 없으니 주공 혼자인 게 확실해요.",
        *_IS_HIDDEN, sides.declarer_is_alone())
    friendly = Sentence("{seat} {deed}, probably by choice: a sign of the friend.", "{seat:이/가} {deed} 건 일부러 같아요. 프렌드가 할 법한 수예요.",
        *_CHOSE_TO, sides.is_a_friends_deed("clue"))
    unfriendly = Sentence("{seat} {deed}, probably by choice: a sign of a defender.", "{seat:이/가} {deed} 건 일부러 같아요. 야당이 할 법한 수예요.",
        *_CHOSE_TO, ~sides.is_a_friends_deed("clue"))
    best_guess = Sentence("{seat} is probably the friend.", "프렌드는 아마 {seat}일 거예요.",
        probably(sides.is_friend("seat")))
    bid_a_suit = Sentence("{seat} bid {bid}, and so was probably dealt four or more {suit}.", "{seat:은/는} {bid:을/를} 불렀으니 {suit:을/를} 넉 장 이상 받았을 거예요.",
        hand.made_the_bid("seat", "bid", "suit"), probably(hand.was_dealt_length("seat", "suit")))
    specials_unseen = Sentence("You have yet to see {cards}.", "{cards:이/가} 아직 안 나왔어요.",
        own.are_unseen("cards"))
    call_is_out = Sentence("You have yet to see the {call}, which can call your joker.", "조콜 카드인 {call:이/가} 아직 안 나왔어요.",
        own.is_call_card("call"), f.in_hand(JOKER), own.call_can_come(), f.may_have("others", "call"))
    giruda_counted = Sentence("You have not seen {n} of the trumps. The highest of them is the {top}.", "못 본 기루다는 {n}장이고, 그중 가장 높은 건 {top:이에요/예요}.",
        f.unseen_are("trump", "n"), figures.is_highest_unseen_trump("top"))
    giruda_named = Sentence("Of the trumps, you have yet to see {cards}.", "못 본 기루다는 {cards:이에요/예요}.",
        figures.unseen_trumps_are("cards"))
    no_giruda = Sentence("Nobody else has a trump left.", "남들은 기루다가 다 말랐어요.",
        f.there_are_trumps(), ~f.may_have_a_trump("others"))
    three_are_buried = Sentence("Three of the cards that you have not seen are buried.", "못 본 카드 중 세 장은 주공이 묻었어요.",
        ~sides.is_declarer("me"))
