"""The Prophecy course."""

from followsuit.core.messages import Text
from followsuit.presentation.lessons import Step, Syllabus, Unit

COURSE = (
    Step(
        "1M 3D / 4C 5C / 6D 7S / 8S 9D / 2H", "", "bid 1", "",
        Text("In Prophecy you play for yourself, and must take exactly what you bid. A mage wins a trick whenever you like. Hearts are trump. How many?", "예언은 개인전이고, 부른 수만큼 정확히 따야 해요. 마법사를 내면 원할 때 트릭을 딸 수 있어요. 트럼프는 하트예요. 몇 트릭을 부를까요?"),
        Text("The mage is one sure trick, and the 3 will almost surely lose.", "마법사로 하나는 확실히 따고, 3은 거의 틀림없이 져요."),
        Text("An exact bid scores 20, and 10 a trick. Each trick over or under costs 10.", "정확히 맞히면 20점에 트릭마다 10점을 더 받아요. 틀리면 어긋난 트릭마다 10점을 잃어요."),
        setup={"dealer": 3, "round": 2},
    ),
    Step(
        "1M KS / AS / 6S / 8S / 2H", "bid 1, bid 0, bid 0, bid 2, AS, 6S, 8S", "1M", "",
        Text("You bid two, and need both tricks. A mage may be played even when you could follow suit, and the first mage beats everything.", "두 트릭을 불렀으니 둘 다 따야 해요. 마법사는 같은 무늬가 있어도 낼 수 있고, 먼저 나온 마법사는 모든 카드를 이겨요."),
        Text("That loses to the ace. Use the mage now.", "에이스에 져요. 지금 마법사를 쓰세요."),
        Text("With the ace gone, your king is the highest spade for the second trick.", "에이스가 빠졌으니 다음 트릭에서는 내 킹이 가장 높은 스페이드예요."),
        setup={"dealer": 0, "round": 2},
        id="yl2Qb",
    ),
    Step(
        "1F KS 4D / 9S / 6S / 8S / 2H", "bid 1, bid 0, bid 1, bid 0, 9S, 6S, 8S", "1F", "",
        Text("You bid none, and your only spade would win. A fool may also be played at any time, and it loses.", "0트릭을 불렀는데 하나뿐인 스페이드를 내면 이겨 버려요. 광대도 언제든 낼 수 있고, 광대는 져요."),
        Text("The king takes the trick, and your bid is broken.", "킹을 내면 트릭을 따서 예언이 빗나가요."),
        Text("Fools are your way out. A fool wins only if everyone plays one.", "트릭을 피하고 싶을 때 광대를 쓰세요. 모두가 광대를 냈을 때만 첫 광대가 따요."),
        setup={"dealer": 0, "round": 3},
    ),
    Step(
        "QS 3S 4D / AS / 6S / 8S / 2S", "bid 1, bid 0, bid 1, bid 0, AS, 6S, 8S", "QS", "",
        Text("You bid none again, and spades are trump. Both of yours lose to the ace. Which should go?", "이번에도 0트릭을 불렀고 트럼프는 스페이드예요. 내 스페이드는 둘 다 에이스에 져요. 어느 것을 낼까요?"),
        Text("The queen is far likelier than the 3 to win a trick later.", "퀸을 남기면 3을 남길 때보다 나중에 트릭을 따 버리기 쉬워요."),
        Text("When you want no trick, shed your highest card that loses.", "트릭을 피할 때는 지는 카드 중 가장 높은 것부터 버리세요."),
        setup={"dealer": 0, "round": 3},
        id="ibEir",
    ),
    Step(
        "AH KH 4H 3C / ? / ? / ? / 2M", "", "call H", "",
        Text("A turned card sets trump. A fool means none. This time it is a mage, so you, the dealer, choose.", "펼친 카드의 무늬가 트럼프예요. 광대가 나오면 트럼프가 없어요. 지금은 마법사가 나와서 딜러인 내가 정해요."),
        Text("Choose the suit that makes your tricks easy to count.", "몇 트릭을 딸지 가늠하기 쉬운 무늬를 고르세요."),
        Text("Hands grow by a card each round, until the whole deck is dealt. The highest total wins.", "라운드마다 손패가 한 장씩 늘어나요. 카드를 모두 나누는 라운드까지 하고 총점이 가장 높은 사람이 이겨요."),
        setup={"dealer": 0, "round": 4},
    ),
)

_HOOK = "uneven_bids=on"


def _to_bid(hand: str, turned: str, bids: tuple[int, ...], right: int, says: Text, wrong: Text, done: Text, options: str = "") -> Step:
    """`bids` are those before the learner's, and so say who deals."""
    layout, before = f"{hand} / ? / ? / ? / {turned}".rstrip("/ "), ", ".join(f"bid {n}" for n in bids)
    return Step(layout, before, f"bid {right}", "", says, wrong, done, options, {"dealer": 3 - len(bids), "round": len(hand.split())})


_BIDDING = (
    _to_bid(
        "1M AH 3C 2D", "5H", (1, 1), 2,
        Text("Begin every count with your surest cards: mages, and the ace of trumps. Hearts are trump.", "가장 확실한 카드부터 세요. 마법사와 트럼프 에이스예요. 트럼프는 하트예요."),
        Text("Count one for the mage, one for the ace, and nothing for a 3 or a 2.", "마법사로 하나, 에이스로 하나예요. 3과 2는 세지 않아요."),
        Text("Only a mage can beat either of them. This bid comes out exactly about 9 times in 10.", "둘 다 마법사에만 져요. 이렇게 부르면 10번에 9번쯤 맞아요."),
    ),
    _to_bid(
        "1F 2F AS 4D", "5H", (1, 1), 0,
        Text("A fool is no trick, but it keeps you out of one. Hearts are trump, so your ace may be trumped. Which bid can you be surest of?", "광대로는 따지 못하지만 트릭을 피할 수 있어요. 트럼프는 하트라서 내 에이스는 잡힐 수도 있어요. 가장 확실한 수는 몇일까요?"),
        Text("The ace is too doubtful to count on. With two fools, it is far easier to lose every trick.", "에이스 하나만 믿기는 어려워요. 광대가 두 장이니 전부 지는 쪽이 훨씬 쉬워요."),
        Text("If spades are led, play a fool. Throw the ace on another suit when you can.", "스페이드가 나오면 광대를 내고, 에이스는 기회가 날 때 다른 무늬에 버리면 돼요."),
    ),
    _to_bid(
        "1M 1F 2F KS", "5H", (1, 1), 1,
        Text("A mage wins and a fool loses almost whenever you choose. Bid what you can control, and leave out the doubtful card.", "마법사는 따고 싶을 때, 광대는 지고 싶을 때 내요. 내 뜻대로 되는 카드만 세고 애매한 카드는 빼 보세요."),
        Text("Count the mage. The king may or may not win, and the fools help you to lose it.", "마법사만 세요. 킹은 이길지 질지 모르지만, 광대가 있으니 피하기 쉬워요."),
        Text("Mages and fools together make a bid very safe.", "마법사와 광대가 함께 있으면 예언이 거의 빗나가지 않아요."),
    ),
    _to_bid(
        "KH QH 4C 3C 2D", "5H", (1, 1), 2,
        Text("Hearts are trump. A high trump is nearly a trick, since the few cards that beat it may not even have been dealt.", "트럼프는 하트예요. 높은 트럼프는 거의 한 트릭이에요. 더 센 카드가 몇 장 없고, 그마저 아무도 못 받았을 수 있거든요."),
        Text("Count the king and the queen of trumps as a trick each.", "트럼프 킹과 퀸을 한 트릭씩 세어 보세요."),
        Text("Only the ace of hearts and the mages beat them. This bid comes out exactly about 7 times in 10.", "이 둘보다 센 카드는 하트 에이스와 마법사뿐이에요. 이렇게 부르면 10번에 7번쯤 맞아요."),
    ),
    _to_bid(
        "7H 4H 5S 4C 3D 2D", "5H", (2, 1), 1,
        Text("Hearts are trump. A small trump may take a suit that you have run out of, or may fall to a higher trump. Count it as half a trick.", "트럼프는 하트예요. 낮은 트럼프는 내게 없는 무늬를 잡기도 하고, 더 높은 트럼프에 밟히기도 해요. 반 트릭으로 세요."),
        Text("You have two small trumps, at half a trick each, and nothing else.", "낮은 트럼프 두 장이 반 트릭씩이고, 그 밖에는 딸 카드가 없어요."),
        Text("Once one has taken your trick, drop the other under a higher card.", "한 장으로 트릭을 땄으면, 남은 한 장은 더 센 카드 밑에 버리세요."),
    ),
    "count-your-winners",
    _to_bid(
        "AC", "5H", (0,), 0,
        Text("The fewer the cards, the less a side ace is worth. Here everyone has one card, hearts are trump, and you do not lead.", "손패가 적을수록 트럼프가 아닌 에이스는 힘이 없어요. 지금은 한 장씩이고, 트럼프는 하트예요. 나는 선도 아니에요."),
        Text("Your ace wins only if clubs are the suit led, and nobody has a heart or a mage.", "첫 무늬가 클로버이고, 하트도 마법사도 나오지 않아야만 내 에이스가 이겨요."),
        Text("It loses about 8 times in 10. With one card each, even a small trump is likelier to win.", "10번에 8번쯤은 져요. 한 장씩일 때는 낮은 트럼프가 오히려 더 잘 이겨요."),
    ),
    _to_bid(
        "AS AD AC 5S 4S 3S 5D 4D 2D 4C 3C 2C 4H 3H 2H", "", (4, 4, 4), 3,
        Text("In a long hand every suit is likely to be led, and aces come into their own. The last round has no trump at all.", "손패가 많으면 무늬마다 차례가 오기 쉬워서 에이스가 제값을 해요. 마지막 라운드에는 트럼프도 없어요."),
        Text("Count each ace as a trick, and the small cards as nothing.", "에이스는 한 트릭씩 세고, 낮은 카드는 세지 마세요."),
        Text("With no trump, only a mage beats an ace of the suit led.", "트럼프가 없으면 첫 무늬의 에이스를 이기는 것은 마법사뿐이에요."),
    ),
    _to_bid(
        "KC", "1F", (), 1,
        Text("You bid first, so you also lead, and your card sets the suit. A fool is turned, so there is no trump.", "먼저 부르는 사람이 선이라 내 카드가 첫 무늬가 돼요. 광대가 펼쳐져서 트럼프는 없어요."),
        Text("Once you lead it, only the ace of clubs or a mage beats your king.", "선으로 낸 킹을 이기는 것은 클로버 에이스와 마법사뿐이에요."),
        Text("It wins about 7 times in 10. In any other seat it needs clubs to be led.", "10번에 7번쯤 이겨요. 다른 자리였다면 첫 무늬가 클로버여야만 이길 수 있어요."),
    ),
    _to_bid(
        "AS 9H 7H 4C", "5H", (2, 1, 1), 1,
        Text("You bid last, and so have heard everyone. Hearts are trump. The others have bid 4 of the 4 tricks.", "마지막에 부르니 남들의 비딩을 다 들었어요. 트럼프는 하트예요. 4트릭 중 남들이 벌써 4트릭을 불렀어요."),
        Text("They will fight for every trick, so your three middling cards are worth only one.", "모두가 트릭을 노리니, 애매한 카드 세 장을 합쳐 한 트릭으로만 보세요."),
        Text("High bids mean strong cards elsewhere, so count yours down. Remember this hand.", "남들이 많이 불렀다면 센 카드는 그쪽에 있어요. 내 패는 낮춰 세요. 이 패를 기억해 두세요."),
    ),
    _to_bid(
        "AS 9H 7H 4C", "5H", (0, 1, 0), 3,
        Text("The same hand, and you bid last again. This time the others have bid 1 of the 4 tricks.", "같은 패이고 이번에도 마지막에 불러요. 그런데 4트릭 중 남들이 1트릭만 불렀어요."),
        Text("Someone must take the tricks that are left, and the others will duck them.", "남는 트릭도 누군가는 따야 하는데, 남들은 피하려 할 거예요."),
        Text("Two tricks more, with the very same cards. The dealer hears every bid, so use them.", "똑같은 패인데 두 트릭이나 차이 나요. 딜러일 때는 남들의 비딩부터 더해 보세요."),
    ),
    "read-the-bids",
    "weigh-the-prize",
    _to_bid(
        "9H 1F 3C 2D", "5H", (1, 1, 1), 0,
        Text("Under the house rule Uneven bids, the dealer may not make the bids add up. The others have bid 3 of the 4 tricks, so 1 is barred. Up or down?", "하우스 룰 ‘합계 맞추기 금지’에서는 딜러가 합을 트릭 수에 맞출 수 없어요. 4트릭 중 남들이 3트릭을 불러서 1은 안 돼요. 올릴까요, 내릴까요?"),
        Text("Only your trump is likely to win a trick, and the fool helps you to lose it.", "딸 만한 카드는 트럼프 한 장뿐이고, 광대가 있어서 피하기는 쉬워요."),
        Text("This is called the hook. Without it you would bid 1. With a fool to duck with, go down.", "이 규칙이 없었다면 1을 불렀을 패예요. 피할 광대가 있을 때는 내리세요."),
        _HOOK,
    ),
    _to_bid(
        "1M KS 3C 2D", "5H", (1, 1, 1), 2,
        Text("The hook again: the others have bid 3 of the 4 tricks, so 1 is barred. This time you have a mage, and no fool.", "이번에도 4트릭 중 남들이 3트릭을 불러서 1은 안 돼요. 다만 광대 대신 마법사가 있어요."),
        Text("A mage loses only to an earlier mage. Count it, and hope for the king.", "마법사는 먼저 나온 마법사에만 져요. 마법사를 세고 킹에 기대를 걸어 보세요."),
        Text("Without the hook you would bid 1. With a mage, go up. For more hands, open Bidding drills in Learn.", "이 규칙이 없었다면 1을 불렀을 패예요. 마법사가 있을 때는 올리세요. 더 해 보려면 배우기에서 ‘비딩 연습’을 여세요."),
        _HOOK,
    ),
)

SYLLABUS = Syllabus(
    (
        Unit(Text("Bidding", "비딩"), _BIDDING),
        Unit(Text("Hitting your bid", "예언 맞히기"), ("take-what-you-need", "duck", "shed-danger")),
        Unit(Text("Keeping control", "끝까지 조절하기"), ("keep-control", "doubtful-first")),
    ),
    guided_deal=1,
    rounds=(4, 5, 6, 7),
    bidding=(range(2, 5), range(5, 9), range(9, 16)),
    first_order="N28Sb yl2Qb khvK+ ibEir zikV5 count-your-winners read-the-bids take-what-you-need duck shed-danger keep-control doubtful-first guided",
)
