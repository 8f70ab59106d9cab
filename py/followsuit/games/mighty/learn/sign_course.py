"""The course's unit on the joker sign."""

from followsuit.core.messages import Text
from followsuit.presentation.lessons import Step, Unit

_DECLARED = "bid 15H, pass, pass, pass, pass, keep, 2S, 3S, 4S, friend AS"
_OTHERS = "AS 5D 3H / KD 2H / TD 5H / 8D 7H / 2S 3S 4S"
_TIGER_DENIES = f"{_DECLARED}, 6D, KD, TD, 8D, AS"
_TIGERS_HAND = "6D 7D AH KH QH JH 9H 8H AC"
_LEARNER_DEALS, _TIGER_DEALS = {"dealer": 0}, {"dealer": 1}

SIGNS = Unit(Text("The joker sign", "조커 싸인"), (
    Step(
        f"7D 6D AH KH QH JH TH 9H 8H 6H / {_OTHERS}", _DECLARED, "6D", "AS, KD, TD, 8D",
        Text("Many tables play signs, a house rule in Settings. Declarer's first losing lead denies the joker if it is a 3, 6, 9, 10, J, Q or K. You have no joker, so tell your friend.", "싸인을 쓰는 모임이 많아요. 설정에서 켤 수 있어요. 주공이 처음 돌리는 질 카드가 3, 6, 9, 10, J, Q, K면 조커가 없다는 뜻이에요. 조커가 없다고 프렌드에게 알려 보세요."),
        Text("A 7 would say that you hold the joker.", "7을 내면 조커가 있다는 뜻이 돼요."),
        Text("The two diamonds were equals, so the sign cost nothing. An ace, or any card that tops its suit, would have said nothing.", "어차피 같은 값의 두 장이라 공짜로 알렸어요. 에이스 같은 탑을 돌리는 것은 싸인이 아니에요."),
        options="signs", setup=_LEARNER_DEALS,
    ),
    Step(
        f"7D 6D JK AH KH QH JH TH 9H 8H / {_OTHERS}", _DECLARED, "7D", "AS, KD, TD, 8D",
        Text("This time you hold the joker, and do not want your friend to call it. A 2, 4, 5, 7 or 8 shows it.", "이번에는 조커가 내게 있어요. 프렌드가 조콜을 하면 안 되겠죠. 2, 4, 5, 7, 8은 조커가 있다는 뜻이에요."),
        Text("A 6 denies the joker, and the joker itself has no power on the first trick.", "6은 조커가 없다는 뜻이고, 조커는 초구에 힘이 없어요."),
        Text("Your friend will now leave the joker call alone. But the defenders can read a sign too, so use the joker soon.", "이제 프렌드는 조콜을 하지 않아요. 다만 야당도 싸인을 읽으니 조커는 일찍 쓰세요."),
        options="signs", setup=_LEARNER_DEALS,
    ),
    Step(
        f"AS 3C 2C 9C 5D 4D 9S 8S 7S 6S / {_TIGERS_HAND} KC / KD JK 5C / TD 4C / 8D 7C / 2S 3S 4S", _TIGER_DENIES, "3C call", "AC, JK, 4C, 7C",
        Text("You are the friend, and have won the first trick. Tiger opened with the 6 of diamonds, and you have no joker either. Act on the sign.", "나는 프렌드이고 초구를 먹었어요. 주공 호랑이의 초구는 다이아몬드 6이었고, 조커는 내게도 없어요. 싸인을 읽고 내 보세요."),
        Text("The 6 denied the joker, so a defender should have it. Call it with the 3 of clubs.", "6은 조커가 없다는 싸인이니 조커는 야당에 있을 거예요. 클로버 3으로 조콜을 하세요."),
        Text("The defenders' joker took nothing. Without the sign, the call might have killed Tiger's.", "야당의 조커가 아무것도 못 먹고 죽었어요. 싸인이 없었다면 주공의 조커를 잡을까 봐 못 했을 조콜이에요."),
        options="signs", setup=_TIGER_DEALS,
    ),
    Step(
        f"AS JK 7H 6H 5D 4D 8S 7S 5S 2C / {_TIGERS_HAND} 3C / KD 2H / TD 3H / 8D 4H / 2S 3S 4S", _TIGER_DENIES, "6H", "AH, 2H, 3H, 4H",
        Text("Now you hold the joker, and Tiger may hold the card that calls it. From the friend, the sign means the opposite. Return a trump that shows the joker.", "이번에는 조커가 프렌드인 내게 있어요. 조콜 카드는 주공에게 있을지도 몰라요. 프렌드의 싸인은 주공과 반대예요. 조커가 있다고 알리면서 기루다를 돌려 보세요."),
        Text("From the friend, a 3, 6, 9, 10, J, Q or K shows the joker. Lead the trump that is one of those.", "프렌드는 3, 6, 9, 10, J, Q, K가 조커가 있다는 뜻이에요. 내 기루다 중에서 그런 카드를 찾아 내 보세요."),
        Text("Tiger now knows not to call. So a 3, 6 or 9 is “no joker” from declarer, and “I have it” from the friend.", "이제 호랑이는 조콜을 하지 않아요. 3, 6, 9는 주공이 내면 없다, 프렌드가 내면 있다고 외우세요."),
        options="signs", setup=_TIGER_DEALS,
    ),
))
