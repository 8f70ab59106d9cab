"""The Mighty course."""

from followsuit.core.messages import Text
from followsuit.presentation.lessons import Chip, Handout, Step, Syllabus, Unit

from ..texts import Need, Word
from .sign_course import SIGNS

_TIGER_DEALS = {"dealer": 1}
_LEARNER_DEALS = {"dealer": 0}
_TIGER_DECLARES = "bid 14H, pass, pass, pass, pass, keep, 2S, 3S, 4S"
_GOOD_HAND = "AH KH QH 9H 6H 4H KC QC 8D 3D / 4C 2H / 5C 3H / 6C 5H / 7C 7H / 8H AC TD"
_ELECTED = "bid 15H, pass, pass, pass, pass"
_BURIED = f"{_ELECTED}, bid 17H, TD, 8D, 3D"

COURSE = (
    Step(
        "AD 5D 3D 8C 6C 4C 7S 6S 5S 2H / KD AH KH QH JH 9H 8H AC / TD / 4D / QD / 2S 3S 4S", f"{_TIGER_DECLARES}, friend AS, KD, TD, 4D, QD", "AD", "",
        Text("Five players add a card each, in the suit led if they can, and the highest takes the trick. What counts is the point cards in it: aces, kings, queens, jacks and tens. Take this one.", "다섯 명이 선과 같은 무늬를 한 장씩 내고, 가장 높은 카드가 그 트릭을 따요. 중요한 것은 점수 카드인 에이스, 킹, 퀸, 잭, 10이에요. 이 트릭을 따 보세요."),
        Text("Only the ace of diamonds beats the king.", "다이아몬드 킹을 이기는 것은 에이스뿐이에요."),
        Text("Four point cards, of the 20 in the deck. The winner of a trick leads the next.", "점수 카드 20장 가운데 넉 장을 가져왔어요. 트릭을 딴 사람이 다음 선이에요."),
        setup=_TIGER_DEALS,
    ),
    Step(
        "3H 9C 8C 6C 5C 4C 8S 7S 6S 5S / AD AH KH QH JH 9H 8H AC / TD / 4D / JD / 2S 3S 4S", f"{_TIGER_DECLARES}, friend AS, AD, TD, 4D, JD", "3H", "",
        Text("Tiger won the bidding and made hearts trump, the suit that beats the others. You have no diamond, so you may play any card.", "선거에서 이긴 호랑이가 하트를 기루다로 정했어요. 기루다는 다른 무늬를 모두 이겨요. 지금은 다이아몬드가 없으니 아무 카드나 낼 수 있어요."),
        Text("A club or a spade cannot win a trick of diamonds. Play your trump.", "클로버나 스페이드로는 못 따요. 기루다인 하트를 내 보세요."),
        Text("Even a small trump beats an ace. Tiger promised 14 point cards, so seven for the defenders will beat the contract.", "이렇게 기루다로 잡는 것을 ‘간을 친다’고 해요. 호랑이의 공약은 14장이니, 야당이 일곱 장을 가져오면 이겨요."),
        setup=_TIGER_DEALS,
        chip=Chip(Word.contract, Text("Tiger's promise, and the trump suit.", "호랑이가 약속한 장수와 기루다예요.")),
    ),
    Step(
        "AS 3H 9C 8C 6C 7D 6D 5D 7S 6S / AC AH KH 9H 8H 7H 6H AD / 3C TH / 4C JH / 5C QH / 2S 3S 4S", f"{_TIGER_DECLARES}, friend JK, AC, 3C, 4C, 5C, 6C, AH, TH, JH, QH", "AS", "",
        Text("The ace of spades is the mighty. It beats everything, and you may play it even when you could follow suit. Here are four point cards.", "스페이드 에이스는 ‘마이티’예요. 무조건 이기고, 따라 낼 무늬가 있어도 낼 수 있어요. 점수 카드가 넉 장이나 실렸네요."),
        Text("Your small trump loses to the ace. Play the mighty.", "낮은 기루다로는 에이스를 못 이겨요. 마이티를 내 보세요."),
        Text("Five point cards, with the mighty itself. When spades are trump, the mighty is the ace of diamonds.", "마이티까지 다섯 장이에요. 기루다가 스페이드일 때는 다이아몬드 에이스가 마이티예요."),
        setup=_TIGER_DEALS,
        chip=Chip(Word.mighty, Text("The card that is the mighty this round.", "이번 라운드에 마이티인 카드예요.")),
    ),
    Step(
        "JK 3H 9C 8C 6C 7D 6D 5D 7S 6S / AC AH KH 9H 8H 7H 6H AD / 7C TH / 4C JH / 5C QH / 2S 3S 4S", f"{_TIGER_DECLARES}, friend AS, AC, 7C, 4C, 5C, 6C, AH, TH, JH, QH", "JK", "",
        Text("The joker too may be played at any time, and only the mighty beats it. But it has no power on the first trick or the last. This is the second.", "조커도 아무 때나 낼 수 있고 마이티에만 져요. 다만 첫 트릭인 초구와 마지막 트릭인 막구에는 힘이 없어요. 지금은 두 번째 트릭이에요."),
        Text("That leaves four point cards to Tiger. Play the joker.", "그러면 호랑이가 점수 넉 장을 가져가요. 조커를 내 보세요."),
        Text("The joker is no point itself. If you lead it, you name the suit that the others must follow.", "조커 자체는 점수가 아니에요. 조커를 선으로 낼 때는 남들이 따라 낼 무늬를 불러요."),
        setup=_TIGER_DEALS,
    ),
    Step(
        "AD 3C 2C 8C 6D 5D 8S 7S 6S 2H / 7D AS AH KH QH 9H 8H 5C / 2D JK / 3D AC / 4D 6C / 2S 3S 4S", f"{_TIGER_DECLARES}, friend JK, 7D, 2D, 3D, 4D, AD", "3C call", "5C, JK, AC, 6C",
        Text("The joker is on Tiger's side this round. Lead the 3 of clubs and call the joker: it must come out, and has no power.", "이번에는 조커가 호랑이 편이에요. 클로버 3을 내면서 조커콜을 해 보세요. 조커가 힘없이 끌려 나와요."),
        Text("Only the 3 of clubs can call, and only if you say so as you lead it.", "조커콜은 클로버 3으로만 할 수 있고, 내면서 콜이라고 말해야 해요."),
        Text("The joker took nothing. A call may be made on any trick but the first and the last.", "조커가 아무것도 못 따고 빠졌어요. 조커콜은 초구와 막구만 빼고 언제든 할 수 있어요. 줄여서 ‘조콜’이라고 해요."),
        setup=_TIGER_DEALS,
        chip=Chip(Word.joker_call, Text("The card that calls, until the joker is gone.", "콜을 하는 카드예요. 조커가 나오면 사라져요.")),
    ),
    Step(
        "AS 5D 3D 9C 8C 6C 7S 6S 5H 3H / 6D AH KH QH JH 9H 8H AC / KD / TD / JD / 2S 3S 4S", f"{_TIGER_DECLARES}, friend AS, 6D, KD, TD, JD", "AS", "",
        Text("Declarer, who won the bidding, names a card, and its holder is the secret friend. Tiger named the mighty, so it is you. Tiger is losing this trick.", "선거에서 이긴 ‘주공’이 카드 한 장을 부르면, 그 카드를 가진 사람이 몰래 ‘프렌드’가 돼요. 호랑이가 마이티를 불렀으니 내가 프렌드예요. 주공이 트릭을 뺏기게 생겼어요."),
        Text("That gives the defenders three point cards. Come to Tiger's aid.", "그러면 야당이 점수 석 장을 가져가요. 주공을 도와주세요."),
        Text("Now everyone knows. Your point cards count with Tiger's, and the other three are the defenders.", "이제 모두가 알아요. 주공과 프렌드가 ‘여당’이 되어 점수를 합치고, 나머지 셋은 ‘야당’이에요."),
        setup=_TIGER_DEALS,
        chip=Chip(Word.friend, Text("The card that declarer named.", "주공이 부른 카드예요.")),
    ),
)

_FIRST_CONTRACT = (
    Step(
        _GOOD_HAND, "bid 14S", "bid 15H, bid 16H", "pass, pass, pass, pass",
        Text("A bid names trump, and promises 13 or more point cards. Magpie has bid 14 spades. You have six good hearts, so bid 15 hearts.", "공약은 기루다를 정하고 점수 카드를 13장 이상 가져오겠다는 약속이에요. 까치가 스페이드 14를 불렀어요. 내 하트가 길고 높으니 하트 15를 불러 보세요."),
        Text("Name your long suit, at the lowest number that beats 14.", "가장 긴 무늬로, 14보다 딱 하나 높게 불러 보세요."),
        Text("The others passed, so you are declarer, and the three cards of the kitty are yours.", "모두 패스해서 내가 주공이에요. 바닥 카드 세 장을 가져와요."),
        setup={"dealer": 4},
        id="ZWjVX",
        chip=Chip(Word.high_bid, Text("The bid that you must beat.", "이보다 높이 불러야 해요.")),
    ),
    Step(
        _GOOD_HAND, _ELECTED, "bid 17H", "",
        Text("With the kitty in hand you may keep your contract, raise it, or change trump for two more. It brought you a seventh heart and an ace, so raise by two.", "바닥 카드를 본 뒤에는 공약을 그대로 두거나, 올리거나, 두 장을 더 불러 기루다를 바꿀 수 있어요. 일곱 번째 하트와 에이스가 들어왔으니 두 장을 올려 보세요."),
        Text("Stay in hearts, and go from 15 to 17.", "기루다는 하트 그대로 두고, 15를 17로 올리세요."),
        Text("A higher contract scores more, but one short loses it all. After an ordinary kitty, keep your bid.", "공약이 높으면 점수도 크지만 한 장만 모자라도 져요. 바닥 카드가 평범하면 그대로 가세요."),
        setup=_LEARNER_DEALS,
        id="sd8Ky",
    ),
    Step(
        _GOOD_HAND, f"{_ELECTED}, bid 17H", "TD, 8D, 3D", "",
        Text("Now bury three cards. Choose all your diamonds: with none left, you can trump that suit.", "이제 세 장을 묻어요. 다이아몬드를 통째로 묻어 보세요. 비운 무늬에는 간을 칠 수 있어요."),
        Text("Keep your trumps and your good clubs. All three diamonds can go.", "기루다와 좋은 클로버는 남기세요. 다이아몬드 세 장을 다 묻으면 돼요."),
        Text("The buried 10 counts for your side, so you have one point card already.", "묻은 10은 여당 점수예요. 벌써 한 장을 챙겼어요."),
        setup=_LEARNER_DEALS,
        id="na7Tt",
        chip=Chip(Word.round, Text("This is the first of the game's five.", "다섯 라운드 중 첫 번째예요.")),
    ),
    Step(
        _GOOD_HAND, _BURIED, "friend AS", "",
        Text("Name a card, and whoever holds it is your friend. Call the strongest that you lack: the mighty.", "카드 한 장을 부르면 그 카드를 가진 사람이 프렌드예요. 내게 없는 가장 센 카드, 마이티를 불러 보세요."),
        Text("You hold the top trumps. Of the two cards that beat them, the mighty is the stronger.", "높은 기루다는 내게 있어요. 그보다 센 두 장 중에서는 마이티가 조커보다 세요."),
        Text("You will not know who your friend is until the mighty is played.", "마이티가 나올 때까지는 나도 프렌드가 누구인지 몰라요."),
        setup=_LEARNER_DEALS,
        id="PcE/d",
    ),
    Step(
        _GOOD_HAND, f"{_BURIED}, friend AS", "AC, KC, QC", "4C, 5C, 6C, 7C",
        Text("Declarer leads to the first trick, but may not lead a trump. Lead a top card, one that nobody can beat in its suit: any of your clubs.", "초구는 주공이 내지만 기루다는 안 돼요. 그 무늬에서 남이 못 이기는 카드를 ‘탑’이라고 해요. 내 클로버는 모두 탑이니 한 장 내 보세요."),
        Text("Lead a club.", "클로버를 내 보세요."),
        Text("The trick is yours. Anyone with no club could have trumped it, which players call chogan.", "초구를 땄어요. 클로버가 없는 사람이 있었다면 간을 맞았을지도 몰라요. 초구에 치는 간을 ‘초간’이라고 해요."),
        setup=_LEARNER_DEALS,
        chip=Chip(Need.to_make, Text("The point cards that your side still needs.", "여당이 더 가져와야 할 장수예요.")),
    ),
)

_DEFENDING = (
    Step(
        "TC 7C 4C 5D 3D 8S 7S 6S 5S 2H / 6D 5C AH KH QH JH 9H 8H / AS 6C 3H / 7D AC 4H / 4D 9C 5H / 2S 3S 4S", f"{_TIGER_DECLARES}, friend AS, 6D, AS, 7D, 4D, 3D, 3H, 4H, 5H, 2H, AH, 5C, 6C, AC, 9C", "TC", "",
        Text("Rabbit played the mighty, and so is the friend. That makes Bear a defender like you, and you play last to that ace. Add a point card.", "마이티를 낸 토끼가 프렌드예요. 그러면 곰은 나와 같은 야당이고, 그 클로버 에이스가 이번 트릭을 따요. 점수를 얹어 주세요."),
        Text("Kept in your hand, the 10 will probably fall to declarer later.", "10을 들고 있어 봐야 나중에 여당에 뺏기기 쉬워요."),
        Text("The three defenders count their point cards together, whichever of them takes the trick. “To make” is a range, since you cannot see the buried cards.", "야당 셋은 누가 따든 점수를 합쳐서 세요. 묻은 카드는 알 수 없어서 ‘여당 필요’는 범위로 나와요."),
        setup=_TIGER_DEALS,
        chip=Chip(Need.to_beat, Text("The point cards that the defenders still need.", "야당이 더 가져와야 할 장수예요.")),
    ),
    "starve-the-other",
    "read-the-friend",
)

_JUDGING = (
    Step(
        "KC 8C 4C QD 7D 3D 9H 5H 8S 4S", "", "pass", "",
        Text("Now judge a hand for yourself. To take 13 point cards or more, you need a long suit with top cards. Will you bid or pass?", "이번에는 직접 판단해 보세요. 점수 카드를 13장 이상 가져오려면 길고 높은 무늬가 있어야 해요. 출마할까요, 패스할까요?"),
        Text("No long suit, no ace and no joker: this hand would fall far short.", "긴 무늬도, 에이스도, 조커도 없어요. 이 패로는 한참 모자라요."),
        Text("A pass is final. You will be a defender, unless declarer names one of your cards.", "한번 패스하면 다시 낄 수 없어요. 주공이 내 카드를 부르지 않으면 야당이 돼요."),
        setup=_LEARNER_DEALS,
    ),
    "count-the-hand",
)

_DECLARING = (
    Step(
        _GOOD_HAND, f"{_BURIED}, friend AS, AC, 4C, 5C, 6C, 7C", "AH, KH, QH", "2H, 3H, 5H, 7H",
        Text("Back to your 17 hearts. The ace of clubs took the first trick. Now draw the defenders' trumps, before they can trump your king.", "아까의 하트 17이에요. 초구는 클로버 에이스로 땄어요. 이제 클로버 킹이 간을 맞지 않게 야당의 기루다부터 빼세요."),
        Text("Lead one of your top hearts.", "높은 하트를 돌려 보세요."),
        Text("That drew four of the six trumps that were out. Go on until the defenders have none.", "남들이 가진 기루다 여섯 장 중 넉 장이 빠졌어요. 야당의 기루다가 마를 때까지 돌리세요."),
        setup=_LEARNER_DEALS,
        id="CNxTz",
    ),
    "use-the-friend",
)

SYLLABUS = Syllabus(
    (
        Unit(Text("Your first contract", "처음 해 보는 주공"), _FIRST_CONTRACT),
        Unit(Text("Defending", "야당으로 막기"), _DEFENDING),
        Unit(Text("The mighty and the joker", "마이티와 조커 쓰기"), ("save-the-mighty", "joker-in-time")),
        Unit(Text("Judging a hand", "출마할까, 말까"), _JUDGING),
        Unit(Text("Playing as declarer", "주공으로 이기기"), _DECLARING),
        SIGNS,
    ),
    guided_deal=33,
    tested=("take-the-points", "feed-your-side", "aid-declarer", "call-the-joker", "draw-their-trumps"),
    handout=Handout(Text("Mighty at a real table", "마이티 모임 가기 전에"), Text("A page to take along: what to ask a new group, and how to play with four or six.", "처음 가는 모임에서 물어볼 규칙과 4마, 6마 하는 법을 한곳에 모았어요.")),
    first_order="UP6Ee HYQoW NyH+5 YB/4s agRgu t4k5G +6INt starve-the-other read-the-friend save-the-mighty joker-in-time nig2N ZWjVX count-the-hand sd8Ky na7Tt PcE/d CNxTz use-the-friend guided",
)
