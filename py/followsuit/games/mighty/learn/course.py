"""The Mighty course."""

from followsuit.core.messages import Text
from followsuit.presentation.lessons import Step, Syllabus

_WEST_DEALS = {"dealer": 1}
_WEST_DECLARES = "bid 14H, pass, pass, pass, pass, keep, 2S, 4S, 2C"

COURSE = (
    Step(
        "AD 5D 3D 8C 6C 4C 7S 6S 5S 2H / KD AH KH QH JH 9H 8H AC / TD / 4D / QD / 2S 4S 2C", f"{_WEST_DECLARES}, friend AS, KD, TD, 4D, QD", "AD", "",
        Text("Five players add a card each, in the suit led if they can, and the highest takes the trick. What counts is the point cards in it: aces, kings, queens, jacks and tens. Take this one.", "다섯 명이 선과 같은 무늬를 한 장씩 내고, 가장 높은 카드가 그 트릭을 따요. 중요한 것은 점수 카드인 에이스, 킹, 퀸, 잭, 10이에요. 이 트릭을 따 보세요."),
        Text("Only the ace of diamonds beats the king.", "다이아몬드 킹을 이기는 것은 에이스뿐이에요."),
        Text("Four point cards, of the 20 in the deck. The winner of a trick leads the next.", "점수 카드 20장 가운데 넉 장을 가져왔어요. 트릭을 딴 사람이 다음 선이에요."),
        setup=_WEST_DEALS,
    ),
    Step(
        "3H 9C 8C 6C 5C 4C 8S 7S 6S 5S / AD AH KH QH JH 9H 8H AC / TD / 4D / JD / 2S 4S 2C", f"{_WEST_DECLARES}, friend AS, AD, TD, 4D, JD", "3H", "",
        Text("West won the bidding and made hearts trump, the suit that beats the others. You have no diamond, so you may play any card.", "선거에서 이긴 서쪽이 하트를 기루다로 정했어요. 기루다는 다른 무늬를 모두 이겨요. 지금은 다이아몬드가 없으니 아무 카드나 낼 수 있어요."),
        Text("A club or a spade cannot win a trick of diamonds. Play your trump.", "클로버나 스페이드로는 못 따요. 기루다인 하트를 내 보세요."),
        Text("Even a small trump beats an ace. West promised 14 point cards, so seven for the defenders will beat the contract.", "이렇게 기루다로 잡는 것을 ‘간을 친다’고 해요. 서쪽의 공약은 14장이니, 야당이 일곱 장을 가져오면 이겨요."),
        setup=_WEST_DEALS,
    ),
)

SYLLABUS = Syllabus((), guided_deal=1)
