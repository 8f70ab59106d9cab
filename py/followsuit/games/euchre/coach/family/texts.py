"""What the coach says under the family rules."""

from followsuit.coach.principles import Principle
from followsuit.core.messages import Text

from ..texts import Idea


class FamilyIdea:
    throw_in_a_poor_hand = Principle(Text("Throw in a poor hand", "나쁜 패는 물리기"), Text("Nines and tens seldom take a trick. Where the house allows it, a redeal or the kitty's cards will usually serve you better.", "9와 10으로는 트릭을 따기 어려워요. 하우스 룰이 허락하면 다시 돌리거나 키티와 바꾸는 편이 대개 나아요."))
    give_your_best = Principle(Text("Give the loner your best", "혼자 하는 짝에게 가장 좋은 카드 주기"), Text("You sit out, so nothing that you keep can help. Hand over your highest trump or, with none, an ace.", "나는 쉬니까 남겨 둔 카드는 쓸 데가 없어요. 가장 높은 트럼프를, 없으면 에이스를 건네요."))
    aces_at_no_trump = Principle(Text("Aces and the lead at no trump", "노트럼프는 에이스와 선"), Text("With no trumps, a high card takes a trick only if its suit is led. So no trump wants aces, and the first lead.", "트럼프가 없으면 높은 카드도 그 무늬가 첫 카드로 나와야 트릭을 따요. 그래서 노트럼프에는 에이스와 선이 중요해요."))


class Names:
    no_trump = Text("no trump", "노트럼프")
    no_trump_alone = Text("no trump alone", "혼자 하는 노트럼프")
    redeal = Text("a redeal", "다시 돌리기")
    swap = Text("a swap", "키티와 바꾸기")
    no_ace = Text("no ace", "에이스 없음")
    one_ace = Text("one ace", "에이스 1장")
    aces = Text("{n} aces", "에이스 {n}장")
    kings = Text("{n} kings to go with them", "같은 무늬의 킹 {n}장")
    one_king = Text("a king to go with an ace", "같은 무늬의 킹 1장")
    one_trick = Text("take one trick and escape a super euchre", "한 트릭을 따서 슈퍼 유커를 면할")
    super_euchre = Text("take all five for a super euchre", "다섯 트릭을 모두 따서 슈퍼 유커를 할")


class PoorHand:
    farmers = FamilyIdea.throw_in_a_poor_hand.says("Nines and tens seldom take a trick, and a redeal costs nothing.", "9와 10으로는 트릭을 따기 어렵고, 다시 돌려도 잃는 점수는 없어요.")
    one_ace = FamilyIdea.throw_in_a_poor_hand.says("Beyond the ace you hold only nines and tens, and a redeal costs nothing.", "에이스 말고는 9와 10뿐이고, 다시 돌려도 잃는 점수는 없어요.")
    goes_under = FamilyIdea.throw_in_a_poor_hand.says("You hold five of the eight lowest cards, so three from the kitty will almost always be better.", "가장 낮은 여덟 장 중 다섯 장이 내 손에 있으니, 키티의 세 장이 거의 언제나 더 좋아요.")
    has_trumps = Idea.count_your_tricks.says("Low as your cards are, with {suit} as trump you would hold {holding}. That is too much to throw in.", "낮은 카드뿐이지만 {suit:이/가} 트럼프면 내 패는 {holding:이에요/예요}. 물리기에는 아까워요.")
    gets_a_bower = Idea.mind_the_turned_card.says("Your side can pick up the {card}, the top trump, and a redeal would give that up.", "가장 높은 트럼프가 될 {card:을/를} 우리 팀이 가져갈 수 있는데, 다시 돌리면 그 기회가 사라져요.")
    spares_a_trump = Idea.mind_the_turned_card.says("Swap the {card} and keep the {other}, which is a trump if the turned card is taken.", "{card:을/를} 바꾸고, 펼친 카드와 무늬가 같은 {other:은/는} 트럼프가 될 수 있으니 남겨요.")
    keeps_a_trump = Idea.mind_the_turned_card.says("Keep the {other}, which is a trump if the turned card is taken.", "{other:은/는} 펼친 카드의 무늬가 트럼프가 되면 쓸모가 있으니 남겨요.")
    keeps_trumps = Idea.mind_the_turned_card.says("Keep the {first} and the {second}, which are trumps if the turned card is taken.", "{first:과/와} {second:은/는} 펼친 카드의 무늬가 트럼프가 되면 쓸모가 있으니 남겨요.")
    keeps_a_pair = FamilyIdea.throw_in_a_poor_hand.says("Keep the {first} and the {second}: two of one suit are a start towards a call.", "{first:과/와} {second:을/를} 남겨요. 같은 무늬 두 장이면 나중에 부를 밑천이 돼요.")
    all_low = FamilyIdea.throw_in_a_poor_hand.says("All five are low, so it matters little which two you keep.", "다섯 장이 모두 낮아서 어느 두 장을 남겨도 비슷해요.")


class Best:
    top_trump = FamilyIdea.give_your_best.says("The {card} is your highest trump, and you will not be playing it.", "{card:은/는} 내 가장 높은 트럼프이고, 나는 쉬니까 쓸 일이 없어요.")
    an_ace = FamilyIdea.give_your_best.says("You have no trump to give, so the {card} is the likeliest to take a trick.", "건넬 트럼프가 없으니, 트릭을 딸 가망이 가장 큰 카드는 {card:이에요/예요}.")
    ace_first = FamilyIdea.give_your_best.says("With no trumps in this round, the {card} is the likeliest to take a trick.", "트럼프가 없는 라운드이니, 트릭을 딸 가망이 가장 큰 카드는 {card:이에요/예요}.")
    highest = FamilyIdea.give_your_best.says("You have no trump and no ace, so give the {card}, which is as high as you hold.", "트럼프도 에이스도 없으니, 가장 높은 {card:을/를} 건네요.")
    joker = FamilyIdea.give_your_best.says("Nothing beats the joker, and you will not be playing it.", "조커를 이기는 카드는 없고, 나는 쉬니까 쓸 일이 없어요.")
    to_come = Idea.go_alone.says("You hold {holding}, and may change your worst card for partner's best. That is worth a try for the 4 points.", "내 패는 {holding:이고/고}, 가장 나쁜 카드를 짝의 가장 좋은 카드와 바꿀 수 있어요. 4점에 도전할 만해요.")


class NoTrump:
    on_lead = FamilyIdea.aces_at_no_trump.says("You hold {holding} and lead first, so you can take your top cards before they start.", "내 패는 {holding:이고/고} 선도 나라서, 상대보다 먼저 높은 카드로 트릭을 딸 수 있어요.")
    stops = FamilyIdea.aces_at_no_trump.says("You hold {holding}, and at no trump an ace cannot be trumped.", "내 패는 {holding:이고/고}, 노트럼프에서는 에이스가 트럼프에 잡히지 않아요.")
    no_aces = FamilyIdea.aces_at_no_trump.says("No trump is won by top cards, and you have not one ace.", "노트럼프는 높은 카드 싸움인데, 내게는 에이스가 한 장도 없어요.")
    too_few = FamilyIdea.aces_at_no_trump.says("No trump is won by top cards, and you hold {holding}.", "노트럼프는 높은 카드 싸움인데, 내 패는 {holding}뿐이에요.")
    open_suits = FamilyIdea.aces_at_no_trump.says("At no trump they would lead first, and you have no ace to stop {suits}.", "노트럼프면 상대가 먼저 내는데, 내게는 {suits:을/를} 막을 에이스가 없어요.")
    has_a_suit = Idea.count_your_tricks.says("With {suit} as trump you hold {holding}. At no trump those would be ordinary cards.", "{suit:이/가} 트럼프면 내 패는 {holding:이에요/예요}. 노트럼프에서는 평범한 카드가 돼요.")
    sweeps = Idea.go_alone.says("You hold {holding}. You may well take all five without help, and alone that scores 4 instead of 2.", "내 패는 {holding:이에요/예요}. 혼자서도 싹쓸이를 노릴 만하고, 그러면 2점이 아니라 4점이에요.")


class Seen:
    no_trump = Text("{seat} chose no trump, so was probably dealt aces or a strong suit to run.", "{seat:은/는} 노트럼프를 골랐으니, 에이스나 길고 센 무늬가 있었을 거예요.")
    went_under = Text("{seat} showed {cards}, and three of those went to the kitty.", "{seat:이/가} 보여 준 패는 {cards:이고/고}, 그중 세 장은 키티로 갔어요.")
    has_best = Text("{seat} was handed a card by partner, probably a trump or an ace, and then discarded one.", "{seat:은/는} 짝에게서 카드 한 장을 받고 한 장을 버렸어요. 받은 것은 트럼프나 에이스일 가능성이 커요.")
