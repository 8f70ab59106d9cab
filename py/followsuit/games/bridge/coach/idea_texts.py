"""Bridge's principles."""

from followsuit.coach.principles import Principle
from followsuit.core.messages import Text


class Idea:
    open_the_bidding = Principle(Text("Open the bidding", "오프닝하기"), Text("Open with about 13 points, or a little less with long suits. A major needs five cards, and a minor three.", "13점쯤이면 오프닝하고, 긴 무늬가 있으면 조금 모자라도 해요. 메이저는 5장, 마이너는 3장이 있어야 불러요."))
    describe_your_hand = Principle(Text("Describe your hand", "내 패 알리기"), Text("Each call promises points and lengths, and partner acts on them. When no bid is true of your hand, pass.", "콜은 점수와 장수에 대한 약속이고, 짝은 그걸 믿고 움직여요. 내 패에 맞는 비드가 없으면 패스해요."))
    find_a_fit = Principle(Text("Find a fit", "핏 찾기"), Text("Eight cards between the two hands make a good trump suit. Look for a major first, and tell partner when you have found one.", "둘이 합쳐 8장인 무늬(핏)가 트럼프로 좋아요. 메이저부터 찾고, 찾으면 짝에게 알려요."))
    add_the_points = Principle(Text("Add up the points", "둘의 점수 더하기"), Text("Game takes about 25 points between you, and a slam 33. Bid it if they are there, invite if they may be, and otherwise stop low.", "둘이 합쳐 게임은 25점, 슬램은 33점쯤 필요해요. 충분하면 부르고, 애매하면 초대하고, 모자라면 낮게 멈춰요."))
    keep_agreements = Principle(Text("Keep to your agreements", "약속 지키기"), Text("Some calls ask a question or give an order. Use them as agreed, and never pass a forcing bid.", "질문이나 요청으로 약속된 콜이 있어요. 약속대로 쓰고, 포싱에는 꼭 답해요."))
    compete = Principle(Text("Compete", "경쟁하기"), Text("With a long suit or a good fit, bid even on few points. It takes away the other side's room.", "무늬가 길거나 핏이 좋으면 점수가 적어도 불러요. 상대가 비딩할 자리가 줄어요."))
    picture_the_hands = Principle(Text("Picture the hands", "패 그려 보기"), Text("Late in an auction, imagine hands that fit the calls and count tricks on them. Vulnerability sets the price of being wrong.", "비딩이 무르익으면 콜에 맞는 패를 그려 보고 트릭을 세요. 틀렸을 때의 대가는 벌너러블에 따라 달라요."))
    standard_leads = Principle(Text("Standard leads", "정석 리드"), Text("The card that you lead from a suit tells partner what else you hold in it.", "한 무늬에서 어느 카드를 먼저 내는지 보고 짝은 나머지 카드를 짐작해요."))
    hear_the_auction = Principle(Text("Remember the auction", "비딩 기억하기"), Text("The calls say where the long suits are. Lead your partner's, and guard the opponents'.", "비딩을 들으면 누구의 어느 무늬가 긴지 알 수 있어요. 짝의 무늬는 내 주고, 상대의 무늬는 지켜요."))
    watch_dummy = Principle(Text("Watch dummy", "더미 보고 수비하기"), Text("Lead through dummy's strength and up to its weakness, and keep the cards that stop its suits.", "더미가 내 다음이면 더미의 강한 무늬를, 마지막이면 약한 무늬를 공격해요. 더미를 막을 카드는 버리지 않아요."))
    signals = Principle(Text("Signals", "시그널"), Text("A spot card that cannot win can still speak. On partner's lead or as a discard, high asks for the suit and low does not. On declarer's lead, high shows an even number of cards and low an odd number. When you give partner a ruff, or dummy can ruff the next round of partner's ace or king, high asks for the higher of the other two side suits and low for the lower.", "어차피 못 이길 숫자 카드로 짝에게 신호를 보내요. 짝이 낸 무늬를 따라 내거나 다른 무늬를 버릴 때는 높은 숫자가 ‘이 무늬 좋아요’, 낮은 숫자가 ‘별로예요’라는 뜻이에요. 디클레어러가 낸 무늬에는 짝수 장이면 높은 숫자, 홀수 장이면 낮은 숫자를 내요. 짝이 트럼프로 잡게 해 줄 때나 짝의 에이스·킹 다음 번을 더미가 트럼프로 잡을 수 있을 때는, 높은 숫자가 남은 두 무늬 중 높은 쪽을, 낮은 숫자가 낮은 쪽을 달라는 뜻이에요."))
    let_them_lead = Principle(Text("Do not give a trick away", "트릭 거저 주지 않기"), Text("An honour with no neighbour does best when it plays after the opponents' cards. Leading its suit yourself often costs a trick.", "이어지지 않은 높은 카드는 상대보다 나중에 내야 좋아요. 그 무늬를 내가 먼저 내면 한 트릭을 손해 보기 쉬워요."))
    finesse = Principle(Text("Finesse", "피네스"), Text("Play an honour after the defender who may hold the card above it. Half the time it wins.", "더 높은 카드를 가졌을 법한 상대가 낸 다음에 내 카드를 내요. 절반은 성공해요."))
    set_up_a_suit = Principle(Text("Set up a suit", "무늬 키우기"), Text("Lose the tricks that you must while you can still win the lead back. What is left of the suit is then yours.", "어차피 줄 트릭은 선을 되찾을 수 있을 때 먼저 줘요. 그러면 그 무늬의 남은 카드로 딸 수 있어요."))
    lose_the_losers = Principle(Text("Get rid of losers", "질 카드 없애기"), Text("A card that would lose can be trumped in the other hand, or thrown on a winner.", "질 카드는 맞은편에서 트럼프로 잡거나, 이기는 카드를 낼 때 버려서 없애요."))
    mind_your_entries = Principle(Text("Mind your entries", "건너갈 길 남기기"), Text("The hand that wins a trick leads to the next. Keep a way to reach each hand's winners.", "트릭을 딴 손에서 다음 카드를 내요. 양쪽 손의 이기는 카드로 건너갈 길을 남겨 둬요."))
    hold_up = Principle(Text("Hold up", "홀드업"), Text("A top card can wait. Taken later, it may cut the opponents off from each other.", "가장 높은 카드는 서두르지 않아도 돼요. 나중에 따면 상대 둘 사이의 연결을 끊을 수 있어요."))
    contract_first = Principle(Text("The contract comes first", "계약이 먼저"), Text("Making or defeating the contract is worth far more than an extra trick.", "계약을 지키거나 깨는 것이 트릭 하나를 더 따는 것보다 훨씬 커요."))
